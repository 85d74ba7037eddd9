import { type Kysely, sql } from "kysely";
import type { Scope } from "../../domain/stores/scope.js";
import { type Layout, numbersIn } from "../search/layout.js";
import { Signs } from "../search/signs.js";
import type { Tables } from "../stores/tables.js";
import { vectorBytes, vectorFromBytes } from "./file.js";

/** So many are compared exactly, and as many more for each that is wanted. `bench/stores/scale.mjs` measures the recall. */
const SHORTLIST = { least: 1000, forEach: 10 };

/** The centre of so many vectors is near enough to that of all. */
const CENTRE_SAMPLE = 300;

/** Bounds the memory that one statement takes. */
const SIGNS_A_STATEMENT = 10_000;

/** Compares every vector of a small scope, and of a large one those that their signs put nearest. */
export class SqliteVectors {
  private signs: Signs | undefined;

  constructor(private readonly db: Kysely<Tables>) {}

  async of(chunkIds: readonly number[]): Promise<Float32Array[]> {
    const { rows } = await sql<{ vector: Buffer }>`SELECT vector ${fromVectorsOf(chunkIds)} ORDER BY key`.execute(
      this.db,
    );
    return rows.map(({ vector }) => vectorFromBytes(vector));
  }

  async search(
    vector: Float32Array,
    scope: Scope,
    limit: number,
    layout: Layout,
  ): Promise<{ id: number; distance: number }[]> {
    const mask = layout.maskOf(scope);
    const count = SHORTLIST.least + SHORTLIST.forEach * limit;
    const isLarge = layout.countOf(scope) > 2 * count && vector.length % 32 === 0;
    const signs = isLarge ? await this.signsOf(layout, mask) : undefined;
    const ids = signs?.shortlist(vector, mask, count) ?? layout.idsOf(scope);
    const { rows } = await sql<{ id: number; distance: number }>`
      SELECT chunk_id AS id, vec_distance_cosine(vector, ${vectorBytes(vector)}) AS distance ${fromVectorsOf(ids)}
      ORDER BY distance, chunk_id LIMIT ${limit}`.execute(this.db);
    return rows;
  }

  /** Reads only those that it lacks: of new documents, or of vectors that were stored after their chunks. */
  private async signsOf({ ids }: Layout, mask: Uint8Array): Promise<Signs | undefined> {
    const index = await this.db.selectFrom("library_index").select("embedder_version").executeTakeFirst();
    if (!index) return undefined;
    const kept =
      this.signs?.embedder === index.embedder_version ? this.signs : await this.newSigns(ids, index.embedder_version);
    if (!kept) return undefined;
    const signs = kept.ids === ids ? kept : kept.carriedTo(ids);
    this.signs = signs;
    const lacking = signs.lacking(mask);
    for (let from = 0; from < lacking.length; from += SIGNS_A_STATEMENT) {
      const { rows } = await sql<{ ids: string; bits: string | null }>`
        SELECT json_group_array(chunk_id) AS ids,
          group_concat(hex(vec_quantize_binary(vec_sub(vector, ${vectorBytes(signs.centre)}))), '') AS bits
        ${fromVectorsOf(lacking.slice(from, from + SIGNS_A_STATEMENT))} AND embedder = ${signs.embedder}`.execute(
        this.db,
      );
      for (const row of rows) signs.put(numbersIn(row.ids), Buffer.from(row.bits ?? "", "hex"));
    }
    return signs;
  }

  /** A library on one subject lies to one side of zero, where many signs would be the same for all its vectors. */
  private async newSigns(ids: Int32Array, embedder: string): Promise<Signs | undefined> {
    const step = Math.ceil(ids.length / CENTRE_SAMPLE);
    const sample = await this.of([...ids.filter((_, place) => place % step === 0)]);
    const centre = sample[0]?.map(
      (_, dimension) => sample.reduce((sum, own) => sum + (own[dimension] as number), 0) / sample.length,
    );
    return centre && new Signs(ids, embedder, centre);
  }
}

/** The vectors in use of these chunks. `key` is a chunk's place among them. */
function fromVectorsOf(chunkIds: readonly number[]) {
  return sql`FROM json_each(${JSON.stringify(chunkIds)}) CROSS JOIN vectors ON chunk_id = value
    WHERE embedder = (SELECT embedder_version FROM library_index)`;
}
