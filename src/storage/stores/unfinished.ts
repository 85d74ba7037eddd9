import { type Kysely, sql } from "kysely";
import { sha256 } from "../../domain/sha256.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";
import { SqlValueStore } from "./values.js";

const KIND = "library/reading";

const keyOf = (paths: readonly string[]): string => sha256(JSON.stringify(paths));

/** The additions that have files still to read, each known by the paths that it was given. */
export class Readings {
  private readonly values: SqlValueStore;

  constructor(db: Kysely<Tables>, dialect: Dialect) {
    this.values = new SqlValueStore(db, dialect);
  }

  async all(): Promise<string[][]> {
    return (await this.values.list<string[]>(KIND)).map(({ value }) => value);
  }

  begin(paths: readonly string[]): Promise<void> {
    return this.values.put(KIND, keyOf(paths), paths);
  }

  end(paths: readonly string[]): Promise<void> {
    return this.values.delete(KIND, keyOf(paths));
  }

  async endAll(): Promise<void> {
    for (const paths of await this.all()) await this.end(paths);
  }
}

/** A gate is kept only while every chunk has its vector, so a library that has one needs no counting. */
export async function missingVectors(db: Kysely<Tables>): Promise<number> {
  const { rows } = await sql<{ missing: number }>`
    SELECT (SELECT count(*) FROM chunks) - (SELECT count(*) FROM vectors WHERE embedder = embedder_version) AS missing
    FROM library_index WHERE gate IS NULL`.execute(db);
  return rows[0]?.missing ?? 0;
}
