import { type Kysely, sql } from "kysely";
import type { AnnotationStore, Annotations, Fingerprint } from "../../domain/stores/annotations.js";
import type { Scope } from "../../domain/stores/scope.js";
import type { Dialect } from "./dialect.js";
import { insertConcepts } from "./document-text.js";
import { updateFingerprints } from "./fingerprints.js";
import type { Tables } from "./tables.js";

async function isWeighed(db: Kysely<Tables>): Promise<boolean> {
  return (await db.selectFrom("library_index").select("weighed").executeTakeFirst())?.weighed !== 0;
}

export class SqlAnnotationStore implements AnnotationStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async outdated(version: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom("documents")
      .select("id")
      .where("annotated", "is distinct from", version)
      .execute();
    return rows.map(({ id }) => id);
  }

  put({ documentId, version, sections, chunks }: Annotations): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      // Ids are never used twice, so this finds nothing where another process has replaced the document meanwhile.
      const { numUpdatedRows } = await db
        .updateTable("documents")
        .set({ annotated: version })
        .where("id", "=", documentId)
        .where(
          "id",
          "in",
          db
            .selectFrom("sections")
            .select("document_id")
            .where("id", "=", sections[0]?.id ?? 0),
        )
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return;
      for (const [table, rows] of [
        ["sections", sections],
        ["chunks", chunks],
      ] as const) {
        const abouts = rows.map(({ id, about }) => [id, JSON.stringify(about)]);
        await sql`UPDATE ${sql.table(table)} SET about = given.about
          FROM ${this.dialect.given({ id: "integer", about: "text" }, abouts)}
          WHERE ${sql.table(table)}.id = given.id`.execute(db);
      }
      const ids = chunks.map(({ id }) => id);
      for (const table of ["chunk_concepts", "fingerprints"] as const) {
        await db.deleteFrom(table).where(this.dialect.isAmong("chunk_id", ids)).execute();
      }
      await insertConcepts(db, this.dialect, chunks);
      await db.updateTable("library_index").set({ weighed: 0 }).execute();
    });
  }

  async weigh(): Promise<void> {
    if (await isWeighed(this.db)) return;
    await this.db.transaction().execute(async (db) => {
      // Another process may have done it while this one waited its turn.
      if (await isWeighed(db)) return;
      await updateFingerprints(db, this.dialect);
      await db.updateTable("library_index").set({ weighed: 1 }).execute();
    });
  }

  async rarity(concepts: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.db
      .selectFrom("concept_rarity")
      .selectAll()
      .where(this.dialect.isAmong("concept", concepts))
      .execute();
    return new Map(rows.map(({ concept, rarity }) => [concept, rarity]));
  }

  async search(query: Fingerprint, scope: Scope, limit: number): Promise<{ id: number; score: number }[]> {
    const total = [...query.values()].reduce((sum, weight) => sum + weight, 0);
    const shared = sql`sum(CASE WHEN weight < wanted THEN weight ELSE wanted END)`;
    // A chunk's weights add up to 1, so the sum of the greater weights follows from that of the lesser.
    const { rows } = await sql<{ id: number; score: number }>`
      SELECT chunk_id AS id, ${shared} / (CAST(${1 + total} AS DOUBLE PRECISION) - ${shared}) AS score
      FROM ${this.dialect.given({ concept: "text", wanted: "double precision" }, [...query])} CROSS JOIN fingerprints
      WHERE fingerprints.concept = given.concept AND ${this.dialect.inScope("chunk_id", scope)}
      GROUP BY chunk_id ORDER BY score DESC, chunk_id LIMIT ${limit}`.execute(this.db);
    return rows;
  }
}
