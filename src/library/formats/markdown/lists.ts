import type { Block } from "../../passages/blocks.js";

/** `4. The trial…` or `4) The trial…` */
const NUMBERED_LINE = /^ {0,3}(\d{1,4})[.)] /;

/** The end of a sentence, or of the citations after it: `disease.`, `[[4](#cit/4)]`, `**Surgery.**` */
const FINISHED_LINE = /[.:;!?)\]*”"。]$/;

const SMALLEST_YEAR = 1000;

/** Lists nest three deep at most in NCI's summaries. */
const OPEN_LISTS = 4;

/**
 * CommonMark lets only "1." interrupt a paragraph, and lets any number interrupt an item. So the next number of a list
 * gets a blank line before it, and a year that a hard wrap put first on its line is escaped.
 */
export function withClearItems(lines: readonly string[]): string[] {
  const seen = new Set<number>();
  return lines.flatMap((line, index) => {
    if (line.startsWith("#")) seen.clear();
    const written = NUMBERED_LINE.exec(line)?.[1];
    if (written === undefined) return line;
    const number = Number(written);
    const above = lines[index - 1]?.trimEnd() ?? "";
    const continuesList = seen.has(number - 1);
    if (above && !continuesList && number >= SMALLEST_YEAR) return line.replace(written, `${written}\\`);
    seen.add(number);
    return continuesList && FINISHED_LINE.test(above) ? ["", line] : line;
  });
}

function topNumber(block: Block): number | null {
  return block.kind === "item" && block.depth === 0 ? block.number : null;
}

function nestBullets(blocks: readonly Block[]): Block[] {
  let underNumber = false;
  return blocks.map((block) => {
    if (block.kind !== "item") underNumber = false;
    else if (topNumber(block) !== null) underNumber = true;
    else if (underNumber && block.depth === 0) return { ...block, depth: 1 };
    return block;
  });
}

/** Hangs blocks under the item before them. What a lead-in introduces hangs under that in turn. */
function hang(blocks: Block[], start: number, end: number): void {
  let shift = 0;
  for (const [offset, block] of blocks.slice(start, end).entries()) {
    if (block.kind === "paragraph") {
      blocks[start + offset] = { ...block, kind: "item", depth: 1, number: null };
      shift = block.text.endsWith(":") ? 2 : 1;
    } else if (block.kind !== "heading") {
      if (block.depth === 0) shift ||= 1;
      blocks[start + offset] = { ...block, depth: block.depth + shift };
    }
  }
}

/**
 * Converters often lose the indent of what an item holds. Bullets straight after a numbered item are that item's, and
 * so is all that stands between it and the next number.
 */
export function nestFlattenedLists(flattened: readonly Block[]): Block[] {
  const blocks = nestBullets(flattened);
  let lastItems: { number: number; position: number }[] = [];
  for (const [position, block] of blocks.entries()) {
    if (block.kind === "heading") lastItems = [];
    const number = topNumber(block);
    if (number === null) continue;
    const list = lastItems.findLastIndex((item) => item.number === number - 1);
    const previous = lastItems[list];
    if (previous) hang(blocks, previous.position + 1, position);
    const outer = previous ? lastItems.slice(0, list) : lastItems.slice(1 - OPEN_LISTS);
    lastItems = [...outer, { number, position }];
  }
  return blocks;
}
