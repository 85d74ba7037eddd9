import { withHeadings } from "../../domain/library/document.js";
import type { ChunkSettings } from "../passages/chunking.js";
import { readDocument } from "../reading/read-document.js";

/** A page as the library would read it, which leaves out its frame. */
export interface Reading {
  title: string;
  url: string | null;
  date: string | null;
  characters: number;
  hasSections: boolean;
  passages: string[];
  /** Equal for two pages that the library could not tell apart. */
  content: string;
}

/** `passages` are lacking where the earlier file was deleted. */
type Earlier = Pick<Reading, "title" | "date" | "characters"> & Partial<Pick<Reading, "passages">>;

export async function readingOf(file: string, bytes: Buffer, settings: ChunkSettings): Promise<Reading> {
  const { about, chunks } = await readDocument(file, bytes, settings);
  return {
    title: about.title,
    url: about.url,
    date: about.date,
    characters: chunks.reduce((sum, { text }) => sum + text.length, 0),
    hasSections: chunks.some(({ headings }) => headings.length > 0),
    passages: chunks.map((chunk) => withHeadings("", chunk)),
    content: JSON.stringify([about, chunks]),
  };
}

/** Publishers do rename a document, but then most of its text stays. */
function isAnother(earlier: Earlier, now: Reading): boolean {
  if (earlier.title === now.title) return false;
  const passages = new Set(now.passages);
  const staying = earlier.passages?.filter((passage) => passages.has(passage)) ?? [];
  return staying.length === 0 || staying.length < (earlier.passages?.length ?? 0) / 2;
}

export interface Expectation {
  /** The least share of its earlier length that a new version may have. */
  leastShare: number;
  /** The file itself proves which document it is, as a label does by its set id. */
  provesIdentity: boolean;
}

/** Why a page should not take the place of its earlier version, as a clause. */
export function doubtAbout(earlier: Earlier, now: Reading, { leastShare, provesIdentity }: Expectation): string | null {
  if (!provesIdentity && isAnother(earlier, now)) return `it now reads as another document, "${now.title}"`;
  const share = now.characters / earlier.characters;
  if (share < leastShare) return `it now has ${Math.floor(100 * share)}% of its earlier text`;
  const isOlder = earlier.date && now.date && now.date < earlier.date.slice(0, now.date.length);
  return isOlder ? `it is dated ${now.date}, before the ${earlier.date} of the version that is held` : null;
}
