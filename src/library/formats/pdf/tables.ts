import type { Block, Inline } from "../../passages/blocks.js";
import { strung } from "../../passages/places.js";
import { middleX } from "./geometry.js";
import { type Conventions, inlineOf } from "./inline.js";
import type { Line } from "./lines.js";
import { lookOf, textOf } from "./paragraphs.js";
import type { TableArea } from "./table-areas.js";
import { type Cell, type Grid, gridOf, type Row } from "./table-cells.js";
import { endsOpen, startsLow } from "./wording.js";

/** A first row with a longer cell is data, unless its type or a rule sets it apart. */
const LONGEST_PLAIN_HEADER = 45;

const cellsOf = ({ cells }: Row): Cell[] => [...new Set(cells.flatMap((cell) => cell ?? []))];
const wordsOf = (rows: readonly Row[]): string => rows.flatMap(cellsOf).map(textOf).join("").replace(/\W/g, "");
const isBold = (row: Row): boolean =>
  lookOf(cellsOf(row).flatMap(({ lines }) => lines.flatMap((line) => line.words))).bold;

/** The row's one cell, if it has nothing after its first: the heading of a group of rows, or a note. */
function soleCell(row: Row): Cell | undefined {
  const [only, other] = cellsOf(row);
  return other || row.cells[0] !== only || row.cells.length < 2 ? undefined : only;
}

/** Whether a first row is data: it has figures of its own, and is not set as a header is. */
function holdsData(rows: readonly Row[]): boolean {
  const isValue = (cell: Cell): boolean =>
    /^[<>≤≥]? ?\d+(?:\.\d+)? ?(?:%|\(\d|[mµμ]?g\b|Gy|mL)|^AUC ?\d/.test(textOf(cell));
  return rows.length === 1 && rows.some((row) => !isBold(row) && cellsOf(row).slice(1).some(isValue));
}

/** Adds the part of a table that stands on the next page or in the next column, if `area` is that. */
export function continueTable(grid: Grid, area: TableArea, isMarked: boolean): boolean {
  const shifted = grid.borders.map((x) => x - (grid.borders[0] ?? 0) + area.left);
  const own = gridOf(area);
  const isInLine = own.borders
    .slice(1, -1)
    .every((x) => shifted.some((other) => Math.abs(other - x) < (area.down.length > 2 ? 6 : 40)));
  const next = own.borders.length < shifted.length && isInLine ? gridOf(area, shifted) : own;
  if (next.borders.length !== shifted.length) return false;
  const repeats = wordsOf(next.header) === wordsOf(grid.header);
  const hasOwnHeader = next.header.every(isBold) && grid.header.every(isBold) && !next.header.some(soleCell);
  if (!repeats && (hasOwnHeader || !(isInLine || isMarked))) return false;

  const rows = repeats ? next.body : [...next.header, ...next.body];
  const [last, first] = [grid.body.at(-1), rows[0]];
  const goesOn = (cell: Cell | undefined, column: number): boolean => {
    const above = last?.cells[column];
    return !!cell && !!above && (endsOpen(textOf(above)) || (startsLow(textOf(cell)) && !startsLow(textOf(above))));
  };
  // A page may end inside a row.
  if (
    last &&
    first &&
    (first.cells[0] ? goesOn(first.cells[0], 0) : first.cells.some(goesOn) || cellsOf(first).length === 1)
  ) {
    for (const cell of cellsOf(first)) {
      const column = first.cells.indexOf(cell);
      const above = last.cells[column] ?? { lines: [] };
      above.lines.push(...cell.lines);
      last.cells[column] = above;
      for (const row of rows.slice(1)) if (row.cells[column] === cell) row.cells[column] = above;
    }
    rows.shift();
  }
  const shift = area.left - (grid.borders[0] ?? 0);
  // Without rules, a part whose rows are all indented begins a little further right too.
  grid.body.push(...(area.across.length > 0 || Math.abs(shift) > 20 ? rows.map((row) => ({ ...row, shift })) : rows));
  return true;
}

function rowBlock(row: Row, headers: readonly string[], depth: number, conventions: Conventions): Block {
  const cells = cellsOf(row).map((cell): Inline => {
    const label = [...new Set(headers.filter((header, column) => header && row.cells[column] === cell))].join(" and ");
    const inline = inlineOf(cell.lines, conventions);
    return label ? { ...inline, ...strung([{ text: label }, inline], ": ") } : inline;
  });
  // A row counts as one sentence, so the place of a mark in it does not matter.
  const marks = cells.flatMap((cell) => cell.marks ?? []).map((mark) => ({ ...mark, after: 0 }));
  return { kind: "row", depth, ...strung(cells, " | "), cites: cells.flatMap((cell) => cell.cites), marks };
}

/** A block for each row, with every cell under its column's header, and each row under the one that heads its group. */
export function tableBlocks(grid: Grid, conventions: Conventions): Block[] {
  const isHeadless =
    grid.body.length === 0 ||
    holdsData(grid.header) ||
    (!grid.isHeaderRuled &&
      grid.header.some(
        (row) => !isBold(row) && cellsOf(row).some((cell) => textOf(cell).length > LONGEST_PLAIN_HEADER),
      )) ||
    [grid.header, grid.body].every((rows) => rows.some((row) => textOf(row.cells[0] ?? { lines: [] }).endsWith(":")));
  const [header, body] = isHeadless ? [[], [...grid.header, ...grid.body]] : [grid.header, grid.body];
  const headers = grid.borders.slice(1).map((_x, column) => {
    const cells = new Set(header.flatMap((row) => row.cells[column] ?? []));
    return Array.from(cells, (cell) => inlineOf(cell.lines, conventions).text.replace(/:$/, "")).join(", ");
  });

  let groups: { indent: number; isIndented: boolean }[] = [];
  const leads = body.flatMap((row) => (soleCell(row) ? [] : (row.cells[0]?.lines[0] ?? [])));
  const spread = (x: (line: Line) => number): number => new Set(leads.map((line) => Math.round(x(line) / 3))).size;
  const isAlignedLeft =
    spread(({ left }) => left) <
    Math.min(
      spread(middleX),
      spread(({ right }) => right),
    );
  let above: Row | undefined;
  return body.map((row) => {
    // An empty first cell means "as above".
    if (!row.cells[0] && above && cellsOf(row).length > 1) row.cells[0] = above.cells[0];
    const isSole = soleCell(row) !== undefined;
    above = isSole ? undefined : row;
    const indent = (row.cells[0]?.lines[0]?.left ?? Infinity) - (row.shift ?? 0);
    groups = groups.filter((group) => (isSole || group.isIndented ? indent > group.indent + 3 : true));
    for (const group of groups) group.isIndented ||= indent > group.indent + 3 && indent < Infinity;
    const block = rowBlock(row, isSole ? [] : headers, groups.length, conventions);
    // A row with values of its own heads only the rows that are indented under it.
    if (isSole || (isAlignedLeft && indent < Infinity)) groups.push({ indent, isIndented: !isSole });
    return block;
  });
}
