import { type Kysely, sql } from "kysely";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { Scope } from "../../domain/stores/scope.js";
import type { Matches } from "../search/bm25.js";
import type { Layout } from "../search/layout.js";
import type { Stemmer } from "../search/stemmer.js";
import type { ChunkTerms, SearchIndex } from "../stores/dialect.js";
import type { Tables } from "../stores/tables.js";
import { vectorBytes } from "./file.js";
import { SqlitePhrases } from "./phrases.js";
import { SqliteVectors } from "./vectors.js";

export class SqliteSearchIndex implements SearchIndex {
  private readonly stored: SqliteVectors;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly stemmer: Stemmer,
  ) {
    this.stored = new SqliteVectors(db);
  }

  async addTerms(chunks: readonly ChunkTerms[]): Promise<void> {
    const rows = JSON.stringify(chunks.map(({ id, headings, body }) => [id, headings, body]));
    await sql`INSERT INTO chunk_terms (rowid, headings, body)
      SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${rows})`.execute(this.db);
  }

  async putVectors(embedder: ModelIdentity, vectors: ReadonlyMap<number, Float32Array>): Promise<void> {
    for (const [id, vector] of vectors) {
      await sql`INSERT OR REPLACE INTO vectors (chunk_id, embedder, vector)
        SELECT id, ${embedder.version}, ${vectorBytes(vector)} FROM chunks WHERE id = ${id}`.execute(this.db);
    }
  }

  vectors(chunkIds: readonly number[]): Promise<Float32Array[]> {
    return this.stored.of(chunkIds);
  }

  phraseReader(): (phrases: readonly string[]) => Promise<Matches[]> {
    const reader = new SqlitePhrases(this.db, this.stemmer);
    return (phrases) => reader.read(phrases);
  }

  searchVectors(
    vector: Float32Array,
    scope: Scope,
    limit: number,
    layout: Layout,
  ): Promise<{ id: number; distance: number }[]> {
    return this.stored.search(vector, scope, limit, layout);
  }
}
