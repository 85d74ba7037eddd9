import type { Chunk } from "../domain/document.js";
import { OncoAgentError } from "../domain/errors.js";
import { strongestLevel } from "../domain/evidence-level.js";
import { splitSentences } from "../domain/sentences.js";
import type { DatedBlock, OutlineSection } from "./outline.js";

export interface ChunkSettings {
  /** Characters that a chunk aims not to pass. One sentence or row that is longer stays whole. */
  size: number;
  /** Characters of whole sentences that a chunk repeats, where the cut follows no structure. */
  overlap: number;
}

/** The longest table row in NCI's summaries has under 3,000 characters. */
const LONGEST_SENTENCE = 20_000;

/** What introduces a list or a table: `Options include:`, `Table 7. Drug combinations`. */
const LEAD_IN = /:$|^Table \d/i;

const LONGEST_LABEL = 50;

/** A sentence or a row, which is never cut. */
interface Piece {
  block: DatedBlock;
  text: string;
  /** What a chunk that starts here repeats first: the list's lead-in, and the opening of each item above. */
  context: Piece[];
  /** The length of all that is best kept with this piece: its whole paragraph, or its item and those under it. */
  reach: number;
}

function depthOf(block: DatedBlock): number {
  return block.kind === "paragraph" ? -1 : block.depth;
}

function marker(block: DatedBlock): string {
  if (block.kind === "paragraph") return "";
  const symbol = block.kind === "row" ? "|" : block.number === null ? "-" : `${block.number}.`;
  return `${"  ".repeat(block.depth)}${symbol} `;
}

function separator(previous: Piece | undefined, piece: Piece): string {
  if (previous?.block === piece.block) return " ";
  return `${previous ? "\n" : ""}${marker(piece.block)}`;
}

function textOf(pieces: readonly Piece[]): string {
  return pieces.map((piece, index) => `${separator(pieces[index - 1], piece)}${piece.text}`).join("");
}

function piecesOf(blocks: readonly DatedBlock[]): Piece[] {
  let above: Piece[] = [];
  return blocks.flatMap((block) => {
    const context = above.filter((piece) => depthOf(piece.block) < depthOf(block));
    const sentences = block.kind === "row" ? [block.text] : splitSentences(block.text);
    const pieces = sentences.map((text): Piece => ({ block, text, context, reach: text.length }));
    const [first, ...rest] = pieces;
    if (!first) return [];
    first.reach = block.text.length;
    for (const parent of context) parent.reach += block.text.length;

    if (block.kind === "paragraph") {
      const leadIn = /^Table \d/i.test(block.text) ? first : (rest.at(-1) ?? first);
      above = LEAD_IN.test(block.text) ? [leadIn] : [];
    } else {
      // An item may open with a mere label, such as "Durvalumab.", which says too little alone.
      const opening = pieces.slice(0, first.text.length < LONGEST_LABEL ? 2 : 1);
      above = [...context, ...opening];
      for (const piece of rest) piece.context = opening.includes(piece) ? [...context, first] : above;
    }
    return pieces;
  });
}

/** As many of the last pieces as fit the length. */
function lastWithin(pieces: readonly Piece[], length: number): Piece[] {
  let start = pieces.length;
  for (let used = 0; start > 0; start -= 1) {
    used += (pieces[start - 1]?.text.length ?? 0) + 1;
    if (used > length) break;
  }
  return pieces.slice(start);
}

function pack(pieces: readonly Piece[], { size, overlap }: ChunkSettings, structured: boolean): Piece[][] {
  const packed: Piece[][] = [];
  let current: Piece[] = [];
  let length = 0;
  for (const piece of pieces) {
    const previous = current.at(-1);
    const added = separator(previous, piece).length + piece.text.length;
    const overflows = length + added > size;
    const betterWhole = length > size / 3 && length + piece.reach > size;
    const introduced = previous !== undefined && piece.context.includes(previous);
    if (
      previous &&
      (overflows || (betterWhole && !introduced)) &&
      !current.every((held) => piece.context.includes(held))
    ) {
      packed.push(current);
      const room = size - piece.text.length - marker(piece.block).length;
      const followsNoStructure = piece.context.length === 0 && (!structured || previous.block === piece.block);
      current = followsNoStructure
        ? lastWithin(current.slice(1), Math.min(overlap, room))
        : lastWithin(piece.context, Math.max(room, size / 2));
      length = textOf(current).length;
    }
    length += separator(current.at(-1), piece).length + piece.text.length;
    current.push(piece);
  }
  return [...packed, current];
}

/** Cuts each section between its paragraphs, items and rows, and between sentences only where it must. */
export function chunkSections(sections: readonly OutlineSection[], settings: ChunkSettings): Chunk[] {
  return sections.flatMap(({ headings, blocks }) => {
    const pieces = piecesOf(blocks);
    if (pieces.some(({ text }) => text.length > LONGEST_SENTENCE)) {
      const limit = LONGEST_SENTENCE.toLocaleString("en");
      throw new OncoAgentError("unreadable_file", `it runs for over ${limit} characters without the end of a sentence`);
    }
    return pack(pieces, settings, headings.length > 0).map((held) => {
      const text = textOf(held);
      const citedYear = Math.max(...held.map(({ block }) => block.citedYear ?? 0)) || null;
      return { headings, text, levelOfEvidence: strongestLevel(text), citedYear };
    });
  });
}
