import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type Database from "better-sqlite3";
import { hasCode, OncoAgentError } from "../../domain/errors.js";
import { openAlone } from "../exclusive-home.js";
import { CONCEPT_DATABASE, FOLDERS, HOME_DATABASE, HOME_PARTS, RESTORING_MARK, SITE_FILE } from "../home-parts.js";
import { storageFault } from "../sqlite/file.js";

/** What a first start leaves, the sample library and its entries, is nothing to lose. */
const SOMETHING_TO_LOSE: Record<string, string> = {
  patients: "true",
  accounts: "true",
  documents: "sample = 0",
  audit: "action NOT LIKE 'library.%'",
};

function readAlone<Result>(home: string, read: (database: Database.Database) => Result): Result | "absent" | "damaged" {
  const path = join(home, HOME_DATABASE);
  if (!existsSync(path)) return "absent";
  let database: Database.Database | undefined;
  try {
    database = openAlone(path, home);
    return read(database);
  } catch (error) {
    if (hasCode(error, "SQLITE_CORRUPT", "SQLITE_NOTADB")) return "damaged";
    throw storageFault(error, path);
  } finally {
    database?.close();
  }
}

function holdsRecords(database: Database.Database): boolean {
  const tables = database.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return Object.entries(SOMETHING_TO_LOSE).some(
    ([table, condition]) =>
      tables.includes(table) && database.prepare(`SELECT 1 FROM ${table} WHERE ${condition}`).get(),
  );
}

/** Refuses a home that is in use, and without `replace` one that holds anything. */
export function checkRestorable(home: string, replace: boolean): void {
  const records = readAlone(home, holdsRecords);
  const hasFiles =
    [CONCEPT_DATABASE, SITE_FILE, "settings.json"].some((name) => existsSync(join(home, name))) ||
    FOLDERS.some((name) => existsSync(join(home, name)) && readdirSync(join(home, name)).length > 0);
  if (replace || !(records === true || records === "damaged" || hasFiles)) return;
  throw new OncoAgentError(
    "invalid_argument",
    `${home} is not empty. To replace all that it holds, patients too, add --replace. To take the backup's library alone, add --library.`,
  );
}

/**
 * Puts the parts in `restored` in place of the home's, which go to `replaced`. A fault moves them all back. The mark
 * keeps other processes out meanwhile, and after a power cut too, so that nobody ever opens half of each.
 */
export function exchangeHome(
  home: string,
  { restored, replaced }: { restored: string; replaced: string },
  replace: boolean,
): void {
  const mark = join(home, RESTORING_MARK);
  const wasHalfRestored = existsSync(mark);
  const moved: [from: string, to: string][] = [];
  const moveParts = (from: string, to: string): void => {
    for (const name of HOME_PARTS.filter((part) => lstatSync(join(from, part), { throwIfNoEntry: false }))) {
      renameSync(join(from, name), join(to, name));
      moved.push([join(from, name), join(to, name)]);
    }
  };
  try {
    writeFileSync(mark, "", { mode: 0o600, flush: true });
    checkRestorable(home, replace);
    mkdirSync(replaced);
    moveParts(home, replaced);
    moveParts(restored, home);
  } catch (error) {
    for (const [from, to] of moved.reverse()) renameSync(to, from);
    if (!wasHalfRestored) rmSync(mark, { force: true });
    throw storageFault(error, home);
  }
  rmSync(mark);
}
