import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { OncoAgentError } from "../domain/errors.js";
import { writeFault } from "./faults.js";

const PARTIAL = ".partial";
/** Longer than `fetch` waits for a stalled download (five minutes), so no living writer owns such a file. */
const ABANDONED_AFTER_MILLISECONDS = 60 * 60 * 1000;

/**
 * Writes under a name of its own and then renames, so that a reader sees the whole file or none, and two
 * processes may write it at once. If `content` throws, nothing is left.
 */
export async function writeWholeFile(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const partial = `${path}.${randomUUID()}${PARTIAL}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await removeAbandoned(dirname(path));
    const file = await open(partial, "wx");
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw error instanceof OncoAgentError ? error : writeFault(path, error);
  }
}

async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.endsWith(PARTIAL)) continue;
    const path = join(folder, name);
    const status = await stat(path).catch(() => null);
    if (status !== null && Date.now() - status.mtimeMs > ABANDONED_AFTER_MILLISECONDS) await rm(path, { force: true });
  }
}
