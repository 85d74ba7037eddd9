import { isUtf8 } from "node:buffer";
import { decodeBuffer } from "encoding-sniffer";
import { type Format, formatOf, READABLE_FORMATS } from "../formats/formats.js";
import { readHtml } from "../formats/html/html.js";
import { readMarkdown } from "../formats/markdown/markdown.js";
import { readBeir } from "../formats/records/beir.js";
import { isCivic, readCivic } from "../formats/records/civic.js";
import { readPlainText } from "../formats/text/plain-text.js";
import { checkTrueFormat } from "../formats/true-format.js";
import { readXml } from "../formats/xml/read-xml.js";
import { checkCount, LIMITS, unreadable } from "../limits.js";
import type { ReadFile } from "../passages/blocks.js";
import type { ChunkSettings } from "../passages/chunking.js";
import { documentFrom, type ReadDocument } from "./read-document.js";

type TextFormat = Exclude<Format, "pdf" | "word">;

const TEXT_READERS: Record<TextFormat, (text: string) => ReadFile> = {
  markdown: readMarkdown,
  html: readHtml,
  // A spreadsheet names a table with tabs `.txt`.
  text: (text) => (isCivic(text) ? readCivic(text) : readPlainText(text)),
  xml: readXml,
  table: readCivic,
  corpus: readBeir,
};

function textOf(bytes: Buffer, format: TextFormat): string {
  const text = decodeBuffer(bytes, { defaultEncoding: "utf-8" });
  if (text.includes("\0")) throw unreadable("it is a binary file, not text");
  const isProse = format === "markdown" || format === "html" || format === "text";
  // A lost character may be the µ of a dose. A database's export may hold some that were lost long ago.
  if (text.includes("\uFFFD") && (isProse || !isUtf8(bytes))) {
    throw unreadable("it is binary, or text in an unknown encoding; save it as UTF-8");
  }
  const lines = text.replace(/\r\n?/g, "\n");
  if (isProse) checkCount(lines, "\n", LIMITS.lines, "lines");
  checkCount(lines, ". ", LIMITS.sentences, "sentences");
  return lines;
}

/** Reads a file of any format but PDF and Word, in this process and so without a cap. */
export function parseTextFile(path: string, bytes: Buffer, settings: ChunkSettings): ReadDocument {
  const format = formatOf(path);
  if (!format || format === "pdf" || format === "word") throw unreadable(`only ${READABLE_FORMATS} can be read`);
  checkTrueFormat(path, format, bytes);
  return documentFrom(path, TEXT_READERS[format](textOf(bytes, format)), settings);
}

/** What `readDocument` runs under its cap. The large parsers load only when a file needs them. */
export async function parseFile(path: string, bytes: Buffer, settings: ChunkSettings): Promise<ReadDocument> {
  const format = formatOf(path);
  if (format !== "pdf" && format !== "word") return parseTextFile(path, bytes, settings);
  checkTrueFormat(path, format, bytes);
  if (format === "pdf") {
    const { readPdf } = await import("../formats/pdf/read-pdf.js");
    return documentFrom(path, await readPdf(bytes), settings);
  }
  const { readWord } = await import("../formats/word/read-word.js");
  return documentFrom(path, await readWord(bytes), settings);
}
