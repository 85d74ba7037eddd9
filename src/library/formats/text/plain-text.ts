import type { Block, ReadFile } from "../../passages/blocks.js";
import { tidy } from "../../passages/html-inline.js";
import { RULE, tableAt } from "./plain-text-table.js";

/** The start of a list item: `- `, `• `, `2. `, `3) `, `(4) `. Word saves its bullets as `o`, `·` or U+F0B7 and a tab. */
export const BULLET = /^(\s*)(?:[-*•◦▪●·–\uF0B7]|o(?=\t)|\(?(\d{1,3})[.)])\s+/;

/** A section number, as in `2.1 Adjuvant therapy`. */
export const SECTION_NUMBER = /^\d{1,2}((?:\.\d{1,2}){0,4})\.?\s+(?=\p{Lu})/u;

const MARKDOWN_HEADING = /^(#{1,6}) +/;
const UNDERLINE = /^\s*(={3,}|-{3,}|_{3,})\s*$/;
const BLANK_LINE = /\n[^\S\n]*\n/;
const DOSE = /\d\s?(?:[mµμ]?g|Gy|mL|%)(?![a-z])/;

/** A sentence's end, a `label: value` or a table's row. */
const NOT_A_HEADING = /[.,;:!?。]$|: |\S(?:\t| {3})|\|/;

/** `DO NOT GIVE WITH WARFARIN` must stay text, where it can be quoted. */
const INSTRUCTION = /^(?:do not|don't|never|avoid|give|stop|hold|consider|offer|refer)\b/i;

/** A line of a regimen: `Oxaliplatin 85 mg/m2 on day 1`, `Folinic acid 350 mg`. */
const DRUG_LINE = /^\s*(?:\p{Lu}|5-)[\p{L}-]+(?: \p{L}+)? [\d.,]+ ?[mµμ]?g\b/u;

/** A line that cannot end there: `…in patients with`, `…FOLFOX,`. */
const UNFINISHED = /(?:,|\b(?:an?|the|and|or|of|with|without|for|to|in|on|by|than|plus|not|is|are))$/;

/** A word or a range that the wrap cut at its hyphen: `first-⏎line`, `75-⏎100`, `HER2-⏎positive`. Not `HER2-⏎disease`. */
const CUT_AT_HYPHEN = /\p{Ll}-\n|\S-\n(?:\d|positive|negative|low|directed|targeted)/u;

/** What stands under a title: `Version 2.1`, `Last updated: 3 March 2025`, `Author: Pharmacy`. */
const PARTICULARS = /^(?:version|v\d|last |updated|revised|reviewed|published|issued|effective|date|author|approved)/i;

const LONGEST_HEADING = 80;

/** Word offers nine levels of list, from 0. */
const DEEPEST_ITEM = 8;

/** Editors and mail programs wrap at 60 to 80 characters, so a line shorter than this was ended on purpose. */
const SHORTEST_WRAPPED_LINE = 50;

/** Whether `line` goes on from `above`, which was broken only for its width. */
function isWrapped(above: string, line: string): boolean {
  const end = above.trimEnd();
  if (UNFINISHED.test(end)) return true;
  if (DRUG_LINE.test(line) || end.endsWith(":")) return false;
  return end.length >= SHORTEST_WRAPPED_LINE || /^\s*[\p{Ll}\d(]/u.test(line);
}

function joined(above: string, line: string): string {
  return CUT_AT_HYPHEN.test(`${above.trimEnd().slice(-2)}\n${line.trim()}`) ? line.trim() : ` ${line.trim()}`;
}

/** Whether a line that stands out, by its place or its type, can be a heading and not a statement. */
export function readsAsHeading(words: string): boolean {
  return !NOT_A_HEADING.test(words) && !DOSE.test(words) && !INSTRUCTION.test(words);
}

/** A heading that is only a guess, and has nothing under it, was a line of text. */
export function isBare(level: number, next: Block | undefined): boolean {
  return !next || (next.kind === "heading" && next.level <= level);
}

/** A short line with no full stop, dose or `label: value`, such as `STAGE III` or `2.1 Adjuvant therapy`. */
function headingLevel(line: string, next: string | undefined, opensParagraph: boolean): number | null {
  const text = line.trim();
  const marks = MARKDOWN_HEADING.exec(text)?.[1];
  if (marks) return marks.length;
  if (text.length > LONGEST_HEADING) return null;
  if (opensParagraph && next !== undefined && UNDERLINE.test(next)) return next.includes("=") ? 1 : 2;
  if (/^(references|bibliography):?$/i.test(text)) return 2;

  const [number = "", subsections = ""] = SECTION_NUMBER.exec(text) ?? [];
  const words = text.slice(number.length);
  if (!readsAsHeading(words)) return null;
  const inCapitals = /\p{Lu}{4}/u.test(words) && !/\p{Ll}/u.test(words);
  const standsAlone = opensParagraph && next === undefined;
  if (number) {
    const outsideList = opensParagraph && inCapitals && !BULLET.exec(next ?? "")?.[2];
    const wraps = next !== undefined && /^\s*\p{Ll}/u.test(next);
    return standsAlone || outsideList || (subsections && !wraps) ? 1 + subsections.split(".").length : null;
  }
  if (BULLET.test(text) || UNFINISHED.test(text)) return null;
  if (inCapitals) return 2;
  const standsOverText = opensParagraph && next !== undefined && !isWrapped(line, next);
  return /^\p{Lu}/u.test(text) && (standsAlone || standsOverText) ? 6 : null;
}

/** Reads the lines between two blank lines. */
function paragraphBlocks(paragraph: string): Block[] {
  const lines = paragraph.split("\n").filter((line) => line.trim());
  const blocks: Block[] = [];
  let indents: number[] = [];
  let lastNumber = 0;
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? "";
    if (RULE.test(line)) continue;
    const above = lines[index - 1] ?? "";
    const last = blocks.at(-1);
    const inText = last?.kind === "paragraph" || last?.kind === "item";
    const [marker, indent = "", written] = BULLET.exec(line) ?? [];
    const table = marker || SECTION_NUMBER.test(line) ? null : tableAt(lines, index);
    const afterSentence = !inText || /[.。]$/.test(above.trimEnd());
    const level = afterSentence ? headingLevel(line, lines[index + 1], !inText) : null;
    const number = written ? Number(written) : null;
    // `…on day⏎8. Then…` is no item.
    const strayNumber = number !== null && number > 1 && number !== lastNumber + 1 && !afterSentence;

    if (table) {
      for (const row of table.rows) blocks.push(row);
      index = table.end - 1;
    } else if (level) {
      blocks.push({ kind: "heading", level, text: line.trim().replace(MARKDOWN_HEADING, ""), cites: [] });
    } else if (marker && !(strayNumber && above.length >= SHORTEST_WRAPPED_LINE)) {
      indents = [...indents.filter((width) => width < indent.length).slice(0, DEEPEST_ITEM), indent.length];
      lastNumber = number ?? lastNumber;
      blocks.push({
        kind: "item",
        depth: indents.length - 1,
        number,
        text: line.slice(marker.length).trim(),
        cites: [],
      });
    } else if (inText && isWrapped(above, line)) last.text += joined(above, line);
    else if (last?.kind === "item" && /^\s/.test(line)) {
      blocks.push({ kind: "item", depth: indents.length, number: null, text: line.trim(), cites: [] });
    } else blocks.push({ kind: "paragraph", text: line.trim(), cites: [] });
  }
  return blocks.map((block) => ({ ...block, text: tidy(block.text) })).filter(({ text }) => text);
}

export function readPlainText(text: string): ReadFile {
  const blocks = text.split(BLANK_LINE).flatMap(paragraphBlocks);
  const checked = blocks.map((block, index): Block => {
    const next = blocks[index + 1];
    if (block.kind !== "heading") return block;
    if (index === 0 && isTitle(block, blocks)) return { ...block, level: 1 };
    return isBare(block.level, next) ? { kind: "paragraph", text: block.text, cites: [] } : block;
  });
  return { declared: {}, blocks: checked };
}

/** The first line is the title where a heading follows it, at once or after a version and a date. */
function isTitle(first: Block, blocks: readonly Block[]): boolean {
  const nextHeading = blocks.findIndex((block) => block !== first && block.kind === "heading");
  if (nextHeading < 0 || SECTION_NUMBER.test(first.text)) return false;
  return blocks.slice(1, nextHeading).every((block) => block.kind === "paragraph" && PARTICULARS.test(block.text));
}
