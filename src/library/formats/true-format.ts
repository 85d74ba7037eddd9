import { extname } from "node:path";
import { decodeBuffer } from "encoding-sniffer";
import { unreadable } from "../limits.js";
import type { Format } from "./formats.js";

interface Signature {
  opening: RegExp;
  what: string;
  mend: string;
  /** The formats whose files may open so. */
  formats: Format[];
}

const OPENING_BYTES = 2048;

/** The first that fits a file's opening says what it is. */
const SIGNATURES: Signature[] = [
  { opening: /^\s*%PDF-/, what: "a PDF", mend: "rename it to .pdf", formats: ["pdf"] },
  {
    opening: /^PK\p{Cc}{2}/u,
    what: "a zip archive or a Word file",
    mend: "unpack it, or rename it to .docx",
    formats: ["word"],
  },
  {
    opening: /^(?:.PNG\r?\n|ÿØÿ|GIF8[79]a|II\*\0|MM\0\*)/,
    what: "a picture",
    mend: "add a file that has text",
    formats: [],
  },
  { opening: /^\p{Cc}‹\p{Cc}/u, what: "a gzip archive", mend: "unpack it", formats: [] },
  { opening: /^\{\\rtf/, what: "rich text (RTF)", mend: "save it as .docx", formats: [] },
  {
    opening: /^\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body)[\s>]/i,
    what: "a web page",
    mend: "if it is an error or sign-in page, download the file again, and otherwise rename it to .html",
    formats: ["html", "markdown"],
  },
  { opening: /^\s*<\?xml\s/, what: "XML", mend: "rename it to .xml", formats: ["xml"] },
];

/** Office keeps its old formats, and any file that has a password, in a compound file ([MS-CFB] 2.2). */
const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex");

/** The stream that holds the encrypted document ([MS-OFFCRYPTO] 2.3.4.4). */
const ENCRYPTED_STREAM = Buffer.from("EncryptedPackage", "utf16le");

/** Refuses a file that is not what its name says, and says what it is. */
export function checkTrueFormat(path: string, format: Format, bytes: Buffer): void {
  if (bytes.length === 0) throw unreadable("it is empty, and holds no text");
  if (bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    throw unreadable(
      bytes.includes(ENCRYPTED_STREAM)
        ? "it is encrypted; save a copy without the password"
        : "it is in the binary format of Office 97-2003; open it in Word and save it as .docx",
    );
  }
  const opening = decodeBuffer(bytes.subarray(0, OPENING_BYTES), { defaultEncoding: "windows-1252" });
  const found = SIGNATURES.find((signature) => signature.opening.test(opening));
  // A PDF may have other bytes before its header, and a page of XHTML need not name its root at once.
  const fits = (format === "pdf" && opening.includes("%PDF-")) || (format === "html" && /<html[\s>]/i.test(opening));
  if (fits || found?.formats.includes(format)) return;
  const named = `though it is named ${extname(path)}`;
  if (found) throw unreadable(`it is ${found.what}, ${named}; ${found.mend}`);
  if (format === "pdf") throw unreadable(`it is not a PDF, ${named}`);
  if (format === "word") throw unreadable(`it is not a Word file, ${named}`);
}
