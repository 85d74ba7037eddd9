import { addressesModel } from "../../domain/library/planted-orders.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { ClaimSource } from "../../domain/models/claims.js";
import { passageLines } from "../../domain/text/passage-text.js";
import type { Span } from "../../domain/text/sentences.js";
import type { Dictionary } from "../../privacy/words/dictionary.js";
import { folded } from "./folding.js";
import { withPercentages } from "./proportions.js";
import { isContent, type Token, tokensOf } from "./tokens.js";
import { speltOut } from "./words.js";

/** Its offsets are those of the text that it stands in, and its tokens' are its own. */
export interface Sentence extends Span {
  /** Folded. */
  text: string;
  tokens: Token[];
  /** The sentence before it in the same text. */
  previous: Sentence | null;
}

/** What each rule is given: one sentence of a claim, and all that its passages say. */
export interface Comparison {
  claim: Sentence;
  /** The sentences of the passages and of their context. */
  passage: readonly Sentence[];
  /** Those of them that the claim rests on, the nearest first. */
  grounds: readonly Sentence[];
  /** The therapies that the claim is shown under. */
  subject: readonly Token[];
  vocabulary: Vocabulary;
  dictionary: Dictionary;
}

export function sentencesOf(text: string): Span[] {
  return passageLines(text).flatMap(({ sentences }) => sentences);
}

export function readSentences(text: string, vocabulary: Vocabulary): Sentence[] {
  const sentences: Sentence[] = [];
  for (const span of sentencesOf(text)) {
    // An invisible character would otherwise part a name or a number in two.
    const written = folded(text.slice(span.start, span.end).replace(/\p{Cf}/gu, "")).replace(/ +/g, " ");
    const plain = withPercentages(speltOut(written));
    sentences.push({ ...span, text: plain, tokens: tokensOf(plain, vocabulary), previous: sentences.at(-1) ?? null });
  }
  return sentences;
}

/** A sentence that gives orders to a language model is no evidence of anything. */
export function readSources(sources: readonly ClaimSource[], vocabulary: Vocabulary): Sentence[] {
  return sources
    .flatMap(({ text, context }) => [text, ...context])
    .flatMap((text) => readSentences(text, vocabulary))
    .filter(({ text }) => !addressesModel(text));
}

export function clauseOf({ tokens }: Sentence, { clause }: Token): Token[] {
  return tokens.filter((token) => token.clause === clause);
}

export function clausesOf({ tokens }: Sentence): Token[][] {
  return [...new Set(tokens.map(({ clause }) => clause))].map((at) => tokens.filter(({ clause }) => clause === at));
}

export function keysOf(tokens: readonly Token[]): Set<string> {
  return new Set(tokens.filter(isContent).map(({ key }) => key));
}

export function sharedKeys(first: readonly Token[], second: readonly Token[]): number {
  const keys = keysOf(second);
  return [...keysOf(first)].filter((key) => keys.has(key)).length;
}
