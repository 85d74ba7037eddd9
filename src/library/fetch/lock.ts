import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { hasCode } from "../../domain/errors.js";
import { storageFault } from "../../storage/sqlite/file.js";

const POLL_MS = 250;

function tryLock(path: string): Database.Database | null {
  let database: Database.Database | undefined;
  try {
    database = new Database(path, { timeout: 0 });
    database.pragma("journal_mode = MEMORY");
    return database.exec("BEGIN IMMEDIATE");
  } catch (error) {
    database?.close();
    if (hasCode(error, "SQLITE_BUSY")) return null;
    throw storageFault(error, path);
  }
}

/** Waits its turn. The lock is SQLite's, on an empty file, since the system frees that when a process is killed. */
export async function withLock<Result>(
  path: string,
  { signal, onWait }: { signal: AbortSignal; onWait(): void },
  work: () => Promise<Result>,
): Promise<Result> {
  let lock = tryLock(path);
  if (!lock) onWait();
  while (!lock) {
    await sleep(POLL_MS, undefined, { signal });
    lock = tryLock(path);
  }
  try {
    return await work();
  } finally {
    lock.close();
  }
}
