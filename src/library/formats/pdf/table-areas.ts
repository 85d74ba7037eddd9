import { joinedAcross } from "./drawings.js";
import {
  around,
  type Box,
  clusters,
  heightOf,
  holdsMiddle,
  isNear,
  middleX,
  middleY,
  sharedWidth,
  widthOf,
} from "./geometry.js";
import { type Line, rowsOf } from "./lines.js";
import type { Page } from "./pages.js";
import { isProseLine, proseShare } from "./prose.js";
import { isCaption, startsLow } from "./wording.js";

export interface TableArea extends Box {
  kind: "table";
  lines: Line[];
  across: Box[];
  down: Box[];
}

/** Points by which the ends of one table's rules may differ. */
const SLACK = 6;

const LEAST_WIDTH = 70;

/** The top and bottom of shaded rows, which part them as rules do. Word also shades each line within a cell. */
function shadeEdges({ shapes, sheet }: Page): Box[] {
  const shades = shapes.filter((shape) => shape.kind === "shade" && heightOf(shape) < sheet.height * 0.8).slice(0, 600);
  const isInner = (shade: Box): boolean =>
    shades.some(
      (other) =>
        widthOf(other) > widthOf(shade) + 1 && widthOf(other) < widthOf(shade) + 24 && holdsMiddle(other, shade),
    );
  return shades
    .filter((shade) => !isInner(shade))
    .flatMap((shade) => [
      { ...shade, bottom: shade.top },
      { ...shade, top: shade.bottom },
    ]);
}

/** Running text in columns, which may stand between rules as a table does. */
function isColumns(lines: readonly Line[], box: Box): boolean {
  const prose = lines.filter(isProseLine);
  const left = prose.filter((line) => line.left < box.left + widthOf(box) / 6);
  const isLong = left.length >= 7 && prose.length - left.length >= 7;
  const fills = (side: Line[]): boolean => side.filter((line) => widthOf(line) > widthOf(box) * 0.44).length >= 2;
  const isFull = fills(left) && fills(prose.filter((line) => line.left > middleX(box)));
  return (
    ((isLong || isFull) && proseShare(lines) > 0.75) || lines.some(({ text }) => /^a ?b ?s ?t ?r ?a ?c ?t$/i.test(text))
  );
}

/** Rules that cross or meet, with at least one between two columns of text. */
function grids(page: Page): Box[] {
  const { sheet } = page;
  const down = page.down.filter((rule) => heightOf(rule) < sheet.height * 0.88);
  if (down.length === 0) return [];
  const across = page.across.filter((rule) => down.some((other) => isNear(rule, other, 2)));
  return clusters([...across, ...down], 3).filter((grid) => {
    const whole = grid.items.filter((rule) => widthOf(rule) > widthOf(grid) * 0.9);
    const inner = grid.items.filter(
      (rule) => widthOf(rule) === 0 && rule.left > grid.left + SLACK && rule.left < grid.right - SLACK,
    );
    const lines = page.lines.filter((line) => holdsMiddle(grid, line));
    const parts = inner.some(
      (rule) => lines.some((line) => line.left < rule.left) && lines.some((line) => line.right > rule.left),
    );
    const isPage = whole.length <= 2 && heightOf(grid) > sheet.height / 2 && isColumns(lines, grid);
    return whole.length >= 2 && parts && !isPage;
  });
}

/** What stands between two rules: cells, a line that may head some, or anything else. */
function bandKind(page: Page, band: Box): "cells" | "line" | "other" {
  const level = page.lines.filter(
    (line) => middleY(line) > band.top && middleY(line) < band.bottom && sharedWidth(line, band) > 0,
  );
  if (level.some((line) => line.left < band.left - SLACK || line.right > band.right + SLACK || isCaption(line.text)))
    return "other";
  const rows = rowsOf(level);
  if (rows.length === 0) return heightOf(band) < 12 ? "line" : "other";
  const isNote = (row: Line[]): boolean =>
    row.length === 2 && (row[0]?.text.length ?? 0) <= 2 && widthOf(around(row.slice(1))) > widthOf(band) / 2;
  const split = rows.filter((row) => row.length > 1 && !isNote(row)).length;
  const wide = level.filter((line) => widthOf(line) > widthOf(band) * 0.8).length;
  const isStaggered = level.some((line) =>
    level.some((other) => other.left > line.right + SLACK && Math.abs(other.top - line.top) < line.size),
  );
  if (split === 0 && (wide > 0 || !isStaggered))
    return rows.length <= 3 && heightOf(band) < rows.length * 9 + 18 && wide < 2 ? "line" : "other";
  const runsOn = level.filter((line) => widthOf(line) > widthOf(band) * 0.8 && startsLow(line.text)).length;
  return wide <= Math.max(split / 2, 1) && runsOn < 2 && !isColumns(level, band) ? "cells" : "other";
}

/** A table may have no rule over its header, or none under its last row on a page. */
function grown(page: Page, box: Box, step: 1 | -1): Box {
  const beyond = page.lines.filter(
    (line) => sharedWidth(line, box) > 0 && (step > 0 ? middleY(line) > box.bottom : middleY(line) < box.top),
  );
  let [area, reach] = [box, box];
  for (const row of step > 0 ? rowsOf(beyond) : rowsOf(beyond).reverse()) {
    const [own, [first]] = [around(row), row];
    if (!first || Math.max(own.top - reach.bottom, reach.top - own.bottom) > first.size * 1.3) break;
    const isText = (line: Line): boolean =>
      isCaption(line.text) || widthOf(line) > widthOf(box) * (isProseLine(line) && line === first ? 0.42 : 0.65);
    if (own.left < box.left - SLACK || own.right > box.right + SLACK || row.some(isText)) break;
    if (row.length === 2 && /^(?:[a-z*†‡§]|\d+(?:\.\d+)*\.?)$/.test(first.text) && reach === box) break;
    reach = around([reach, own]);
    if (row.length > 1 || (area !== box && first.left > box.left + Math.min(widthOf(box) / 5, first.size * 4)))
      area = reach;
  }
  return area;
}

/** Runs of level rules of one length, with cells between them. */
function ruledAreas(page: Page, rules: readonly Box[]): Box[] {
  const chains: Box[][] = [];
  for (const rule of rules.filter((own) => widthOf(own) > LEAST_WIDTH)) {
    const chain = chains.find(
      ([first]) => first && Math.abs(first.left - rule.left) < SLACK && Math.abs(first.right - rule.right) < SLACK,
    );
    if (chain) chain.push(rule);
    else chains.push([rule]);
  }
  return chains.flatMap((chain) => {
    const areas: Box[] = [];
    let open: Box | undefined;
    // It may name one column alone.
    let header: Box | undefined;
    for (const [index, rule] of chain.slice(1).entries()) {
      const band = around([chain[index] ?? rule, rule]);
      const kind = bandKind(page, band);
      if (kind === "other") open = undefined;
      else if (kind === "cells" && open) open.bottom = band.bottom;
      else if (kind === "cells") {
        open = around([band, header ?? band]);
        areas.push(open);
      }
      const isUnderCaption = (line: Line): boolean =>
        isCaption(line.text) && line.top < band.top && isNear(line, band, line.size * 2.5);
      header = kind === "line" && page.lines.some(isUnderCaption) ? band : undefined;
    }
    const isSideNote = (area: Box): boolean => {
      const lines = page.lines.filter((line) => holdsMiddle(area, line));
      return (
        !chain.some((rule) => rule.top > area.top && rule.top < area.bottom) &&
        lines.length > 8 &&
        proseShare(lines) > 0.75
      );
    };
    return areas.filter((area) => !isSideNote(area)).map((area) => grown(page, grown(page, area, 1), -1));
  });
}

/** The tables that rules or shading mark out on a page. */
export function tableAreas(page: Page): TableArea[] {
  const rules = joinedAcross([...page.across, ...shadeEdges(page)]);
  const found: TableArea[] = [];
  const bySize = (a: Box, b: Box): number => widthOf(b) * heightOf(b) - widthOf(a) * heightOf(a);
  for (const { left, top, right, bottom } of [...grids(page), ...ruledAreas(page, rules).sort(bySize)]) {
    const box = { left, top, right, bottom };
    const lines = page.lines.filter((line) => holdsMiddle(box, line));
    if (lines.length < 2 || found.some((other) => isNear(other, box, -2))) continue;
    const down = page.down.filter((rule) => isNear(rule, box, 1));
    const across = (down.length > 2 ? page.across : rules)
      .filter((rule) => isNear(rule, box, 1))
      .sort((a, b) => a.top - b.top);
    found.push({ kind: "table", ...box, lines, across, down });
  }
  return found;
}
