import type { Block } from "../../passages/blocks.js";
import { tidy } from "../../passages/html-inline.js";

/** `-----+-----` or `| === | === |` */
export const RULE = /^[\s|+:=_-]+$/;
const DELIMITER = /[\t|]/;

/** Where a column starts after a gap, as at `Dose` in `Drug   Dose`. Typists also put two spaces after a sentence. */
const COLUMN_START = /(?<=[^\s.!?:] {2,60})\S/g;

/** Column names are short. */
const LONGEST_HEADER = 300;

type SplitRow = (line: string) => string[] | null;

function splitDelimited(line: string): string[] | null {
  return DELIMITER.test(line) ? line.split(DELIMITER) : null;
}

/** People press Tab as often as it takes to line a column up, so a run of tabs is one where the counts then agree. */
function splitterByDelimiter(header: string): SplitRow {
  const names = header.split(DELIMITER).filter((name) => name.trim());
  return (line) => {
    const cells = splitDelimited(line);
    const filled = cells?.filter((cell) => cell.trim()) ?? [];
    if (!cells || filled.length !== names.length) return cells;
    let next = 0;
    return header.split(DELIMITER).map((name) => (name.trim() ? (filled[next++] ?? "") : ""));
  };
}

/** A row of a table that is lined up with spaces has a gap before each column of the header. */
function splitterByColumn(header: string): SplitRow {
  const starts = [0, ...Array.from(header.matchAll(COLUMN_START), ({ index }) => index)];
  return (line) => {
    const fits = starts.slice(1).every((start) => !line.slice(start - 2, start).trim());
    const cells = starts.map((start, column) => line.slice(start, starts[column + 1]));
    return fits && cells.slice(1).some((cell) => cell.trim()) ? cells : null;
  };
}

/** What no column is called: an arrow or a dose. */
const VALUE = /^(?:-+>|=>|→)|\d ?(?:[mµμ]?g|Gy)\b/;
const GAP = /\s{2,}|[\t|]| (?=-+>|=>|→)/;

/** Lines in columns with no names above them, as in `EGFR mutation   -> osimertinib`. Each stays a row as it was typed. */
function headerlessTableAt(lines: readonly string[], start: number): { rows: Block[]; end: number } {
  const rows: Block[] = [];
  let end = start;
  for (; end < lines.length; end += 1) {
    const cells = (lines[end] ?? "").split(GAP).map(tidy).filter(Boolean);
    if (cells.length < 2 && end > start) break;
    rows.push({ kind: "row", depth: 0, text: cells.join(" | "), cites: [] });
  }
  return { rows, end };
}

/** The table whose header is the line at `start`, if there is one, and the place of the line after it. */
export function tableAt(lines: readonly string[], start: number): { rows: Block[]; end: number } | null {
  const header = lines[start] ?? "";
  if (header.length > LONGEST_HEADER) return null;
  const split = DELIMITER.test(header.trim()) ? splitterByDelimiter(header) : splitterByColumn(header);
  const names = split(header)?.map(tidy) ?? [];
  if (names.filter(Boolean).length < 2) return null;

  if (names.some((name) => VALUE.test(name))) return headerlessTableAt(lines, start);

  const rows: Block[] = [];
  let end = start + 1;
  for (; end < lines.length; end += 1) {
    const line = lines[end] ?? "";
    if (RULE.test(line)) continue;
    const cells = split(line)?.map(tidy);
    if (!cells) break;
    const labelled = cells.map((cell, column) => (cell && names[column] ? `${names[column]}: ${cell}` : cell));
    // A row with nothing in the first column goes on from the row above.
    const depth = cells[names.findIndex(Boolean)] || rows.length === 0 ? 0 : 1;
    rows.push({ kind: "row", depth, text: labelled.filter(Boolean).join(" | "), cites: [] });
  }
  return rows.length > 0 ? { rows, end } : null;
}
