import { decodeBuffer } from "encoding-sniffer";
import { Lexer, Parser, parseDocument } from "yaml";
import { z } from "zod";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { sha256 } from "../domain/sha256.js";
import { readSmallFile } from "../domain/small-file.js";
import { keyWords, MOST_WORDS } from "./name-keys.js";

/** A site's own words, from `terminology.yaml` in its home. */
export interface SiteFile {
  path: string;
  /** Empty where there are no synonyms. Rewrites change cases only, and so leave the library as it is. */
  version: string;
  /** `concept` is an id, a code or a name. */
  synonyms: { concept: string; name: string }[];
  rewrites: { from: string; to: string }[];
}

export const NO_SITE_FILE: SiteFile = { path: "", version: "", synonyms: [], rewrites: [] };

/** Tens of thousands of names. Each command reads the file, so a longer list is for `terminology import`. */
const MOST_MEGABYTES = 2;
/** A list of names lies four deep. */
const MOST_DEPTH = 20;

const phrase = z
  .string()
  .trim()
  .regex(/[\p{L}\p{N}]/u, "must hold a word")
  .refine((text) => keyWords(text).length <= MOST_WORDS, `must have at most ${MOST_WORDS} words`);

const section = <Value extends z.ZodType>(value: Value) =>
  z.preprocess((written) => written || {}, z.record(z.string(), value));

const schema = z.strictObject({
  synonyms: section(z.preprocess((names) => (typeof names === "string" ? [names] : names), z.array(phrase))),
  rewrites: section(
    z.string().trim().min(1, "must be followed by its replacement").max(500, "must have at most 500 characters"),
  ),
});

export function siteFileFault(path: string, problem: string): OncoAgentError {
  return new OncoAgentError("invalid_settings", `${path}: ${problem}. Correct the file, or remove it.`);
}

/** The parser takes a gigabyte for a megabyte of opening brackets, so it is watched first. */
function nestsTooDeeply(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MOST_DEPTH) return true;
  }
  return false;
}

export function parseSiteFile(text: string, path: string): SiteFile {
  if (text.includes("\uFFFD")) throw siteFileFault(path, "it is not in UTF-8");
  // The parser takes neither a lone carriage return for a line break nor a no-break space for a space.
  const plain = text.replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
  if (nestsTooDeeply(plain)) throw siteFileFault(path, "its lists are nested too deeply");
  // In this schema every value is text, so that "NO" and "5e1" stay as they are written.
  const document = parseDocument(plain, { schema: "failsafe", logLevel: "silent" });
  const [fault] = document.errors;
  if (fault) throw siteFileFault(path, fault.message.replace(/:?\n.*/s, ""));
  let written: unknown;
  try {
    written = document.toJS();
  } catch {
    throw siteFileFault(path, "a name that begins with * must be in quotes");
  }
  const parsed = schema.safeParse(written || {});
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) =>
      [issue.path.join("."), issue.message].filter(Boolean).join(": "),
    );
    throw siteFileFault(path, problems.join("; "));
  }
  const synonyms = Object.entries(parsed.data.synonyms).flatMap(([concept, names]) =>
    names.map((name) => ({ concept, name })),
  );
  const rewrites = Object.entries(parsed.data.rewrites).map(([from, to]) => ({ from, to }));
  const wordless = rewrites.find(({ from }) => !phrase.safeParse(from).success);
  if (wordless) throw siteFileFault(path, `rewrites: "${wordless.from}" must have 1 to ${MOST_WORDS} words`);
  const digest = sha256(JSON.stringify(synonyms)).slice(0, 12);
  return { path, version: synonyms.length > 0 ? `site-${digest}` : "", synonyms, rewrites };
}

export function readSiteFile(path: string): SiteFile {
  let bytes: Buffer;
  try {
    bytes = readSmallFile(path, MOST_MEGABYTES);
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return NO_SITE_FILE;
    throw siteFileFault(path, `it cannot be read (${error instanceof Error ? error.message : error})`);
  }
  return parseSiteFile(decodeBuffer(bytes, { defaultEncoding: "utf-8" }), path);
}
