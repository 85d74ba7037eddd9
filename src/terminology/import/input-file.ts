import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { pipeline, type Readable } from "node:stream";
import { TextDecoder } from "node:util";
import { createGunzip } from "node:zlib";
import { getEncoding } from "encoding-sniffer";
import { hasCode, OncoAgentError } from "../../domain/errors.js";

/** Of a format that is not streamed. MED-RT and Mondo's mappings have some tens of megabytes. */
export const LARGEST_WHOLE_FILE = 200 * 2 ** 20;
const LONGEST_LINE = 2 ** 20;
/** A mapping's header follows its metadata. */
const HEAD_LENGTH = 64 * 1024;
const BAD_BYTES = "ERR_ENCODING_INVALID_ENCODED_DATA";
const LINE_BREAK = /\r\n|\n|\r/;

interface Lines {
  /** The number of the first. */
  first: number;
  lines: string[];
}

/** A file to import, as text. It may be gzipped. */
export class InputFile {
  readonly name: string;
  /** How many bytes the current reading has taken from the disk. */
  position = 0;

  constructor(
    readonly path: string,
    readonly size: number,
  ) {
    this.name = basename(path).replace(/\.gz$/i, "");
  }

  fault(problem: string, line?: number): OncoAgentError {
    const place = line === undefined ? this.path : `${this.path}, line ${line}`;
    return new OncoAgentError("unreadable_file", `${place}: ${problem}. Nothing was imported.`);
  }

  async head(): Promise<string> {
    let head = "";
    for await (const piece of this.pieces("utf-8", false)) {
      head += piece;
      if (head.length >= HEAD_LENGTH) break;
    }
    return head;
  }

  /** `legacy` is the encoding that the format's publisher uses, for a file that is not UTF-8. */
  async text(legacy?: string): Promise<string> {
    try {
      return await this.whole("utf-8");
    } catch (error) {
      if (!hasCode(error, BAD_BYTES)) throw error;
      if (legacy) return this.whole(legacy);
      throw await this.encodingFault();
    }
  }

  /** Some hundreds at a time, since a promise for each of millions of lines is slow. */
  async *lines(): AsyncGenerator<Lines> {
    try {
      yield* this.split(this.pieces("utf-8", true));
    } catch (error) {
      throw hasCode(error, BAD_BYTES) ? await this.encodingFault() : error;
    }
  }

  private async *split(pieces: AsyncIterable<string>): AsyncGenerator<Lines> {
    let first = 1;
    let rest = "";
    for await (const piece of pieces) {
      const text = rest + piece;
      // A carriage return at the very end may be half of a line break.
      const held = text.endsWith("\r") ? "\r" : "";
      const lines = text.slice(0, text.length - held.length).split(LINE_BREAK);
      rest = lines.pop() + held;
      yield { first, lines };
      first += lines.length;
      if (rest.length > LONGEST_LINE) throw this.fault("the line is longer than 1 MB", first);
    }
    if (rest) yield { first, lines: [rest.replace(LINE_BREAK, "")] };
  }

  /** A strict decoder does not say where it stopped, so the file is read again by a lenient one. */
  private async encodingFault(): Promise<OncoAgentError> {
    const problem = "it is not in UTF-8";
    for await (const { first, lines } of this.split(this.pieces("utf-8", false))) {
      const index = lines.findIndex((line) => line.includes("\uFFFD"));
      if (index >= 0) return this.fault(problem, first + index);
    }
    return this.fault(problem);
  }

  private async whole(encoding: string): Promise<string> {
    let text = "";
    for await (const piece of this.pieces(encoding, true)) {
      text += piece;
      if (text.length > LARGEST_WHOLE_FILE) throw this.fault("a file of its format may have at most 200 MB");
    }
    return text;
  }

  private async *pieces(defaultEncoding: string, fatal: boolean): AsyncGenerator<string> {
    const file = createReadStream(this.path);
    // A fault of any stream in a pipeline reaches the reader of its last.
    const source: Readable = /\.gz$/i.test(this.path) ? pipeline(file, createGunzip(), () => {}) : file;
    let decoder: TextDecoder | undefined;
    try {
      for await (const bytes of source) {
        decoder ??= new TextDecoder(getEncoding(bytes, { defaultEncoding }), { fatal });
        this.position = file.bytesRead;
        // A no-break space, as text from a web page has, would hide the ends of "EGFR Gene" and "Statin [EPC]".
        yield decoder.decode(bytes, { stream: true }).replaceAll("\u00A0", " ");
      }
      yield decoder?.decode() ?? "";
    } catch (error) {
      if (hasCode(error, BAD_BYTES)) throw error;
      throw this.fault(`it cannot be read (${error instanceof Error ? error.message : error})`);
    }
  }
}
