import type { Quote, Recommendation } from "../domain/answer.js";
import type { Evidence, EvidenceId } from "../domain/evidence.js";
import { strongestLevel } from "../domain/evidence-level.js";
import { quotedText } from "../domain/quotes.js";
import type { Span } from "../domain/sentences.js";

export function capitalised(text: string): string {
  // "nab-paclitaxel" takes a capital, and "mFOLFOX6" and "mTOR inhibitors" do not.
  return /^\p{Ll}\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** In the order of the source, each once. */
export function quotesOf(evidence: Evidence, spans: readonly Span[]): Quote[] {
  const byStart = new Map(spans.map(({ start, end }) => [start, { evidence: evidence.id, start, end }]));
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}

export function recommendationOf(
  name: string,
  quotes: readonly Quote[],
  evidence: readonly Evidence[],
): Recommendation {
  const [first, ...others] = new Set<EvidenceId>(quotes.map((quote) => quote.evidence));
  if (!first) throw new Error("A recommendation needs a quote");
  const text = quotedText(quotes, evidence);
  return {
    name: capitalised(name),
    text,
    citations: [first, ...others],
    quotes: [...quotes],
    levelOfEvidence: strongestLevel(text),
    condition: null,
  };
}
