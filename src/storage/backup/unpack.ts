import { createHash } from "node:crypto";
import { closeSync, createReadStream, fsyncSync, mkdirSync, openSync, statfsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Parser, type ReadEntry } from "tar";
import { hasCode, OncoAgentError } from "../../domain/errors.js";
import { storageFault } from "../sqlite/file.js";
import { MANIFEST, type Manifest, readManifest, unusable } from "./manifest.js";

/** Enough for some 100,000 files. */
const LARGEST_MANIFEST = 32 * 2 ** 20;

/** A file's headers and padding, with room for the longest path. */
const BYTES_AROUND_A_FILE = 8192;

const NO_BACKUP = "it is not a backup that OncoAgent made";
const DAMAGED = "it is damaged or cut short";

/** Takes each entry of an archive as it passes. Only a file that the manifest lists is written, and never a link. */
class Unpacking {
  manifest: Manifest | undefined;
  /** How long the whole archive may be, once its gzip is undone. */
  longest = 2 * LARGEST_MANIFEST;
  readonly awaited = new Map<string, Manifest["files"][number]>();
  private output: number | undefined;

  constructor(
    private readonly file: string,
    private readonly folder: string,
  ) {}

  take(entry: ReadEntry): void {
    if (this.manifest) this.takeFile(entry);
    else this.takeManifest(entry);
  }

  private takeFile(entry: ReadEntry): void {
    const listed = this.awaited.get(entry.path);
    if (entry.type !== "File" || !listed) throw unusable(this.file, "it holds a link, or a file that it does not list");
    if (entry.size !== listed.size) throw unusable(this.file, DAMAGED);
    const path = join(this.folder, listed.path);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const output = openSync(path, "wx", 0o600);
    this.output = output;
    const digest = createHash("sha256");
    entry.on("end", () => {
      fsyncSync(output);
      this.close();
      if (digest.digest("hex") === listed.sha256) this.awaited.delete(listed.path);
    });
    entry.on("data", (piece) => {
      digest.update(piece);
      writeFileSync(output, piece);
    });
  }

  close(): void {
    if (this.output !== undefined) closeSync(this.output);
    this.output = undefined;
  }

  private takeManifest(entry: ReadEntry): void {
    if (entry.path !== MANIFEST || entry.size > LARGEST_MANIFEST) throw unusable(this.file, NO_BACKUP);
    const pieces: Buffer[] = [];
    entry.on("end", () => {
      this.manifest = readManifest(Buffer.concat(pieces).toString(), this.file);
      const { files } = this.manifest;
      for (const listed of files) this.awaited.set(listed.path, listed);
      const needed = files.reduce((sum, { size }) => sum + size + BYTES_AROUND_A_FILE, 0);
      this.longest += needed;
      const { bavail, bsize } = statfsSync(this.folder);
      if (needed <= bavail * bsize) return;
      const message = `${this.file} needs ${Math.ceil(needed / 2 ** 20)} MB, and the home's disk has ${Math.floor((bavail * bsize) / 2 ** 20)} MB free. Nothing was changed.`;
      throw new OncoAgentError("disk_full", message);
    });
    entry.on("data", (piece) => pieces.push(piece));
  }
}

/** Fills an empty folder from a backup. It returns only if every listed file came whole, with its checksum. */
export async function unpack(file: string, folder: string): Promise<Manifest> {
  const unpacking = new Unpacking(file, folder);
  const parser = new Parser({ strict: true, onReadEntry: (entry) => unpacking.take(entry) });
  let length = 0;
  try {
    // A fault of either stream ends the loop, so the callback has nothing left to do.
    for await (const piece of pipeline(createReadStream(file), createGunzip(), () => {})) {
      length += piece.length;
      if (length > unpacking.longest) throw unusable(file, DAMAGED);
      parser.write(piece);
    }
  } catch (error) {
    if (hasCode(error, "Z_DATA_ERROR") && length === 0 && String(error).includes("header"))
      throw unusable(file, NO_BACKUP);
    const isOfArchive = error instanceof Error && ("tarCode" in error || hasCode(error, "Z_DATA_ERROR", "Z_BUF_ERROR"));
    throw isOfArchive ? unusable(file, DAMAGED) : storageFault(error, folder);
  } finally {
    unpacking.close();
  }
  if (!unpacking.manifest) throw unusable(file, NO_BACKUP);
  if (unpacking.awaited.size > 0) throw unusable(file, DAMAGED);
  return unpacking.manifest;
}
