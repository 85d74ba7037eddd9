import { join } from "node:path";
import { Kysely, sql } from "kysely";
import * as sqliteVec from "sqlite-vec";
import { closeHome } from "../closed-home.js";
import { CONCEPT_DATABASE, clearAbandonedWork, HOME_DATABASE, refuseHalfRestored } from "../home-parts.js";
import { readHomeSecret } from "../home-secret.js";
import { KeptOriginals } from "../kept-originals.js";
import { Stemmer } from "../search/stemmer.js";
import { type Stores, sqlStores } from "../stores/stores.js";
import type { Tables } from "../stores/tables.js";
import { Checkpointer } from "./checkpointer.js";
import { replacingConcepts } from "./concept-copy.js";
import { SqliteConceptStore } from "./concepts.js";
import { sqliteDialect } from "./dialect.js";
import { SharedSqliteDialect } from "./driver.js";
import { openSqliteFile, storageFault } from "./file.js";
import { HOME_MIGRATIONS } from "./migrations.js";
import { STEM_INSTANCES } from "./phrases.js";

export function openSqliteHome(home: string): Stores {
  refuseHalfRestored(home);
  const path = join(home, HOME_DATABASE);
  const database = openSqliteFile(path, HOME_MIGRATIONS);
  try {
    // A decision that was acknowledged must outlive a power cut, and a deleted patient must not linger in free pages.
    database.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON");
    sqliteVec.load(database);
    database.exec(STEM_INSTANCES);
    const stemmer = new Stemmer();
    const queries = new Kysely<Tables>({ dialect: new SharedSqliteDialect(database) });
    const concepts = new SqliteConceptStore(join(home, CONCEPT_DATABASE));
    const checkpointer = new Checkpointer(database, queries);
    // From here on, `whenFree` does the waiting.
    database.pragma("busy_timeout = 0");
    closeHome(home);
    clearAbandonedWork(home);
    return {
      ...sqlStores(queries, sqliteDialect(stemmer)),
      shared: null,
      concepts,
      replacingConcepts: (from, alongside) => replacingConcepts(home, from, alongside),
      originals: new KeptOriginals(home),
      checkpointer,
      secret: () => readHomeSecret(home),
      async findDamage() {
        const { rows } = await sql<{ quick_check: string }>`PRAGMA quick_check(1)`.execute(queries);
        return rows.find((row) => row.quick_check !== "ok")?.quick_check ?? null;
      },
      async close() {
        concepts.close();
        stemmer.close();
        await queries.destroy();
        database.close();
      },
    };
  } catch (error) {
    database.close();
    throw storageFault(error, path);
  }
}
