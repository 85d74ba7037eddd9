import type { Extract } from "../domain/consultation/retrieval.js";
import type { StoredChunk } from "../domain/library/document.js";
import type { Evidence } from "../domain/library/evidence.js";
import type { Span } from "../domain/text/sentences.js";

/** Sentences of a passage that has no number yet, with a name for what they are about. */
export interface Stand {
  chunk: StoredChunk;
  name: string;
  claims: Span[];
}

/** Leaves out any whose passage is not in the evidence whole. */
export function extractsOf(stands: readonly Stand[], evidence: readonly Evidence[]): Extract[] {
  return stands.flatMap(({ chunk, name, claims }) => {
    const passage = evidence.find(
      ({ documentId, headings, text }) =>
        documentId === chunk.documentId && headings === chunk.headings && text === chunk.text,
    );
    return passage ? [{ evidence: passage.id, name, claims: claims.map(({ start, end }) => ({ start, end })) }] : [];
  });
}
