import { OncoAgentError } from "../errors.js";
import type { Chunk, DocumentSettings, LibraryDocument, Section, StoredChunk } from "../library/document.js";
import type { Unfinished } from "../library/unfinished.js";
import type { ModelIdentity } from "../models/encoders.js";
import type { AnnotatedText } from "./annotations.js";
import type { Scope } from "./scope.js";

export interface StoredDocument extends LibraryDocument {
  /** Names the reader and the settings that cut it. A change of either reads the file again. */
  chunking: string;
  /** What its publisher calls every version of it, such as a label's set id. */
  series: string | null;
  /** What the file itself says, of each thing that the operator has set. */
  asRead: Partial<DocumentSettings>;
  /** It came in a library backup, so the next one may take it away. */
  fromBackup: boolean;
}

export interface IndexRecord {
  embedder: ModelIdentity;
  /** The calibrated cosine distance past which a question is foreign to this library. Null until measured. */
  gate: number | null;
}

export interface PhraseMatches {
  count: number;
  among: number[];
}

export interface LibraryStore {
  documents(): Promise<StoredDocument[]>;
  document(id: string): Promise<StoredDocument | undefined>;
  /** Those whose text was stored after the call that gave `mark`. With 0, all of them. */
  storedSince(mark: number): Promise<{ documents: StoredDocument[]; mark: number }>;
  /** These, and every document that is out of use, is an earlier version, or has succeeded another. */
  withAllVersions(ids: readonly string[]): Promise<StoredDocument[]>;
  /**
   * Stores a document whole, in place of the one with its id, or not at all. Null vectors are left to `stageVectors`.
   * Fails with `embedder_changed` if the library holds another embedder's vectors.
   */
  put(
    document: StoredDocument,
    chunks: readonly Chunk[],
    vectors: readonly Float32Array[] | null,
    embedder: ModelIdentity,
    annotated?: AnnotatedText,
  ): Promise<void>;
  /** What a removed document had superseded stays superseded. */
  remove(documentIds: readonly string[]): Promise<void>;
  /** Changes what is said of a document, and leaves its text. */
  revise(document: StoredDocument): Promise<void>;
  /** Gives a document's text to a new record, and so frees its id for its next version. */
  setAside(documentId: string, earlier: StoredDocument): Promise<void>;
  /** All of the work is stored, or none, and nothing else changes the library meanwhile. It may use only the store it is given. */
  together<Result>(work: (store: LibraryStore) => Promise<Result>): Promise<Result>;

  /** Null while the library is empty. */
  index(): Promise<IndexRecord | null>;
  unfinished(): Promise<Unfinished>;
  /** Records that the files under these paths are being read, until `endReading` or the removal of the last document. */
  beginReading(paths: readonly string[]): Promise<void>;
  endReading(paths: readonly string[]): Promise<void>;
  /** Does nothing if the index has meanwhile changed to another embedder, or while any vector is missing. */
  setGate(embedder: ModelIdentity, gate: number): Promise<void>;
  chunksWithoutVector(embedder: ModelIdentity, afterId: number, limit: number): Promise<StoredChunk[]>;
  /** Another embedder's vectors are kept beside those in use, which go on serving until `switchEmbedder`. */
  stageVectors(embedder: ModelIdentity, vectors: ReadonlyMap<number, Float32Array>): Promise<void>;
  /** False, and no change, while any chunk lacks a vector of this embedder. */
  switchEmbedder(embedder: ModelIdentity): Promise<boolean>;

  /** In the order of each document. */
  sections(documentIds: readonly string[]): Promise<Section[]>;
  chunksOf(sectionIds: readonly number[]): Promise<StoredChunk[]>;
  chunks(ids: readonly number[]): Promise<StoredChunk[]>;
  /** Those in use, in the order of the ids. */
  vectors(chunkIds: readonly number[]): Promise<Float32Array[]>;
  /** Chunks that hold any of the `searchTerms`, by BM25, best first. */
  searchText(terms: readonly string[], scope: Scope, limit: number): Promise<{ id: number; score: number }[]>;
  /** By cosine distance, nearest first. */
  searchVectors(vector: Float32Array, scope: Scope, limit: number): Promise<{ id: number; distance: number }[]>;
  /** How many chunks hold these `searchTerms` in a row, and which of `chunkIds` do. */
  findPhrase(terms: readonly string[], scope: Scope, chunkIds?: readonly number[]): Promise<PhraseMatches>;
}

/** Vectors of library text, by embedder and text. A case's text never goes here. */
export interface EmbeddingCache {
  get(embedder: ModelIdentity, text: string): Float32Array | undefined;
  set(embedder: ModelIdentity, vectors: ReadonlyMap<string, Float32Array>): void;
}

/** The home's own copies of PDFs, by their SHA-256. */
export interface Originals {
  keep(version: string, bytes: Uint8Array): Promise<void>;
  read(version: string): Promise<Uint8Array | null>;
  forget(version: string): Promise<void>;
}

/** A document's passages, in order. */
export async function chunksOfDocument(store: LibraryStore, documentId: string): Promise<StoredChunk[]> {
  return store.chunksOf((await store.sections([documentId])).map(({ id }) => id));
}

export function embedderChanged(indexed: ModelIdentity, configured: ModelIdentity): OncoAgentError {
  const describe = ({ name, version }: ModelIdentity): string => `${name} (${version})`;
  return new OncoAgentError(
    "embedder_changed",
    `The library was indexed with ${describe(indexed)}, but the settings name ${describe(configured)}. Run: oncoagent library reindex`,
  );
}

export function emptyLibrary(): OncoAgentError {
  return new OncoAgentError(
    "empty_library",
    "No documents are loaded. Run: oncoagent library fetch pdq, or oncoagent library add FOLDER (or, to try the sample: oncoagent demo)",
  );
}
