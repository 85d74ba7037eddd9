import { type Element, isTag } from "domhandler";
import { unreadable } from "../../limits.js";
import type { Inline } from "../../passages/blocks.js";
import { inlineOf } from "../../passages/html-inline.js";

/** How much a table may grow as spans and headers are repeated in every row. Real tables grow a few times. */
const GREATEST_GROWTH = 30;

/** The characters that a cell counts for beside its text: `<td></td>`. */
const CELL_MARKUP = 9;

export interface Row {
  element: Element;
  /** A cell that spans rows or columns stands, as one object, in every place that it covers. */
  places: (Inline | undefined)[];
}

/** Fails once the table has grown out of all proportion to its source. */
export class Growth {
  private allowance = 1000;

  read(cell: Inline): void {
    this.allowance += (cell.text.length + CELL_MARKUP) * GREATEST_GROWTH;
  }

  spend(amount: number): void {
    this.allowance -= amount;
    if (this.allowance < 0) throw unreadable("a table's merged cells or headers are too large to repeat in each row");
  }
}

export function childrenNamed(element: Element, names: RegExp): Element[] {
  return element.children.filter(isTag).filter((child) => names.test(child.name));
}

function rowsOf(element: Element): Element[] {
  return childrenNamed(element, /^(tr|thead|tbody|tfoot)$/).flatMap((child) =>
    child.name === "tr" ? [child] : rowsOf(child),
  );
}

/** A conversion to Markdown leaves a picture as its "Enlarge" link and a description of the drawing. */
function isPicture(cell: Element): boolean {
  const [first] = cell.children;
  return first !== undefined && isTag(first) && first.name === "a" && inlineOf(first.children).text === "Enlarge";
}

function spanOf(written: string | undefined): number {
  return Math.max(Number.parseInt(written ?? "", 10) || 1, 1);
}

export function gridOf(table: Element, growth: Growth): Row[] {
  const rows = rowsOf(table).map((element): Row => ({ element, places: [] }));
  for (const [top, { element, places }] of rows.entries()) {
    let left = 0;
    for (const cell of childrenNamed(element, /^t[dh]$/)) {
      while (places[left]) left += 1;
      const content = isPicture(cell) ? { text: "", cites: [] } : inlineOf(cell.children);
      growth.read(content);
      // In HTML, a rowspan of 0 reaches the end of the row's group, and no span passes it.
      const bottom = cell.attribs.rowspan === "0" ? rows.length : top + spanOf(cell.attribs.rowspan);
      const columns = spanOf(cell.attribs.colspan);
      for (let index = top; index < bottom; index += 1) {
        const covered = rows[index];
        if (!covered || covered.element.parent !== element.parent) break;
        growth.spend(columns + Math.max(0, left - covered.places.length));
        for (let column = left; column < left + columns; column += 1) covered.places[column] = content;
      }
    }
  }
  return rows;
}
