import { type Kysely, sql } from "kysely";
import { grouped } from "../../domain/grouped.js";
import type { Section } from "../../domain/library/document.js";
import type { Population } from "../../domain/library/population.js";
import { Recent } from "../../domain/recent.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";

/** At about 700 bytes each, so what is kept stays under 50 MB. */
const MOST_SECTIONS = 35_000;

/** Every search for a patient goes through the sections of all the general documents, so they are parsed once. */
export class KeptSections {
  private readonly recent = new Recent<readonly Section[]>(MOST_SECTIONS, ({ length }) => length + 1);

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async of(documentIds: readonly string[]): Promise<Section[]> {
    // Ids are never used twice, so a document's first section and its annotations' version settle all the rest.
    const first = sql`(SELECT min(id) FROM sections WHERE document_id = documents.id)`;
    const documents = await this.db
      .selectFrom("documents")
      .select(["id", sql<string>`concat(${first}, ' ', annotated, ' ', id)`.as("key")])
      .where(this.dialect.isAmong("id", documentIds))
      .execute();
    const known = documents.map(({ key }) => this.recent.get(key));
    const missing = documents.filter((_, place) => !known[place]);
    const read = await this.read(missing.map(({ id }) => id));
    for (const { id, key } of missing) this.recent.keep(key, read.get(id) ?? []);
    const all: Section[] = [];
    for (const sections of [...known, ...read.values()]) for (const section of sections ?? []) all.push(section);
    return all.sort((one, other) => one.id - other.id);
  }

  private async read(documentIds: readonly string[]): Promise<Map<string, Section[]>> {
    if (documentIds.length === 0) return new Map();
    const rows = await this.db
      .selectFrom("sections")
      .select(["id", "document_id as documentId", "headings", "about"])
      .where(this.dialect.isAmong("document_id", documentIds))
      .execute();
    const byDocument = grouped(rows, ({ documentId }) => documentId);
    return new Map(Array.from(byDocument, ([id, own]) => [id, parsedSections(own)]));
  }
}

/** The sections of one document repeat the populations of the headings above them, and share one object for each. */
function parsedSections(
  rows: readonly { id: number; documentId: string; headings: string; about: string }[],
): Section[] {
  const populations = new Map<string, Population>();
  const shared = (population: Population): Population => {
    const key = JSON.stringify(population);
    if (!populations.has(key)) populations.set(key, population);
    return populations.get(key) as Population;
  };
  return rows.map(({ id, documentId, headings, about }) => ({
    id,
    documentId,
    headings: JSON.parse(headings) as string[],
    about: (JSON.parse(about) as Population[]).map(shared),
  }));
}
