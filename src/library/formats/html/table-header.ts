import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { Inline } from "../../passages/blocks.js";
import { childrenNamed, type Row } from "./grid.js";

export function isIn(row: Element, group: "thead" | "tfoot"): boolean {
  return row.parent !== null && isTag(row.parent) && row.parent.name === group;
}

function isMarkedHeader({ element }: Row): boolean {
  return isIn(element, "thead") || childrenNamed(element, /^td$/).length === 0;
}

export function isAllBold(node: AnyNode): boolean {
  if (!isTag(node)) return !isText(node) || !/[\p{L}\d]/u.test(node.data);
  return /^(?:b|strong|th|sup)$/.test(node.name) || node.children.every(isAllBold);
}

function hasFigures({ places }: Row): boolean {
  return places.some((cell) => /^[<>≤≥]?\s?\d|^\w ?= ?\d/.test(cell?.text ?? ""));
}

/** Whether `row` names the columns under a merged cell of the header, though it is not marked as a header. */
function subdivides(header: Row, row: Row, next: Row): boolean {
  const divides = header.places.some(
    (cell, column) => cell === header.places[column + 1] && row.places[column] !== row.places[column + 1],
  );
  if (!divides || soleCell(row)) return false;
  if (header.places.some((cell, column) => cell === row.places[column])) return true;
  if (isAllBold(row.element) && !isAllBold(next.element)) return true;
  return !soleCell(header) && !hasFigures(row) && hasFigures(next);
}

function headerCount(rows: readonly Row[]): number {
  const firstBodyRow = rows.findIndex((row) => !isMarkedHeader(row));
  if (firstBodyRow > 0) return firstBodyRow;
  const [first] = rows;
  if (!first || rows.length === 1) return 0;
  // `<th>Dose</th><td>75 mg</td>` heads its own row.
  const headsItsRow = firstBodyRow === 0 && childrenNamed(first.element, /^th$/).length > 0 && first.places[0]?.text;
  // Without marked headers, the first row is the header, as in a table pasted from a word processor.
  return headsItsRow ? 0 : 1;
}

/** The row's one cell, if it has nothing after its first: a footnote, or the heading of a group of rows. */
export function soleCell({ places }: Row): Inline | null {
  const [first] = places;
  return first?.text && places.every((cell) => cell === first || !cell?.text) ? first : null;
}

function columnHeaders(headerRows: readonly Row[]): string[] {
  const columns: Set<string>[] = [];
  for (const { places } of headerRows) {
    for (const [column, cell] of places.entries()) {
      columns[column] = (columns[column] ?? new Set()).add(cell?.text ?? "");
    }
  }
  return columns.map((texts) => [...texts].filter(Boolean).join(", "));
}

function isBold({ element }: Row): boolean {
  const cells = childrenNamed(element, /^td$/);
  return cells.length > 1 && cells.every((cell) => childrenNamed(cell, /^(b|strong)$/).length > 0);
}

export function splitHeader(grid: readonly Row[], footnotes: ReadonlySet<Row>): { headers: string[]; body: Row[] } {
  // A table's foot may be written before its first row.
  const rows = grid.filter((row) => !(footnotes.has(row) && isIn(row.element, "tfoot")));
  let count = headerCount(rows);
  const [last, row, next] = count > 0 ? rows.slice(count - 1, count + 2) : [];
  if (last && row && next && subdivides(last, row, next)) count += 1;
  const headers = columnHeaders(rows.slice(0, count).filter((row) => !footnotes.has(row)));
  const body = rows.slice(count).filter((row) => !footnotes.has(row));
  const [first, ...rest] = body;
  // Markdown needs a header, so a converter writes an empty one over a table whose own is only bold.
  if (!headers.some(Boolean) && first && rest.length > 0 && isBold(first)) {
    return { headers: columnHeaders([first]), body: rest };
  }
  return { headers, body };
}
