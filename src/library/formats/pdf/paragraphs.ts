import type { Figure } from "./figures.js";
import { type Box, commonest, middleX, sum, widthOf } from "./geometry.js";
import { BULLET, type Line, NUMBERING } from "./lines.js";
import type { Area, Column } from "./reading-order.js";
import type { TableArea } from "./table-areas.js";
import { endsOpen, endsSentence, isCaption, startsLow, wording } from "./wording.js";
import type { Word } from "./words.js";

export interface Paragraph {
  kind: "paragraph";
  lines: Line[];
  page: number;
  /** Of its first line, from the left of its column. */
  indent: number;
  /** The bullet or number that opens it. */
  marker: Word | null;
  /** Whether its last line ran to the edge of its column. */
  isFull: boolean;
  column: Column;
}

export type Part = Paragraph | ((TableArea | Figure) & { page: number });

/** How some words are set, where nearly all of them are set so. */
export function lookOf(words: readonly Word[]): { bold: boolean; italic: boolean; underlined: boolean } {
  const lettered = words.filter((word) => !word.script && /[\p{L}\d]/u.test(word.text));
  const length = sum(lettered, (word) => word.text.length);
  const most = (has: (word: Word) => boolean): boolean =>
    sum(lettered, (word) => (has(word) ? word.text.length : 0)) > length * 0.88;
  return {
    bold: most(({ font }) => font.bold),
    italic: most(({ font }) => font.italic),
    underlined: most((word) => word.underlined),
  };
}

export const textOf = ({ lines }: { lines: readonly Line[] }): string => lines.map((line) => line.text).join(" ");

function markerOf({ words: [first, second] }: Line): Word | null {
  if (!first || !second) return null;
  if (/^[•●○◦▪■➢➤►]$/.test(first.text)) return first;
  // A line may open with a value: `8.7 years`.
  if (/\d\.\d+$/.test(first.text) && !/^\p{Lu}(?!y$)/u.test(second.text)) return null;
  return second.spaced && !first.script && (BULLET.test(first.text) || NUMBERING.test(first.text)) ? first : null;
}

/** Whether the first word of `next` had room at the end of `line`, so that the writer ended the line. */
export function hadRoom(line: Box & { size: number }, next: Line, edge: number, spare = 1): boolean {
  const end = next.words.findIndex((word, index) => index > 0 && word.spaced);
  const word = next.words.at(end < 0 ? -1 : end - 1);
  const width = /^\p{Script=Han}/u.test(next.text) ? next.size : (word?.right ?? 0) - next.left;
  return line.right + width + line.size * spare < edge;
}

/** What a label puts after a sentence: `(2.3, 5.1)`. */
const SECTIONS_CITED = /^\([\d., ]+\)$/;

interface Setting {
  /** The usual distance between baselines, in font sizes. */
  pitch: number;
  bodySize: number;
}

/** The right edge of the text about a line. A quotation or a box may be narrower than its column. */
function edgeAt(column: Column, index: number): number {
  const edge = Math.max(...column.lines.slice(Math.max(0, index - 4), index + 4).map((line) => line.right));
  return edge > column.left + widthOf(column) * 0.72 ? edge : column.right;
}

function breaksBefore(
  line: Line,
  next: Line | undefined,
  open: Paragraph,
  edge: number,
  { pitch, bodySize }: Setting,
): boolean {
  const [first, last] = [open.lines[0] ?? line, open.lines.at(-1) ?? line];
  // A browser moves lines apart to make room for raised and lowered text.
  const hasScript =
    line.words.some(({ script }) => script === "raised") || last.words.some(({ script }) => script === "lowered");
  const distance = (line.baseline - last.baseline) / line.size - (hasScript ? 0.2 : 0);
  const [isClosed, isLow, isShort] = [endsSentence(last.text), startsLow(line.text), hadRoom(last, line, edge)];
  const isDisplay = line.size > bodySize * 1.15;
  if (Math.abs(line.size - last.size) > 0.7) return isClosed || !isLow || isShort || distance > 2;
  if (distance > (isDisplay ? Math.max(pitch * 1.22, 1.6) : pitch * (isLow && !isClosed && !isShort ? 1.7 : 1.22)))
    return true;
  if (line.words[0]?.script === "raised" && /^\S{1,2}$/.test(line.words[0].text) && line.size < bodySize) return true;

  const marker = markerOf(line);
  const isSibling = open.marker && marker && Math.abs(marker.left - open.marker.left) < line.size * 0.8;
  const isSign = marker && !/^[\w(–—[-]/.test(marker.text);
  if (marker && (isSign || isSibling || isClosed || isShort || line.left > last.left + line.size * 2)) return true;
  if (isCaption(line.text) && (isClosed || isShort)) return true;
  if (open.lines.length === 1 && isCaption(last.text) && last.text.length < 20) return false;

  const [above, own] = [lookOf(last.words), lookOf(line.words)];
  const changes = above.bold !== own.bold || above.italic !== own.italic || above.underlined !== own.underlined;
  if (/^[-–—]{3}/.test(line.text) || /[-–—]{3}$/.test(last.text)) return true;
  if (
    changes &&
    open.lines.length === 1 &&
    !open.marker &&
    (isShort || !isLow) &&
    !endsOpen(last.text) &&
    (above.bold || (isShort && (above.italic || above.underlined)))
  )
    return true;
  if (isLow && !isClosed) return open.marker !== null && line.left < first.left - line.size;
  if (SECTIONS_CITED.test(line.text)) return false;
  const isInLine =
    Math.abs(middleX(line) - middleX(last)) < line.size || Math.abs(line.left - last.left) < line.size * 3;
  if (isDisplay && !changes) return !isInLine || /^\d+ \p{Lu}/u.test(line.text);
  if (endsOpen(last.text)) return false;
  const shift = (line.left - last.left) / line.size;
  const hangs = open.lines.length === 1 && open.marker !== null;
  const standsAlone =
    next !== undefined && !endsSentence(line.text) && !startsLow(next.text) && hadRoom(line, next, edge, 5);
  if (last.text.endsWith("?") && wording("question").test(first.text)) return true;
  if (isClosed)
    return (
      isShort || standsAlone || changes || (shift > 0.6 && !hangs) || (shift < -0.6 && (open.lines.length > 1 || hangs))
    );
  const leavesItem = open.marker !== null && shift < -0.6;
  return leavesItem || hadRoom(last, line, edge, changes ? 1 : 3.5);
}

function paragraphsIn(column: Column, page: number, setting: Setting): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const [index, line] of column.lines.entries()) {
    const open = paragraphs.at(-1);
    const isFull = line.right > column.right - Math.max(line.size * 5, widthOf(column) * 0.2);
    if (open && !breaksBefore(line, column.lines[index + 1], open, edgeAt(column, index), setting)) {
      open.lines.push(line);
      open.isFull = isFull;
    } else
      paragraphs.push({
        kind: "paragraph",
        lines: [line],
        page,
        indent: line.left - column.left,
        marker: markerOf(line),
        isFull,
        column,
      });
  }
  return paragraphs;
}

/** Whether a paragraph at the head of a column is the rest of one that ended another. In doubt, it is not. */
function goesOn(open: Paragraph, next: Paragraph): boolean {
  const [last, first] = [open.lines.at(-1), next.lines[0]];
  if (!last || !first || next.marker || endsSentence(last.text) || isCaption(first.text)) return false;
  if (lookOf(last.words).bold !== lookOf(first.words).bold) return false;
  const forbids = wording("prohibition").test(textOf({ lines: open.lines.slice(-2) }));
  if (/\p{L}-$/u.test(last.text)) return open.isFull || startsLow(first.text);
  if (startsLow(first.text))
    return (
      open.isFull || (!forbids && !hadRoom(last, first, open.column.right, 5)) || (!forbids && endsOpen(last.text))
    );
  if (forbids || !open.isFull || (lookOf(first.words).bold && !endsOpen(last.text))) return false;
  const opensWithAcronym =
    /^\S*\p{Lu}\S*\p{Lu}\S* \p{Ll}/u.test(first.text) && open.lines.length > 1 && !open.marker && next.indent < 2;
  if (opensWithAcronym) return true;
  return endsOpen(last.text) || /^[\d([<>≤≥\p{Script=Han}]/u.test(first.text) || /\([^)]*$/.test(last.text);
}

/** The paragraph that a new column may go on with. Captions, tables and small print may stand between. */
function lastOpen(parts: readonly Part[], next: Paragraph): Paragraph | undefined {
  const size = next.lines[0]?.size ?? 0;
  const isSideNote = (part: Paragraph): boolean =>
    part.page === next.page && widthOf(part.column) < widthOf(next.column) * 0.6 && !part.isFull;
  return parts.slice(-40).findLast((part, index, recent): part is Paragraph => {
    if (part.kind !== "paragraph" || part.page < next.page - 3 || isSideNote(part)) return false;
    if (isCaption(textOf(part)) && recent[index + 1]?.kind === "table") return false;
    const own = part.lines.at(-1)?.size ?? 0;
    return (
      own > size - 0.4 && !(isCaption(textOf(part)) && (endsSentence(textOf(part)) || !part.isFull || own > size + 0.4))
    );
  });
}

function pitchOf(columns: readonly Column[]): number | undefined {
  const pitches = columns.flatMap(({ lines }) =>
    lines.flatMap((line, index) => {
      const above = lines[index - 1];
      const wraps = above?.size === line.size && startsLow(line.text) && !endsSentence(above.text);
      return wraps ? [Math.round(((line.baseline - above.baseline) / line.size) * 20) / 20] : [];
    }),
  );
  return commonest(
    pitches.filter((pitch) => pitch < 2.6),
    (pitch) => pitch,
  );
}

const isColumn = (area: Area): area is Column => area.kind === "column";

/** Cuts columns into paragraphs, and joins those that run from one column or page into the next. */
export function partsOf(pages: readonly { page: number; areas: Area[] }[], bodySize: number): Part[] {
  const usualPitch = pitchOf(pages.flatMap(({ areas }) => areas.filter(isColumn))) ?? 1.3;
  const parts: Part[] = [];
  for (const { page, areas } of pages) {
    for (const area of areas) {
      if (!isColumn(area)) {
        parts.push({ ...area, page });
        continue;
      }
      const pitch = (area.lines.length > 5 && pitchOf([area])) || usualPitch;
      let isAtHead = true;
      for (const paragraph of paragraphsIn(area, page, { pitch, bodySize })) {
        const open = isAtHead ? lastOpen(parts, paragraph) : undefined;
        const size = paragraph.lines[0]?.size ?? 0;
        if (
          open &&
          open.column !== area &&
          Math.abs((open.lines.at(-1)?.size ?? 0) - size) < 0.4 &&
          goesOn(open, paragraph)
        ) {
          open.lines.push(...paragraph.lines);
          Object.assign(open, { isFull: paragraph.isFull, column: area });
        } else parts.push(paragraph);
        isAtHead &&= size < bodySize - 0.4 || isCaption(textOf(paragraph));
      }
    }
  }
  return parts;
}
