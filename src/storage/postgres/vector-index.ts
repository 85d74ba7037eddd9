import { createHash } from "node:crypto";
import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Scope } from "../../domain/stores/scope.js";
import type { Tables } from "../stores/tables.js";
import { given } from "./lists.js";
import { inScope, touchesScope } from "./scope.js";

/** The most that pgvector's HNSW takes, at half precision. Longer vectors are all compared. */
const MOST_DIMENSIONS = 4000;

/** Up to here, comparing them all takes a few milliseconds. */
const FEW_PASSAGES = 2000;

/** The walk orders by half precision, and only roughly, so it brings more than is wanted. */
const SPARE_CANDIDATES = 50;

type Near = { id: number; distance: number };

export function vectorText(vector: Float32Array): string {
  return `[${vector.join(",")}]`;
}

function digestOf(embedder: string): string {
  return createHash("sha256").update(embedder).digest("hex").slice(0, 16);
}

function halved(vector: RawBuilder<unknown>, dimensions: number): RawBuilder<unknown> {
  return sql`(${vector}::halfvec(${sql.lit(dimensions)}))`;
}

/** Each embedder has an HNSW index of its own, since only it knows the number of dimensions. */
export class VectorIndex {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Also drops the index of any embedder that has no vectors left. Inside a transaction. */
  async build(embedder: string, dimensions: number): Promise<void> {
    const name = `hnsw_${digestOf(embedder)}_${dimensions}`;
    const { rows } = await sql<{ name: string }>`
      SELECT indexname::text AS name FROM pg_indexes
      WHERE schemaname = current_schema() AND tablename = 'vectors' AND indexname LIKE 'hnsw%'`.execute(this.db);
    if (rows.some((index) => index.name === name)) return;
    const held = await this.db.selectFrom("vectors").select("embedder").distinct().execute();
    const digests = held.map((row) => digestOf(row.embedder));
    for (const index of rows.filter((index) => !digests.some((digest) => index.name.includes(digest)))) {
      await sql`DROP INDEX ${sql.id(index.name)}`.execute(this.db);
    }
    if (dimensions > MOST_DIMENSIONS) return;
    await sql`CREATE INDEX ${sql.id(name)} ON vectors USING hnsw (${halved(sql`vector`, dimensions)} halfvec_cosine_ops)
      WHERE embedder = ${sql.lit(embedder)}`.execute(this.db);
  }

  async put(embedder: string, vectors: ReadonlyMap<number, Float32Array>): Promise<void> {
    const [first] = vectors.values();
    if (!first) return;
    await this.build(embedder, first.length);
    const rows = [...vectors].map(([id, vector]) => [id, vectorText(vector)]);
    await sql`INSERT INTO vectors (chunk_id, embedder, vector)
      SELECT id, ${embedder}, vector FROM ${given({ id: "integer", vector: "vector" }, rows)} JOIN chunks USING (id)
      ON CONFLICT (chunk_id, embedder) DO UPDATE SET vector = excluded.vector`.execute(this.db);
  }

  async vectors(chunkIds: readonly number[]): Promise<Float32Array[]> {
    const { rows } = await sql<{ vector: string }>`
      SELECT vector FROM unnest(${chunkIds}::integer[]) WITH ORDINALITY AS wanted (chunk_id, place) JOIN vectors USING (chunk_id)
      WHERE embedder = (SELECT embedder_version FROM library_index) ORDER BY place`.execute(this.db);
    return rows.map(({ vector }) => Float32Array.from(JSON.parse(vector) as number[]));
  }

  /** A graph that is walked under a narrow filter misses neighbours, so it serves only a scope of most of the library. */
  async search(vector: Float32Array, scope: Scope, limit: number): Promise<Near[]> {
    const broad = scope.sectionIds || vector.length > MOST_DIMENSIONS ? undefined : await this.embedderIfBroad(scope);
    if (broad !== undefined) {
      const inDocuments = sql`(SELECT ${touchesScope(scope)} FROM chunks JOIN sections ON sections.id = section_id
        JOIN documents ON documents.id = document_id WHERE chunks.id = chunk_id)`;
      const walked = sql`SELECT chunk_id, vector FROM vectors WHERE embedder = ${broad} AND ${inDocuments}
        ORDER BY ${halved(sql`vector`, vector.length)} <=> ${halved(sql`${vectorText(vector)}`, vector.length)}
        LIMIT ${limit + SPARE_CANDIDATES}`;
      const found = await this.nearestOf(walked, vector, limit);
      if (found.length === limit) return found;
    }
    const all = sql`SELECT chunk_id, vector FROM vectors
      WHERE embedder = (SELECT embedder_version FROM library_index) AND ${inScope("chunk_id", scope)}`;
    return this.nearestOf(all, vector, limit);
  }

  private async embedderIfBroad(scope: Scope): Promise<string | undefined> {
    const { rows } = await sql<{ embedder: string }>`
      SELECT embedder_version AS embedder FROM library_index
      WHERE (SELECT sum(passages) FROM documents WHERE ${touchesScope(scope)})
        > greatest(${FEW_PASSAGES}, (SELECT sum(passages) / 2 FROM documents))`.execute(this.db);
    return rows[0]?.embedder;
  }

  private async nearestOf(candidates: RawBuilder<unknown>, vector: Float32Array, limit: number): Promise<Near[]> {
    const { rows } = await sql<Near>`
      SELECT chunk_id AS id, vector <=> ${vectorText(vector)}::vector AS distance FROM (${candidates}) AS candidates
      ORDER BY distance, id LIMIT ${limit}`.execute(this.db);
    return rows;
  }
}
