import type { LibraryDocument, StoredChunk } from "../../domain/library/document.js";
import type { CitedWork, Evidence } from "../../domain/library/evidence.js";
import { strongestLevel } from "../../domain/library/evidence-level.js";
import { cutAtSentence } from "../../domain/text/passage-text.js";
import type { Graded } from "../ranking.js";

/** Characters of evidence for one answer: about 1,500 tokens, which leaves a small model room for the case. */
export const CONTEXT_BUDGET = 6000;

function citedWithin(works: readonly CitedWork[], length: number): CitedWork[] {
  return works
    .map((work) => ({ ...work, citedBy: work.citedBy.filter(({ end }) => end <= length) }))
    .filter(({ citedBy }) => citedBy.length > 0);
}

/** Numbers the passages, best first, and cuts at a sentence's end the one that passes the budget, unless it must stay `whole`. */
export function withinBudget(
  passages: readonly Pick<Graded, "chunk" | "background">[],
  documents: ReadonlyMap<string, LibraryDocument>,
  whole: readonly StoredChunk[] = [],
): Evidence[] {
  const evidence: Evidence[] = [];
  let left = CONTEXT_BUDGET;
  for (const { chunk, background } of passages) {
    const document = documents.get(chunk.documentId);
    const text = whole.includes(chunk) ? chunk.text : cutAtSentence(chunk.text, left);
    if (!document || !text) continue;
    left -= text.length;
    const works = citedWithin(chunk.works ?? [], text.length);
    const { origin } = chunk;
    const regions = chunk.regions?.filter(({ start }) => start < text.length);
    evidence.push({
      id: `E${evidence.length + 1}`,
      source: origin?.url ?? document.url ?? document.path,
      title: document.title,
      publisher: document.publisher,
      headings: chunk.headings,
      text,
      background: background ?? { study: [], sections: [] },
      date: origin?.date ?? document.date,
      levelOfEvidence: origin?.level ?? strongestLevel(text),
      sample: document.sample,
      documentId: document.id,
      documentVersion: document.version,
      ...(works.length > 0 && { works }),
      ...(regions && { regions }),
      ...(origin && { origin }),
    });
  }
  return evidence;
}
