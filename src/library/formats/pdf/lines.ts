import type { Font } from "./fonts.js";
import { around, type Box, commonest, stretch } from "./geometry.js";
import { SPACE, type Word } from "./words.js";

/** Words that follow each other on one baseline. A gutter, or the gap between two cells, ends it. */
export interface Line extends Box {
  words: Word[];
  /** With raised and lowered text flat, so only for telling what the line is. */
  text: string;
  baseline: number;
  size: number;
  font: Font;
  order: number;
}

/** The widest gap within a line, as a share of the font's size: between words drawn in turn, and between any others. */
const GAP = { inTurn: 1, apart: 0.55 };

/** A bullet: `•`, `–`, or Word's `o` of the second level. */
export const BULLET = /^[•·●○◦▪■□▫◆◇♦➢➤►▶‣⁃∙\uFFFD–—*o-]$/u;

/** What numbers an item or a heading: `3.`, `(b)`, `iv)`, `[12]`, `2.1`. */
export const NUMBERING = /^(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)]|\[\d{1,3}\]|\d{1,2}(?:\.\d{1,2})+\.?)$/;

/** `Table 1:`, without its space. */
const CAPTION_LABEL = /^(?:table|figure|fig\.)\d{1,3}[.:]?$/i;

/** The farthest that a bullet or number stands from its text, in font sizes. Word's usual tab is 36 points. */
const MARKER_REACH = 3.6;

export function lineOf(words: Word[]): Line {
  const size =
    commonest(
      words,
      (word) => word.size,
      (word) => word.text.length * word.size ** 3,
    ) ?? 0;
  const main = words.filter((word) => word.size === size);
  const baseline =
    commonest(
      main,
      (word) => Math.round(word.baseline * 4) / 4,
      (word) => word.text.length,
    ) ?? 0;
  let [text, order] = ["", Infinity];
  let previous: Word | undefined;
  for (const word of words) {
    const rise = (baseline - word.baseline) / size;
    const isSmall = word.size < size * 0.9;
    word.script = rise > (isSmall ? 0.15 : 0.25) ? "raised" : isSmall && rise < -0.08 ? "lowered" : null;
    if (previous) {
      const gap = (word.left - previous.right) / size;
      // PDFium guesses a space wherever the baseline moves, and a space may be drawn under the next letter.
      const isWritten = word.spaced && word.order === previous.order + 1 && (gap > 0.05 || previous.font.italic);
      word.spaced = gap > SPACE || isWritten;
    }
    text += previous && word.spaced ? ` ${word.text}` : word.text;
    order = Math.min(order, word.order);
    previous = word;
  }
  const font = commonest(
    main,
    (word) => word.font,
    (word) => word.text.length,
  ) ?? { name: "", bold: false, italic: false };
  const { left, right } = around(words);
  const { top, bottom } = main.find((word) => !word.script) ?? around(main);
  return { left, top, right, bottom, words, text, baseline, size, font, order };
}

interface Growing extends Box {
  words: Word[];
  last: Word;
  /** Its largest word, which gives the baseline. */
  main: Word;
}

/** How far a word is off a line's baseline, or null if it cannot be the line's next. */
function misfit({ words, last, main, right }: Growing, word: Word): number | null {
  const size = Math.max(main.size, word.size);
  const gap = (word.left - right) / size;
  const shift = Math.abs(word.baseline - main.baseline) / size;
  if (gap > MARKER_REACH || shift > 0.62) return null;
  const ratio = Math.min(main.size, word.size) / size;
  if (ratio < 0.4 || (shift > 0.3 && gap > 0.45) || (shift > 0.47 && ratio > 0.9)) return null;
  const isInTurn = word.order === last.order + 1;
  if (gap <= (isInTurn ? GAP.inTurn : GAP.apart)) return shift;
  if (words.length > 3) return null;
  const label = words.map(({ text }) => text).join("");
  const numbersHeading = /^\d{1,2}$/.test(label) && last.font.bold && word.font === last.font;
  const isMarker =
    BULLET.test(label) || (isInTurn && (NUMBERING.test(label) || numbersHeading || CAPTION_LABEL.test(label)));
  return isMarker && /[\p{L}\d]/u.test(word.text) && !/^[\d.,%()]+$/.test(word.text) ? shift : null;
}

/** Some makers embolden or shade a word by drawing it twice. */
function isOverprint({ last }: Growing, word: Word): boolean {
  return last.text === word.text && Math.abs(last.left - word.left) < word.size / 8;
}

/** A list's marker may be larger than its text, and off its baseline. */
function opensWithMarker({ main, last }: Growing): boolean {
  return last.left - main.right > main.size / 3 && (BULLET.test(main.text) || /^\d{1,2}\.?$/.test(main.text));
}

/** Points of height that share a list of lines, so that a word is tried against few. */
const BAND = 8;

/** Joins words by where they stand, whatever the order in which they were drawn. */
export function linesOf(words: readonly Word[]): Line[] {
  const bands = new Map<number, Growing[]>();
  for (const word of words.toSorted((a, b) => a.left - b.left)) {
    const band = Math.round(word.baseline / BAND);
    let best: Growing | undefined;
    let least = Infinity;
    for (let near = band - 1; near <= band + 1; near += 1) {
      for (const line of bands.get(near) ?? []) {
        const off = misfit(line, word);
        if (off !== null && off <= least) [best, least] = [line, off];
      }
    }
    if (!best) {
      const lines = bands.get(band) ?? [];
      const { left, top, right, bottom } = word;
      lines.push({ left, top, right, bottom, words: [word], last: word, main: word });
      bands.set(band, lines);
    } else if (!isOverprint(best, word)) {
      best.words.push(word);
      best.last = word;
      if (word.size > best.main.size || (best.words.length === 2 && opensWithMarker(best))) best.main = word;
      stretch(best, word);
    }
  }
  return [...bands.values()].flat().map((line) => lineOf(line.words));
}

/** Groups lines by baseline, from the top down and each from the left. */
export function rowsOf(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    const first = row?.[0];
    // A footnote's mark may stand apart from its text, and higher.
    const reach = first && first.size < line.size * 0.9 && first.text.length <= 2 ? 0.6 : 0.35;
    if (row && first && line.baseline - first.baseline < Math.max(line.size, first.size) * reach) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** One line for each baseline. */
export function joinedRows(lines: readonly Line[]): Line[] {
  return rowsOf(lines).map((row) => (row.length === 1 && row[0] ? row[0] : lineOf(row.flatMap((line) => line.words))));
}
