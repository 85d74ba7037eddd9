import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import Database from "better-sqlite3";
import { hasCode, OncoAgentError } from "../../domain/errors.js";

/** How long one process waits for another's write. Removing a whole library is the longest, at some seconds. */
export const BUSY_TIMEOUT_MS = 60_000;

/** Opens a database that other processes may have open too, and brings it to the latest format. */
export function openSqliteFile(path: string, migrations: readonly string[]): Database.Database {
  let database: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    createPrivately(path);
    database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    useWriteAheadLog(database);
    migrate(database, migrations);
    return database;
  } catch (error) {
    database?.close();
    throw storageFault(error, path);
  }
}

/** SQLite would let every user read a new file, and gives its log the same mode. */
function createPrivately(path: string): void {
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  }
}

/** Waits for another connection's lock. SQLite's own wait would stop the event loop, and with it a whole server. */
export async function whenFree<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await work();
    } catch (error) {
      if (!hasCode(error, "SQLITE_BUSY", "SQLITE_BUSY_RECOVERY") || Date.now() > deadline) throw error;
    }
    await pause(Math.min(attempt, 10));
  }
}

/** SQLite does not wait for the lock that this switch needs, so two first starts at once must try again. */
function useWriteAheadLog(database: Database.Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (!hasCode(error, "SQLITE_BUSY") || Date.now() > deadline) throw error;
    }
  }
}

function migrate(database: Database.Database, migrations: readonly string[]): void {
  const format = (): number => Number(database.pragma("user_version", { simple: true }));
  if (format() === migrations.length) return;
  const upgrade = database.transaction(() => {
    if (format() > migrations.length) {
      const message = `${database.name} has format ${format()}, from a newer OncoAgent. Upgrade OncoAgent to open it.`;
      throw new OncoAgentError("storage_failed", message);
    }
    for (const migration of migrations.slice(format())) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}

/** Says what an error from SQLite or the file system means for the operator. */
export function storageFault(error: unknown, path: string): OncoAgentError {
  if (error instanceof OncoAgentError) return error;
  const fault = (message: string): OncoAgentError => new OncoAgentError("storage_failed", message, { cause: error });
  // SQLite reports a log or its index that cannot grow as an I/O error.
  if (hasCode(error, "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_WRITE", "ENOSPC", "EDQUOT")) {
    const message = `The disk that holds ${path} is full or takes no more. What was stored is intact. Free some space, and try again.`;
    return new OncoAgentError("disk_full", message, { cause: error });
  }
  if (hasCode(error, "SQLITE_CORRUPT", "SQLITE_NOTADB")) {
    return fault(`${path} is damaged. Restore it from a backup, or move it away to start afresh.`);
  }
  if (hasCode(error, "SQLITE_BUSY")) return fault(`Another process has kept ${path} locked for a minute. Try again.`);
  const reason = error instanceof Error ? error.message : String(error);
  if (/bindings file|NODE_MODULE_VERSION/.test(reason)) {
    return fault(
      "SQLite is not built for this Node.js. Run: npm install-scripts approve better-sqlite3 && npm rebuild better-sqlite3",
    );
  }
  return fault(`Cannot use ${path}: ${reason}. Check that its folder is one that you may write to.`);
}

export function vectorBytes(vector: Float32Array): Buffer {
  return Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
}

export function vectorFromBytes(bytes: Buffer): Float32Array {
  return new Float32Array(Uint8Array.from(bytes).buffer);
}
