/** A document whose file the database holds has a path that opens with this, and is so the same on every machine. */
export const SHARED_ROOT = "/database/";

/** What would be files of the home, by their paths within it, such as `documents/guideline.md`. */
export interface SharedFiles {
  read(path: string): Promise<Buffer | null>;
  /** Whole or not at all. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  remove(path: string): Promise<void>;
  /** In the order of their paths. */
  list(prefix: string): Promise<{ path: string; size: number }[]>;
}
