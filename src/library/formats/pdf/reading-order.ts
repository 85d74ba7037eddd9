import type { Figure } from "./figures.js";
import { around, type Box, heightOf, median, sharedHeight, strips } from "./geometry.js";
import { BULLET, joinedRows, type Line, NUMBERING } from "./lines.js";
import { isProseLine, proseShare } from "./prose.js";
import type { TableArea } from "./table-areas.js";
import { endsSentence, isCaption, startsLow } from "./wording.js";

/** Lines that are read straight down. The box is that of the whole column, which they may not fill. */
export interface Column extends Box {
  kind: "column";
  lines: Line[];
}

/** A rule across the page, which ends the columns above it. */
export type Divider = Box & { kind: "divider" };

type Item = Line | TableArea | Figure | Divider;
type Strip = Box & { items: Item[] };
export type Area = Column | TableArea | Figure;

/** In points. Journals leave 11 or more between columns. */
const LEAST_GUTTER = 7;

/** Each cut costs a pass over the page, and no real page needs a tenth of these. */
const MOST_CUTS = 300;

const isLine = (item: Item): item is Line => !("kind" in item);
const isContent = (item: Item): boolean => isLine(item) || item.kind !== "divider";
const itemsOf = (rows: readonly Strip[]): Item[] => rows.flatMap((row) => row.items);

/** White space that runs down some strips, with its right side at `x`. */
interface Gutter {
  x: number;
  from: number;
  to: number;
}

function sides(items: readonly Item[], x: number): [Item[], Item[]] {
  const content = items.filter(isContent);
  return [content.filter((item) => item.left < x), content.filter((item) => item.left >= x)];
}

/** The gap after a list's markers, or in one loosely set line, is no gutter. */
function partsText(rows: readonly Strip[], x: number): boolean {
  const [left, right] = sides(itemsOf(rows), x);
  if (left.length === 0 || right.length === 0 || sharedHeight(around(left), around(right)) <= 0) return false;
  const beside = left.filter((item) => right.some((other) => sharedHeight(item, other) > -2));
  const isMarker = (item: Item): boolean =>
    isLine(item) && (/^\w{1,2}$/.test(item.text) || NUMBERING.test(item.text) || BULLET.test(item.text));
  if (beside.length > 0 && beside.every(isMarker)) return false;
  const endsLooseLine = (end: Item): boolean =>
    isLine(end) &&
    (right.length === 1 || startsLow(end.text)) &&
    beside.some(
      (item) => isLine(item) && Math.abs(item.baseline - end.baseline) < 1 && end.left - item.right < end.size * 3,
    );
  const full = left.filter((item) => isLine(item) && isProseLine(item) && x - item.right < item.size * 5);
  return right.length > 3 || full.length > 3 || !right.every(endsLooseLine);
}

function longestGutter(rows: readonly Strip[]): Gutter | undefined {
  const edges = [
    ...new Set(
      itemsOf(rows)
        .filter(isContent)
        .map((item) => Math.floor(item.left)),
    ),
  ].sort((a, b) => a - b);
  let [best, longest]: [Gutter | undefined, number] = [undefined, 0];
  for (const x of edges.slice(1)) {
    for (let [from, to] = [0, 0]; to <= rows.length; to += 1) {
      if (rows[to]?.items.every((item) => item.left >= x || item.right <= x - LEAST_GUTTER)) continue;
      const length = to > from ? (rows[to - 1]?.bottom ?? 0) - (rows[from]?.top ?? 0) : 0;
      if (length > longest && partsText(rows.slice(from, to), x)) [best, longest] = [{ x, from, to }, length];
      from = to + 1;
    }
  }
  return best;
}

/** How often the file goes from the left of a gutter to its right: once for columns, once a row for a table. */
function crossings(lines: readonly Line[], x: number): number {
  const drawn = lines.toSorted((a, b) => a.order - b.order);
  return drawn.filter((line, index) => line.left >= x && (drawn[index - 1]?.left ?? x) < x).length;
}

/** Where a table's header begins, if a rule parts it from the rows that begin at `first`. */
function headerOver(rows: readonly Strip[], first: number, x: number): number {
  const [header, rule] = [rows[first - 2], rows[first - 1]];
  if (!header || !rule || rule.items.some(isContent) || rule.top - header.bottom > heightOf(header)) return first;
  const isCell = (item: Item): boolean =>
    isLine(item) && !isCaption(item.text) && item.left > rule.left - 6 && item.right < rule.right + 6;
  return header.items.every(isCell) && sides(header.items, x).every((side) => side.length > 0) ? first - 2 : first;
}

/** The strips beside a gutter that are rows of a table without rules, if they are not columns of text. */
function tableWithin(rows: readonly Strip[], { x, from, to }: Gutter): Gutter | undefined {
  const isSplit = (row: Strip, index: number): boolean =>
    index >= from && index < to && sides(row.items, x).every((side) => side.length > 0);
  const first = rows.findIndex(isSplit);
  let last = rows.findLastIndex(isSplit);
  const wraps = (row: Strip | undefined, above: Strip | undefined): boolean =>
    !!row &&
    !!above &&
    row.top - above.bottom < heightOf(row) * 0.45 &&
    row.items.every((item) => isLine(item) && (item.left >= x || startsLow(item.text)));
  while (last + 1 < to && wraps(rows[last + 1], rows[last])) last += 1;
  const items = itemsOf(rows.slice(first, last + 1)).filter(isContent);
  const lines = items.filter(isLine);
  if (first < 0 || lines.length < items.length || lines.some(({ text }) => isCaption(text))) return undefined;

  // A page may end under a table's header, or before its last row.
  const cells = rows[first]?.items.filter(isLine) ?? [];
  const isOneRow =
    rows.findLastIndex(isSplit) === first && cells.length >= 3 && !cells.some(({ text }) => startsLow(text));
  if (isOneRow && cells.filter(isProseLine).length < cells.length / 2) return { x, from: first, to: last + 1 };

  const [left, right] = [lines.filter((line) => line.left < x), lines.filter((line) => line.left >= x)];
  const level = left.filter((line) => right.some((other) => sharedHeight(line, other) > 0)).length;
  const runningOn = (side: Line[]): boolean =>
    proseShare(side) > 0.6 && side.filter(({ text }) => startsLow(text)).length > side.length / 4;
  // A side note beside running text is drawn in turn with it too, but has no header.
  const isSideNote = runningOn(right) && right.length > 8 && crossings(lines, x) < 3;
  const isRowByRow = crossings(lines, x) >= Math.max(2, level / 5) && !isSideNote;
  const hasFigures = right.filter(({ text }) => /\d/.test(text)).length > right.length / 2;
  const isTable = isRowByRow
    ? !(runningOn(left) && runningOn(right))
    : level >= 3 && level === left.length && hasFigures && proseShare(lines) < 0.2;
  return level >= 2 && isTable ? { x, from: headerOver(rows, first, x), to: last + 1 } : undefined;
}

/** Where columns end and others begin under them: at a gap, with all above it drawn before all below. */
function freshStart(rows: readonly Strip[], x: number): number | undefined {
  const lines = rows.map((row) => row.items.filter(isLine));
  const size = median(lines.flat().map((line) => line.size));
  const isLineByLine =
    crossings(lines.flat(), x) > Math.max(2, Math.min(...sides(lines.flat(), x).map((side) => side.length)) / 2);
  let [best, widest]: [number | undefined, number] = [undefined, size * (isLineByLine ? 3 : 0.6)];
  for (let index = 1; index < rows.length; index += 1) {
    const gap = (rows[index]?.top ?? 0) - (rows[index - 1]?.bottom ?? 0);
    if (gap <= widest) continue;
    const [above, below] = [lines.slice(0, index).flat(), lines.slice(index).flat()];
    const lastRight = Math.max(...above.filter((line) => line.left >= x).map((line) => line.order));
    const firstBelow = Math.min(...below.map((line) => line.order));
    const goesOnLeft = below.some((line) => line.order === firstBelow && line.left < x);
    const isLeftDone = above.filter((line) => line.order > firstBelow).length === 0;
    // A caption may run over both columns, wherever the file draws it.
    const endsSmallPrint = (isRight: boolean): boolean => {
      const isOwn = (line: Line): boolean => line.left >= x === isRight;
      return above.filter(isOwn).every((line) => line.size < (below.find(isOwn)?.size ?? 0) - 0.5);
    };
    const isCaptionDone = above.some(({ text }) => isCaption(text)) && endsSmallPrint(false) && endsSmallPrint(true);
    // The rest of a sentence, at the head of the right column, follows the foot of the left one.
    const [leftEnd, rightHead] = [above.findLast((line) => line.left < x), above.find((line) => line.left >= x)];
    const isRest = startsLow(rightHead?.text ?? "") && endsSentence(leftEnd?.text ?? "");
    if (lastRight >= 0 && ((goesOnLeft && isLeftDone && !isRest) || isCaptionDone)) [best, widest] = [index, gap];
  }
  return best;
}

function straightDown(rows: readonly Strip[], { left, top, right, bottom }: Box): Area[] {
  const areas: Area[] = [];
  for (const item of itemsOf(rows)) {
    const last = areas.at(-1);
    if (!isLine(item)) areas.push(...(item.kind === "divider" ? [] : [item]));
    else if (last?.kind === "column") last.lines.push(item);
    else areas.push({ kind: "column", left, top, right, bottom, lines: [item] });
  }
  return areas.map((area) => (area.kind === "column" ? { ...area, lines: joinedRows(area.lines) } : area));
}

/** Cuts a page at its longest gutter, then each part in the same way (after Nagy and Seth's X-Y cut). */
export function inReadingOrder(all: readonly Item[]): Area[] {
  let cuts = 0;
  const side = (items: Item[]): Area[] => read(strips(items), around(items));
  const read = (rows: readonly Strip[], bounds: Box): Area[] => {
    const gutter = cuts++ < MOST_CUTS ? longestGutter(rows) : undefined;
    if (!gutter) return straightDown(rows, bounds);
    const table = tableWithin(rows, gutter);
    const { x, from, to } = table ?? gutter;
    const items = itemsOf(rows.slice(from, to));
    const restart = table ? undefined : freshStart(rows.slice(from, to), x);
    if (restart) return [...read(rows.slice(0, from + restart), bounds), ...read(rows.slice(from + restart), bounds)];
    const middle: Area[] = table
      ? [
          {
            kind: "table",
            ...around(items),
            lines: items.filter(isLine),
            across: items.filter((item) => !isContent(item)),
            down: [],
          },
        ]
      : sides(items, x).flatMap(side);
    return [...read(rows.slice(0, from), bounds), ...middle, ...read(rows.slice(to), bounds)];
  };
  return read(strips(all), around(all.filter(isContent)));
}
