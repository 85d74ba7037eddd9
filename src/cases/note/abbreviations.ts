import type { Span } from "./wording.js";

interface Definition {
  /** As it is written, without the "s" of a plural. */
  short: string;
  long: Span;
}

/** "(HCC)", and "(HCC; 40 patients)". */
const BRACKETED = /[(（]([^()（）\n;,]{2,80})[)）;,]/g;
/** Two to ten characters with a capital, and not just a capitalised word: "HCC", "mBC", "T-DXd", but not "Table". */
const SHORT_FORM = /^(?=.{2,10}$)(?=.+\p{Lu})\p{L}[\p{L}\d-]*$/u;
const LAST_WORD = /[\p{L}\d-]+(?= ?$)/u;
/** A long form does not run across these. */
const CLAUSE_BREAK = /[.;:!?](?=\s)|[()（）[\]|\n]/g;
const ALPHANUMERIC = /[\p{L}\d]/u;
const FARTHEST_LONG_FORM = 150;

/**
 * The abbreviations that a text defines, as "long form (LF)" or "LF (long form)", after Schwartz and Hearst (Pac Symp
 * Biocomput 2003). `folded` is the text in lower case, with the same offsets.
 */
export function findDefinitions(text: string, folded: string): Definition[] {
  const definitions: Definition[] = [];
  for (const { 1: inside = "", index } of text.matchAll(BRACKETED)) {
    const from = Math.max(0, index - FARTHEST_LONG_FORM);
    const before = text.slice(from, index).trimEnd();
    const isShortInside = SHORT_FORM.test(inside);
    const written = isShortInside ? inside : (LAST_WORD.exec(before.slice(-12))?.[0] ?? "");
    if (!SHORT_FORM.test(written)) continue;
    const short = written.replace(/(?<=\p{Lu})s$/u, "");
    const clauseStart = [...before.matchAll(CLAUSE_BREAK)].at(-1)?.index ?? -1;
    const range = isShortInside
      ? { start: from + clauseStart + 1, end: from + before.length }
      : { start: index + 1, end: index + 1 + inside.length };
    const start = longFormStart(short.toLowerCase(), folded, range);
    // In brackets, the whole must be the long form: "MM (seen by myeloma team)" defines nothing.
    if (start !== null && (isShortInside || start === range.start))
      definitions.push({ short, long: { start, end: range.end } });
  }
  return definitions;
}

/** Matches the letters from the last to the first, which must open a word. */
function longFormStart(short: string, folded: string, range: Span): number | null {
  const letters = [...short].filter((letter) => ALPHANUMERIC.test(letter));
  let offset = range.end;
  for (const [index, letter] of [...letters.entries()].reverse()) {
    const fits = () => folded[offset] === letter && (index > 0 || !ALPHANUMERIC.test(folded[offset - 1] ?? ""));
    do offset -= 1;
    while (offset >= range.start && !fits());
    if (offset < range.start) return null;
  }
  const long = folded.slice(offset, range.end);
  const words = long.split(/\s+/);
  // The paper's bound on the number of words.
  const isNear = words.length <= Math.min(letters.length + 5, letters.length * 2);
  return isNear && long.length > short.length + 2 && !words.includes(short) ? offset : null;
}
