import { boilerplate } from "../../passages/boilerplate.js";
import { LONGEST_HEADING } from "../../passages/outline.js";
import { commonest } from "./geometry.js";
import { BULLET, type Line, lineOf } from "./lines.js";
import { lookOf, type Paragraph, type Part, textOf } from "./paragraphs.js";
import type { Bookmark } from "./properties.js";
import { endsOpen, isCaption, startsLow, wording } from "./wording.js";

export interface Heading {
  kind: "heading";
  lines: Line[];
  page: number;
  /** Its depth in the file's outline. */
  listed: number | null;
  /** The parts of its number: 2 for `5.1`. */
  numbered: number | null;
  /** How much its type stands out. */
  weight: number;
}

interface Body {
  size: number;
  fontName: string;
}

const LONGEST = { characters: 300, lines: 5, plainWords: 14, runInWords: 9 };

/** Fewer characters on a page, beside its tables, do not show the size of its text. */
const LEAST_PAGE_TEXT = 200;

/** `2 Dosage`, `5.1. Cardiomyopathy` */
const SECTION_NUMBER = /^(\d{1,2}(?:\.\d{1,2})*)\.? (?=[\p{Lu}“"]|\p{Ll}\p{Lu})/u;

/** A label puts the numbers of its sections after the stop: `…as a bolus. (2.2)`. */
const FULL_STOP = /[.;,!](?: \([\d., ]+\))?$/;

/** A title's letters, without its number, so that a bookmark and the printed line compare equal. */
export const letters = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\d. ]+|[^\p{L}\d]/gu, "");

/** The number of words at the start of a paragraph that spell `title`. */
function wordsSpelling(title: string, { lines }: Paragraph): number {
  let text = "";
  for (const [index, word] of lines
    .slice(0, LONGEST.lines)
    .flatMap((line) => line.words)
    .entries()) {
    text += word.text;
    const own = letters(text);
    if (own === title) return index + 1;
    if (!title.startsWith(own)) break;
  }
  return 0;
}

/** A paragraph's first words, and the rest. Closing signs stay with the first. */
function cutAfter(paragraph: Paragraph, count: number): [Line[], Line[]] {
  const [head, rest]: [Line[], Line[]] = [[], []];
  let left = count;
  for (const line of paragraph.lines) {
    while (left > 0 && line.words[left] && !line.words[left]?.spaced) left += 1;
    if (left <= 0) rest.push(line);
    else if (left >= line.words.length) head.push(line);
    else {
      head.push(lineOf(line.words.slice(0, left)));
      rest.push(lineOf(line.words.slice(left)));
    }
    left -= line.words.length;
  }
  return [head, rest];
}

function headingOf(lines: Line[], page: number, listed: number | null, isRunIn: boolean): Heading {
  const text = textOf({ lines });
  const { bold, italic, underlined } = lookOf(lines.flatMap((line) => line.words));
  const isCapitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const emphasis = Number(bold) * 4 + Number(isCapitals) * 2 + Number(underlined) - Number(italic) / 2;
  const weight = Math.round(lines[0]?.size ?? 0) * 10 + emphasis - (isRunIn ? 8 : 0);
  return {
    kind: "heading",
    lines,
    page,
    listed,
    numbered: SECTION_NUMBER.exec(text)?.[1]?.split(".").length ?? null,
    weight,
  };
}

const isAboutDocument = (text: string): boolean =>
  [wording("back-matter"), boilerplate("reference-heading")].some((pattern) =>
    pattern.test(text.replace(/ ?[.:]$/, "")),
  );

function standsOut(paragraph: Paragraph, next: Part | undefined, body: Body, pageSize: number): boolean {
  const { lines, marker } = paragraph;
  const text = textOf(paragraph);
  const [first] = lines;
  if (wording("question").test(text) && text.endsWith("?") && text.length <= LONGEST_HEADING) return true;
  if (!first || lines.length > LONGEST.lines || text.length > LONGEST.characters || isCaption(text)) return false;
  if (isAboutDocument(text) && !startsLow(text)) return true;
  if ((marker && BULLET.test(marker.text)) || !/\p{L}{2}/u.test(text) || /^[[(].*[\])]\.?$/.test(text)) return false;
  if (first.size < Math.min(body.size, pageSize) * 0.88) return false;
  const isLarger = first.size > Math.max(body.size, pageSize) * 1.08;
  const isSentence = FULL_STOP.test(text) && !/\b(?:etc|No|al)\.$/.test(text);
  // "Do not give with warfarin" in bold is a warning, and must stay in the text.
  if (
    /^(?:do not|never|avoid|see )/i.test(text) ||
    (isSentence && !(isLarger && lines.length === 1 && first.words.length < 6))
  )
    return false;
  if (isLarger) return true;
  if (startsLow(text) || endsOpen(text.replace(/-+$/, "")) || next?.kind === undefined) return false;
  const { bold, italic, underlined } = lookOf(lines.flatMap((line) => line.words));
  const count = text.split(" ").length;
  if (text.endsWith(":") && count > 6) return false;
  // `Dose: 75 mg/m²` says something itself.
  if (/: (?:\d|.*\d ?(?:[mµμ]?g|Gy|mL)\b)/.test(text)) return false;
  if (bold) return lines.length <= 3;
  const isOtherFont =
    lines.every((line) => line.words.every((word) => word.font.name !== body.fontName)) &&
    next.kind === "paragraph" &&
    next.lines[0]?.font.name !== first.font.name;
  if (italic || underlined || isOtherFont) return lines.length <= 2 && count <= LONGEST.plainWords;
  const isBeforeText = next.kind === "paragraph" && textOf(next).length > 60 && !next.marker;
  const isCapitals = /^[^\p{Ll}]+$/u.test(text) && /\p{Lu}{5}/u.test(text) && isBeforeText;
  return lines.length === 1 && count <= 10 && (isCapitals || /^\d{1,2}(?:\.\d{1,2})+\.? \p{Lu}\p{Ll}/u.test(text));
}

/** The words of a heading that shares its line with its text, set apart by its type and a wide space. */
function runInLength({ lines, marker }: Paragraph): number {
  const words = lines.slice(0, 2).flatMap((line) => line.words);
  const [first] = words;
  const end = words.findIndex((word) => word.font !== first?.font && /\p{L}/u.test(word.text));
  const [last, next] = [words[end - 1], words[end]];
  if (marker || !first || !last || !next || end > LONGEST.runInWords || isCaption(lines[0]?.text ?? "")) return 0;
  const text = words
    .slice(0, end)
    .map((word) => word.text)
    .join(" ");
  if (isAboutDocument(text)) return end;
  const isSetApart = (first.font.bold && !next.font.bold) || (first.font.italic && !next.font.italic);
  return isSetApart &&
    !startsLow(next.text) &&
    !text.endsWith(":") &&
    next.left - last.right > next.size * 0.75 &&
    next.left - last.right < next.size * 1.3
    ? end
    : 0;
}

/** Finds the headings among paragraphs, by the file's outline, their type and their numbers. */
export function withHeadings(parts: readonly Part[], bookmarks: readonly Bookmark[], body: Body): (Part | Heading)[] {
  const waiting = new Map<number, (Bookmark & { letters: string })[]>();
  for (const mark of bookmarks)
    waiting.set(mark.page, [...(waiting.get(mark.page) ?? []), { ...mark, letters: letters(mark.title) }]);
  const linesByPage = new Map<number, Line[]>();
  for (const part of parts)
    if (part.kind === "paragraph") linesByPage.set(part.page, [...(linesByPage.get(part.page) ?? []), ...part.lines]);
  const sizes = new Map(
    Array.from(linesByPage, ([page, lines]) => [
      page,
      textOf({ lines }).length < LEAST_PAGE_TEXT
        ? body.size
        : commonest(
            lines,
            (line) => line.size,
            (line) => line.text.length,
          ),
    ]),
  );

  return parts.flatMap((part, index): (Part | Heading)[] => {
    if (part.kind !== "paragraph") return [part];
    const isWhole = standsOut(part, parts[index + 1], body, sizes.get(part.page) ?? body.size);
    const marks = isCaption(textOf(part)) ? [] : (waiting.get(part.page) ?? []);
    for (const mark of marks) {
      const count = mark.letters.length > 2 ? wordsSpelling(mark.letters, part) : 0;
      if (count === 0) continue;
      const [head, rest] = cutAfter(part, count);
      const isSetApart =
        rest.length === 0
          ? isWhole || !/[.;]$/.test(textOf(part))
          : !isWhole && head[0]?.words[0]?.font !== rest[0]?.words[0]?.font;
      if (!isSetApart || (part.marker && BULLET.test(part.marker.text))) continue;
      marks.splice(marks.indexOf(mark), 1);
      const heading = headingOf(head, part.page, mark.depth, rest.length > 0);
      return rest.length > 0 ? [heading, { ...part, lines: rest, marker: null }] : [heading];
    }
    if (isWhole) return [headingOf(part.lines, part.page, null, false)];
    const [head, rest] = cutAfter(part, runInLength(part));
    return head.length > 0 ? [headingOf(head, part.page, null, true), { ...part, lines: rest }] : [part];
  });
}

/** Whether `below` is a part of the section that `above` opens. */
export function isUnder(above: Heading, below: Heading): boolean {
  if (wording("back-matter").test(textOf(above).replace(/[.:]$/, ""))) return false;
  if (isAboutDocument(textOf(below)) && above.weight <= below.weight + 30) return false;
  if (wording("question").test(textOf(below)))
    return !wording("question").test(textOf(above)) && above.weight >= below.weight;
  if (above.numbered !== null && below.numbered !== null && above.weight <= below.weight + 10)
    return above.numbered < below.numbered;
  if (above.listed !== null && below.listed !== null) return above.listed < below.listed;
  if (above.weight !== below.weight)
    return (
      above.weight > below.weight &&
      !(below.numbered !== null && above.numbered === null && above.weight < below.weight + 3)
    );
  return above.numbered !== null && above.numbered > 1 && below.numbered === null;
}
