import type { ContextFeature, FusionContext } from "../domain/tools/fusion.js";
import { clamp, deviation, mean } from "./numbers.js";

/** A value further out, in standard deviations, counts as this far. */
const FURTHEST = 4;
/** A larger number's square would overflow. */
const LARGEST = 1e100;
/** A word in fewer cases, or past the commonest, teaches nothing. An identifier thus gives no feature. */
const FEWEST_USES = 10;
const MOST_WORDS = 12;

function commonWords(values: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= FEWEST_USES)
    .sort(([, first], [, second]) => second - first)
    .slice(0, MOST_WORDS)
    .map(([word]) => word);
}

/** One feature for each name whose values are numbers, and one for each common word of the other names. */
export function contextFeatures(contexts: readonly FusionContext[]): ContextFeature[] {
  const names = new Set(contexts.flatMap((context) => Object.keys(context)));
  return [...names].flatMap((name): ContextFeature[] => {
    const values = contexts.flatMap((context) => context[name] ?? []);
    if (values.some((value) => typeof value === "string")) {
      const words = commonWords(values.map((value) => String(value).toLowerCase()));
      return words.map((equals) => ({ name, equals, centre: 0.5, spread: 0.5 }));
    }
    const numbers = values.map(Number).filter((number) => Math.abs(number) < LARGEST);
    // A rare yes would otherwise stand many deviations out.
    const least = numbers.every((number) => number === 0 || number === 1) ? 0.5 : 0;
    return [{ name, centre: mean(numbers), spread: Math.max(least, deviation(numbers)) || 1 }];
  });
}

/** Two numbers a feature: its standardised value, and whether it is unknown. */
export function contextVector(features: readonly ContextFeature[], context: FusionContext): number[] {
  const vector: number[] = [];
  for (const { name, equals, centre, spread } of features) {
    const given = context[name] ?? "";
    const value = equals === undefined ? Number(given) : Number(String(given).toLowerCase() === equals);
    if (given === "" || !Number.isFinite(value)) vector.push(0, 1);
    else vector.push(clamp((value - centre) / spread, -FURTHEST, FURTHEST), 0);
  }
  return vector;
}
