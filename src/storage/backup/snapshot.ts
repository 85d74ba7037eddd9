import { constants, existsSync } from "node:fs";
import { chmod, copyFile, mkdir, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type Database from "better-sqlite3";
import { hasCode } from "../../domain/errors.js";
import { CONCEPT_DATABASE, FOLDERS, HOME_DATABASE, PLAIN_FILES, SITE_FILE } from "../home-parts.js";
import { KeptOriginals } from "../kept-originals.js";
import { CONCEPT_MIGRATIONS } from "../sqlite/concept-migrations.js";
import { openSqliteFile, storageFault } from "../sqlite/file.js";
import { HOME_MIGRATIONS } from "../sqlite/migrations.js";

/** All that a library backup takes of the database. The text index and the fingerprints are made again from these. */
const LIBRARY_TABLES = ["documents", "sections", "chunks", "vectors", "library_index"];

function using<Result>(
  path: string,
  migrations: readonly string[],
  work: (database: Database.Database) => Result,
): Result {
  const database = openSqliteFile(path, migrations);
  try {
    return work(database);
  } catch (error) {
    throw storageFault(error, path);
  } finally {
    database.close();
  }
}

/** `VACUUM INTO` reads one moment of a database, holds up no writer, and copies no free page. */
async function snapshot(home: string, folder: string, name: string, migrations: readonly string[]): Promise<void> {
  if (!existsSync(join(home, name))) return;
  using(join(home, name), migrations, (database) => database.prepare("VACUUM INTO ?").run(join(folder, name)));
  await chmod(join(folder, name), 0o600);
}

/** A running server may remove a file meanwhile. A link inside a folder leads to what is not the home's. */
async function copyIfThere(from: string, to: string): Promise<void> {
  try {
    if ((await stat(from)).isDirectory()) {
      await mkdir(to, { mode: 0o700 });
      const entries = (await readdir(from, { withFileTypes: true })).filter(
        (entry) => entry.isFile() || entry.isDirectory(),
      );
      for (const { name } of entries) await copyIfThere(join(from, name), join(to, name));
    } else {
      await copyFile(from, to, constants.COPYFILE_FICLONE);
      await chmod(to, 0o600);
    }
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw storageFault(error, from);
  }
}

/** The database goes first: a file is written before any row names it, so each one that the snapshot names is there. */
export async function snapshotHome(home: string, folder: string): Promise<void> {
  await snapshot(home, folder, HOME_DATABASE, HOME_MIGRATIONS);
  await snapshot(home, folder, CONCEPT_DATABASE, CONCEPT_MIGRATIONS);
  for (const name of [...PLAIN_FILES, ...FOLDERS]) await copyIfThere(join(home, name), join(folder, name));
}

/** The rows go into a new database, so no page of it has ever held a patient, an account or an audit entry. */
export async function snapshotLibrary(home: string, folder: string): Promise<void> {
  const versions = using(join(folder, HOME_DATABASE), HOME_MIGRATIONS, (database) => {
    database.prepare("ATTACH ? AS home").run(join(home, HOME_DATABASE));
    database.transaction(() => {
      for (const table of LIBRARY_TABLES) database.exec(`INSERT INTO main.${table} SELECT * FROM home.${table}`);
    })();
    return database.prepare<[], string>("SELECT DISTINCT version FROM main.documents").pluck().all();
  });
  // The PDF of a removed document is kept only because a consultation used it, which is not to be told.
  for (const version of versions) {
    const bytes = await new KeptOriginals(home).read(version);
    if (bytes) await new KeptOriginals(folder).keep(version, bytes);
  }
  await snapshot(home, folder, CONCEPT_DATABASE, CONCEPT_MIGRATIONS);
  await copyIfThere(join(home, SITE_FILE), join(folder, SITE_FILE));
}
