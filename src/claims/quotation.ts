import { addressesModel } from "../domain/library/planted-orders.js";
import type { ClaimSource } from "../domain/models/claims.js";
import { sentencesOf } from "./reading/reading.js";

const sentenceTexts = (text: string) => sentencesOf(text).map(({ start, end }) => text.slice(start, end));
const spaced = (sentence: string) => sentence.replace(/\s+/g, " ").trim();

/** The sentences of a claim that are not whole sentences of its passages, word for word. */
export function ownSentences(claim: string, sources: readonly ClaimSource[]): string[] {
  const quotable = sources.flatMap(({ text }) => sentenceTexts(text)).filter((sentence) => !addressesModel(sentence));
  const known = new Set(quotable.map(spaced));
  return sentenceTexts(claim).filter((sentence) => spaced(sentence) && !known.has(spaced(sentence)));
}
