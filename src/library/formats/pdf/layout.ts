import { figuresOf } from "./figures.js";
import { type Box, heightOf, holdsMiddle, isNear, widthOf } from "./geometry.js";
import type { Page } from "./pages.js";
import { type Area, type Divider, inReadingOrder } from "./reading-order.js";
import { tableAreas } from "./table-areas.js";
import { tablesIn } from "./table-cells.js";
import { isCaption, isFigureCaption } from "./wording.js";

/** Points between a table and the first line of its caption. */
const CAPTION_REACH = 45;

function without(page: Page, areas: readonly Box[]): Page {
  const isOutside = (drawn: Box): boolean => !areas.some((area) => isNear(area, drawn, 2));
  return {
    sheet: page.sheet,
    lines: page.lines.filter((line) => !areas.some((area) => holdsMiddle(area, line))),
    across: page.across.filter(isOutside),
    down: page.down.filter(isOutside),
    shapes: page.shapes.filter((shape) => !areas.some((area) => holdsMiddle(area, shape))),
  };
}

/** The columns, tables and figures of a page, in the order in which they are read. */
export function layoutOf(page: Page): Area[] {
  const captions = page.lines.filter(({ text }) => isCaption(text) && !isFigureCaption(text));
  const found = tableAreas(page);
  const named = found.filter((table) => captions.some((caption) => isNear(caption, table, CAPTION_REACH)));
  // A chart's axes and a flowchart's boxes look like tables. A "figure" may also be one whole table.
  const isTable = (figure: Box): boolean =>
    found.some(
      (table) =>
        table.down.length > 2 &&
        holdsMiddle(figure, table) &&
        widthOf(table) * heightOf(table) > widthOf(figure) * heightOf(figure) * 0.8,
    );
  const figures = figuresOf(without(page, named)).filter((figure) => !isTable(figure));
  const tables = found.filter((table) => named.includes(table) || !figures.some((figure) => isNear(figure, table, -2)));
  const rest = without(page, [...tables, ...figures]);
  const dividers = rest.across
    .filter((rule) => widthOf(rule) > page.sheet.width / 4)
    .map((rule): Divider => ({ ...rule, kind: "divider" }));
  return inReadingOrder([...rest.lines, ...tables.flatMap(tablesIn), ...figures, ...dividers]);
}
