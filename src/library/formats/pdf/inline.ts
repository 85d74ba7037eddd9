import type { Span } from "../../../domain/text/sentences.js";
import type { CitationMark, Inline } from "../../passages/blocks.js";
import { lengthWithoutSpaces, lowered, raised } from "../../passages/html-inline.js";
import { excerpt, type Place } from "../../passages/places.js";
import type { Hyphens } from "./hyphens.js";
import type { Line } from "./lines.js";
import { shownBox } from "./sheet.js";
import type { Word } from "./words.js";

/** What the whole document tells about how to read a line of it. */
export interface Conventions {
  hyphens: Hyphens;
  /** The length of its numbered list of references. Without one, no number is a citation. */
  references: number;
  /** How it cites them. */
  cites: "bracketed" | "raised";
}

/** `[3]`, `[5–7, 12]` */
export const BRACKETED = / ?\[(\d{1,3}(?: ?[,–-] ?\d{1,3})*)\]/g;

const NUMBERS = /^\d{1,3}(?: ?[,–−-] ?\d{1,3})*,?$/;

/** What a raised number is a power of: ten, or a unit of length. */
const BASE = /(?:(?<![\d.])10|(?:^|[^\p{L}])(?:[cdkmµμn]?m|[χRrI]))$/u;

const LONGEST_RANGE = 50;

function numbersIn(mark: string): number[] {
  return mark
    .split(",")
    .filter(Boolean)
    .flatMap((part) => {
      const [from = 0, to = from] = part.split(/[–−-]/).map(Number);
      return to > from && to - from <= LONGEST_RANGE
        ? Array.from({ length: to - from + 1 }, (_unused, step) => from + step)
        : [...new Set([from, to])];
    });
}

/** A power and the footnote's letter after it, as in `mg/m^{2,b}`, are raised as one. */
function powerAndMark(run: Word, before: Word | undefined): Word[] {
  const [, power, mark] = (run.script === "raised" && /^(\d),?([a-z*†‡§](?:,[a-z])*)$/.exec(run.text)) || [];
  if (!power || !mark || !BASE.test(before?.text ?? "")) return [run];
  return [
    { ...run, text: power },
    { ...run, text: mark, spaced: false },
  ];
}

/** A line's words, with each run of raised or lowered ones as one. */
function runsOf({ words }: Line): Word[] {
  const runs: Word[] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (word.script && last?.script === word.script)
      runs[runs.length - 1] = { ...last, text: last.text + word.text, right: word.right };
    else runs.push(word);
  }
  return runs.flatMap((run, index) => powerAndMark(run, runs[index - 1]));
}

/** `survival.¹²` cites. `mg/m²`, `10⁹` and `¹⁸F` do not. */
function isRaisedCitation(word: Word, before: string, next: Word | undefined): boolean {
  if (word.script !== "raised" || !NUMBERS.test(word.text) || before === "") return false;
  const opensWord = next !== undefined && !next.spaced && /^\p{L}/u.test(next.text);
  const followsNumber = /^[^\p{L}]*\d$/u.test(before);
  return !opensWord && !followsNumber && !BASE.test(before);
}

/** Typesetters put a thin space on each side of every plus, also in `D1+,` and `cN+ or`. Nothing is added there. */
function isPlusSuffix(runs: readonly Word[], index: number): boolean {
  const [before, word, after] = [runs[index - 1], runs[index], runs[index + 1]];
  if (!before || !word || word.left - before.right > word.size * 0.2) return false;
  if (before.text === "+") return /^[,.:;)]/.test(word.text);
  return word.text === "+" && /^(?:[,.:;)]|(?:or|and|for|in|is|are|was|were|as|to)$)/.test(after?.text ?? "");
}

function written({ script, text }: Word, next: Word | undefined): string {
  if (script === "raised" && /^[o○◦]$/.test(text) && /^[CF]\b/.test(next?.text ?? "")) return "°";
  if (script === "raised") return /^[*†‡§¶#°º′’”©,]+$/.test(text) ? text : raised(text.replace("–", "−"));
  return script === "lowered" ? lowered(text) : text.normalize("NFC");
}

/** The text of some lines, with words mended, powers raised, citation marks taken out, and the place of each word. */
export function inlineOf(lines: readonly Line[], { hyphens, references, cites }: Conventions): Inline {
  let text = "";
  let tail = "";
  const places: Place[] = [];
  const marks: (Span & { numbers: number[] })[] = [];
  const exist = (numbers: number[]): boolean => numbers.every((number) => number >= 1 && number <= references);
  for (const line of lines) {
    const runs = runsOf(line);
    const last = places.at(-1);
    const isSuspended = /^(?:and|or|to)\b/.test(line.text);
    const isGlued = /\S[-–—/]$/.test(tail) ? !isSuspended : /[\p{Script=Han}，。]$/u.test(tail);
    if (last && isGlued && tail.endsWith("-") && hyphens.isSoft(tail, line.text)) {
      text = text.slice(0, -1);
      last.end -= 1;
    }
    for (const [index, word] of runs.entries()) {
      const isPower =
        word.script === "raised" &&
        index > 0 &&
        BASE.test(tail) &&
        /^[-−–]?\d+$/.test(word.text) &&
        runs[index + 1]?.spaced !== false;
      const isSuffix = index > 0 && isPlusSuffix(runs, index);
      const space = text && !isPower && !isSuffix && (index === 0 ? !isGlued : word.spaced) ? " " : "";
      const own = written(word, runs[index + 1]);
      const start = text.length + space.length;
      if (cites === "raised" && isRaisedCitation(word, tail, runs[index + 1]) && exist(numbersIn(word.text))) {
        marks.push({ start: text.length, end: start + own.length, numbers: numbersIn(word.text) });
      }
      text += space + own;
      tail = space || index === 0 ? own : tail + own;
      places.push({ start, end: text.length, page: word.sheet.page, box: shownBox(word.sheet, word), line });
    }
  }
  for (const { 0: mark, 1: list = "", index } of cites === "bracketed" ? text.matchAll(BRACKETED) : []) {
    // `62 [55–70]` is a range of values.
    const isValue =
      /(?:^|[\s(])[\d.]+%?$/.test(text.slice(Math.max(0, index - 8), index)) && /^\d+ ?[–-] ?\d+$/.test(list);
    if (!isValue && exist(numbersIn(list)))
      marks.push({ start: index, end: index + mark.length, numbers: numbersIn(list) });
  }
  return marks.length > 0 ? withoutMarks(text, places, marks) : { text, places, cites: [] };
}

function withoutMarks(text: string, places: Place[], found: readonly (Span & { numbers: number[] })[]): Inline {
  const kept: Span[] = [];
  let [start, after] = [0, 0];
  const marks = found.map((mark): CitationMark => {
    kept.push({ start, end: mark.start });
    after += lengthWithoutSpaces(text.slice(start, mark.start));
    start = mark.end;
    return { after, numbers: mark.numbers };
  });
  const spans = [...kept, { start, end: text.length }].filter((span) => span.end > span.start);
  return { ...excerpt({ text, places }, spans, ""), cites: marks.flatMap((mark) => mark.numbers), marks };
}
