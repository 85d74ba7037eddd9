import type { Vocabulary } from "../domain/library/vocabulary.js";
import type { Span } from "../domain/text/sentences.js";
import { keysOf, readSentences, readSources, type Sentence } from "./reading/reading.js";
import type { Token } from "./reading/tokens.js";

const MOST_GROUNDS = 3;

/** A figure tells one sentence from another better than a name does, and a name better than a word. */
function weightOf({ quantity, concept }: Token): number {
  return quantity ? 3 : concept ? 2 : 1;
}

/** Takes the sentence that covers most of the claim, then those that cover most of what is left. */
export function nearestSentences(claim: readonly Token[], passage: readonly Sentence[]): Sentence[] {
  const wanted = keysOf(claim);
  const left = new Map(claim.filter(({ key }) => wanted.has(key)).map((token) => [token.key, weightOf(token)]));
  const grounds: Sentence[] = [];
  while (grounds.length < MOST_GROUNDS) {
    const gains = passage.map(({ tokens }) => [...keysOf(tokens)].reduce((sum, key) => sum + (left.get(key) ?? 0), 0));
    const most = gains.reduce((first, second) => Math.max(first, second), 0);
    const best = passage[gains.indexOf(most)];
    if (!best || most < (grounds.length === 0 ? 1 : 2)) break;
    grounds.push(best);
    for (const { key } of best.tokens) left.delete(key);
  }
  return grounds;
}

/** The one to three whole sentences that a claim rests on, in the passage's order. None if the two share no word. */
export function groundsOf(claim: string, passageText: string, vocabulary: Vocabulary): Span[] {
  const tokens = readSentences(claim, vocabulary).flatMap((sentence) => sentence.tokens);
  return nearestSentences(tokens, readSources([{ text: passageText, context: [] }], vocabulary))
    .map(({ start, end }) => ({ start, end }))
    .sort((first, second) => first.start - second.start);
}
