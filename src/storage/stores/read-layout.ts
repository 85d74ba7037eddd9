import { type Kysely, sql } from "kysely";
import type { StoredDocument } from "../../domain/stores/library-store.js";
import { Layout, numbersIn, placeIn } from "../search/layout.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";

/** Reads two indexes, and no chunk's row. A chunk of another document than these is in no scope of documents. */
export async function readLayout(
  db: Kysely<Tables>,
  { jsonList }: Dialect,
  documents: readonly StoredDocument[],
): Promise<Layout> {
  const chunks = await db
    .selectFrom("chunks")
    .select([jsonList(sql`id`).as("ids"), jsonList(sql`section_id`).as("sections")])
    .executeTakeFirstOrThrow();
  const [unsorted, sectionIds] = [numbersIn(chunks.ids), numbersIn(chunks.sections)];
  const ids = Int32Array.from(unsorted).sort();
  const bySection = new Map<number, number[]>();
  for (const [row, sectionId] of sectionIds.entries()) {
    const place = placeIn(ids, unsorted[row] as number);
    if (!bySection.get(sectionId)?.push(place)) bySection.set(sectionId, [place]);
  }
  const sections = await db
    .selectFrom("sections")
    .select(["document_id", jsonList(sql`id`).as("ids")])
    .groupBy("document_id")
    .execute();
  const sectionsOf = new Map(sections.map((row) => [row.document_id, numbersIn(row.ids)]));
  const placesOf = (id: string): number[] => (sectionsOf.get(id) ?? []).flatMap((own) => bySection.get(own) ?? []);
  return new Layout(
    ids,
    bySection,
    documents.map(({ id, sample }) => ({ id, sample, places: placesOf(id) })),
  );
}
