import type { CitedWork, Origin, Region } from "./evidence.js";
import type { Population } from "./population.js";

/** `evidence` is a table of curated findings, such as CIViC's, and `patient` is material written for patients. */
export const DOCUMENT_KINDS = ["guideline", "label", "article", "evidence", "patient"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** Only a current document is ever retrieved. */
export const DOCUMENT_STATUSES = ["current", "superseded", "withdrawn"] as const;
export type DocumentStatus = (typeof DOCUMENT_STATUSES)[number];

/** A document of the library. */
export interface LibraryDocument {
  id: string;
  /** The file that it was read from. */
  path: string;
  /** The SHA-256 of that file. */
  version: string;
  title: string;
  url: string | null;
  publisher: string | null;
  /** When the source was last updated, as YYYY-MM-DD or YYYY-MM. */
  date: string | null;
  kind: DocumentKind;
  /** A note on the terms under which it may be used. */
  licence: string | null;
  /** From 0 to 1, where the operator has set it. Otherwise its kind decides. */
  authority: number | null;
  status: DocumentStatus;
  /** The id of the version that took its place. */
  supersededBy: string | null;
  /** Where its file has since been read with other text: the id that it had, which stays with the file. */
  earlierVersionOf: string | null;
  /** A model-written sample, which is not for care. */
  sample: boolean;
  passages: number;
  addedAt: string;
}

/** What the operator may set, in place of what the file says. */
export const SETTABLE = ["publisher", "date", "licence", "authority", "kind"] as const;
export type DocumentSettings = Pick<LibraryDocument, (typeof SETTABLE)[number]>;

/** A passage as it is cut from a document. See `passageLines` for the form of its text. */
export interface Chunk {
  headings: string[];
  text: string;
  levelOfEvidence: string | null;
  /** The year of the newest reference that it cites. */
  citedYear: number | null;
  works?: CitedWork[];
  regions?: Region[];
  origin?: Origin;
}

export interface StoredChunk extends Chunk {
  id: number;
  documentId: string;
  sectionId: number;
  /** Whom its own sentences say that it is about. Empty until its document is annotated. */
  about: Population[];
}

/** The chunks that stand directly under one heading path. */
export interface Section {
  id: number;
  documentId: string;
  headings: string[];
  /** Whom the title and then each heading is about. Empty until its document is annotated. */
  about: Population[];
}

/** What the encoders read of a chunk. Its headings say whom it is about, which its own text often leaves out. */
export function withHeadings(title: string, { headings, text }: Pick<Chunk, "headings" | "text">): string {
  return `${[title, ...headings].join(" > ")}\n${text}`;
}
