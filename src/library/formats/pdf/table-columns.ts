import { around, type Box, clusters, heightOf, middleX, sharedHeight, sharedWidth } from "./geometry.js";
import { BULLET, type Line, lineOf, NUMBERING, rowsOf } from "./lines.js";
import type { TableArea } from "./table-areas.js";
import type { Word } from "./words.js";

/** Points within which upright rules are one border. */
export const SAME_BORDER = 6;

/** Rows enough to show where the columns are. */
const SAMPLE_ROWS = 60;

/** Cuts lines at upright rules, and at gaps that are wide for a cell, whose text is seldom justified. */
export function segmentsOf({ lines, down }: TableArea): Line[] {
  const lefts = lines.map(({ left }) => left);
  // A full cell comes close to the next, which still opens where those of other rows do.
  const opensColumn = (word: Word): boolean => lefts.filter((left) => Math.abs(left - word.left) < 0.3).length >= 2;
  return lines.flatMap((line) => {
    const rules = down.filter((rule) => sharedHeight(rule, line) > heightOf(line) / 2);
    const groups: Word[][] = [];
    for (const word of line.words) {
      const group = groups.at(-1);
      const last = group?.at(-1);
      const isRuled = last && rules.some((rule) => rule.left > middleX(last) && rule.left < middleX(word));
      const isMarker =
        last &&
        group?.length === 1 &&
        (BULLET.test(last.text) || (NUMBERING.test(last.text) && /[.)]$/.test(last.text)));
      const gap = last ? (word.left - last.right) / line.size : 0;
      const isApart = gap > 0.8 || (gap > 0.36 && opensColumn(word));
      if (!group || isRuled || (isApart && !isMarker)) groups.push([word]);
      else group.push(word);
    }
    return groups.length > 1 ? groups.map(lineOf) : [line];
  });
}

/** Whether a segment lies over two cells of another row, or between them with nothing of its own row over either. */
function bridges(segment: Line, own: readonly Line[], row: readonly Line[]): boolean {
  return row.some((right, index) => {
    const left = row[index - 1];
    if (!left) return false;
    if (sharedWidth(segment, left) > 0 && sharedWidth(segment, right) > 0) return true;
    const middle = (left.right + right.left) / 2;
    const isAlone = own.every(
      (other) => other === segment || (sharedWidth(other, left) <= 0 && sharedWidth(other, right) <= 0),
    );
    return (
      index > 1 && isAlone && Math.abs(segment.left - left.left) > 2 && segment.left < middle && segment.right > middle
    );
  });
}

/** Where text stands in columns, leaving out what spans them. */
function textColumns(segments: readonly Line[]): Box[] {
  const all = rowsOf(segments);
  // Cells that are centred from top to bottom stand beside each other without sharing a baseline.
  const isBeside = (line: Line): boolean =>
    segments.some((other) => sharedHeight(line, other) > 0 && sharedWidth(line, other) < 0);
  const sample = all.filter((row) => row.length > 1).slice(0, SAMPLE_ROWS);
  const plain = all.flatMap((own) =>
    own.filter(
      (segment) =>
        (own.length > 1 || isBeside(segment)) &&
        sample.filter((row) => bridges(segment, own, row)).length < Math.max(1, sample.length / 4),
    ),
  );
  const flat = plain.map((line) => ({ left: line.left, right: line.right, top: 0, bottom: 0, line }));
  const columns = clusters(flat, 2)
    .sort((a, b) => a.left - b.left)
    .map(({ items }) => items.map(({ line }) => line));
  for (let index = columns.length - 1; index > 0; index -= 1) {
    const [left = [], right = []] = columns.slice(index - 1, index + 1);
    // A header need not stand straight over its cells, and `(95% CI)` without a header belongs to the value before it.
    const isStaggered = !left.some((one) => right.some((other) => sharedHeight(one, other) > 0));
    if (isStaggered || right.every(({ text }) => /^\([\d.−-]+[,–] ?[\d.−-]+\)$/.test(text)))
      columns.splice(index - 1, 2, [...left, ...right]);
  }
  return columns.map(around);
}

/** The x of a table's sides, and of each border between its columns. */
export function bordersOf(area: TableArea, segments: readonly Line[]): number[] {
  const inner = area.down.filter((rule) => rule.left > area.left + SAME_BORDER && rule.left < area.right - SAME_BORDER);
  const ruled = clusters(
    inner.map((rule) => ({ ...rule, top: 0, bottom: 0 })),
    SAME_BORDER,
  )
    .map(middleX)
    .sort((a, b) => a - b);
  const edges = [area.left, ...ruled, area.right];
  const spaced = edges.slice(1).flatMap((right, index) => {
    const within = segments.filter(
      (line) => line.left >= (edges[index] ?? 0) - SAME_BORDER && line.right <= right + SAME_BORDER,
    );
    const rows = rowsOf(within);
    if (ruled.length > 0 && rows.filter((row) => row.length > 1).length < Math.max(3, rows.length / 2)) return [];
    const columns = textColumns(within);
    return columns.slice(1).map((column, before) => (column.left + (columns[before]?.right ?? 0)) / 2);
  });
  return [...edges, ...spaced].sort((a, b) => a - b);
}
