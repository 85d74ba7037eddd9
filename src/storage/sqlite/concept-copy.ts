import { join } from "node:path";
import { CONCEPT_DATABASE } from "../home-parts.js";
import { CONCEPT_MIGRATIONS } from "./concept-migrations.js";
import { openSqliteFile, storageFault } from "./file.js";

/**
 * Replaces a home's imported concepts with those in another folder, while other processes may read them. The copy is
 * committed only after `alongside` has succeeded, so a fault in either leaves both as they were.
 */
export async function replacingConcepts<Result>(
  home: string,
  from: string,
  alongside: () => Promise<Result>,
): Promise<Result> {
  const path = join(home, CONCEPT_DATABASE);
  const database = openSqliteFile(path, CONCEPT_MIGRATIONS);
  try {
    database.prepare("ATTACH ? AS backup").run(join(from, CONCEPT_DATABASE));
    database.exec("BEGIN IMMEDIATE");
    const tables = database
      .prepare<[], string>("SELECT name FROM main.sqlite_schema WHERE type = 'table'")
      .pluck()
      .all();
    for (const table of tables)
      database.exec(`DELETE FROM main.${table}; INSERT INTO main.${table} SELECT * FROM backup.${table}`);
    const result = await alongside();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    throw error instanceof Error && error.name === "SqliteError" ? storageFault(error, path) : error;
  } finally {
    database.close();
  }
}
