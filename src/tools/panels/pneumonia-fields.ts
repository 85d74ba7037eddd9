import { isBound } from "../../cases/chart/values.js";
import type { Charted } from "../../domain/case/chart.js";
import { FEVER, QUANTITIES, type QuantityName } from "../../domain/case/quantities.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import type { Field, Fields } from "../calculators/calculator.js";
import { AGE, freeText, measured, numberField, optional, yesNo } from "../calculators/fields.js";
import { denied, latest, present, said } from "../calculators/scores/history.js";
import { pneumoniaRules } from "./pneumonia-rules.js";

/** The numbers that settle a sign: as the labels of pneumonia.yaml give them, and neutropenia as CTCAE grade 3. */
const LEVELS: Partial<Record<string, { quantity: QuantityName; holds(value: number): boolean }>> = {
  fever: { quantity: "temperature", holds: (degrees) => degrees >= FEVER },
  tachycardia: { quantity: "heartRate", holds: (rate) => rate > 100 },
  tachypnoea: { quantity: "respiratoryRate", holds: (rate) => rate >= 30 },
  hypoxia: { quantity: "oxygenSaturation", holds: (share) => share < 92 },
  hypotension: { quantity: "systolic", holds: (pressure) => pressure < 90 },
  neutropenia: { quantity: "neutrophils", holds: (count) => count < 1 },
};

/** Other conditions of the chart that say the same. */
const ALSO: Partial<Record<string, string[]>> = {
  fever: ["febrile-neutropenia"],
  neutropenia: ["febrile-neutropenia"],
  infiltrate: ["consolidation", "ground-glass"],
};

/** The film as its report words it. These are all that an imaging service is sent. */
export const FILM_FINDINGS = {
  infiltrate: "Infiltrate",
  consolidation: "Consolidation",
  groundGlass: "Ground-glass or interstitial pattern",
  bothLungs: "Both lungs involved",
  cavitation: "Cavitation",
  pleuralEffusion: "Pleural effusion",
  poorFilm: "Portable or poor film",
};

/** What is only suspected is unknown. */
function finding(name: string, label: string): Field<boolean> {
  const id = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const ids = [id, ...(ALSO[name] ?? [])];
  return yesNo(label, (patient) =>
    latest(...ids.map((one) => said(true, present(patient, one))), said(false, denied(patient, id))),
  );
}

/** A value of the past is left out, and so is a bound that does not settle the sign, as "SpO2 <95" does not. */
function level(quantity: QuantityName, holds: (value: number) => boolean): Field<number> {
  return numberField(QUANTITIES[quantity], ({ chart }) => {
    const value = chart.values[quantity];
    return value && !value.past && !value.outdated && (!isBound(value) || holds(value.value)) ? value : null;
  });
}

/** The state of the words is not heeded, since "none 0.1" reads as a denial. */
function writtenProbabilities({ chart }: Charted) {
  const stated = chart.conditions["imaging-probabilities"];
  const doubtedIn = chart.conditions["imaging-in-doubt"]?.turn ?? 0;
  return stated && stated.state !== "past" && stated.turn > doubtedIn ? said(stated.words, stated) : null;
}

export function pneumoniaFields(): Fields {
  const findings = (labels: Record<string, string>) =>
    Object.fromEntries(Object.entries(labels).map(([name, label]) => [name, finding(name, label)]));
  const fields: Fields = {
    age: AGE,
    ...findings({ cough: "Cough" }),
    ...findings(Object.fromEntries(pneumoniaRules().signs.map(({ id, label }) => [id, label]))),
    ...findings({ neutropenia: "Neutropenia" }),
    ...Object.fromEntries(
      Object.values(LEVELS).flatMap((one) => (one ? [[one.quantity, level(one.quantity, one.holds)]] : [])),
    ),
    diastolic: measured("diastolic"),
    ureaNitrogen: measured("ureaNitrogen"),
    ...findings(FILM_FINDINGS),
    imaging: freeText(
      "Imaging model's probabilities",
      "bacterial 0.7, viral 0.1, atypical 0.1, none 0.1",
      writtenProbabilities,
    ),
  };
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, optional(field)]));
}

/**
 * What a sign's own field and its number say together. What was typed outranks the case, and a later turn an earlier
 * one. Between equals a yes stands, as a fever at home does beside a normal temperature in the clinic.
 */
export function signIn(inputs: readonly ToolInput[], sign: string): boolean | undefined {
  const known = inputs.flatMap(({ name, value, turn = Number.POSITIVE_INFINITY }) => {
    if (name === sign) return { turn, holds: value === true };
    if (name === LEVELS[sign]?.quantity) return { turn, holds: LEVELS[sign].holds(Number(value)) };
    return sign === "purulentSputum" && name === "cough" && value === false ? { turn, holds: false } : [];
  });
  const last = Math.max(...known.map(({ turn }) => turn));
  return known.length > 0 ? known.some(({ turn, holds }) => turn === last && holds) : undefined;
}
