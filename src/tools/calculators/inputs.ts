import { amountAt, converted } from "../../cases/chart/amounts.js";
import { loadValueRules } from "../../cases/chart/value-rules.js";
import { fold } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import { isInRange, QUANTITIES, type Quantity, unitOf } from "../../domain/case/quantities.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ToolField, ToolInput } from "../../domain/tools/tools.js";
import type { Calculator, Field, Value } from "./calculator.js";

const LONGEST_TYPED = 2000;
const YES = /^(?:y|yes|true|1|present|si|是|有)$/;
const NO = /^(?:n|no|false|0|absent|none|否|无)$/;
const YEARS = / ?(?:y|yo|yrs?|years?(?: old)?)$/;
const SYNONYMS = new Map([
  ["woman", "female"],
  ["man", "male"],
]);

export function fieldsOf({ fields }: Pick<Calculator, "fields">): ToolField[] {
  return Object.entries(fields).map(([name, { label, type, need, quantity, choices, hint }]) => ({
    name,
    label,
    type,
    ...(quantity && { units: Object.keys(quantity.units).filter(Boolean), range: [...quantity.range] }),
    ...(choices && { choices }),
    ...(need !== "required" && { optional: true }),
    ...(hint && { hint }),
  }));
}

function inputOf(name: string, { label, quantity }: Field, value: Value): ToolInput {
  return { name, label, value, unit: (quantity && unitOf(quantity)) || null };
}

export function inputsFrom({ fields }: Pick<Calculator, "fields">, patient: Charted): ToolInput[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const reading = field.read(patient);
    if (!reading) return [];
    const { value, words, turn } = reading;
    return [{ ...inputOf(name, field, value), ...(words !== undefined && turn !== undefined && { words, turn }) }];
  });
}

/** "heartRate", "heart-rate" and "Heart rate" are one name. */
function bare(name: string): string {
  return fold(name).replace(/[\s_-]/g, "");
}

/** Values as people type them. An empty one is left out. No message repeats what was typed, which may be case text. */
export function typedInputs(
  calculator: Pick<Calculator, "name" | "fields">,
  typed: Record<string, string>,
): ToolInput[] {
  const fields = Object.entries(calculator.fields);
  const inputs = new Map<string, ToolInput>();
  for (const [key, text] of Object.entries(typed)) {
    const named =
      fields.find(([name]) => bare(name) === bare(key)) ??
      fields.find(([, { label, alias = label }]) => [label, alias].map(bare).includes(bare(key)));
    if (!named) {
      const unknown = /^[a-z][\w-]{0,29}$/i.test(key) ? `no field "${key}"` : "no such field";
      throw refusal(calculator.name, `has ${unknown}. Its fields are ${Object.keys(calculator.fields).join(", ")}`);
    }
    const [name, field] = named;
    if (text.trim() === "") continue;
    if (inputs.has(name)) throw refusal(name, "is given twice");
    if (text.length > LONGEST_TYPED) throw refusal(name, `is longer than ${LONGEST_TYPED} characters`);
    inputs.set(name, inputOf(name, field, typedValue(name, field, text.trim())));
  }
  return fields.flatMap(([name]) => inputs.get(name) ?? []);
}

function refusal(subject: string, cause: string): OncoAgentError {
  return new OncoAgentError("invalid_argument", `${subject} ${cause}.`);
}

function typedValue(name: string, { type, quantity, choices }: Field, text: string): Value {
  const folded = fold(text).replace(/\s+/g, " ");
  if (quantity) return typedNumber(name, quantity, folded);
  if (choices) return typedChoice(name, choices, bare(SYNONYMS.get(folded) ?? folded));
  if (type === "text") return text;
  if (!YES.test(folded) && !NO.test(folded)) throw refusal(name, "must be yes or no");
  return YES.test(folded);
}

function typedNumber(name: string, quantity: Quantity, folded: string): number {
  const text = "years" in quantity.units ? folded.replace(YEARS, "") : folded;
  const amount = amountAt(text);
  const value = amount?.length === text.length ? converted(quantity, amount.number, amount.unit ?? undefined) : null;
  const likelier = value !== null && amount?.unit === null ? likelierUnit(quantity, value) : undefined;
  if (likelier)
    throw refusal(name, `needs its unit, since this number may be in ${likelier} and not ${unitOf(quantity)}`);
  if (value !== null) return value;
  const units = Object.keys(quantity.units).join(", ");
  throw refusal(name, `must be one number, not below zero, ${units ? `alone or in ${units}` : "without a unit"}`);
}

/** Another unit that a bare number fits better, by the reader's magnitudes. One outside the valid range is caught later. */
function likelierUnit(quantity: Quantity, number: number): string | undefined {
  const rule = loadValueRules().find((each) => each.quantity && QUANTITIES[each.quantity].label === quantity.label);
  const fitting = Object.entries(rule?.unitless ?? {}).flatMap(([unit, range]) =>
    isInRange(number, range) ? [unit] : [],
  );
  // A whole count that fits both of its units is a thousand times out in the wrong one.
  if (Number.isInteger(number) && isInRange(number, quantity.range) && fitting.includes("/µL")) return "/µL";
  return isInRange(number, quantity.range) && !fitting.includes(unitOf(quantity)) ? fitting[0] : undefined;
}

/** A choice, or the start of only one: "F". */
function typedChoice(name: string, choices: readonly string[], typed: string): string {
  const opened = choices.filter((choice) => bare(choice).startsWith(typed));
  const chosen = opened.length === 1 ? opened[0] : opened.find((choice) => bare(choice) === typed);
  if (chosen === undefined) throw refusal(name, `must be one of: ${choices.join(", ")}`);
  return chosen;
}
