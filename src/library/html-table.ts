import { type Element, isTag } from "domhandler";
import type { Block, Inline } from "./blocks.js";
import { inlineOf } from "./html-inline.js";

/** Far above any real table. A span past it would only fill memory. */
const WIDEST_SPAN = 100;

function childrenNamed(element: Element, names: RegExp): Element[] {
  return element.children.filter(isTag).filter((child) => names.test(child.name));
}

function rowsOf(element: Element): Element[] {
  return childrenNamed(element, /^(tr|thead|tbody|tfoot)$/).flatMap((child) =>
    child.name === "tr" ? [child] : rowsOf(child),
  );
}

/** Lays cells on a grid. A cell that spans rows or columns stands, as one object, in every place that it covers. */
function gridOf(rows: readonly Element[]): Inline[][] {
  const grid: Inline[][] = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of childrenNamed(row, /^t[dh]$/)) {
      while (grid[top]?.[left]) left += 1;
      const span = (name: string): number => Math.min(Math.max(Number(cell.attribs[name]) || 1, 1), WIDEST_SPAN);
      const content = isPicture(cell) ? { text: "", cites: [] } : inlineOf(cell.children);
      for (const covered of grid.slice(top, top + span("rowspan"))) {
        for (let column = left; column < left + span("colspan"); column += 1) covered[column] = content;
      }
    }
  }
  return grid;
}

/** A conversion to Markdown leaves a picture as its "Enlarge" link and a description of the drawing. */
function isPicture(cell: Element): boolean {
  const [first] = cell.children;
  return first !== undefined && isTag(first) && first.name === "a" && inlineOf(first.children).text === "Enlarge";
}

function isHeaderRow(row: Element): boolean {
  const inHead = row.parent !== null && isTag(row.parent) && row.parent.name === "thead";
  return inHead || childrenNamed(row, /^td$/).length === 0;
}

/** A block for each row, with every cell under its column's header: `Drug: cisplatin | Dose: 75 mg/m²`. */
export function tableBlocks(table: Element): Block[] {
  const rows = rowsOf(table);
  const grid = gridOf(rows);
  // Without marked headers, the first row is the header, as in a table pasted from a word processor.
  const firstBodyRow = rows.findIndex((row) => !isHeaderRow(row));
  const headerRows = grid.slice(0, firstBodyRow > 0 ? firstBodyRow : Math.min(1, rows.length - 1));
  const width = Math.max(0, ...headerRows.map((row) => row.length));
  const headers = Array.from({ length: width }, (_, column) =>
    [...new Set(headerRows.map((row) => row[column]?.text))].filter(Boolean).join(", "),
  );

  const blocks: Block[] = childrenNamed(table, /^caption$/).map((caption) => ({
    kind: "paragraph",
    ...inlineOf(caption.children),
  }));
  for (const row of grid.slice(headerRows.length)) {
    const cells = [...new Set(row)].filter((cell) => cell?.text);
    // In a short row a merged cell was lost, so its cells' columns are unknown. It stays under the row above.
    const short = row.length < width;
    const note = cells.length === 1 && row[0] === cells[0] && width > 1;
    const labelled = cells.map((cell) => {
      const header = short || note ? "" : headers[row.indexOf(cell)];
      return header ? `${header}: ${cell.text}` : cell.text;
    });
    const cites = cells.flatMap((cell) => cell.cites);
    if (cells.length > 0) blocks.push({ kind: "row", depth: short ? 1 : 0, text: labelled.join(" | "), cites });
  }
  return blocks;
}
