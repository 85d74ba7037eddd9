import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hasCode } from "../domain/errors.js";
import { sha256 } from "../domain/sha256.js";
import type { Originals } from "../domain/stores/library-store.js";
import { ORIGINALS_FOLDER } from "./home-parts.js";
import { storageFault } from "./sqlite/file.js";

const SHA_256 = /^[0-9a-f]{64}$/;

/** They are files and not rows, since each deletion of a patient writes the whole database anew. */
export class KeptOriginals implements Originals {
  private readonly folder: string;

  constructor(home: string) {
    this.folder = join(home, ORIGINALS_FOLDER);
  }

  async keep(version: string, bytes: Uint8Array): Promise<void> {
    if (!SHA_256.test(version) || (await this.read(version))) return;
    const draft = join(this.folder, `.${randomUUID()}`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, this.pathOf(version));
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {});
      throw storageFault(error, this.folder);
    }
  }

  /** A damaged copy counts as none, so no page is shown that was not the one cited, and adding the file again mends it. */
  async read(version: string): Promise<Buffer | null> {
    if (!SHA_256.test(version)) return null;
    try {
      const bytes = await readFile(this.pathOf(version));
      return sha256(bytes) === version ? bytes : null;
    } catch (error) {
      if (hasCode(error, "ENOENT")) return null;
      throw storageFault(error, this.folder);
    }
  }

  async forget(version: string): Promise<void> {
    if (SHA_256.test(version)) await rm(this.pathOf(version), { force: true });
  }

  private pathOf(version: string): string {
    return join(this.folder, `${version}.pdf`);
  }
}
