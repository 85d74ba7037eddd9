import type { ConceptMention } from "../api/types.js";

export interface Span {
  start: number;
  end: number;
}

/** A stretch of a line that is all quoted, or all not. */
interface Run extends Span {
  isQuoted: boolean;
}

export interface Piece extends Span {
  concept: string | null;
  runs: Run[];
}

interface Line extends Span {
  /** `•`, `1.`, `|` for a table's row, or nothing for a paragraph. */
  marker: string;
  depth: number;
}

/** As in `domain/passage-text.ts`: `  - ` opens a nested item, `1. ` a numbered one, and `| ` a row. */
const LINE_MARKER = /^( *)(-|\d{1,4}\.|\|) /;

export function linesOf(text: string): Line[] {
  let offset = 0;
  return text.split("\n").map((line) => {
    const [opening = "", indent = "", symbol = ""] = LINE_MARKER.exec(line) ?? [];
    const span = { start: offset + opening.length, end: offset + line.length };
    offset = span.end + 1;
    return { ...span, marker: symbol === "-" ? "•" : symbol, depth: indent.length / 2 };
  });
}

function cut({ start, end }: Span, by: readonly Span[]): Span[] {
  const inside = by.flatMap((span) => [span.start, span.end]).filter((offset) => offset > start && offset < end);
  const starts = [start, ...new Set(inside)].sort((first, second) => first - second);
  return starts.map((from, index) => ({ start: from, end: starts[index + 1] ?? end }));
}

const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Cuts a line at its concepts, and each piece at the quotes, so that a quote's edge never splits a concept's button. */
export function piecesOf(line: Span, quotes: readonly Span[], mentions: readonly ConceptMention[]): Piece[] {
  return cut(line, mentions).map((piece) => ({
    ...piece,
    concept: mentions.find((mention) => holds(mention, piece))?.id ?? null,
    runs: cut(piece, quotes).map((run) => ({ ...run, isQuoted: quotes.some((quote) => holds(quote, run)) })),
  }));
}
