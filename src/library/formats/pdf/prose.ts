import { sum } from "./geometry.js";
import type { Line } from "./lines.js";

/** Four words of letters in a row, which a cell or a chart's label seldom has. */
const RUNNING_WORDS = /(?:\p{L}{2}\S* (?:\S+ )?){3}\S*\p{L}{2}|\p{Script=Han}{10}/u;

export const isProseLine = ({ text }: Line): boolean => text.length >= 22 && RUNNING_WORDS.test(text);

/** The share of the characters that stand in lines of running text. */
export function proseShare(lines: readonly Line[]): number {
  const length = ({ text }: Line): number => text.length;
  return sum(lines.filter(isProseLine), length) / Math.max(sum(lines, length), 1);
}
