import { mean } from "../../fusion/numbers.js";

/** The sum of the squared differences over all ordered pairs. */
function spreadOf(scores: readonly number[]): number {
  const centre = mean(scores);
  return 2 * scores.length * scores.reduce((sum, score) => sum + (score - centre) ** 2, 0);
}

/**
 * Krippendorff's alpha for interval data (Computing Krippendorff's Alpha-Reliability, 2011), which allows any number of
 * raters and blanks. Each unit is the scores that one answer got. Scores that are all alike count as agreeing.
 */
export function agreementOf(units: readonly (readonly number[])[]): number {
  const paired = units.filter((scores) => scores.length > 1);
  const all = paired.flat();
  if (new Set(all).size < 2) return 1;
  const observed = paired.reduce((sum, scores) => sum + spreadOf(scores) / (scores.length - 1), 0);
  return 1 - observed / (spreadOf(all) / (all.length - 1));
}
