import { join } from "node:path";
import type Database from "better-sqlite3";
import { type Kysely, sql } from "kysely";
import { CONCEPT_DATABASE } from "../home-parts.js";
import { CONCEPT_MIGRATIONS } from "../sqlite/concept-migrations.js";
import { openSqliteFile, vectorFromBytes } from "../sqlite/file.js";
import type { Tables } from "../stores/tables.js";
import { lockTerminology } from "./concepts.js";
import { insertRows } from "./lists.js";
import { vectorText } from "./vector-index.js";

/** Parents come before their children. SQLite's own tables, FTS5's and LangGraph's have no like in PostgreSQL. */
export function tablesOf(source: Database.Database): string[] {
  const query = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('checkpoints', 'writes')
    AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'chunk_terms*' ORDER BY rowid`;
  return source.prepare<[], string>(query).pluck().all();
}

function* converted(rows: Iterable<unknown[]>): Generator<unknown[]> {
  for (const row of rows)
    yield row.map((value) => (Buffer.isBuffer(value) ? vectorText(vectorFromBytes(value)) : value));
}

/** Every row keeps its id, and the next id follows from the highest. Gives the number of rows. */
export async function copyTable(source: Database.Database, db: Kysely<Tables>, table: string): Promise<number> {
  const { rows: columns } = await sql<{ name: string; type: string; isIdentity: boolean }>`
    SELECT attname::text AS name, format_type(atttypid, NULL) AS type, attidentity <> '' AS "isIdentity"
    FROM pg_attribute WHERE attrelid = ${table}::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`.execute(
    db,
  );
  const rows = source.prepare<[], unknown[]>(`SELECT ${columns.map(({ name }) => name)} FROM ${table}`).raw();
  const types = Object.fromEntries(columns.map(({ name, type }) => [name, type]));
  const count = await insertRows(db, table, types, converted(rows.iterate()));
  for (const { name } of columns.filter(({ isIdentity }) => isIdentity)) {
    await sql`SELECT setval(pg_get_serial_sequence(${table}, ${name}), max(${sql.id(name)}))
      FROM ${sql.table(table)}`.execute(db);
  }
  await sql`ANALYZE ${sql.table(table)}`.execute(db);
  return count;
}

/** Puts the imported concepts of a home in the place of the database's. Inside a transaction. */
export async function copyConcepts(home: string, db: Kysely<Tables>): Promise<void> {
  await lockTerminology(db);
  const source = openSqliteFile(join(home, CONCEPT_DATABASE), CONCEPT_MIGRATIONS);
  try {
    source.exec("BEGIN");
    for (const table of tablesOf(source)) {
      await sql`DELETE FROM ${sql.table(table)}`.execute(db);
      await copyTable(source, db, table);
    }
  } finally {
    source.close();
  }
}
