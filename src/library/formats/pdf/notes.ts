import { unreadable } from "../../limits.js";
import type { Block } from "../../passages/blocks.js";
import { UNKNOWN } from "./characters.js";
import { type Box, heightOf, holdsMiddle, sum, widthOf } from "./geometry.js";
import type { Page } from "./pages.js";
import { type Part, textOf } from "./paragraphs.js";
import { isFigureCaption, wording } from "./wording.js";

/** A scanner or a fax may stamp a line of real text on its picture. */
const LONGEST_STAMP = 80;

const lengthOf = ({ lines }: Page): number => sum(lines, ({ text }) => text.length);

/** A blank page has no text either, but there nothing is lost. */
function isScanned(page: Page): boolean {
  const { shapes, sheet } = page;
  const pictured = sum(
    shapes.filter(({ kind }) => kind === "picture"),
    (shape) => widthOf(shape) * heightOf(shape),
  );
  if (page.lines.length === 0) return pictured > 0 || shapes.length > 0;
  return lengthOf(page) <= LONGEST_STAMP && pictured > sheet.width * sheet.height * 0.6;
}

/** A smaller share of the page is a logo or a signature. */
const LEAST_PICTURE = 0.05;

/** A pasted table or diagram. A picture with text on it is a background, or a scan that has been through OCR. */
function hasBarePicture(page: Page): boolean {
  const { shapes, sheet, lines } = page;
  const isLarge = (box: Box): boolean => widthOf(box) * heightOf(box) > sheet.width * sheet.height * LEAST_PICTURE;
  const isBare = (box: Box): boolean => !lines.some((line) => holdsMiddle(box, line));
  return !isScanned(page) && shapes.some((shape) => shape.kind === "picture" && isLarge(shape) && isBare(shape));
}

export function checkText(pages: readonly Page[]): void {
  if (pages.every((page) => page.lines.length === 0 || isScanned(page))) {
    const scanned = pages.filter(isScanned).map(({ sheet }) => sheet.page);
    throw unreadable(
      scanned.length > 0 ? `it is scanned, with no text on ${named(scanned)}; run OCR on it first` : "it has no text",
    );
  }
  const unknown = sum(pages, ({ lines }) => sum(lines, ({ text }) => text.split(UNKNOWN).length - 1));
  if (unknown > sum(pages, lengthOf) / 4)
    throw unreadable("its fonts do not say which letters they show; run OCR on it first");
}

/** `page 3`, `pages 2, 5–9` */
function named(pages: readonly number[]): string {
  const all = new Set(pages.toSorted((a, b) => a - b));
  const ranges = [...all]
    .filter((page) => !all.has(page - 1))
    .map((first) => {
      let last = first;
      while (all.has(last + 1)) last += 1;
      return last > first + 1 ? `${first}–${last}` : last > first ? `${first}, ${last}` : `${first}`;
    });
  return `${all.size > 1 ? "pages" : "page"} ${ranges.join(", ")}`;
}

/** What could not be read, each as a clause. */
export function notesOn(pages: readonly Page[], parts: readonly Part[], blocks: readonly Block[]): string[] {
  const flowcharts = parts
    .filter((part) => {
      if (part.kind === "figure") return part.isFlowchart;
      const text = part.kind === "paragraph" ? textOf(part) : "";
      return isFigureCaption(text) && wording("flowchart").test(text.slice(0, 120));
    })
    .map(({ page }) => page);
  const pictures = parts
    .filter((part) => part.kind === "figure" && !flowcharts.includes(part.page))
    .map(({ page }) => page);
  const bare = pages
    .filter(hasBarePicture)
    .map(({ sheet }) => sheet.page)
    .filter((page) => !flowcharts.includes(page) && !pictures.includes(page));
  const unknown = blocks.flatMap(({ text, places = [] }) =>
    text.includes(UNKNOWN)
      ? places.filter(({ start, end }) => text.slice(start, end).includes(UNKNOWN)).map(({ page }) => page)
      : [],
  );
  const notes: [number[], (where: string, isOne: boolean) => string][] = [
    [
      pages.filter(isScanned).map(({ sheet }) => sheet.page),
      (where, isOne) => `${where} ${isOne ? "has" : "have"} no text (scanned, or a picture)`,
    ],
    [flowcharts, (where, isOne) => `${where} ${isOne ? "has" : "have"} a flowchart whose arrows were not read`],
    [pictures, (where) => `only the captions of the figures on ${where} were read`],
    [bare, (where, isOne) => `${where} ${isOne ? "has" : "have"} a picture, which was not read`],
    [unknown, (where) => `signs that the file does not name, on ${where}, are shown as ${UNKNOWN}`],
  ];
  return notes
    .filter(([numbers]) => numbers.length > 0)
    .map(([numbers, note]) => note(named(numbers), new Set(numbers).size === 1));
}
