import { type Figure, type Measured, RUN_FORMAT, type Run, type ScoredCase } from "../runs/run.js";
import { agreementOf } from "./agreement.js";
import { bootstrap } from "./bootstrap.js";
import { macroF1 } from "./macro-f1.js";
import { calibrationError } from "./reliability.js";

const LOWER_IS_BETTER = new Set([
  "wrongOption",
  "wronglyDeclined",
  "repeatsRejected",
  "failed",
  "unanswered",
  "unscored",
  "changedByRedaction",
  "brier",
  "ece",
]);

export function isLowerBetter(figure: string): boolean {
  return LOWER_IS_BETTER.has(figure);
}

export const rounded = (number: number): number => Number(number.toFixed(4)) + 0;

/** The figures that are no mean over cases, so that no case has a score for them. */
const POOLED = new Map<string, (cases: readonly ScoredCase[], part: string) => number>([
  ["ece", (cases) => calibrationError(cases.flatMap(({ forecast }) => forecast ?? []))],
  ["macroF1", (cases) => macroF1(cases.flatMap(({ choice }) => choice ?? []))],
  ["agreement", (cases, criterion) => agreementOf(cases.flatMap(({ ratings }) => ratings?.[criterion] ?? []))],
]);

function pooledIn({ forecast, choice, ratings = {} }: ScoredCase): string[] {
  const agreements = Object.keys(ratings).map((criterion) => `agreement:${criterion}`);
  return [...(forecast ? ["ece"] : []), ...(choice ? ["macroF1"] : []), ...agreements];
}

export function isPooled(figure: string): boolean {
  return POOLED.has(figure.split(":")[0] ?? "");
}

export function hasFigure(scored: ScoredCase, figure: string): boolean {
  return Object.hasOwn(scored.scores, figure) || pooledIn(scored).includes(figure);
}

function totalsOf(cases: readonly ScoredCase[], figure: string): Pick<Figure, "sum" | "of"> {
  const [family = "", part = ""] = figure.split(":");
  const pooled = POOLED.get(family);
  if (pooled) return { sum: cases.length * pooled(cases, part), of: cases.length };
  const totals = { sum: 0, of: 0 };
  for (const { scores } of cases) {
    totals.sum += scores[figure]?.sum ?? 0;
    totals.of += scores[figure]?.of ?? 0;
  }
  return totals;
}

/** Unrounded, on cases that all have the figure. */
export function figureOn(cases: readonly ScoredCase[], figure: string): number {
  const { sum, of } = totalsOf(cases, figure);
  return sum / of;
}

/** In the order first met, with the parts of a figure, such as `right:trap`, after it. */
export function figureNames(cases: readonly ScoredCase[]): string[] {
  const names = new Set([...cases.flatMap(({ scores }) => Object.keys(scores)), ...cases.flatMap(pooledIn)]);
  const familyOf = (name: string) => name.split(":")[0];
  const families = new Set([...names].map(familyOf));
  return [...families].flatMap((family) => [...names].filter((name) => familyOf(name) === family).sort());
}

/** Whole cases are resampled, since the trials of one case, such as a note's identifiers, fail together. */
function figureOf(all: readonly ScoredCase[], name: string): Figure {
  const cases = all.filter((scored) => hasFigure(scored, name));
  const { low, high } = bootstrap(cases, (sample) => figureOn(sample, name));
  const { sum, of } = totalsOf(cases, name);
  return { value: rounded(sum / of), low: rounded(low), high: rounded(high), sum, of };
}

export function runOf({ cases, ...measured }: Measured): Run {
  const figures = Object.fromEntries(figureNames(cases).map((name) => [name, figureOf(cases, name)]));
  return { format: RUN_FORMAT, createdAt: new Date().toISOString(), ...measured, figures, cases };
}

export const decimals = (number: number): string => number.toFixed(3);

/** Their figures are marks from 1 to 5, whose sum counts nothing. */
const MARKED_KINDS = new Set(["judge", "ratings"]);

/** With a header. */
export function figureRows({ figures, kind }: Run): string[][] {
  const rows = Object.entries(figures).map(([name, { value, low, high, sum, of }]) => [
    isLowerBetter(name) ? `${name} (lower is better)` : name,
    decimals(value),
    `${decimals(low)} to ${decimals(high)}`,
    Number.isInteger(sum) && !isPooled(name) && (!MARKED_KINDS.has(kind) || name === "unscored")
      ? `${sum} of ${of}`
      : `over ${of}`,
  ]);
  return [["Figure", "Value", "95% interval", "Count"], ...rows];
}
