import type { Block, ReadFile } from "./blocks.js";
import { tidy } from "./html-inline.js";

/** The start of a list item: `- `, `• `, `2. `, `3) `. */
const BULLET = /^(\s*)(?:[-*•–]|(\d{1,3})[.)])\s+/;

/** A section number, as in `2.1 Adjuvant therapy`. */
const SECTION_NUMBER = /^\d{1,2}((?:\.\d{1,2})*)\.?\s/;

const UNDERLINE = /^\s*(={3,}|-{3,})\s*$/;
const DOSE = /\d\s?(?:[mµμ]?g|Gy|mL|%)(?![a-z])/;
const LONGEST_HEADING = 80;

/** A short line with no full stop, dose or `label: value`, such as `STAGE III` or `2.1 Adjuvant therapy`. */
function headingLevel(line: string, next: string | undefined): number | null {
  if (next !== undefined && UNDERLINE.test(next)) return next.includes("=") ? 1 : 2;
  const text = line.trim();
  if (text.length > LONGEST_HEADING || /[.,;:!?。]$|: |\t/.test(text) || DOSE.test(text)) return null;
  if (/\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text) && !BULLET.test(text)) return 2;
  if (/^(references|bibliography)$/i.test(text)) return 2;
  if (next !== undefined) return null;
  const numbered = SECTION_NUMBER.exec(text);
  if (numbered) return 1 + (numbered[1] ?? "").split(".").length;
  return /^\p{Lu}/u.test(text) ? 6 : null;
}

/** Lines with the same number of tabs or bars are a table, and the first of them is its header. */
function tableOf(lines: readonly string[]): Block[] | null {
  const [header = [], ...rows] = lines
    .filter((line) => !/^[\s|+:-]+$/.test(line))
    .map((line) => line.trimEnd().split(/[\t|]/).map(tidy));
  if (header.filter(Boolean).length < 2 || rows.length === 0 || BULLET.test(lines[0] ?? "")) return null;
  if (rows.some((row) => row.length < 2)) return null;
  return rows.map((row) => {
    const cells = row.flatMap((cell, column) => (cell ? [header[column] ? `${header[column]}: ${cell}` : cell] : []));
    return { kind: "row", depth: 0, text: cells.join(" | "), cites: [] };
  });
}

function paragraphBlocks(paragraph: string): Block[] {
  const lines = paragraph.split("\n").filter((line) => line.trim());
  const [first = "", second] = lines;
  const level = headingLevel(first, second);
  const blocks: Block[] = level ? [{ kind: "heading", level, text: first, cites: [] }] : [];
  const body = lines.slice(blocks.length).filter((line) => !UNDERLINE.test(line));
  const table = tableOf(body);
  for (const line of table ? [] : body) {
    const [marker, indent, number] = BULLET.exec(line) ?? [];
    const last = blocks.at(-1);
    if (marker) {
      const text = line.slice(marker.length);
      blocks.push({ kind: "item", depth: indent ? 1 : 0, number: number ? Number(number) : null, text, cites: [] });
    } else if (last && last.kind !== "heading") last.text += ` ${line}`;
    else blocks.push({ kind: "paragraph", text: line, cites: [] });
  }
  return [...blocks.map((block) => ({ ...block, text: tidy(block.text) })), ...(table ?? [])];
}

export function readPlainText(text: string): ReadFile {
  const blocks = text.split(/\n[^\S\n]*\n/).flatMap(paragraphBlocks);
  // A heading is only a guess here. One with nothing under it was a line of text, unless it is the title.
  const checked = blocks.map((block, index): Block => {
    const next = blocks[index + 1];
    if (block.kind !== "heading") return block;
    if (index === 0 && next?.kind === "heading") return { ...block, level: 1 };
    const bare = !next || (next.kind === "heading" && next.level <= block.level);
    return bare ? { kind: "paragraph", text: block.text, cites: [] } : block;
  });
  return { declared: {}, blocks: checked };
}
