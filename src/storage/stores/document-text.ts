import { type InsertObject, type Kysely, sql } from "kysely";
import type { Chunk } from "../../domain/library/document.js";
import type { PassageAnnotation } from "../../domain/stores/annotations.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";

/** Building a statement costs more than a row does. Few enough that SQLite's kept statements stay few and small. */
const ROWS_A_STATEMENT = 40;

/** Gives the rows' ids, which both databases hand out in the order of the rows. */
async function insertAll<Table extends "sections" | "chunks">(
  db: Kysely<Tables>,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
): Promise<number[]> {
  const ids: number[] = [];
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const inserted = await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_A_STATEMENT))
      .returning(sql<number>`id`.as("id"))
      .execute();
    ids.push(...inserted.map(({ id }) => id));
  }
  return ids.sort((first, second) => first - second);
}

/** Stores a document's sections and chunks, and gives the chunks' ids. */
export async function insertText(
  db: Kysely<Tables>,
  documentId: string,
  chunks: readonly Chunk[],
  annotations: readonly PassageAnnotation[],
): Promise<number[]> {
  const sections: { document_id: string; headings: string; about: string }[] = [];
  const places = chunks.map((chunk, position) => {
    const headings = JSON.stringify(chunk.headings);
    if (sections.at(-1)?.headings !== headings) {
      sections.push({ document_id: documentId, headings, about: JSON.stringify(annotations[position]?.section ?? []) });
    }
    return sections.length - 1;
  });
  const sectionIds = await insertAll(db, "sections", sections);
  const rows = chunks.map((chunk, position) => ({
    section_id: sectionIds[places[position] ?? 0] ?? 0,
    level_of_evidence: chunk.levelOfEvidence,
    cited_year: chunk.citedYear,
    text: chunk.text,
    about: JSON.stringify(annotations[position]?.about ?? []),
    works: JSON.stringify(chunk.works ?? []),
    regions: chunk.regions ? JSON.stringify(chunk.regions) : null,
    origin: chunk.origin ? JSON.stringify(chunk.origin) : null,
  }));
  return insertAll(db, "chunks", rows);
}

export async function insertConcepts(
  db: Kysely<Tables>,
  dialect: Dialect,
  chunks: readonly { id: number; concepts: PassageAnnotation["concepts"] }[],
): Promise<void> {
  const counts = chunks.flatMap(({ id, concepts }) => [...concepts].map((counted) => [id, ...counted]));
  await sql`INSERT INTO chunk_concepts (chunk_id, concept, mentions)
    SELECT * FROM ${dialect.given({ id: "integer", concept: "text", mentions: "integer" }, counts)}`.execute(db);
}
