import { CompiledQuery, type Kysely, sql } from "kysely";
import type {
  ConceptBatch,
  ConceptWriter,
  TerminologySource,
  WeighedEquivalence,
} from "../../domain/stores/concept-store.js";
import { equivalencesQuery, rowFromTerm, SORTED_TABLES, type SortedTable } from "../stores/concept-rows.js";
import type { Tables } from "../stores/tables.js";
import { insertRows } from "./lists.js";

const COLUMNS = {
  terms: { code: "text", source: "integer", name: "text", outline: "text", details: "text" },
  new_names: { key: "text", code: "text", written: "text", source: "integer", preferred: "integer" },
  new_relations: { subject: "text", relation: "text", object: "text", source: "integer" },
  new_equivalences: { other: "text", source: "integer", code: "text" },
  merged: { code: "text", codes: "text" },
};

/** Works inside a transaction that its caller began. */
export class PostgresConceptWriter implements ConceptWriter {
  constructor(private readonly db: Kysely<Tables>) {}

  async put(
    described: Omit<TerminologySource, "terms" | "names" | "relations">,
    batches: AsyncIterable<ConceptBatch>,
  ): Promise<TerminologySource> {
    const { name, format, filters, importedAt } = described;
    await this.remove(name);
    const { rows } = await sql`
      INSERT INTO sources VALUES (DEFAULT, ${name}, ${format}, ${filters}, ${importedAt}, 0, 0, 0) RETURNING id`.execute(
      this.db,
    );
    const { id: source } = rows[0] as { id: number };
    for (const table of Object.keys(SORTED_TABLES)) await this.run(`CREATE TEMP TABLE new_${table} (LIKE ${table})`);
    let terms = 0;
    for await (const batch of batches) {
      terms += batch.terms.length;
      await this.insert(
        "terms",
        batch.terms.map((term) => rowFromTerm(term, source)),
      );
      await this.insert(
        "new_names",
        batch.names.map(({ key, code, written, preferred }) => [key, code, written, source, +preferred]),
      );
      await this.insert(
        "new_relations",
        batch.relations.map(({ subject, relation, object }) => [subject, relation, object, source]),
      );
      await this.insert(
        "new_equivalences",
        batch.equivalences.map(({ code, other }) => [other, source, code]),
      );
    }
    await this.settle("equivalences");
    const [names, relations] = [await this.settle("names"), await this.settle("relations")];
    await sql`UPDATE sources SET terms = ${terms}, names = ${names}, relations = ${relations}
      WHERE id = ${source}`.execute(this.db);
    return { ...described, terms, names, relations };
  }

  async remove(name: string): Promise<boolean> {
    const { rows } = await sql<{ id: number }>`DELETE FROM sources WHERE name = ${name} RETURNING id`.execute(this.db);
    for (const { id } of rows) {
      for (const table of ["terms", ...Object.keys(SORTED_TABLES)]) {
        await sql`DELETE FROM ${sql.table(table)} WHERE source = ${id}`.execute(this.db);
      }
    }
    return rows.length > 0;
  }

  async equivalences(wanted: readonly string[]): Promise<WeighedEquivalence[]> {
    // The planner knows nothing yet of the rows that this transaction brought.
    await this.run(`ANALYZE terms, ${Object.keys(SORTED_TABLES)}`);
    const query = CompiledQuery.raw(equivalencesQuery("other = ANY($1)"), [wanted]);
    return (await this.db.executeQuery<WeighedEquivalence>(query)).rows;
  }

  async merge(groups: readonly (readonly string[])[]): Promise<void> {
    await this.run("DELETE FROM merged");
    await this.insert(
      "merged",
      groups.flatMap((group) => group.map((code) => [code, JSON.stringify(group)])),
    );
  }

  /** Moves the new rows into their table, and counts those that were no repeats. */
  private async settle(table: SortedTable): Promise<number> {
    const { columns, order } = SORTED_TABLES[table];
    const added = await this.run(
      `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM new_${table} ORDER BY ${order} ON CONFLICT DO NOTHING`,
    );
    await this.run(`DROP TABLE new_${table}`);
    return added;
  }

  private insert(table: keyof typeof COLUMNS, rows: Iterable<unknown[]>): Promise<number> {
    return insertRows(this.db, table, COLUMNS[table], rows);
  }

  private async run(statement: string): Promise<number> {
    return Number((await sql.raw(statement).execute(this.db)).numAffectedRows ?? 0);
  }
}
