import { strict } from "chrono-node/en";
import type { Block } from "./blocks.js";

/** NCI dates each summary in a heading, month first: `Latest Updates to This Summary (05/02/2025)`. */
const NCI_UPDATE = /^(?:Latest Updates|Changes) to This .{0,10}Summary \((\d\d)\/(\d\d)\/(\d{4})\)/i;

/** A line that dates the document: `Last updated: 3 March 2025`. */
const DATE_LINE = /\b(?:last )?(?:updated|revised|reviewed|published|issued|effective|date)(?: date| on)?:? (.{6,30})/i;
const DATE_LINE_REACH = { blocks: 8, characters: 200 };

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})/;

export type DateReading = { date: string | null; problem?: string };

function isoDate(year: number, month: number, day: number | null): string | null {
  const date = new Date(Date.UTC(year, month - 1, day ?? 1));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, day === null ? 7 : 10) : null;
}

function readDate(written: string): DateReading {
  const text = written.normalize("NFKC").trim();
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) {
    const [, year, month, day] = yearFirst;
    return { date: isoDate(Number(year), Number(month), day ? Number(day) : null) };
  }
  const [numeric, first = "", second = "", year] = YEAR_LAST.exec(text) ?? [];
  if (numeric) {
    const [small = 0, large = 0] = [Number(first), Number(second)].sort((a, b) => a - b);
    if (large > 12 || small === large) return { date: isoDate(Number(year), small, large) };
    return { date: null, problem: `its date ${numeric} could be day first or month first; write it as YYYY-MM-DD` };
  }
  const start = strict.parse(text)[0]?.start;
  if (!start?.isCertain("year")) return { date: null };
  return {
    date: isoDate(start.get("year") ?? 0, start.get("month") ?? 0, start.isCertain("day") ? start.get("day") : null),
  };
}

/** When a document was last updated. The day that its file was saved says nothing of that, so it is never used. */
export function documentDate(declared: string | undefined, blocks: readonly Block[]): DateReading {
  for (const block of blocks) {
    const [update, month, day, year] = (block.kind === "heading" && NCI_UPDATE.exec(block.text)) || [];
    if (update) return { date: isoDate(Number(year), Number(month), Number(day)) };
  }
  if (declared) {
    const reading = readDate(declared);
    return reading.date
      ? reading
      : { problem: `its date "${declared}" is not a date; write it as YYYY-MM-DD`, ...reading };
  }
  const readings = blocks
    .slice(0, DATE_LINE_REACH.blocks)
    .filter(({ text }) => text.length <= DATE_LINE_REACH.characters)
    .map(({ text }) => readDate(DATE_LINE.exec(text)?.[1] ?? ""));
  return readings.find(({ date, problem }) => date ?? problem) ?? { date: null };
}
