import { heightOf, strips } from "./geometry.js";
import type { Line } from "./lines.js";
import type { Page } from "./pages.js";
import { isCaption, wording } from "./wording.js";

/** The share of a page's height, at top and bottom, in which a header or footer may stand. */
const MARGIN = 0.14;

/** The rows of a header or footer. */
const MOST_ROWS = 5;

/** Running heads alternate between left and right pages, and a first page has its own. */
const LEAST_SHARE = 0.25;

/** `Page 3 of 9` on the third page is the same line as `Page 4 of 9` on the fourth. `75 mg` and `60 mg` differ. */
function keysOf({ text }: Line, page: number): string[] {
  const plain = text.toLowerCase().replaceAll(" ", "");
  const counted = Array.from(
    plain.matchAll(/\d{1,5}/g),
    ({ 0: number, index }) => `${plain.slice(0, index)}#${Number(number) - page}#${plain.slice(index + number.length)}`,
  );
  return [plain, ...counted];
}

const edgeRows = (lines: readonly Line[], edge: "top" | "bottom") =>
  edge === "top" ? strips(lines) : strips(lines).reverse();

/** The rows at one edge of a page, outermost first, as far as the last that a gap parts from the text. */
function marginRows({ lines, sheet }: Page, edge: "top" | "bottom"): Line[][] {
  const rows = edgeRows(lines, edge);
  const inMargin = rows
    .slice(0, MOST_ROWS)
    .filter((row) => (edge === "top" ? row.bottom : sheet.height - row.top) < sheet.height * MARGIN);
  const last = inMargin.findLastIndex((row, index) => {
    const next = rows[index + 1];
    return !next || Math.max(next.top - row.bottom, row.top - next.bottom) > Math.min(heightOf(row), 10) * 0.9;
  });
  return inMargin.slice(0, last + 1).map((row) => row.items);
}

function repeatedIn(
  groups: readonly { page: number; lines: Line[] }[],
  pages: number,
): (line: Line, page: number) => boolean {
  const seen = new Map<string, Set<number>>();
  for (const { page, lines } of groups) {
    for (const key of lines.flatMap((line) => keysOf(line, page)))
      seen.set(key, (seen.get(key) ?? new Set()).add(page));
  }
  return (line, page) =>
    keysOf(line, page).some((key) => {
      const on = seen.get(key) ?? new Set();
      // A chapter's own running head is on few pages, but on pages in a row.
      const nearby = [-4, -2, -1, 1, 2, 4].filter((step) => on.has(page + step)).length;
      return on.size >= Math.max(2, pages * LEAST_SHARE) || (nearby >= 2 && !line.font.bold);
    });
}

function furnitureAt(pages: readonly Page[], edge: "top" | "bottom", bodySize: number): Line[] {
  const margins = pages.map((page) => ({ page: page.sheet.page, rows: marginRows(page, edge), all: page.lines }));
  const groups = margins.map(({ page, rows }) => ({ page, lines: rows.flat() }));
  const repeats = repeatedIn(groups, pages.length);
  return margins.flatMap(({ page, rows, all }) => {
    const isCount = (line: Line): boolean => /^\d+$/.test(line.text);
    const isFurniture = (line: Line): boolean =>
      repeats(line, page) || (wording("margin-note").test(line.text) && (pages.length < 3 || !isCount(line)));
    // The text of a full page may come right up to its number.
    const crowded = edgeRows(all, edge)
      .slice(0, 2)
      .flatMap(({ items }) => (items.length === 1 ? items.filter((line) => isCount(line) && repeats(line, page)) : []));
    // The header of a table that runs over pages repeats too, but has cells in line under it.
    const headsCells = (row: Line[]): boolean =>
      edge === "top" &&
      row.length > 1 &&
      row.every((head) =>
        all.some(
          (cell) =>
            cell.top > head.bottom && cell.top < head.bottom + head.size * 1.5 && Math.abs(cell.left - head.left) < 2,
        ),
      );
    const count = rows.findIndex(
      (row) =>
        !row.some(isFurniture) ||
        row.some(
          (line) => isCaption(line.text) || (line.text.length > 30 && !isFurniture(line) && line.size >= bodySize),
        ) ||
        headsCells(row),
    );
    const outer = count < 0 ? rows : rows.slice(0, count);
    const stamps = rows
      .slice(outer.length)
      .flat()
      .filter((line) => line.text.length > 8 && wording("margin-note").test(line.text));
    // A title on the first page may be the running head of the others.
    return [...outer.flat(), ...stamps, ...crowded].filter(
      (line) => page > 1 || edge === "bottom" || line.size < bodySize * 1.3,
    );
  });
}

/** Takes running headers, footers, page numbers and watermarks off the pages, and returns them. */
export function removeFurniture(pages: readonly Page[], bodySize: number): Line[] {
  const large = pages.map(({ sheet, lines }) => ({
    page: sheet.page,
    lines: lines.filter((line) => line.size > bodySize * 3),
  }));
  const repeats = repeatedIn(large, pages.length);
  const watermarks = large.flatMap(({ page, lines }) =>
    lines.filter((line) => repeats(line, page) && !/\d/.test(line.text)),
  );
  const [headers, footers] = [furnitureAt(pages, "top", bodySize), furnitureAt(pages, "bottom", bodySize)];
  const furniture = new Set([...headers, ...footers, ...watermarks]);
  for (const page of pages) {
    page.lines = page.lines.filter((line) => !furniture.has(line));
  }
  // The rule under a header would pass for the top of a table.
  const ruleCounts = new Map<string, number>();
  const ruleKey = ({ top, left, right }: Page["across"][number]): string =>
    `${Math.round(top)} ${Math.round((right - left) / 4)}`;
  for (const rule of pages.flatMap((page) => page.across))
    ruleCounts.set(ruleKey(rule), (ruleCounts.get(ruleKey(rule)) ?? 0) + 1);
  for (const page of pages) {
    const own = [...headers, ...footers].filter((line) => line.words[0]?.sheet === page.sheet);
    page.across = page.across.filter((rule) => {
      const isBeside = own.some((line) => rule.top > line.top - 10 && rule.top < line.bottom + 10);
      return !(isBeside && (ruleCounts.get(ruleKey(rule)) ?? 0) >= Math.max(2, pages.length / 2));
    });
  }
  return [...furniture];
}
