import { tooMany } from "../../limits.js";
import { type Drawings, drawingsOf, type Shape } from "./drawings.js";
import { type Box, heightOf, isNear, sharedWidth, sum, widthOf } from "./geometry.js";
import { type Line, linesOf } from "./lines.js";
import { withLooseLinesJoined } from "./loose-lines.js";
import { type Pdfium, withPage } from "./pdfium.js";
import { type Sheet, sheetsOf } from "./sheet.js";
import { type Word, wordsOf } from "./words.js";

/** The text of one direction on a page, with the page's drawings turned to match. */
export interface Page extends Drawings {
  sheet: Sheet;
  lines: Line[];
}

/** A dense page has some 6,000 characters. */
export const PDF_LIMITS = { pages: 2000, characters: 6_000_000, charactersOnPage: 100_000 };

/** Text in a second direction is a turned table if it has this many lines, and otherwise a stamp or an axis. */
const LEAST_TURNED_LINES = 8;

/** More dots on a page are a chart's. */
const MOST_BULLETS = 150;

const TYPED_RULE = /^[_—–=-]{10,}$/;

/** Marks underlined words, and removes struck ones: they are what the author withdrew. Returns the other rules. */
function applyRules(words: Word[], rules: readonly Box[]): { words: Word[]; across: Box[] } {
  const struck = new Set<Word>();
  const across = rules.filter((rule) => {
    const over = words.filter(
      (word) =>
        rule.top > word.top && rule.top < word.bottom + word.size / 12 && sharedWidth(word, rule) > widthOf(word) / 2,
    );
    const [first, last] = [over.at(0), over.at(-1)];
    if (!first || !last || first.left - rule.left > first.size / 3 || rule.right - last.right > last.size * 0.7)
      return true;
    if (sum(over, widthOf) < widthOf(rule) * 0.7) return true;
    for (const word of over) {
      const rise = (word.baseline - rule.top) / word.size;
      if (rise > 0.18 && rise < 0.45 && word.size >= first.size) struck.add(word);
      else word.underlined = true;
    }
    return false;
  });
  return { words: struck.size > 0 ? words.filter((word) => !struck.has(word)) : words, across };
}

/** Browsers draw a list's bullets as small shapes, which no font holds. */
function drawnBullets(words: readonly Word[], shapes: readonly Shape[]): Word[] {
  const dots = shapes.filter((shape) => widthOf(shape) < 7 && Math.abs(widthOf(shape) - heightOf(shape)) < 0.5);
  return (dots.length > MOST_BULLETS ? [] : dots).flatMap((dot) => {
    const beside = words.filter(
      (word) => word.top < dot.top && word.bottom > dot.bottom && isNear(word, dot, word.size * 1.5),
    );
    const [word] = beside;
    if (!word || dot.kind === "tip" || widthOf(dot) > word.size / 2 || beside.some(({ left }) => left < dot.right))
      return [];
    return [{ ...word, text: "•", left: dot.left, right: dot.right, order: word.order - 1 }];
  });
}

function pagesAt(pdfium: Pdfium, handle: number, sheets: readonly Sheet[], all: readonly Word[]): Page[] {
  const directions = sheets
    .map((sheet) => ({ sheet, own: all.filter((word) => word.sheet === sheet) }))
    .sort((a, b) => b.own.length - a.own.length);
  return directions
    .filter(({ own }, index) => index === 0 || own.length >= LEAST_TURNED_LINES)
    .map(({ sheet, own }) => {
      const drawings = drawingsOf(pdfium, handle, sheet.matrix);
      const { words, across } = applyRules(own, drawings.across);
      const lines = withLooseLinesJoined(linesOf([...words, ...drawnBullets(words, drawings.shapes)]));
      const typed = lines.filter(({ text }) => TYPED_RULE.test(text));
      const rules = typed.map(({ left, right, baseline }) => ({ left, right, top: baseline, bottom: baseline }));
      return {
        ...drawings,
        across: [...across, ...rules],
        sheet,
        lines: lines.filter((line) => !typed.includes(line)),
      };
    })
    .filter(({ lines }, index) => index === 0 || lines.length >= LEAST_TURNED_LINES);
}

export function pagesOf(pdfium: Pdfium, document: number): Page[] {
  const { call } = pdfium;
  const count = call.FPDF_GetPageCount(document);
  if (count > PDF_LIMITS.pages) throw tooMany(PDF_LIMITS.pages, "pages");
  let characters = 0;
  return Array.from({ length: count }, (_unused, index) =>
    withPage(pdfium, document, index + 1, (handle) => {
      const text = call.FPDFText_LoadPage(handle);
      try {
        const onPage = call.FPDFText_CountChars(text);
        characters += onPage;
        if (onPage > PDF_LIMITS.charactersOnPage) throw tooMany(PDF_LIMITS.charactersOnPage, "characters on a page");
        if (characters > PDF_LIMITS.characters) throw tooMany(PDF_LIMITS.characters, "characters");
        const sheets = sheetsOf(pdfium, handle, index + 1);
        return pagesAt(pdfium, handle, sheets, wordsOf(pdfium, text, sheets));
      } finally {
        call.FPDFText_ClosePage(text);
      }
    }),
  ).flat();
}
