import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { storageFault } from "./sqlite/file.js";

export const SECRET_BYTES = 32;

/** The key of the hashes by which threads remember names. It is kept out of the database, so a copy of that cannot test a guess. */
export function readHomeSecret(home: string): Uint8Array {
  const path = join(home, "names.key");
  try {
    if (!existsSync(path)) createOnce(path);
    const secret = readFileSync(path);
    if (secret.length === SECRET_BYTES) return secret;
  } catch (error) {
    throw storageFault(error, path);
  }
  const mend = "Restore it from a backup, or remove it, and threads will forget the names in their earlier turns";
  throw new OncoAgentError("storage_failed", `${path} is damaged. ${mend}.`);
}

/** A link appears whole or not at all, and of two first starts at once only one can make it. */
function createOnce(path: string): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, randomBytes(SECRET_BYTES), { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
