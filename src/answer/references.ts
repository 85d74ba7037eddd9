import type { Answer, Quote, Recommendation } from "../domain/consultation/answer.js";
import type { Audience } from "../domain/consultation/audience.js";
import type { CitedWork, Evidence, Reference } from "../domain/library/evidence.js";
import { gradeText } from "../domain/library/grade-text.js";
import { passageLines } from "../domain/text/passage-text.js";
import type { Span } from "../domain/text/sentences.js";
import { amaSource, amaWork, placeOf } from "./ama.js";

/** A record's own id, grade and direction: `CIViC:EID238, level of evidence A, Supports`. */
function recordOf({ origin }: Evidence): string {
  const { record, level, direction } = origin ?? {};
  return level || direction ? [record, level && gradeText(level), direction].filter(Boolean).join(", ") : "";
}

/** `National Cancer Institute. Colon Cancer Treatment: Stage III > Surgery. Updated 2025-02-12. https://…` */
export function referenceTo(passage: Evidence, quotes: readonly Quote[] = []): string {
  const { publisher, date, source, origin } = passage;
  const work = origin?.work && amaWork(origin.work);
  const parts = [publisher, placeOf(passage, quotes), recordOf(passage), work, date ? `Updated ${date}` : "Undated"];
  return [...parts.flatMap((part) => (part ? part.replace(/\.$/, "") : [])), source].join(". ");
}

function overlaps(span: Span, others: readonly Span[]): boolean {
  return others.some(({ start, end }) => start < span.end && span.start < end);
}

/**
 * What the quoted sentences cite. Where they cite nothing, their paragraphs or items come before the whole passage,
 * since those hold one study and a passage may hold several.
 */
function worksBehind({ quotes }: Recommendation, { id, text, works = [] }: Evidence): CitedWork[] {
  const quoted = quotes.filter(({ evidence }) => evidence === id);
  const lines = passageLines(text).filter((line) => overlaps(line, quoted));
  const citedIn = (spans: readonly Span[]): CitedWork[] =>
    works.filter(({ citedBy }) => citedBy.some((sentence) => overlaps(sentence, spans)));
  return [citedIn(quoted), citedIn(lines)].find((found) => found.length > 0) ?? works;
}

/** The specialist names only passage ids. The references are written here, from the stored evidence. */
export function referencesOf(
  answer: Answer,
  evidence: readonly Evidence[],
  audience: Audience = "clinician",
): Reference[] {
  return evidence.flatMap((passage): Reference[] => {
    const { id } = passage;
    const citing = answer.recommendations.filter(({ citations }) => citations.includes(id));
    if (citing.length === 0) return [];
    const quotes = citing.flatMap((recommendation) => recommendation.quotes);
    if (audience !== "researcher") return [{ id, text: referenceTo(passage, quotes) }];
    const behind = citing.flatMap((recommendation) => worksBehind(recommendation, passage));
    const works = [...(passage.origin?.work ? [passage.origin.work] : []), ...behind];
    const text = amaSource(passage, quotes, recordOf(passage));
    return [{ id, text, works: [...new Set(works.map(amaWork))] }];
  });
}
