import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";
import { OncoAgentError } from "../../domain/errors.js";

/** Of a format that is not streamed. MED-RT and Mondo's mappings have some tens of megabytes. */
export const LARGEST_WHOLE_FILE = 200 * 2 ** 20;
export const LONGEST_LINE = 2 ** 20;
/** A mapping's header follows its metadata. */
const HEAD_LENGTH = 64 * 1024;
const LINE_BREAK = /\r\n|\n|\r/;

export interface Lines {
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
    for await (const piece of this.pieces("utf-8")) {
      head += piece;
      if (head.length >= HEAD_LENGTH) break;
    }
    return head;
  }

  /** `legacy` is the encoding that the format's publisher uses, for a file that is not UTF-8. */
  async text(legacy?: string): Promise<string> {
    const text = await this.whole("utf-8");
    const lost = text.indexOf("\uFFFD");
    if (lost < 0) return text;
    if (legacy) return this.whole(legacy);
    throw this.fault("it is not in UTF-8", text.slice(0, lost).split(LINE_BREAK).length);
  }

  /** Some hundreds at a time, since a promise for each of millions of lines is slow. */
  async *lines(): AsyncGenerator<Lines> {
    let first = 1;
    let rest = "";
    const checked = (text: string): Lines => {
      const lines = text.split(LINE_BREAK);
      if (text.includes("\uFFFD")) {
        throw this.fault("it is not in UTF-8", first + lines.findIndex((line) => line.includes("\uFFFD")));
      }
      first += lines.length;
      return { first: first - lines.length, lines };
    };
    for await (const piece of this.pieces("utf-8")) {
      rest += piece;
      // A carriage return at the very end may be half of a line break.
      const end = Math.max(rest.lastIndexOf("\n"), rest.slice(0, -1).lastIndexOf("\r"));
      if (end < 0 && rest.length > LONGEST_LINE) throw this.fault("the line is longer than 1 MB", first);
      if (end < 0) continue;
      yield checked(rest.slice(0, rest.startsWith("\r\n", end - 1) && end > 0 ? end - 1 : end));
      rest = rest.slice(end + 1);
    }
    if (rest) yield checked(rest);
  }

  private async whole(encoding: string): Promise<string> {
    let text = "";
    for await (const piece of this.pieces(encoding)) {
      text += piece;
      if (text.length > LARGEST_WHOLE_FILE) throw this.fault("a file of its format may have at most 200 MB");
    }
    return text;
  }

  private async *pieces(defaultEncoding: string): AsyncGenerator<string> {
    const bytes = createReadStream(this.path);
    const source: Readable = /\.gz$/i.test(this.path) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
    try {
      // A fault of any stream in a pipeline reaches the reader of its last.
      for await (const piece of pipeline(source, new DecodeStream({ defaultEncoding }), () => {})) {
        this.position = bytes.bytesRead;
        yield piece;
      }
    } catch (error) {
      throw this.fault(`it cannot be read (${error instanceof Error ? error.message : error})`);
    }
  }
}
