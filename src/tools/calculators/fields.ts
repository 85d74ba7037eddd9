import { isBound } from "../../cases/chart/values.js";
import type { FactName } from "../../domain/case/case-facts.js";
import type { Charted } from "../../domain/case/chart.js";
import { QUANTITIES, type Quantity, type QuantityName } from "../../domain/case/quantities.js";
import type { Field, Reading, Value } from "./calculator.js";

type Reader<Of extends Value> = Field<Of>["read"];

export function numberField(quantity: Quantity, read: Reader<number>): Field<number, "required"> {
  return { type: "number", label: quantity.label, need: "required", quantity, read };
}

/** A quantity of the chart. One that the case gives only as a bound, or that has changed since, is asked for. */
export function measured(name: QuantityName): Field<number, "required"> {
  return numberField(QUANTITIES[name], ({ chart }) => {
    const value = chart.values[name];
    return value && !isBound(value) && !value.outdated ? value : null;
  });
}

export function choice<const Choice extends string>(
  label: string,
  choices: Choice[],
  read: Reader<NoInfer<Choice>>,
): Field<Choice, "required"> {
  return { type: "choice", label, need: "required", choices, read };
}

export function yesNo(label: string, read: Reader<boolean>): Field<boolean, "item"> {
  return { type: "yesNo", label, need: "item", read };
}

export function freeText(label: string, hint: string, read: Reader<string>): Field<string, "required"> {
  return { type: "text", label, need: "required", hint, read };
}

export function optional<Of extends Value>(field: Field<Of>): Field<Of, "optional"> {
  return { ...field, need: "optional" };
}

/** A fact's value, with the words that it was last read from. */
export function fromFact<Of extends Value>({ facts }: Charted, fact: FactName, value: Of | null): Reading<Of> | null {
  if (value === null) return null;
  const source = facts.sources.findLast((candidate) => candidate.fact === fact);
  return source ? { value, words: source.words, turn: source.turn } : { value };
}

export const AGE = numberField({ label: "Age", range: [0, 120], units: { years: 1 } }, (patient) =>
  fromFact(patient, "age", patient.facts.age),
);

export const SEX = choice("Sex", ["female", "male"], (patient) => fromFact(patient, "sex", patient.facts.sex));
