import { words } from "../../../cases/note/wording.js";
import type { Field, Outcome, Value } from "../calculator.js";

/** The fewest and the most points that are possible. */
type Bounds = readonly [least: number, most: number];

interface Item<Of extends Value = Value> extends Field<Of, "item"> {
  /** While its value is not known. */
  bounds: Bounds;
  points(value: Of): number | Bounds;
  /** Items of one criterion count once between them, as a low systolic and a low diastolic pressure do. */
  criterion?: string;
}

export function graded<Of extends Value>(field: Field<Of>, bounds: Bounds, points: Item<Of>["points"]): Item<Of> {
  return { ...field, need: "item", bounds, points };
}

/** An item that gives all its points or none. */
export function worth<Of extends Value>(
  points: number,
  field: Field<Of>,
  holds: (value: Of) => boolean = Boolean,
): Item<Of> {
  return graded(field, [0, points], (value) => (holds(value) ? points : 0));
}

export function byChoice<Choice extends string>(
  field: Field<Choice>,
  table: Record<NoInfer<Choice>, number | Bounds>,
): Item<Choice> {
  const all = Object.values<number | Bounds>(table).flat();
  return graded(field, [Math.min(...all), Math.max(...all)], (value) => table[value]);
}

export function partOf<Of extends Value>(criterion: string, item: Item<Of>): Item<Of> {
  return { ...item, criterion };
}

export interface Tally {
  least: number;
  most: number;
  /** The labels of the items that could still change the sum. */
  missing: string[];
}

export function tally(items: Record<string, Item>, values: Partial<Record<string, Value>>): Tally {
  const scored = Object.entries(items).map(([name, { label, bounds, points, criterion = name }]) => {
    const value = values[name];
    const given = value === undefined ? bounds : points(value);
    const [least, most] = typeof given === "number" ? [given, given] : given;
    return { label, criterion, least, most };
  });
  const sum: Tally = { least: 0, most: 0, missing: [] };
  for (const name of new Set(scored.map(({ criterion }) => criterion))) {
    const parts = scored.filter(({ criterion }) => criterion === name);
    const least = Math.max(...parts.map((part) => part.least));
    sum.least += least;
    sum.most += Math.max(...parts.map((part) => part.most));
    sum.missing.push(...parts.filter((part) => part.most > least).map(({ label }) => label));
  }
  return sum;
}

/** A class is named alone only where no missing item could change it. */
export function classed({ least, most, missing }: Tally, classOf: (points: number) => string): Outcome {
  const [lowest, highest] = [classOf(least), classOf(most)];
  const detail = lowest === highest ? lowest : `not settled: ${lowest} to ${highest}`;
  return { value: least, detail, missing };
}

/** A score's name where it is asked for. "Child-Pugh A" and "MASCC score of 23" state it. */
export function askedFor(name: string, ...otherWords: string[]): RegExp {
  const stated = String.raw`(?: (?:comorbidity|risk|score|index|class|grade|is|was|of)){0,4}[ :=(]{0,3}(?:\d|(?:[abc]|i{1,3}|i?v)(?![a-z]))`;
  return words(`(?:${name})(?!${stated})`, ...otherWords);
}
