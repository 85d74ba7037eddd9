import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { packagePath } from "../../domain/resources.js";
import { BUSY_TIMEOUT_MS } from "./file.js";

/**
 * `secure_delete` overwrites a row where it lies, but not the copy that SQLite left behind when it once moved the row
 * to another page. Only writing the file anew removes that. A process of its own does so, since it takes a while, and
 * since only the environment can keep SQLite's temporary copy on the home's disk.
 */
export function vacuum(path: string): Promise<void> {
  const words = [packagePath("dist/storage/sqlite/vacuum-main.js"), path, String(BUSY_TIMEOUT_MS)];
  const env = { ...process.env, SQLITE_TMPDIR: dirname(path), TMP: dirname(path) };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, words, { env }, (cause, reason) => {
      if (!cause) return resolve();
      const message = `The thread is deleted, but pieces of it may stay in ${path} until the next deletion: the file could not be written anew (${reason || "the process was stopped"}). That needs free space of twice its size.`;
      reject(new OncoAgentError("storage_failed", message, { cause }));
    });
  });
}
