import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { decodeBuffer } from "encoding-sniffer";
import { caseTooLong, LONGEST_CASE } from "../../app/case-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import { unreadableFile } from "./batch-file.js";
import { caseFrom } from "./input.js";

/** No encoding takes more for a character. */
const MOST_BYTES = 4 * LONGEST_CASE;
/** How PDF, RTF and Word files open. */
const DOCUMENT = /^(?:%PDF-|\{\\rtf|PK)/;

/** The text in a file, or else in the command's words or standard input. No message holds the file's name. */
export async function textFrom(words: readonly string[], file: string | undefined): Promise<string> {
  if (file === undefined) return caseFrom(words);
  if (words.length > 0) throw new OncoAgentError("invalid_argument", "Give a text or --file, not both.");
  const fail = (error: unknown) => Promise.reject(unreadableFile("file", error));
  const status = await stat(file).catch(fail);
  if (!status.isFile()) throw unreadableFile("file", "it is a folder or a device");
  if (status.size > MOST_BYTES) throw caseTooLong();
  const bytes = await readFile(file).catch(fail);
  const text = decodeBuffer(bytes, { defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252", maxBytes: 3 });
  if (text.includes("\0") || (DOCUMENT.test(text) && !/^PK[\s\w]/.test(text)))
    throw unreadableFile("file", "it is not plain text, so save it as that");
  return text;
}
