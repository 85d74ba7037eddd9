import type { Sentence } from "./reading.js";
import { isTelling, type Token } from "./tokens.js";

/** A token where a text has it. */
export interface Place {
  token: Token;
  sentence: Sentence;
}

/** Words that end one arm or step, and start the next. */
const PARTS = /^(?:or|followed|then|;)$/;
const ACROSS_PARTING = 0.25;
const ACROSS_COMMA = 0.7;

/** How closely each word of a sentence goes with a quantity: less with distance, and far less past another of its unit. */
function neighboursOf({ token, sentence: { tokens } }: Place): Map<string, number> {
  const weights = new Map<string, number>();
  for (const side of [tokens.slice(0, token.index).reverse(), tokens.slice(token.index + 1)]) {
    let [distance, share] = [0, 1];
    for (const other of side) {
      const isRival = other.quantity?.unit === token.quantity?.unit;
      if (isRival || other.group === "versus" || PARTS.test(other.word)) share *= ACROSS_PARTING;
      else if (other.word === "," || other.word === "and") share *= ACROSS_COMMA;
      else if (isTelling(other))
        weights.set(other.key, Math.max(weights.get(other.key) ?? 0, share / Math.sqrt(++distance)));
    }
  }
  return weights;
}

/** How alike the words around a quantity of the claim are to those around the best of some places in the passage. */
export function likeness(claimed: Place, places: readonly Place[]): number {
  const mine = [...neighboursOf(claimed)];
  const scores = places
    .map(neighboursOf)
    .map((theirs) => mine.reduce((sum, [key, weight]) => sum + weight * (theirs.get(key) ?? 0), 0));
  return Math.max(0, ...scores);
}
