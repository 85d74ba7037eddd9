import type { Chunk } from "../../domain/library/document.js";
import type { CitedWork, Region, Work } from "../../domain/library/evidence.js";
import { strongestLevel } from "../../domain/library/evidence-level.js";
import { sentenceSpans } from "../../domain/text/sentences.js";
import { unreadable } from "../limits.js";
import type { DatedBlock, OutlineSection } from "./outline.js";
import { placesWithin, regionsOf } from "./places.js";

export interface ChunkSettings {
  /** Characters that a chunk aims not to pass. One sentence or row that is longer stays whole. */
  size: number;
  /** Characters of whole sentences that a chunk repeats, where the cut follows no structure. */
  overlap: number;
}

/** The longest table row in NCI's summaries has under 3,000 characters. */
const LONGEST_SENTENCE = 20_000;

/** `Table 7. Drug combinations` */
const CAPTION = /^Table \d/i;

/** What is repeated leaves at least this share of a chunk to new text, or each short item would fill a chunk. */
const LEAST_NEW_SHARE = 0.1;

const LONGEST_LABEL = 50;

/** Each chunk keeps its own copy of the works that it cites, so their number is bounded. */
const MOST_WORKS = 60;

/** A sentence or a row, which is never cut. */
interface Piece {
  block: DatedBlock;
  text: string;
  /** Where it starts in its block's text. */
  start: number;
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
    const spans = block.kind === "row" ? [{ start: 0, end: block.text.length }] : sentenceSpans(block.text);
    const pieces = spans.map(
      ({ start, end }): Piece => ({ block, text: block.text.slice(start, end), start, context, reach: end - start }),
    );
    const [first, ...rest] = pieces;
    if (!first) return [];
    first.reach = block.text.length;
    for (const parent of context) parent.reach += block.text.length;

    if (block.kind === "paragraph") {
      if (CAPTION.test(block.text)) above = [first];
      else above = block.text.endsWith(":") ? pieces.slice(-1) : [];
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
    const piece = pieces[start - 1];
    if (piece) used += marker(piece.block).length + piece.text.length + 1;
    if (used > length) break;
  }
  return pieces.slice(start);
}

/** A paragraph such as `High-risk histology:`, which says whom the next one is about. */
function isLabel({ block }: Piece): boolean {
  return block.kind === "paragraph" && block.text.length < LONGEST_LABEL && block.text.endsWith(":");
}

function shouldCut(current: readonly Piece[], length: number, piece: Piece, size: number): boolean {
  const previous = current.at(-1);
  if (!previous || current.every((held) => piece.context.includes(held))) return false;
  const overflows = length + separator(previous, piece).length + piece.text.length > size;
  const betterWhole = length > size / 3 && length + piece.reach > size;
  return overflows || (betterWhole && !piece.context.includes(previous));
}

function pack(pieces: readonly Piece[], { size, overlap }: ChunkSettings, structured: boolean): Piece[][] {
  const packed: Piece[][] = [];
  let current: Piece[] = [];
  let length = 0;
  for (const piece of pieces) {
    const previous = current.at(-1);
    if (previous && shouldCut(current, length, piece, size)) {
      const room = size - piece.text.length - marker(piece.block).length;
      const labelMoves = isLabel(previous) && current.length > 1 && previous.text.length < room;
      packed.push(labelMoves ? current.slice(0, -1) : current);
      if (labelMoves) current = [previous];
      else if (piece.context.length > 0) {
        current = lastWithin(piece.context, Math.min(Math.max(room, size / 2), size * (1 - LEAST_NEW_SHARE)));
      } else if (structured && previous.block !== piece.block) current = [];
      else current = lastWithin(current.slice(1), Math.min(overlap, room));
      length = textOf(current).length;
    }
    length += separator(current.at(-1), piece).length + piece.text.length;
    current.push(piece);
  }
  return [...packed, current];
}

/**
 * A study's paper is cited at the end of its item, and a later chunk repeats only the item's opening. That opening
 * then stands for the item, and cites the first thing that the item cites.
 */
function worksOf(piece: Piece, held: readonly Piece[]): readonly Work[] {
  const { block, text } = piece;
  if (!block.works?.size) return [];
  const own = block.works.get(text);
  if (own) return own;
  const heads = block.kind === "item" && held.some((other) => other.context.includes(piece));
  const isCited = held.some((other) => other.block === block && block.works?.has(other.text));
  return heads && !isCited ? (block.works.values().next().value ?? []) : [];
}

function citedWorks(held: readonly Piece[]): CitedWork[] {
  const cited = new Map<Work, CitedWork>();
  let end = 0;
  for (const [index, piece] of held.entries()) {
    const start = end + separator(held[index - 1], piece).length;
    end = start + piece.text.length;
    for (const work of worksOf(piece, held)) {
      if (!cited.has(work) && cited.size < MOST_WORKS) cited.set(work, { ...work, citedBy: [] });
      cited.get(work)?.citedBy.push({ start, end });
    }
  }
  return [...cited.values()];
}

function regionsIn(held: readonly Piece[]): Region[] {
  let end = 0;
  const places = held.flatMap((piece, index) => {
    const { block, start, text } = piece;
    const offset = end + separator(held[index - 1], piece).length;
    end = offset + text.length;
    return placesWithin(block.places ?? [], { start, end: start + text.length }, offset);
  });
  return regionsOf(places);
}

/** Cuts each section between its paragraphs, items and rows, and between sentences only where it must. */
export function chunkSections(sections: readonly OutlineSection[], settings: ChunkSettings): Chunk[] {
  return sections.flatMap(({ headings, blocks, origin }) => {
    const pieces = piecesOf(blocks);
    if (pieces.some(({ text }) => text.length > LONGEST_SENTENCE)) {
      const limit = LONGEST_SENTENCE.toLocaleString("en");
      throw unreadable(`it runs for over ${limit} characters without the end of a sentence`);
    }
    return pack(pieces, settings, headings.length > 0).map((held) => {
      const text = textOf(held);
      const citedYear = Math.max(...held.map(({ block }) => block.citedYear ?? 0)) || null;
      const levelOfEvidence = origin?.level ?? strongestLevel(text);
      const regions = regionsIn(held);
      const chunk = { headings, text, levelOfEvidence, citedYear, works: citedWorks(held) };
      return { ...chunk, ...(regions.length > 0 && { regions }), ...(origin && { origin }) };
    });
  });
}
