import { join } from "node:path";
import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import { Kysely, sql } from "kysely";
import * as sqliteVec from "sqlite-vec";
import type { AnnotationStore } from "../domain/annotations.js";
import type { ConceptStore } from "../domain/concept-store.js";
import type { ConsultationStore } from "../domain/consultation-store.js";
import type { LibraryStore } from "../domain/library-store.js";
import { Checkpointer } from "./checkpointer.js";
import { readHomeSecret } from "./home-secret.js";
import { HOME_MIGRATIONS } from "./migrations.js";
import { SqliteAnnotationStore } from "./sqlite-annotations.js";
import { SqliteConceptStore } from "./sqlite-concepts.js";
import { SqliteConsultationStore } from "./sqlite-consultations.js";
import { SharedSqliteDialect } from "./sqlite-dialect.js";
import { openSqliteFile, storageFault } from "./sqlite-file.js";
import { SqliteLibraryStore } from "./sqlite-library.js";
import type { Tables } from "./tables.js";

export interface Stores {
  library: LibraryStore;
  annotations: AnnotationStore;
  concepts: ConceptStore;
  consultations: ConsultationStore;
  checkpointer: BaseCheckpointSaver;
  /** Keys the hashes by which threads remember names. It is made when first needed. */
  secret(): Uint8Array;
  /** Reads every page. Gives the first damage found, or null. */
  findDamage(): Promise<string | null>;
  close(): Promise<void>;
}

export function openSqliteHome(home: string): Stores {
  const path = join(home, "oncoagent.db");
  const database = openSqliteFile(path, HOME_MIGRATIONS);
  try {
    // A decision that was acknowledged must outlive a power cut, and a deleted patient must not linger in free pages.
    database.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON");
    sqliteVec.load(database);
    const queries = new Kysely<Tables>({ dialect: new SharedSqliteDialect(database) });
    const concepts = new SqliteConceptStore(join(home, "terminology.db"));
    return {
      concepts,
      library: new SqliteLibraryStore(queries),
      annotations: new SqliteAnnotationStore(queries),
      consultations: new SqliteConsultationStore(queries),
      checkpointer: new Checkpointer(database, queries),
      secret: () => readHomeSecret(home),
      async findDamage() {
        const { rows } = await sql<{ quick_check: string }>`PRAGMA quick_check(1)`.execute(queries);
        return rows.find((row) => row.quick_check !== "ok")?.quick_check ?? null;
      },
      async close() {
        concepts.close();
        await queries.destroy();
        database.close();
      },
    };
  } catch (error) {
    database.close();
    throw storageFault(error, path);
  }
}
