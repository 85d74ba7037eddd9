import { type Cited, LONGEST_TEXT, MOST_CITATIONS, MOST_STATEMENTS, type Reply } from "../answer/model/reply.js";
import type { Question } from "../domain/case/case-facts.js";
import type { Recommendation } from "../domain/consultation/answer.js";
import type { Evidence } from "../domain/library/evidence.js";

/** The prompt asks for one to three. */
export const MOST_SENTENCES = 3;

/** The first sentences of an option's quotes that fit a text. Null where even the first does not. */
export function quotedWords(option: Recommendation, evidence: readonly Evidence[], sentences: number): Cited | null {
  const quotes = option.quotes.filter(({ role }) => role === "claim");
  for (let length = sentences; length > 0; length--) {
    const taken = quotes.slice(0, length);
    const words = taken.map(({ evidence: cited, start, end }) =>
      evidence.find(({ id }) => id === cited)?.text.slice(start, end),
    );
    const text = words.join(" ");
    const citations = [...new Set(taken.map((quote) => quote.evidence))];
    if (text && text.length <= LONGEST_TEXT && citations.length <= MOST_CITATIONS) return { citations, text };
  }
  return null;
}

export interface Worded {
  option: Recommendation;
  words: Cited;
}

export function replyOf(kind: Question["kind"], worded: readonly Worded[], conclusion: Cited | null): Reply {
  if (kind === "factual") return { statements: worded.slice(0, MOST_STATEMENTS).map(({ words }) => words) };
  const options = worded.map(({ option: { name, line, strength }, words }) => ({
    name,
    ...(strength && { line: line ?? ("unstated" as const), strength }),
    ...words,
  }));
  return { ...(kind === "workup" && { criteria: [], differential: [] }), options, conclusion };
}
