import { groundsOf } from "../../claims/grounds.js";
import type { Recommendation, Wording } from "../../domain/consultation/answer.js";
import { quotedText } from "../../domain/consultation/quotes.js";
import type { Evidence, EvidenceId } from "../../domain/library/evidence.js";
import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { type Excerpt, quotesOf } from "../quoting/quoting.js";

/** Somebody's own words, with the ids that they gave, which may be none or wrong. The critic says so. */
interface OwnWords {
  text: string;
  citations: readonly string[];
}

/** Ids inside a sentence: `[E1]`, `(E1, E2)`. */
const INLINE_IDS = / ?[[(]E\d+(?:[,;] ?E\d+)*[\])]/g;

/** An id in the text counts as a citation, so that none goes unchecked. */
export function withCitations({ text, citations }: OwnWords): Pick<Recommendation, "text" | "citations"> {
  const inline = text.match(INLINE_IDS)?.join().match(/E\d+/g) ?? [];
  return {
    text: text.replace(INLINE_IDS, "").replace(/\s+/g, " ").trim(),
    citations: [...new Set([...citations, ...inline])] as [EvidenceId, ...EvidenceId[]],
  };
}

/** In each cited passage, the sentences that some words rest on. */
export function groundsFor(words: OwnWords, evidence: readonly Evidence[], vocabulary: Vocabulary): Excerpt[] {
  const { text, citations } = withCitations(words);
  return evidence
    .filter(({ id }) => citations.includes(id))
    .map((passage) => ({ passage, claims: groundsOf(text, passage.text, vocabulary), context: [] }));
}

/** An option in other words than the source's. Those stay beside it as its context, with all that code read from them. */
export function reworded(
  option: Pick<Recommendation, "name"> & Partial<Recommendation>,
  words: OwnWords & { wording: Wording },
  evidence: readonly Evidence[],
  vocabulary: Vocabulary,
): Recommendation {
  const excerpts = groundsFor(words, evidence, vocabulary).map(({ passage, claims }) => {
    const quoted = option.quotes?.filter((quote) => quote.evidence === passage.id) ?? [];
    const others = claims.filter(({ start }) => !quoted.some((quote) => quote.start <= start && start < quote.end));
    return { passage, claims: [], context: [...quoted, ...others] };
  });
  const quotes = quotesOf(excerpts);
  const context = quotedText(quotes, "context", evidence) || null;
  return {
    levelOfEvidence: strongestLevel(context ?? ""),
    condition: null,
    ...option,
    ...withCitations(words),
    context,
    quotes,
    wording: words.wording,
  };
}
