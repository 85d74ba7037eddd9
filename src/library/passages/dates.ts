import { strict } from "chrono-node/en";
import type { Block } from "./blocks.js";

/** NCI dates each summary in a heading, month first: `Latest Updates to This Summary (05/02/2025)`. */
const NCI_UPDATE = /^(?:Latest Updates|Changes) to This .{0,10}Summary \((\d\d)\/(\d\d)\/(\d{4})\)/i;

/** What dates a document: `Last updated`, `Date of issue`, `Effective from`. */
const LABEL =
  /(?:last )?(?:updated?|revised|reviewed|modified|published|issued|effective|approved|ratified|date of \w+|date(?: approved| ratified| issued)?)(?: date| on| from)?/;

/** `Issued: 3 March 2025` anywhere in a line. Without the colon it must open one, as `a trial published 2 May` does not. */
const DATE_LINE = new RegExp(`\\b${LABEL.source} ?: ?|(?<=^|[|,;(·–-] ?|\\d\\.? )${LABEL.source} `, "gi");

/** A date that is still to come: `Next review date`, `Date of expiry`, `To be reviewed`. */
const FUTURE_LABEL =
  /(?:next|review|expiry|expiration|due|to be) (?:date|reviewed|revised|update)\W*$|of (?:expiry|review)/i;

const DATE_LINE_REACH = { blocks: 8, characters: 200 };
const LONGEST_DATE = 40;

/** `2025-03-03`, `2025/3`, `2025年3月3日`. */
const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)(?:[-/.月](\d\d?))?(?!\d)/;
/** `20250303` */
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/;
/** `13/03/2025`, `3.13.25`, `13. 3. 2025`, also after a weekday. */
const YEAR_LAST = /(?<=^(?:\p{L}+,? )?)(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)/u;
/** `March 2025`, `Sept. 2025`, `03/2025`. */
const MONTH_AND_YEAR = /^(?:(\d\d?)[/.-]|(\p{L}{3,9})\.?,?[ -])(\d{4})(?!\d)/u;

export type DateReading = { date: string | null; problem?: string };

function isoDate(year: number, month: number, day: number | null): string | null {
  const date = new Date(Date.UTC(year, month - 1, day ?? 1));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, day === null ? 7 : 10) : null;
}

function readInWords(text: string): string | null {
  const [found] = strict.parse(text);
  if (found?.index !== 0 || !found.start.isCertain("year")) return null;
  const { start } = found;
  return isoDate(start.get("year") ?? 0, start.get("month") ?? 0, start.isCertain("day") ? start.get("day") : null);
}

function readDate(written: string): DateReading {
  const text = written
    .trim()
    .slice(0, LONGEST_DATE)
    .normalize("NFKC")
    .replace(/[‐-―−]/g, "-");
  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) {
    const [, year, month, day] = yearFirst;
    return { date: isoDate(Number(year), Number(month), day ? Number(day) : null) };
  }
  const [numeric, first = "", second = "", year = ""] = YEAR_LAST.exec(text) ?? [];
  if (numeric) {
    const [small = 0, large = 0] = [Number(first), Number(second)].sort((a, b) => a - b);
    if (year.length === 4 && (large > 12 || small === large)) return { date: isoDate(Number(year), small, large) };
    const doubt = year.length === 4 ? "could be day first or month first" : "has no full year";
    return { date: null, problem: `its date ${numeric} ${doubt}; write it as YYYY-MM-DD` };
  }
  const [, monthNumber, monthName, monthYear] = MONTH_AND_YEAR.exec(text) ?? [];
  if (monthNumber) return { date: isoDate(Number(monthYear), Number(monthNumber), null) };
  if (monthName) return { date: readInWords(`1 ${monthName} ${monthYear}`)?.slice(0, 7) ?? null };
  return { date: readInWords(text) };
}

/** A spreadsheet writes a column's dates in one order, so `23/01/2025` settles `03/04/2025`. */
export function columnDates(cells: readonly string[]): DateReading[] {
  const parts = cells.map((cell) => YEAR_LAST.exec(cell)?.slice(1) ?? []);
  const isDay = (place: number): boolean => parts.some((own) => Number(own[place]) > 12);
  const [dayFirst, monthFirst] = [isDay(0), isDay(1)];
  return cells.map((cell, index) => {
    const [first, second, year = ""] = parts[index] ?? [];
    if (dayFirst === monthFirst || year.length < 4) return readDate(cell);
    return readDate(dayFirst ? `${year}-${second}-${first}` : `${year}-${first}-${second}`);
  });
}

function datesInLine(line: string): DateReading[] {
  return Array.from(line.matchAll(DATE_LINE)).flatMap(({ 0: label, index }) => {
    const end = index + label.length;
    const withWordBefore = line.slice(Math.max(0, index - "expiration ".length), end);
    return FUTURE_LABEL.test(withWordBefore) ? [] : [readDate(line.slice(end))];
  });
}

function statedDate(declared: string | undefined, blocks: readonly Block[]): DateReading {
  for (const block of blocks) {
    const [update, month, day, year] = (block.kind === "heading" && NCI_UPDATE.exec(block.text)) || [];
    if (update) return { date: isoDate(Number(year), Number(month), Number(day)) };
  }
  if (declared && /^(?:19|20)\d\d$/.test(declared.trim())) return { date: declared.trim() };
  if (declared) {
    const reading = readDate(declared);
    return reading.date
      ? reading
      : { problem: `its date "${declared.slice(0, LONGEST_DATE)}" is not a date; write it as YYYY-MM-DD`, ...reading };
  }
  const readings = blocks
    .slice(0, DATE_LINE_REACH.blocks)
    .filter(({ text }) => text.length <= DATE_LINE_REACH.characters)
    .flatMap(({ text }) => datesInLine(text));
  const latest = readings
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  // The date in doubt may be the latest.
  return readings.find(({ problem }) => problem) ?? { date: latest ?? null };
}

/** A journal's issue may be dated next year. A later date is a slip, and would supersede every edition to come. */
export function isFarAhead(date: string): boolean {
  return Number(date.slice(0, 4)) > new Date().getFullYear() + 1;
}

/** When a document was last updated. The day that its file was saved says nothing of that, so it is never used. */
export function documentDate(declared: string | undefined, blocks: readonly Block[]): DateReading {
  const reading = statedDate(declared, blocks);
  return reading.date && isFarAhead(reading.date)
    ? { date: null, problem: `its date ${reading.date} is still to come` }
    : reading;
}
