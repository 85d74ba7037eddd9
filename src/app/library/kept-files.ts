import { randomUUID } from "node:crypto";
import { mkdir, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { hasCode, OncoAgentError } from "../../domain/errors.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import { sha256 } from "../../domain/sha256.js";
import { LARGEST_FILE } from "../../library/adding/files.js";
import { storageFault } from "../../storage/sqlite/file.js";
import type { Library } from "./library.js";

const FOLDER = "documents";
/** In characters, of up to 4 bytes each. File systems allow 255 bytes. */
const LONGEST_STEM = 60;

/** A plain file name: no folder, no hidden file, nothing that a shell or a file system reads as its own. */
export function safeName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}\p{N} ._()-]/gu, "_")
    .replace(/^[ .-]+|[ .]+$/g, "");
  const extension = /^\.\w{1,8}$/.test(extname(name)) ? extname(name) : "";
  const stem = [...name.slice(0, name.length - extension.length)];
  if (stem.length === 0) throw new OncoAgentError("invalid_argument", "The file needs a name, such as guideline.md.");
  if (stem.length <= LONGEST_STEM) return name;
  // Two long names that begin alike must not replace each other.
  const digest = sha256(name).slice(0, 6);
  return `${stem.slice(0, LONGEST_STEM - 7).join("")}-${digest}${extension}`;
}

/** Its sender knows a file by its name, and the others by their titles. */
export function asSent(added: AddedFile, version: string, documents: readonly LibraryDocument[]): AddedFile {
  const twin = added.outcome === "skipped" && documents.find((other) => other.version === version);
  return { ...added, path: basename(added.path), ...(twin && { note: `it is a copy of "${twin.title}"` }) };
}

/** The documents that users have sent, in the home's `documents` folder. */
export class KeptFiles {
  constructor(
    private readonly home: string,
    private readonly library: Library,
  ) {}

  /** Unless the library takes the file, the one that it would have replaced is put back. */
  async add(given: string, bytes: Uint8Array): Promise<AddedFile> {
    const name = safeName(given);
    if (bytes.length > LARGEST_FILE)
      return { path: name, outcome: "failed", note: `it is over ${LARGEST_FILE / 2 ** 20} MB` };
    const path = join(await this.folder(), name);
    const version = sha256(bytes);
    const before = await readFile(path).catch((error: unknown) => {
      if (hasCode(error, "ENOENT")) return null;
      throw storageFault(error, name);
    });
    await this.write(path, bytes);
    try {
      const [added] = (await this.library.add([path])) as [AddedFile];
      return asSent(added, version, await this.library.list());
    } finally {
      const isTaken = (await this.library.list()).some((stored) => stored.path === path && stored.version === version);
      if (!isTaken) await (before ? this.write(path, before) : rm(path, { force: true }));
    }
  }

  /** A file that the operator added from elsewhere stays where it is, and so does one that has moved on to a later version. */
  async remove({ id, path, earlierVersionOf }: LibraryDocument): Promise<void> {
    await this.library.remove([id]);
    if (earlierVersionOf === null && dirname(path) === join(await realpath(this.home), FOLDER))
      await rm(path, { force: true });
  }

  /** What a link leads to would be the operator's, and is never written to. */
  private async folder(): Promise<string> {
    const folder = join(await realpath(this.home), FOLDER);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if ((await realpath(folder)) === folder) return folder;
    throw new OncoAgentError("storage_failed", "The home's documents folder is a link. Make it a plain folder.");
  }

  private async write(path: string, bytes: Uint8Array): Promise<void> {
    const draft = join(dirname(path), `.${randomUUID()}`);
    try {
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      throw storageFault(error, "the home's documents folder");
    }
  }
}
