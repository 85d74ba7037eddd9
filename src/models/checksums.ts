import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { readFault } from "./faults.js";
import { checksumSchema } from "./settings.js";
import { writeWholeFile } from "./whole-file.js";

/** Gives a file's SHA-256. */
export type ChecksumReader = (path: string) => Promise<string>;

const MEBIBYTE = 2 ** 20;
/** The coarsest file clock (FAT's) ticks every two seconds. A younger file could change and keep its times. */
const SETTLED_AFTER_MILLISECONDS = 2000;

export function checksumOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export async function readChecksum(path: string): Promise<string> {
  const hash = createHash("sha256");
  try {
    for await (const piece of createReadStream(path, { highWaterMark: MEBIBYTE })) hash.update(piece);
  } catch (error) {
    throw readFault(path, error);
  }
  return hash.digest("hex");
}

/**
 * Hashes a large file again only once its size, inode or times have changed, as Git's index does.
 * With `refresh` it trusts no earlier result.
 */
export function rememberChecksums(cacheFolder: string, { refresh }: { refresh: boolean }): ChecksumReader {
  return async (path) => {
    const status = await stat(path).catch((error: unknown) => Promise.reject(readFault(path, error)));
    if (status.size < MEBIBYTE) return readChecksum(path);

    const stamp = [status.size, status.ino, status.mtimeMs, status.ctimeMs].join(":");
    const notePath = join(cacheFolder, "models", "checked", checksumOf(path));
    const note = refresh ? "" : await readFile(notePath, "utf8").catch(() => "");
    const [notedStamp, noted] = note.split(" ");
    const remembered = checksumSchema.safeParse(noted);
    if (notedStamp === stamp && remembered.success) return remembered.data;

    const isSettled = Date.now() - status.ctimeMs > SETTLED_AFTER_MILLISECONDS;
    const checksum = await readChecksum(path);
    // A read-only or full cache costs only the hashing at the next start.
    if (isSettled) await writeWholeFile(notePath, `${stamp} ${checksum}`).catch(() => undefined);
    return checksum;
  };
}
