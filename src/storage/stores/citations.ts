import { type Kysely, sql } from "kysely";
import type { CitationStore, CitedPassage, Citing } from "../../domain/stores/citation-store.js";
import { type Dialect, NO_LIMIT } from "./dialect.js";
import type { Tables } from "./tables.js";

export class SqlCitationStore implements CitationStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async passagesOutOfUse(): Promise<CitedPassage[]> {
    const { rows } = await sql<Omit<CitedPassage, "headings"> & { headings: string }>`
      SELECT id, document_id AS "documentId", version AS "documentVersion", title, source, headings, text
      FROM served_passages
      WHERE version NOT IN (SELECT version FROM documents WHERE status = 'current')
        AND EXISTS (SELECT 1 FROM servings WHERE passage_id = served_passages.id AND cited = 1)`.execute(this.db);
    return rows.map((row) => ({ ...row, headings: JSON.parse(row.headings) as string[] }));
  }

  async citing(
    passageIds: readonly number[],
    { reader, limit = NO_LIMIT, offset = 0 }: Parameters<CitationStore["citing"]>[1],
  ): Promise<{ total: number; consultations: Citing[] }> {
    const citations = sql`servings WHERE ${this.dialect.isAmong("passage_id", passageIds)} AND cited = 1`;
    const counted = await sql<{
      total: number;
    }>`SELECT count(DISTINCT consultation_id) AS total FROM ${citations}`.execute(this.db);
    const { rows } = await sql<Omit<Citing, "cites"> & Citing["cites"][number]>`
      SELECT id, page.created_at AS "createdAt", evidence, passage_id AS "passageId", (
        SELECT patient_id FROM consultations JOIN patients ON patients.id = patient_id
        WHERE consultations.id = page.id AND (
          ${reader} IN (consultations.owner, patients.owner)
          OR EXISTS (SELECT 1 FROM shares WHERE shares.patient_id = patients.id AND account = ${reader}))
      ) AS patient FROM (
        SELECT consultation_id AS id, created_at FROM ${citations} GROUP BY created_at, consultation_id
        ORDER BY created_at DESC, consultation_id DESC LIMIT ${limit} OFFSET ${offset}
      ) AS page CROSS JOIN ${citations} AND consultation_id = page.id
      ORDER BY page.created_at DESC, id DESC, evidence`.execute(this.db);
    const consultations = new Map<string, Citing>();
    for (const { evidence, passageId, ...row } of rows) {
      const citing = consultations.get(row.id) ?? { ...row, cites: [] };
      if (row.patient !== null) citing.cites.push({ evidence, passageId });
      consultations.set(row.id, citing);
    }
    return { total: counted.rows[0]?.total ?? 0, consultations: [...consultations.values()] };
  }

  async hasServed(version: string): Promise<boolean> {
    const found = await this.db
      .selectFrom("served_passages")
      .select("id")
      .where("version", "=", version)
      .limit(1)
      .execute();
    return found.length > 0;
  }
}
