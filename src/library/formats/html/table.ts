import type { Element } from "domhandler";
import type { Block, Inline } from "../../passages/blocks.js";
import { inlineOf } from "../../passages/html-inline.js";
import { childrenNamed, Growth, gridOf, type Row } from "./grid.js";
import { isAllBold, isIn, soleCell, splitHeader } from "./table-header.js";
import { TableNotes } from "./table-notes.js";

/** The attribute of a table that came from Markdown, which has no way to write a merged cell. */
export const SPANS_LOST = "data-spans-lost";

/** The attribute of a table in which a row of one cell, such as "Monotherapy", heads the rows that follow it. */
export const GROUPED = "data-grouped";

/** Each cell that has text, once, with the headers of all the columns that it covers. */
function labelledCells({ places }: Row, headers: readonly string[]): Map<Inline, Set<string>> {
  const cells = new Map<Inline, Set<string>>();
  for (const [column, cell] of places.entries()) {
    if (cell?.text) cells.set(cell, (cells.get(cell) ?? new Set<string>()).add(headers[column] ?? ""));
  }
  return cells;
}

/** A table of one column is a list, or several under bold rows. Its first row is no header of the others. */
function isList(table: Element, grid: readonly Row[]): boolean {
  return !(SPANS_LOST in table.attribs) && grid.every(({ places }) => places.length <= 1);
}

/** A block for each row, with every cell under its column's header: `Drug: cisplatin | Dose: 75 mg/m²`. */
export function tableBlocks(table: Element): Block[] {
  const growth = new Growth();
  const notes = new TableNotes();
  const grid = gridOf(table, growth);
  const footnotes = new Set(
    grid.filter((row) => {
      const text = soleCell(row)?.text;
      return text !== undefined && (notes.recognise(text) || isIn(row.element, "tfoot"));
    }),
  );
  const listed = isList(table, grid);
  const { headers, body } = listed
    ? { headers: [], body: grid.filter((row) => !footnotes.has(row)) }
    : splitHeader(grid, footnotes);

  const blocks: Block[] = childrenNamed(table, /^caption$/).map((caption) => ({
    kind: "paragraph",
    ...inlineOf(caption.children),
  }));
  let inGroup = false;
  // Pages write their footnotes before the body, and show them after it.
  for (const row of [...body, ...footnotes]) {
    const isNote = footnotes.has(row);
    // In a short row a merged cell was lost, so its cells' columns are unknown. It stays under the row above.
    const short = !isNote && SPANS_LOST in table.attribs && row.places.length < headers.length;
    const headsGroup = listed ? isAllBold(row.element) : soleCell(row) !== null && headers.length > 1;
    const unlabelled = short || isNote || headsGroup;
    const cells = labelledCells(row, unlabelled ? [] : headers);
    const texts = Array.from(cells, ([cell, labels]) => {
      const label = [...labels].filter(Boolean).join(" and ");
      const text = notes.withRaisedMark(cell.text);
      growth.spend(label.length + text.length);
      return label ? `${label}: ${text}` : text;
    });
    const cites = [...cells.keys()].flatMap((cell) => cell.cites);
    // A row counts as one sentence, so the place of a mark in it does not matter.
    const marks = [...cells.keys()].flatMap((cell) => cell.marks ?? []).map((mark) => ({ ...mark, after: 0 }));
    const depth = short || (inGroup && !unlabelled) ? 1 : 0;
    inGroup ||= unlabelled && (listed || GROUPED in table.attribs);
    if (texts.length > 0) blocks.push({ kind: "row", depth, text: texts.join(" | "), cites, marks });
  }
  return blocks;
}
