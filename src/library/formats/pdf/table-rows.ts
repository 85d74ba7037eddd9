import { type Box, median, strips } from "./geometry.js";
import type { Line } from "./lines.js";
import { hadRoom } from "./paragraphs.js";
import { endsOpen, startsLow } from "./wording.js";

/** A line within a table, with the first and last column that it covers. */
export interface Entry extends Box {
  line: Line;
  first: number;
  last: number;
}

/** `64 (4%)`, `< 0.001`, `75 mg/m2` */
const opensWithFigure = ({ text }: Line): boolean => /^[<>≤≥±−–-]? ?\d/.test(text);

/** Whether a line surely goes on from the one above it in its column. */
function wraps(above: Line, line: Line, edge: number): boolean {
  if (endsOpen(above.text) && above.text.length > 1) return true;
  if (/^[([]/.test(line.text)) return !/^[([]/.test(above.text);
  return startsLow(line.text) && !hadRoom(above, line, edge, 0.3);
}

function opensRow(
  items: readonly Entry[],
  row: readonly Entry[],
  edges: readonly number[],
  gap: "wide" | "tight" | "even",
): boolean {
  const aboveOf = (entry: Entry): Line | undefined =>
    row.findLast((other) => other.first <= entry.last && other.last >= entry.first)?.line;
  const fresh = items.filter((entry) => {
    const above = aboveOf(entry);
    return !above || !wraps(above, entry.line, edges[entry.last] ?? 0);
  });
  const lead = fresh.find(({ first }) => first === 0);
  const repeatsFigure = fresh.some(
    (entry) =>
      entry.first > 0 && opensWithFigure(entry.line) && opensWithFigure(aboveOf(entry) ?? { ...entry.line, text: "" }),
  );
  if (repeatsFigure && (lead || (gap === "wide" && items.some(({ first }) => first === 0)))) return true;
  if (!lead)
    return (
      items.some(aboveOf) && (gap === "wide" || (gap === "even" && items.length > 1)) && fresh.length === items.length
    );
  if (gap === "wide") return true;
  const above = aboveOf(lead);
  const isSetApart =
    above && (above.font !== lead.line.font || above.words[0]?.underlined !== lead.line.words[0]?.underlined);
  if (isSetApart) return true;
  if (gap === "tight")
    return (
      row.every(({ first }) => first === 0) && items.length > 1 && !!above && hadRoom(above, lead.line, edges[0] ?? 0)
    );
  // `Docetaxel` under `Paclitaxel` is a row, even beside cells that open in lower case.
  return (
    fresh.length === items.length ||
    (items.length > 1 && !!above && hadRoom(above, lead.line, edges[0] ?? 0)) ||
    fresh.length > 1
  );
}

/**
 * Cuts what stands between two rules into rows. `edges` is the right edge of the text in each column.
 * Where rules part the rows, only a plain list of names and values is cut.
 */
export function rowsIn(entries: readonly Entry[], edges: readonly number[], isRuled: boolean): Entry[][] {
  const levels = strips(entries, 2.5);
  const baselines = levels.map(({ items }) => items.map(({ line }) => line.baseline));
  const pitches = baselines.map((own, index) => Math.min(...own) - Math.max(...(baselines[index - 1] ?? [-Infinity])));
  const widePitch = Math.min(...pitches) + median(entries.map(({ line }) => line.size)) * 0.2;
  const full = levels.flatMap(({ items }, index) =>
    index > 0 && items.length > 1 && items.some(({ first, line }) => first === 0 && !startsLow(line.text))
      ? [index]
      : [],
  );
  const isSpaced = full.filter((index) => (pitches[index] ?? 0) > widePitch).length > full.length / 2;
  const rows: Entry[][] = [];
  for (const [index, { items }] of levels.entries()) {
    const row = rows.at(-1);
    const gap = (pitches[index] ?? 0) > widePitch ? "wide" : isSpaced ? "tight" : "even";
    if (!row || opensRow(items, row, edges, gap)) rows.push([...items]);
    else row.push(...items);
  }
  const isValue = ({ first, line }: Entry): boolean =>
    first > 0 && (opensWithFigure(line) || /^\S{1,5}$/.test(line.text));
  const listed = rows.filter((row) => row.some(({ first }) => first === 0) && row.some(isValue));
  const isList = listed.length >= 2 && listed.length >= rows.length * 0.6;
  return isRuled && !isList ? [entries.slice()] : rows;
}
