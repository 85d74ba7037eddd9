import { type Kysely, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Tables } from "../stores/tables.js";

const CHARACTERS_A_STATEMENT = 2 ** 21;

export function isAmong(column: string, values: readonly (string | number)[]): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} = ANY(${values})`;
}

/** A table named `given`. Each column, of the type that is named for it, goes as one array. */
export function given(columns: Record<string, string>, rows: readonly (readonly unknown[])[]): RawBuilder<unknown> {
  const arrays = Object.values(columns).map((type, place) => sql`${rows.map((row) => row[place])}::${sql.raw(type)}[]`);
  const names = Object.keys(columns).map((name) => sql.id(name));
  return sql`unnest(${sql.join(arrays)}) AS given (${sql.join(names)})`;
}

/** Holds only a statement's rows at a time, and says how many there were in all. */
export async function insertRows(
  db: Kysely<Tables>,
  table: string,
  columns: Record<string, string>,
  rows: Iterable<readonly unknown[]>,
): Promise<number> {
  const names = sql.join(Object.keys(columns).map((name) => sql.id(name)));
  const insert = (some: readonly (readonly unknown[])[]) =>
    sql`INSERT INTO ${sql.table(table)} (${names}) SELECT * FROM ${given(columns, some)}`.execute(db);
  const waiting: (readonly unknown[])[] = [];
  let characters = 0;
  let count = 0;
  for (const row of rows) {
    count += 1;
    waiting.push(row);
    for (const value of row) characters += String(value).length;
    if (characters < CHARACTERS_A_STATEMENT) continue;
    await insert(waiting.splice(0));
    characters = 0;
  }
  if (waiting.length > 0) await insert(waiting);
  return count;
}
