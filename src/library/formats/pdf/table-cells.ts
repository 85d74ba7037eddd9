import { around, type Box, middleX, middleY, sharedWidth, strips, widthOf } from "./geometry.js";
import { joinedRows, type Line, rowsOf } from "./lines.js";
import type { TableArea } from "./table-areas.js";
import { bordersOf, SAME_BORDER, segmentsOf } from "./table-columns.js";
import { type Entry, rowsIn } from "./table-rows.js";

/** A cell that spans rows or columns stands, as one object, in every place that it covers. */
export interface Cell {
  lines: Line[];
}

export interface Row extends Box {
  cells: (Cell | undefined)[];
  /** How far right of the table's first part it stands, in another column or on a facing page. */
  shift?: number;
}

function rowOf(entries: readonly Entry[], columns: number): Row {
  const cells = Array<Cell | undefined>(columns).fill(undefined);
  for (const { line, first, last } of entries.toSorted((a, b) => b.last - b.first - (a.last - a.first))) {
    const cell = cells.slice(first, last + 1).find(Boolean) ?? { lines: [] };
    cell.lines.push(line);
    for (let column = first; column <= last; column += 1) cells[column] ??= cell;
  }
  for (const cell of new Set(cells)) if (cell) cell.lines = joinedRows(cell.lines);
  return { ...around(entries), cells };
}

export interface Grid {
  /** The x of the table's sides and of each border between them. */
  borders: number[];
  header: Row[];
  /** Whether a rule parts the header from the body. */
  isHeaderRuled: boolean;
  body: Row[];
}

const covers = (rule: Box, x: number): boolean => rule.left <= x && rule.right >= x;

const MOST_HEADER_LINES = 9;

/** Where the header ends, if a rule shows it: at the first across the whole table with a name for most columns over it. */
function headerEnd(area: TableArea, entries: readonly Entry[], middles: readonly number[]): number | undefined {
  const { top, bottom } = around(entries);
  const over = (y: number): Entry[] => entries.filter((entry) => middleY(entry) < y);
  const named = (y: number): number => new Set(over(y).map(({ first }) => first)).size;
  const rules = area.across
    .filter((rule) => rule.top > top && rule.top < bottom && middles.every((x) => covers(rule, x)))
    .map((rule) => rule.top)
    .filter((y) => rowsOf(over(y).map(({ line }) => line)).length <= MOST_HEADER_LINES);
  const [first, second] = rules.filter((y) => named(y) > Math.min(1, middles.length - 2));
  const isPartial =
    first !== undefined && named(first) < middles.length - 1 && named(first) <= (middles.length * 2) / 3;
  const hasValues = (y: number): boolean =>
    over(y).some((entry) => middleY(entry) > (first ?? 0) && /^[\d.]+%?(?: \(.*\))?$/.test(entry.line.text));
  return isPartial && second !== undefined && !hasValues(second) ? second : first;
}

/** Widens a cell over empty neighbours: as far as the upright rules at its sides, or a header to the rule under it. */
function spanned(
  entry: Entry,
  area: TableArea,
  borders: readonly number[],
  end: number,
  others: readonly Entry[],
): Entry {
  const y = middleY(entry);
  const level = area.down.filter((rule) => rule.top < y && rule.bottom > y);
  const crossing = area.across.filter((rule) => covers(rule, middleX(entry)));
  const [ceiling, floor] = [crossing.findLast((rule) => rule.top < y), crossing.find((rule) => rule.top > y)];
  const mates = others.filter(
    (other) =>
      middleY(other) > (ceiling?.top ?? 0) &&
      middleY(other) < (floor?.top ?? Infinity) &&
      sharedWidth(other, entry) <= 0,
  );
  const isOverOthers = floor !== undefined && floor.top < end - 3 && level.length < 3;
  const reaches = (column: number, border: number): boolean => {
    const [left = 0, right = 0, x = 0] = [borders[column], borders[column + 1], borders[border]];
    if (mates.some(({ first, last }) => first <= column && last >= column)) return false;
    const isAt = (rule: Box): boolean => Math.abs(rule.left - x) < SAME_BORDER;
    if (area.down.some(isAt)) return !level.some(isAt);
    const distance = (box: Box): number => Math.abs(middleX(box) - (left + right) / 2);
    const isNearest = mates.every(
      (mate) => mate.first === 0 || sharedWidth(mate, floor ?? mate) <= 0 || distance(mate) > distance(entry),
    );
    return (
      isOverOthers &&
      column > 0 &&
      entry.first > 0 &&
      isNearest &&
      sharedWidth(floor, { ...floor, left, right }) > Math.min(20, (right - left) / 2)
    );
  };
  let { first, last } = entry;
  while (first > 0 && reaches(first - 1, first)) first -= 1;
  while (last < borders.length - 2 && reaches(last + 1, last + 1)) last += 1;
  const isCentred = (from: number, to: number): boolean =>
    Math.abs(((borders[from] ?? 0) + (borders[to + 1] ?? 0)) / 2 - middleX(entry)) < 2;
  const staysPut = area.down.length > 2 && isCentred(entry.first, entry.last) && !isCentred(first, last);
  return staysPut ? entry : { ...entry, first, last };
}

/** A cell runs down past a rule that stops short of its column. */
function mergeDown(rows: readonly Row[], area: TableArea, middles: readonly number[]): void {
  const rules = area.across.filter((rule) => area.down.length > 2 || widthOf(rule) > widthOf(area) / 3);
  for (const [column, x] of middles.entries()) {
    let run: Row[] = [];
    for (const row of rows) {
      const above = run.at(-1);
      const between = above ? rules.filter((rule) => rule.top > above.top && rule.top < middleY(row)) : [];
      run = between.length > 0 && !between.some((rule) => covers(rule, x)) ? [...run, row] : [row];
      const cells = [...new Set(run.flatMap((own) => own.cells[column] ?? []))];
      const [cell] = cells;
      if (run.length < 2 || !cell) continue;
      cell.lines = cells.flatMap(({ lines }) => lines);
      for (const own of run) own.cells[column] = cell;
    }
  }
}

/** A table's rows and columns, from its rules where it has them and from its white space where not. */
export function gridOf(area: TableArea, knownBorders?: number[]): Grid {
  const segments = segmentsOf(area);
  const borders = knownBorders ?? bordersOf(area, segments);
  const middles = borders.slice(1).map((right, index) => (right + (borders[index] ?? 0)) / 2);
  const columnAt = (x: number): number => borders.slice(1, -1).filter((border) => border < x).length;
  const placed = segments.map((line): Entry => {
    const inset = Math.min(widthOf(line) / 2, 4);
    return { ...around([line]), line, first: columnAt(line.left + inset), last: columnAt(line.right - inset) };
  });
  const ruledEnd = headerEnd(area, placed, middles);
  const entries = placed.map((entry) => spanned(entry, area, borders, ruledEnd ?? 0, placed));
  const edges = middles.map((_x, column) =>
    area.down.length > 2
      ? (borders[column + 1] ?? 0) - 5
      : Math.max(...entries.filter(({ last }) => last === column).map(({ right }) => right)),
  );

  const cuts = area.across.map((rule) => rule.top);
  const bands = new Map<number, Entry[]>();
  for (const entry of entries.toSorted((a, b) => a.top - b.top)) {
    const band = cuts.filter((y) => y < middleY(entry)).length;
    bands.set(band, [...(bands.get(band) ?? []), entry]);
  }
  const inHeader = (band: readonly Entry[]): boolean => around(band).top < (ruledEnd ?? 0);
  const isRuled = [...bands.values()].filter((band) => !inHeader(band)).length >= 3 || area.down.length > 2;
  const rows = [...bands.values()]
    .flatMap((band) => {
      if (!inHeader(band)) return rowsIn(band, edges, isRuled);
      // Each spanning header is a row of its own, over those of single columns.
      const isWide = (entry: Entry): boolean => entry.last > entry.first;
      if (
        band.every((entry) =>
          band.every((other) =>
            other.first === entry.first
              ? other.last === entry.last
              : other.first > entry.last || other.last < entry.first,
          ),
        )
      )
        return [band];
      const wide = band.filter(isWide);
      return [...strips(wide).map(({ items }) => items), band.filter((entry) => !wide.includes(entry))].filter(
        (row) => row.length > 0,
      );
    })
    .map((row) => rowOf(row, middles.length));
  const count = ruledEnd === undefined ? 1 : rows.filter((row) => row.top < ruledEnd).length;
  mergeDown(rows.slice(count), area, middles);
  return { borders, isHeaderRuled: ruledEnd !== undefined, header: rows.slice(0, count), body: rows.slice(count) };
}

/** Cuts a table where a header stands again in its midst, over columns of its own. */
export function tablesIn(area: TableArea): TableArea[] {
  const cuts = area.across.filter((rule) => widthOf(rule) > widthOf(area) * 0.95).map((rule) => rule.top);
  const between = (top: number, bottom: number): Line[] =>
    area.lines.filter((line) => middleY(line) > top && middleY(line) < bottom);
  const bands = cuts.slice(1).map((bottom, index) => between(cuts[index] ?? 0, bottom));
  const names = new Set(bands[0]?.map(({ text }) => text.toLowerCase()));
  const again = bands.findIndex(
    (band, index) =>
      index > 1 &&
      new Set(band.filter(({ text }) => names.has(text.toLowerCase()) && /\p{L}/u.test(text)).map(({ text }) => text))
        .size >= Math.max(2, names.size * 0.75),
  );
  const cut = cuts[again];
  const opensWithValues = bands[0]?.some(({ text, font }) => !font.bold && /^(?:\p{L}+ )?\d/u.test(text));
  if (cut === undefined || opensWithValues) return [area];
  const part = (top: number, bottom: number): TableArea => ({
    ...area,
    top,
    bottom,
    lines: between(top, bottom),
    across: area.across.filter((rule) => rule.top >= top && rule.top <= bottom),
  });
  return [part(area.top, cut), ...tablesIn(part(cut, area.bottom))];
}
