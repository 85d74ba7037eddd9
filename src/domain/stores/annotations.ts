import type { Population } from "../library/population.js";
import type { Scope } from "./scope.js";

/** Weights by concept id. */
export type Fingerprint = ReadonlyMap<string, number>;

export const FINGERPRINT_SIZE = 10;

/** What the terminology and the rules make of one passage. */
export interface PassageAnnotation {
  /** Whom its document's title and each of its headings are about. */
  section: Population[];
  about: Population[];
  /** Counts the mentions of each. */
  concepts: ReadonlyMap<string, number>;
}

/** One annotation for each of a document's passages, in order. */
export interface AnnotatedText {
  version: string;
  passages: PassageAnnotation[];
}

/** What the terminology and the rules make of one document. It can be made again without the file or the embedder. */
export interface Annotations {
  documentId: string;
  version: string;
  sections: { id: number; about: Population[] }[];
  chunks: ({ id: number } & Omit<PassageAnnotation, "section">)[];
}

export interface AnnotationStore {
  /** The ids of the documents that lack annotations of this version. */
  outdated(version: string): Promise<string[]>;
  /** Whole, or not at all. Does nothing if the document has meanwhile been replaced or removed. */
  put(annotations: Annotations): Promise<void>;
  /**
   * Gives each chunk its fingerprint: its `FINGERPRINT_SIZE` first concepts by TF-IDF, with weights that add up to 1.
   * Does nothing if the library has not changed since the last call, and leaves a rarity that has hardly moved.
   */
  weigh(): Promise<void>;
  /** Inverse document frequencies. A concept that no chunk names is left out. */
  rarity(concepts: readonly string[]): Promise<Map<string, number>>;
  /** By weighted Jaccard overlap, best first. */
  search(query: Fingerprint, scope: Scope, limit: number): Promise<{ id: number; score: number }[]>;
}
