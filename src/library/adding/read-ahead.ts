import { createHash } from "node:crypto";
import { OncoAgentError } from "../../domain/errors.js";
import { formatOf, MEGABYTE } from "../formats/formats.js";
import { unreadable } from "../limits.js";
import type { ChunkSettings } from "../passages/chunking.js";
import { type ReadDocument, readDocument } from "../reading/read-document.js";
import { type Files, fileProblem } from "./files.js";
import { heardLater } from "./heard-later.js";

/** Enough to keep the readers busy behind one long file. A file too large to share the memory is read alone. */
const WINDOW = { files: 12, bytes: 30 * MEGABYTE };

export interface OpenedFile {
  bytes: Buffer;
  version: string;
  read(): Promise<ReadDocument>;
}

export const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

/** A fault of the database that holds it is not the file's. */
export function readBytes(path: string, source: Files): Promise<Buffer> {
  return source.read(path).catch((error: unknown) => {
    throw error instanceof OncoAgentError ? error : unreadable(fileProblem(error));
  });
}

/** Opens files in their order, and parses the next ones meanwhile. Beside embedding, only a PDF is slow enough to repay that. */
export class ReadAhead {
  readonly #opened = new Map<number, Promise<OpenedFile>>();
  /** A copy is likely to be passed over, so it is parsed only when it is asked for. */
  readonly #versions: Set<string>;
  /** One reader keeps up with storing all but PDFs, and a second would only compile the parsers again. */
  #lastText: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: readonly { path: string; size: number }[],
    private readonly settings: ChunkSettings,
    heldVersions: readonly string[],
    private readonly source: Files,
    private readonly onlyPdfs: boolean,
  ) {
    this.#versions = new Set(heldVersions);
  }

  open(position: number): Promise<OpenedFile> {
    let bytes = 0;
    for (const [ahead, { path, size }] of this.files.slice(position, position + WINDOW.files).entries()) {
      bytes += size;
      if (ahead > 0 && bytes > WINDOW.bytes) break;
      if (this.#opened.has(position + ahead) || (ahead > 0 && this.onlyPdfs && formatOf(path) !== "pdf")) continue;
      this.#opened.set(position + ahead, heardLater(this.#start(path)));
    }
    const file = this.#opened.get(position) ?? Promise.reject(new RangeError(`There is no file ${position}.`));
    this.#opened.delete(position);
    return file;
  }

  async #start(path: string): Promise<OpenedFile> {
    const bytes = await readBytes(path, this.source);
    const version = sha256(bytes);
    const parse = (): Promise<ReadDocument> => this.#parse(path, bytes);
    const early = this.#versions.has(version) ? undefined : heardLater(parse());
    this.#versions.add(version);
    return { bytes, version, read: () => early ?? parse() };
  }

  #parse(path: string, bytes: Buffer): Promise<ReadDocument> {
    const read = (): Promise<ReadDocument> => readDocument(path, bytes, this.settings);
    if (formatOf(path) === "pdf") return read();
    const reading = this.#lastText.then(read, read);
    this.#lastText = reading;
    return reading;
  }
}
