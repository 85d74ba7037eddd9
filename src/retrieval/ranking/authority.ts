import { AUTHORITY_BY_KIND, authorityOf, yearsSince } from "../../domain/library/authority.js";
import type { LibraryDocument, StoredChunk } from "../../domain/library/document.js";
import { partOf, type Shelf } from "../shelf.js";

/** Between a guideline's authority and a label's. */
const LEADS_FROM = 0.75;

/** Revisions a year or two apart are equally current, and past a decade all are old. */
const LAG = { ignored: 2, longest: 10 };

/** A decade counts for as much as the step from a guideline to an article. */
const PER_YEAR_BEHIND = 0.03;

/** Of an answer's five passages, where the leading documents have any. */
export const MOST_LESSER = 2;

export function leads(document: LibraryDocument | undefined): boolean {
  return document !== undefined && authorityOf(document) >= LEADS_FROM;
}

/** The documents that answer first, and those that only fill in. Where none leads, all do. */
export function byAuthority(shelf: Shelf): { leading: Shelf; lesser: Shelf | null } {
  const [leading, lesser] = [partOf(shelf, leads), partOf(shelf, (document) => !leads(document))];
  return leading.documents.size > 0 && lesser.documents.size > 0
    ? { leading, lesser }
    : { leading: shelf, lesser: null };
}

/** A passage's authority, less its lag behind the shelf's newest document. Zero for a guideline of today. */
export function sourceStanding({ documents }: Shelf): (chunk: StoredChunk) => number {
  const newest = Math.max(...Array.from(documents.values(), ({ date }) => Date.parse(date ?? "") || 0));
  return ({ documentId, origin }) => {
    const document = documents.get(documentId);
    if (!document) return 0;
    const date = origin?.date ?? document.date;
    const lag = Math.min(Math.max((date ? yearsSince(date, newest) : 0) - LAG.ignored, 0), LAG.longest);
    return authorityOf(document) - AUTHORITY_BY_KIND.guideline - PER_YEAR_BEHIND * lag;
  };
}
