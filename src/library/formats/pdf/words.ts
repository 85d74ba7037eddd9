import { characterOf } from "./characters.js";
import { type Font, fontOf } from "./fonts.js";
import type { Box } from "./geometry.js";
import type { Pdfium } from "./pdfium.js";
import type { Sheet } from "./sheet.js";

/** Characters of one font on one baseline, with no space among them. `mg/m²` is two words. */
export interface Word extends Box {
  text: string;
  sheet: Sheet;
  baseline: number;
  size: number;
  font: Font;
  /** Its place in the order in which the file draws the page. */
  order: number;
  /** Whether a space comes before it. */
  spaced: boolean;
  /** Set once its line is known. */
  script: "raised" | "lowered" | null;
  underlined: boolean;
}

interface Setting {
  sheet: Sheet;
  size: number;
  font: Font;
}

/** Shares of the font's size. Fonts state their own ascent and descent too wildly to be used. */
const [ASCENT, DESCENT] = [0.78, 0.2];

/** A gap wider than this share of the font's size is a space. A thin space is a sixth. */
export const SPACE = 0.125;

/** Text that runs askew by more than this slope is a watermark or a chart's label. */
const GREATEST_SLOPE = 0.1;

/** Text smaller than this many points cannot be read on the page. */
const LEAST_SIZE = 2;

/** FPDF_TEXTRENDERMODE_FILL_STROKE, with which word processors embolden a font that has no bold. */
const OUTLINED = 2;

const isSpace = (code: number): boolean =>
  code === 0x20 ||
  code === 0x09 ||
  code === 0xa0 ||
  (code >= 0x2000 && code <= 0x200a) ||
  code === 0x202f ||
  code === 0x3000;

/** `。`, `！` and `？` end a sentence with no space, and a passage's regions can only end where a word does. */
const CHINESE_STOPS = [0x3002, 0xff01, 0xff1f];

function settings(pdfium: Pdfium, text: number, sheets: readonly Sheet[]) {
  const { call, scratch } = pdfium;
  const fonts = new Map<number, Font>();
  return (index: number, object: number): Setting | null => {
    call.FPDFText_GetMatrix(text, index, scratch);
    const scale = call.FPDFText_GetFontSize(text, index);
    const [a, b, c, d] = [pdfium.float(0) * scale, pdfium.float(1) * scale, pdfium.float(2), pdfium.float(3)];
    const size = Math.round((Math.abs((a * d - b * c) * scale) / Math.hypot(a, b)) * 10) / 10;
    const sheet = sheets.find(
      ({ matrix: m }) => Math.abs(a * m[1] + b * m[3]) < (a * m[0] + b * m[2]) * GREATEST_SLOPE,
    );
    if (!sheet || !(size >= LEAST_SIZE)) return null;
    const handle = call.FPDFTextObj_GetFont(object);
    const isOutlined = call.FPDFTextObj_GetTextRenderMode(object) === OUTLINED;
    const isSlanted = Math.abs(a * c + b * d) > 0.15 * Math.abs(a * d - b * c);
    const key = handle * 4 + Number(isOutlined) * 2 + Number(isSlanted);
    let font = fonts.get(key);
    if (!font) {
      const plain = fontOf(pdfium, handle);
      font = { ...plain, bold: plain.bold || isOutlined, italic: plain.italic || isSlanted };
      fonts.set(key, font);
    }
    return { sheet, size, font };
  };
}

/** Raised figures are about this share of the size of the others. */
const RAISED_SIZE = 0.65;

/** How far over its baseline a glyph must begin, in font sizes, to be a raised form of its character. */
function leastRise(code: number): number {
  const isLetterOrFigure = (code >= 0x30 && code <= 0x39) || (code >= 0x61 && code <= 0x7a);
  if (isLetterOrFigure || code === 0x2c) return 0.2;
  return code === 0x2d || code === 0x2013 || code === 0x2212 ? 0.45 : Infinity;
}

/** OpenType's superior figures have the code, size and baseline of plain ones, so `10⁹` would read `109`. Only their ink tells. */
function isRaisedGlyph(
  pdfium: Pdfium,
  text: number,
  index: number,
  code: number,
  at: Setting,
  baseline: number,
): boolean {
  const least = leastRise(code);
  if (least === Infinity) return false;
  const { scratch } = pdfium;
  const m = at.sheet.matrix;
  pdfium.call.FPDFText_GetCharBox(text, index, scratch, scratch + 8, scratch + 16, scratch + 24);
  const one = m[1] * pdfium.double(0) + m[3] * pdfium.double(2) + m[5];
  const other = m[1] * pdfium.double(1) + m[3] * pdfium.double(3) + m[5];
  const rise = (baseline - Math.max(one, other)) / at.size;
  return rise > least && rise < 0.8 && Math.abs(one - other) < at.size * RAISED_SIZE;
}

/** The words that show on a page, in the order in which the file draws them. `text` is PDFium's text page. */
export function wordsOf(pdfium: Pdfium, text: number, sheets: readonly Sheet[]): Word[] {
  const { call, scratch } = pdfium;
  const settingAt = settings(pdfium, text, sheets);
  const words: Word[] = [];
  let word: Word | undefined;
  let setting: Setting | null = null;
  let [lastObject, spaced] = [0, false];
  for (let index = 0, count = call.FPDFText_CountChars(text); index < count; index += 1) {
    const code = call.FPDFText_GetUnicode(text, index);
    const isUnmapped = code < 0x20 && call.FPDFText_HasUnicodeMapError(text, index) === 1;
    if (!isUnmapped && isSpace(code)) spaced = true;
    if (!isUnmapped && (isSpace(code) || code === 0x0a || code === 0x0d)) continue;
    const object = call.FPDFText_GetTextObject(text, index);
    if (object !== lastObject) setting = object ? settingAt(index, object) : null;
    lastObject = object;
    if (!setting) continue;

    const { sheet, font } = setting;
    const m = sheet.matrix;
    call.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
    const left = m[0] * pdfium.double(0) + m[2] * pdfium.double(1) + m[4];
    const origin = m[1] * pdfium.double(0) + m[3] * pdfium.double(1) + m[5];
    if (left < -1 || left > sheet.width || origin < 0 || origin > sheet.height + 1) continue;
    const isRaised = !isUnmapped && isRaisedGlyph(pdfium, text, index, code, setting, origin);
    const size = isRaised ? setting.size * RAISED_SIZE : setting.size;
    const baseline = isRaised ? origin - size / 2 : origin;
    call.FPDFText_GetLooseCharBox(text, index, scratch);
    const across = Math.max(m[0] * pdfium.float(0), m[0] * pdfium.float(2));
    const right = Math.max(left, across + Math.max(m[2] * pdfium.float(1), m[2] * pdfium.float(3)) + m[4]);
    const character = characterOf(isUnmapped ? 0 : code, font, (right - left) / size);
    if (!character) continue;

    const isAlike = word?.font === font && word.size === size && word.sheet === sheet;
    const isNext = word && left >= word.left - 1 && left - word.right < size * SPACE;
    if (word && isAlike && isNext && !spaced && Math.abs(word.baseline - baseline) < size / 10) {
      word.text += character;
      word.right = Math.max(word.right, right);
    } else {
      const [top, bottom] = [baseline - size * ASCENT, baseline + size * DESCENT];
      const order = words.length;
      word = {
        text: character,
        left,
        top,
        right,
        bottom,
        sheet,
        baseline,
        size,
        font,
        order,
        spaced,
        script: null,
        underlined: false,
      };
      words.push(word);
    }
    spaced = false;
    if (code > 0x3000 && CHINESE_STOPS.includes(code)) word = undefined;
  }
  return words;
}
