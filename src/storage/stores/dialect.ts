import type { Kysely, RawBuilder, SqlBool } from "kysely";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";
import type { Matches } from "../search/bm25.js";
import type { Layout } from "../search/layout.js";
import type { Tables } from "./tables.js";

/** SQLite takes no offset without a limit, and PostgreSQL no limit below 0. */
export const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** A chunk's `searchTerms`, joined by spaces. */
export interface ChunkTerms {
  id: number;
  headings: string;
  body: string;
}

/** What goes with a chunk when that is deleted, and what finds it. */
export interface SearchIndex extends Pick<LibraryStore, "vectors"> {
  /** It serves one edition of the library, and gives the matches of each word or phrase, in order. */
  phraseReader(): (phrases: readonly string[]) => Promise<Matches[]>;
  searchVectors(
    vector: Float32Array,
    scope: Scope,
    limit: number,
    layout: Layout,
  ): ReturnType<LibraryStore["searchVectors"]>;
  /** Takes all the chunks of one document. */
  addTerms(chunks: readonly ChunkTerms[]): Promise<void>;
  /** Passes over a chunk that another process has removed since it was read. */
  putVectors(embedder: ModelIdentity, vectors: ReadonlyMap<number, Float32Array>): Promise<void>;
}

export type Columns = Record<string, "integer" | "text" | "double precision">;

/** All that the stores say differently to SQLite and to PostgreSQL. */
export interface Dialect {
  /** A list goes as one parameter, since a statement takes only so many. */
  isAmong(column: string, values: readonly (string | number)[]): RawBuilder<SqlBool>;
  /** A table named `given`, with a value of each row for each column. */
  given(columns: Columns, rows: readonly (readonly unknown[])[]): RawBuilder<unknown>;
  /** An aggregate that gives a JSON array as text. */
  jsonList(values: RawBuilder<unknown>): RawBuilder<string>;
  /** Costs nothing, and stays the same only while nothing in the database changes. */
  moment: RawBuilder<string>;
  /** Selects a text that stays the same only while all that is said of each document does. */
  documentsDigest: RawBuilder<string>;
  /** Ends a selection, which then passes over the rows that another transaction is changing. */
  unlessLocked: RawBuilder<unknown>;
  /** A filter on the rows that another index has found. */
  inScope(chunkId: string, scope: Scope): RawBuilder<SqlBool>;
  searchIndex(db: Kysely<Tables>): SearchIndex;
  /** LangGraph's tables. Each has a `thread_id`. */
  checkpointTables: readonly string[];
  /** Follows a deletion that is committed. */
  afterDeletion?(db: Kysely<Tables>): Promise<void>;
  purge(db: Kysely<Tables>): Promise<void>;
}
