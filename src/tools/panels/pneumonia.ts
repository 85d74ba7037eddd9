import { z } from "zod";
import { PEOPLE } from "../../cases/chart/conditions.js";
import { fold, words } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import type { ToolCase } from "../../domain/consultation/toolbox.js";
import { once } from "../../domain/once.js";
import { resourcePath } from "../../domain/resources.js";
import { NO_RATING } from "../../domain/tools/tool-state.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { readPolicy } from "../../fusion/policy.js";
import { isAboutPatient } from "../calculators/asking.js";
import { calculate } from "../calculators/calculate.js";
import type { Fields } from "../calculators/calculator.js";
import { valuesOf } from "../calculators/input-values.js";
import { inputsFrom } from "../calculators/inputs.js";
import { CURB_65 } from "../calculators/scores/curb-65.js";
import { present, suspected } from "../calculators/scores/history.js";
import { isImmunosuppressed } from "../calculators/scores/pneumonia.js";
import type { ToolSettings } from "../http/settings.js";
import { LOCAL_TIMEOUT_SECONDS } from "../tool.js";
import { antibiogramMember } from "./antibiogram.js";
import { imagingMember } from "./imaging.js";
import type { Member, MemberTool, Panel } from "./panel.js";
import { pneumoniaFields, signIn } from "./pneumonia-fields.js";
import { causesFromSigns, PNEUMONIA_CAUSES, type PneumoniaContext, pneumoniaRules } from "./pneumonia-rules.js";

const TITLE = "Pneumonia panel";

const CAUTIONS = [
  "Its figures are of community-acquired pneumonia in adults with normal immunity. Fungal and Pneumocystis disease, tuberculosis, drug or radiation pneumonitis and tumour are not among its classes, and “none” excludes none of them.",
  "It recommends no treatment. No result of it is a reason to withhold, delay or stop one.",
];

const ON_THE_ILLNESS = words(
  "pneumonias?|infiltrates?|infections?|fevers?|febrile|pathogens?|organisms?|bacterial|viral|antibiotics?|cxr|x-?ray|neumonia|fiebre|肺炎|发热|感染",
);

const OF_PATIENTS = words(`${PEOPLE} (?:with|who)`);

function contextOf(inputs: readonly ToolInput[]): PneumoniaContext {
  const { age } = valuesOf(inputs);
  const ofScore = inputs.filter(({ name }) => name in CURB_65.fields);
  const { status, value = null } = calculate(CURB_65, ofScore, null).result;
  return {
    age: typeof age === "number" ? age : null,
    severity: status === "ok" ? value : null,
    neutropenia: signIn(inputs, "neutropenia") ?? null,
    poorFilm: signIn(inputs, "poorFilm") ?? null,
  };
}

export function rulesMember(inputs: readonly ToolInput[]): Member {
  const signs = Object.fromEntries(pneumoniaRules().signs.map(({ id }) => [id, signIn(inputs, id)]));
  const causes = causesFromSigns(signs, contextOf(inputs));
  const tool: MemberTool = {
    name: "pneumonia-rules",
    title: "Rules on symptoms and vital signs",
    source: "Model-written frequencies, after published studies",
    group: "pneumonia",
    kind: "classifier",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    run: () => causes?.probabilities,
    reply: z.array(z.number()),
    rate: () => causes?.rating ?? NO_RATING,
  };
  if (causes) return { seat: "rules", tool, notes: ["They are weak on atypical pathogens."] };
  return { seat: "rules", tool, absent: "no_input", notes: ["No sign that tells the causes apart is given."] };
}

function outside({ age, neutropenia }: PneumoniaContext, patient: Charted | null): string[] {
  const isLowered = patient && (isImmunosuppressed(patient) || present(patient, "recent-dose"));
  return [
    neutropenia && "neutropenia, which mutes the signs and widens the causes",
    !neutropenia && isLowered && "lowered immunity, which widens the causes",
    patient && present(patient, "inpatient") && "an illness that began in hospital",
    age !== null && age < 18 && "an age under 18",
  ].flatMap((matter) => (matter ? `${TITLE} was not made for patients with ${matter}.` : []));
}

/** Unless the case denies an infiltrate, a possible one will do, as will a pneumonia or an imaging model's output. */
function hasFeverAndInfiltrate(inputs: readonly ToolInput[], patient: Charted): boolean {
  const hint = suspected(patient, "infiltrate", "consolidation", "ground-glass") ?? present(patient, "pneumonia");
  const isImplied = hint !== undefined || "imaging" in valuesOf(inputs);
  return signIn(inputs, "fever") === true && (signIn(inputs, "infiltrate") ?? isImplied);
}

/** Later turns of the thread run it again only where they add an input or speak of the illness. */
function bearsOn(fields: Fields, patient: ToolCase): boolean {
  const text = fold(patient.text);
  if (OF_PATIENTS.test(text) && !isAboutPatient(patient)) return false;
  const inputs = inputsFrom({ fields }, patient);
  const isNews = inputs.some(({ name, turn }) => name !== "age" && turn === patient.facts.turn);
  return hasFeverAndInfiltrate(inputs, patient) && (isNews || ON_THE_ILLNESS.test(text));
}

export function pneumoniaPanel({ pneumonia = {} }: ToolSettings): Panel {
  const fields = pneumoniaFields();
  const asked = [...pneumoniaRules().signs.map(({ id }) => id), "neutropenia"];
  return {
    name: "pneumonia",
    title: TITLE,
    source: "Symptoms and vital signs, an imaging model and the site's antibiogram, weighed by a learned policy",
    classes: PNEUMONIA_CAUSES,
    fields,
    cautions: CAUTIONS,
    firstPolicy: once(() => readPolicy(resourcePath("policies/pneumonia.json"))),
    bearsOn: (patient) => bearsOn(fields, patient),
    sitting(inputs, patient) {
      const context = contextOf(inputs);
      const imaging = imagingMember(pneumonia.imaging, inputs);
      const unknown = [
        ...asked.filter((name) => signIn(inputs, name) === undefined),
        ...(imaging.absent ? ["imaging"] : []),
      ];
      return {
        members: [rulesMember(inputs), imaging, antibiogramMember(pneumonia.antibiogram)],
        context,
        missing: unknown.map((name) => fields[name]?.label ?? name),
        outside: outside(context, patient),
      };
    },
  };
}
