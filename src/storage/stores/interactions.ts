import { type Kysely, sql } from "kysely";
import type { InteractionPair } from "../../domain/case/medicines.js";
import type { InteractionStore, InteractionTable, TablePair } from "../../domain/stores/tool-store.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";
import { inTransaction } from "./transaction.js";

/** Five values each, within SQLite's 32,766 for a statement. */
const ROWS_A_STATEMENT = 2000;

export class SqlInteractionStore implements InteractionStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  put({ name, updated }: Omit<InteractionTable, "pairs">, pairs: readonly InteractionPair[]): Promise<void> {
    return inTransaction(this.db, async (db) => {
      await new SqlInteractionStore(db, this.dialect).remove(name);
      await db.insertInto("interaction_tables").values({ name, updated, pairs: pairs.length }).execute();
      for (let start = 0; start < pairs.length; start += ROWS_A_STATEMENT) {
        const rows = pairs.slice(start, start + ROWS_A_STATEMENT).map((pair) => ({ ...pair, table_name: name }));
        await db.insertInto("interaction_pairs").values(rows).execute();
      }
    });
  }

  async remove(name: string): Promise<boolean> {
    const { numDeletedRows } = await this.db
      .deleteFrom("interaction_tables")
      .where("name", "=", name)
      .executeTakeFirst();
    return numDeletedRows > 0;
  }

  tables(): Promise<InteractionTable[]> {
    return this.db.selectFrom("interaction_tables").selectAll().orderBy("name").execute();
  }

  async among(names: readonly string[]): Promise<{ pairs: TablePair[]; known: string[] }> {
    const pairs = await sql<TablePair>`
      SELECT first, second, severity, note, table_name AS "table" FROM interaction_pairs
      WHERE ${this.dialect.isAmong("first", names)} AND ${this.dialect.isAmong("second", names)}
      ORDER BY table_name, first, second`.execute(this.db);
    const given = this.dialect.given(
      { name: "text" },
      names.map((name) => [name]),
    );
    const known = await sql<{ name: string }>`
      SELECT name FROM ${given}
      WHERE EXISTS (SELECT 1 FROM interaction_pairs WHERE first = given.name)
        OR EXISTS (SELECT 1 FROM interaction_pairs WHERE second = given.name)`.execute(this.db);
    return { pairs: pairs.rows, known: known.rows.map(({ name }) => name) };
  }
}
