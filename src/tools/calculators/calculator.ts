import type { Charted } from "../../domain/case/chart.js";
import type { Quantity } from "../../domain/case/quantities.js";
import type { ToolField, ToolInput } from "../../domain/tools/tools.js";

export type Value = ToolInput["value"];

/** A field's value as the case gives it. A chart's `Measured` is one. */
export interface Reading<Of extends Value> {
  value: Of;
  words?: string;
  turn?: number;
  /** The case gives it only as a value of the past. The result then says so, and is less sure. */
  past?: true;
  /** The case gives others too, and does not say which is current. */
  oneOfSeveral?: true;
  /** It follows from the case's words without being stated in them, which makes the result less sure. */
  inferred?: true;
}

/**
 * Without a `required` input there is no result. Without an `item` of a score there is a partial one, of the points
 * that are stated. An `optional` input is not asked for.
 */
export type Need = "required" | "item" | "optional";

export interface Field<Of extends Value = Value, Needed extends Need = Need>
  extends Pick<ToolField, "label" | "type" | "choices" | "hint"> {
  need: Needed;
  /** A number's units and valid range. */
  quantity?: Quantity;
  /** Another name that it may be typed under. */
  alias?: string;
  /** The fields that are not used where this one is given. */
  replaces?: string[];
  read(patient: Charted): Reading<Of> | null | undefined;
}

export type Fields = Record<string, Field>;

/** Numbers are in their field's first unit, and within its range. */
export type Values<Of extends Fields> = {
  [Name in keyof Of]: Of[Name] extends Field<infer Held, infer Needed>
    ? Needed extends "required"
      ? Held
      : Held | undefined
    : never;
};

export interface Outcome {
  /** Null where the inputs, though each is valid, give no result. `missing` then says what would. */
  value: number | null;
  /** Follows the value in the summary, in brackets: "class B", "by adjusted weight". */
  detail?: string;
  cautions?: string[];
  /** What to ask for, in place of the labels of the absent items. With a value, any entry makes it partial. */
  missing?: string[];
}

/** What decides whether a calculator is shown without being asked for. */
export interface Occasion {
  patient: Charted;
  /** Folded, as `words` patterns need it. */
  question: string;
  /** Whether an option or the question holds one of these drugs, or a drug of one of these classes, by vocabulary id. */
  involves(...ids: string[]): boolean;
}

export interface Calculator<Of extends Fields = Fields> {
  name: string;
  title: string;
  source: string;
  /** "points" for a score. */
  unit: string;
  /** Of the value. None by default. */
  decimals?: number;
  fields: Of;
  /** The words of a folded question that ask for it. */
  askedBy: RegExp;
  bearsOn?(occasion: Occasion): boolean;
  /** What else to ask for, where one input can stand in for others. */
  alsoNeeds?(values: Partial<Values<Of>>): string[];
  compute(values: Values<Of>): Outcome;
  /** A sentence for each way in which the patient is outside the population that it was made for. */
  outside?(values: Partial<Values<Of>>, patient: Charted | null): (string | false | null | undefined)[];
}

/** Types `compute` and `outside` by the fields. */
export function defineCalculator<Of extends Fields>(calculator: Calculator<Of>): Calculator {
  return calculator as Calculator;
}
