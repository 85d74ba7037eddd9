import type { PatientFit } from "../applicability/patient-fit.js";
import type { Exclusion } from "../domain/consultation/answer.js";
import type { StoredChunk } from "../domain/library/document.js";
import type { Background } from "../domain/library/evidence.js";
import type { AnnotationStore } from "../domain/stores/annotations.js";
import type { LibraryStore } from "../domain/stores/library-store.js";
import type { Option } from "../options/patient/for-patient.js";
import type { Expansion } from "./question/expansion.js";
import type { Query } from "./question/query.js";
import type { Fusion } from "./recall/fusion.js";
import type { RetrieverGroup } from "./recall/retriever-group.js";
import type { Shelf } from "./shelf.js";

/** What one attempt at a search works with. */
export interface Attempt {
  store: LibraryStore;
  annotations: AnnotationStore;
  fusion: Fusion;
  retrievers: RetrieverGroup;
  shelf: Shelf;
  fit: PatientFit;
  query: Query;
  expansion: Expansion;
  /** The same search in plainer words, where a factual question asks for the remedy of a complaint. */
  plain?: Attempt | undefined;
  /** The passages on the trials that the query names, where they have been looked up already. */
  reports?: readonly StoredChunk[];
  /** Null while the embedder is down. */
  vector: Float32Array | null;
  /** The cross-encoder's logit for each chunk, or null while it is down. */
  rerank(chunks: readonly StoredChunk[]): Promise<number[] | null>;
}

export interface Graded {
  chunk: StoredChunk;
  /** Read only where options are drawn from the passage. */
  background?: Background | undefined;
  logit: number | null;
  /** Comparable within one attempt only. */
  score: number;
  /** How well its headings and its best option suit the patient. Zero for a factual question. */
  merit: number;
  /** The best that it offers the patient. */
  option?: Option;
}

/** The passages that passed grading, best first, and what was set aside on the way. */
export interface Ranking {
  passed: Graded[];
  notApplicable: Exclusion[];
  missing: string[];
  ruledOut: string[];
}

export const PASSAGES_KEPT = 5;

/** With fewer passages than this, the query is rewritten and tried once more. */
export const ENOUGH_PASSED = 2;
