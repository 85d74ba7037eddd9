import type Database from "better-sqlite3";
import type {
  ConceptBatch,
  ConceptWriter,
  TerminologySource,
  WeighedEquivalence,
} from "../../domain/stores/concept-store.js";
import { equivalencesQuery, rowFromTerm, SORTED_TABLES, type SortedTable } from "../stores/concept-rows.js";

const EQUIVALENCES = equivalencesQuery("other IN (SELECT value FROM json_each(?))");

/** Works inside a transaction that its caller began. */
export class SqliteConceptWriter implements ConceptWriter {
  constructor(private readonly database: Database.Database) {}

  async put(
    described: Omit<TerminologySource, "terms" | "names" | "relations">,
    batches: AsyncIterable<ConceptBatch>,
  ): Promise<TerminologySource> {
    const { database } = this;
    await this.remove(described.name);
    const source = database
      .prepare("INSERT INTO sources VALUES (NULL, @name, @format, @filters, @importedAt, 0, 0, 0)")
      .run(described).lastInsertRowid;
    for (const [table, { columns }] of Object.entries(SORTED_TABLES)) {
      database.exec(`CREATE TEMP TABLE new_${table} (${columns})`);
    }
    const addTerm = database.prepare("INSERT INTO terms VALUES (?, ?, ?, ?, ?)");
    const addName = database.prepare("INSERT INTO new_names VALUES (?, ?, ?, ?, ?)");
    const addRelation = database.prepare("INSERT INTO new_relations VALUES (?, ?, ?, ?)");
    const addEquivalence = database.prepare("INSERT INTO new_equivalences VALUES (?, ?, ?)");
    let terms = 0;
    for await (const batch of batches) {
      for (const term of batch.terms) addTerm.run(rowFromTerm(term, source));
      terms += batch.terms.length;
      for (const { key, code, written, preferred } of batch.names) addName.run(key, code, written, source, +preferred);
      for (const { subject, relation, object } of batch.relations) addRelation.run(subject, relation, object, source);
      for (const { code, other } of batch.equivalences) addEquivalence.run(other, source, code);
    }
    this.settle("equivalences");
    const counts = { terms, names: this.settle("names"), relations: this.settle("relations") };
    database
      .prepare("UPDATE sources SET terms = @terms, names = @names, relations = @relations WHERE id = @source")
      .run({ ...counts, source });
    return { ...described, ...counts };
  }

  async remove(name: string): Promise<boolean> {
    const source = this.database.prepare("DELETE FROM sources WHERE name = ? RETURNING id").pluck().get(name);
    if (source === undefined) return false;
    for (const table of ["terms", ...Object.keys(SORTED_TABLES)]) {
      this.database.prepare(`DELETE FROM ${table} WHERE source = ?`).run(source);
    }
    return true;
  }

  async equivalences(wanted: readonly string[]): Promise<WeighedEquivalence[]> {
    const rows = this.database.prepare<[string], WeighedEquivalence>(EQUIVALENCES).all(JSON.stringify(wanted));
    for (const row of rows) row.contested = Boolean(row.contested);
    return rows;
  }

  async merge(groups: readonly (readonly string[])[]): Promise<void> {
    this.database.exec("DELETE FROM merged");
    const add = this.database.prepare("INSERT INTO merged VALUES (?, ?)");
    for (const group of groups) for (const code of group) add.run(code, JSON.stringify(group));
  }

  /** Moves the new rows into their table, and counts those that were no repeats. */
  private settle(table: SortedTable): number {
    const { columns, order } = SORTED_TABLES[table];
    const { changes } = this.database
      .prepare(`INSERT OR IGNORE INTO ${table} (${columns}) SELECT ${columns} FROM new_${table} ORDER BY ${order}`)
      .run();
    this.database.exec(`DROP TABLE new_${table}`);
    return changes;
  }
}
