import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { hasCode } from "../../domain/errors.js";
import type { SharedFiles } from "../../domain/library/shared-files.js";
import { storageFault } from "../../storage/sqlite/file.js";

const DRAFT_FILE = ".draft";

/** Where one source's files are kept. Its calls are synchronous, so that none overlap. */
export interface Drawer {
  has(file: string): boolean;
  read(file: string): Buffer | null;
  /** Whole or not at all, and in the order of the calls. */
  write(file: string, bytes: Buffer): void;
  /** Settles once all that was written is stored. */
  flush(): Promise<void>;
}

export function diskDrawer(folder: string): Drawer {
  return {
    has: (file) => existsSync(join(folder, file)),
    read(file) {
      try {
        return readFileSync(join(folder, file));
      } catch (error) {
        if (hasCode(error, "ENOENT")) return null;
        throw storageFault(error, folder);
      }
    },
    write(file, bytes) {
      const draft = join(folder, DRAFT_FILE);
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        rmSync(draft, { force: true });
        writeFileSync(draft, bytes, { mode: 0o600, flush: true });
        renameSync(draft, join(folder, file));
      } catch (error) {
        throw storageFault(error, folder);
      }
    },
    flush: async () => {},
  };
}

/** Holds the folder's files in memory, or `only` one of them, and stores its writes behind their calls. */
export async function sharedDrawer(shared: SharedFiles, folder: string, only = ""): Promise<Drawer> {
  const held = new Map<string, Buffer | null>();
  for (const { path } of await shared.list(`${folder}/${only}`)) held.set(basename(path), await shared.read(path));
  let stored = Promise.resolve();
  let failure: unknown;
  return {
    has: (file) => held.has(file),
    read: (file) => held.get(file) ?? null,
    write(file, bytes) {
      if (failure) throw failure;
      held.set(file, bytes);
      // A file that was written again meanwhile is stored in its later turn.
      stored = stored.then(() => (held.get(file) === bytes ? shared.write(`${folder}/${file}`, bytes) : undefined));
      stored.catch((error: unknown) => {
        failure = error;
      });
    },
    flush: () => stored,
  };
}
