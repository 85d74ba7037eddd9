import type { Quote, Recommendation } from "../../domain/consultation/answer.js";
import { quotedText } from "../../domain/consultation/quotes.js";
import type { Extract } from "../../domain/consultation/retrieval.js";
import type { Evidence, EvidenceId } from "../../domain/library/evidence.js";
import { levelOfSentence } from "../../domain/library/evidence-level.js";
import type { Span } from "../../domain/text/sentences.js";
import { capitalised } from "../../domain/text/wording.js";
import { stanceWording } from "../../options/wording.js";

/** Words of one passage: what it claims, and what that claim needs to be understood. */
export interface Excerpt {
  passage: Evidence;
  claims: readonly Span[];
  context: readonly Span[];
}

/** Each sentence once, and within a passage in the order of the source. */
export function quotesOf(excerpts: readonly Excerpt[]): Quote[] {
  const quotes = new Map<string, Quote>();
  for (const role of ["claim", "context"] as const) {
    for (const passage of new Set(excerpts.map((excerpt) => excerpt.passage))) {
      const spans = excerpts
        .filter((excerpt) => excerpt.passage === passage)
        .flatMap(({ claims, context }) => (role === "claim" ? claims : context));
      for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
        const words = passage.text.slice(start, end);
        if (!quotes.has(words)) quotes.set(words, { role, evidence: passage.id, start, end });
      }
    }
  }
  return [...quotes.values()];
}

/** The grade of the leading sentence, of its study, or of its record. A neighbour's would be for another therapy. */
function levelOf([lead]: readonly Excerpt[]): string | null {
  if (!lead) return null;
  const { passage, claims, context } = lead;
  const ofStudy = [...claims, ...context].filter(({ start, end }) =>
    stanceWording("study").test(passage.text.slice(start, end)),
  );
  const levels = [...claims.slice(0, 1), ...ofStudy].map((span) => levelOfSentence(passage.text, span));
  return passage.origin?.level ?? levels.find((level) => level !== null) ?? null;
}

/** The name of advice against a therapy: `No adjuvant chemotherapy`. */
export function rejectionOf(name: string): string {
  return `No ${name.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}`;
}

export function recommendationOf(name: string, excerpts: readonly Excerpt[]): Recommendation {
  const quotes = quotesOf(excerpts);
  const [first, ...others] = new Set<EvidenceId>(quotes.map((quote) => quote.evidence));
  if (!first) throw new Error("A recommendation needs a quote");
  const evidence = excerpts.map(({ passage }) => passage);
  const text = quotedText(quotes, "claim", evidence);
  const context = quotedText(quotes, "context", evidence) || null;
  return {
    name: capitalised(name),
    text,
    context,
    citations: [first, ...others],
    quotes,
    levelOfEvidence: levelOf(excerpts),
    condition: null,
  };
}

export function quotedExtract(
  { evidence: id, name, claims }: Extract,
  evidence: readonly Evidence[],
): Recommendation[] {
  const passage = evidence.find((own) => own.id === id);
  return passage ? [recommendationOf(name, [{ passage, claims, context: [] }])] : [];
}
