import { isNear } from "./geometry.js";
import type { Heading } from "./headings.js";
import { type Paragraph, type Part, textOf } from "./paragraphs.js";
import { type Grid, gridOf } from "./table-cells.js";
import { continueTable } from "./tables.js";
import { isCaption, isFigureCaption, wording } from "./wording.js";

type Table = { kind: "grid"; grid: Grid; page: number };
export type Piece = Exclude<Part | Heading, { kind: "table" }> | Table;

/** Joins the parts of each table that runs over pages or columns, and drops the captions that say so. */
export function withWholeTables(parts: readonly (Part | Heading)[]): Piece[] {
  const whole: Piece[] = [];
  let open: (Table & { bottom: number }) | undefined;
  let between: Paragraph[] = [];
  const saysContinued = (part: Paragraph): boolean => part.lines.length <= 4 && wording("continued").test(textOf(part));
  for (const part of parts) {
    if (part.kind !== "table") {
      if (part.kind === "paragraph") between.push(part);
      else open = undefined;
      if (part.kind !== "paragraph" || !saysContinued(part) || isCaption(textOf(part))) whole.push(part);
      continue;
    }
    const isMarked = between.some(saysContinued);
    const isFootnote = ({ page, lines }: Paragraph): boolean =>
      page < part.page && (lines[0]?.size ?? 0) < (part.lines[0]?.size ?? 0) - 0.5;
    const isNext = open && (part.page === open.page + 1 || (part.page === open.page && part.top < open.bottom - 20));
    if (open && isNext && (isMarked || between.every(isFootnote)) && continueTable(open.grid, part, isMarked)) {
      const caption = whole.findLastIndex(
        (other) => other.kind === "paragraph" && between.includes(other) && saysContinued(other),
      );
      if (caption >= 0) whole.splice(caption, 1);
      Object.assign(open, { page: part.page, bottom: part.bottom });
    } else {
      open = { kind: "grid", grid: gridOf(part), page: part.page, bottom: part.bottom };
      whole.push(open);
    }
    between = [];
  }
  return withCaptionsFirst(whole);
}

/** Each chunk of a table repeats the caption before it, so one that is printed under its table is put there. */
function withCaptionsFirst(pieces: Piece[]): Piece[] {
  const namesTable = (piece: Piece | undefined): piece is Paragraph =>
    piece?.kind === "paragraph" && isCaption(textOf(piece)) && !isFigureCaption(textOf(piece));
  for (let index = 0; index < pieces.length; index += 1) {
    const [piece, next] = [pieces[index], pieces[index + 1]];
    if (namesTable(piece) && next?.kind === "grid") index += 1;
    else if (piece?.kind === "grid" && namesTable(next) && next.page === piece.page && isUnder(next, piece.grid)) {
      pieces.splice(index, 2, next, piece);
      index += 1;
    }
  }
  return pieces;
}

function isUnder({ lines: [first] }: Paragraph, { body }: Grid): boolean {
  const last = body.at(-1);
  return !!first && !!last && isNear(first, last, first.size * 2);
}

/** `Table 2`, `Figs. 8`, and the first of `Tables 2 and 3`. */
const MENTION = /\b(tab|fig)\w*\.? ?(\d+)(?: \[\d+\])?(?:(?: and |, ?)(\d+))?/gi;

function mentionsIn(piece: Piece | undefined): string[] {
  if (piece?.kind !== "paragraph" && piece?.kind !== "heading") return [];
  return Array.from(textOf(piece).matchAll(MENTION)).flatMap(([, kind = "", ...numbers]) =>
    numbers.flatMap((number) => (number ? [kind.toLowerCase() + number] : [])),
  );
}

/** A caption with its figure before it, or with its table and small print after. */
function floatAt(pieces: readonly Piece[], index: number, bodySize: number): Piece[] {
  const [before, caption, after] = [pieces[index - 1], pieces[index], pieces[index + 1]];
  if (caption?.kind !== "paragraph" || !isCaption(textOf(caption)) || /^(?:box|panel)/i.test(textOf(caption)))
    return [];
  if (after?.kind !== "grid")
    return [before, caption, after].flatMap((piece) => (piece === caption || piece?.kind === "figure" ? [piece] : []));
  const isOwn = (piece: Piece): boolean =>
    piece.kind === "grid" ||
    (piece.kind === "paragraph" &&
      (piece.lines[0]?.size ?? 0) < bodySize * 0.95 &&
      !isCaption(textOf(piece)) &&
      piece.page <= after.page);
  const end = pieces.findIndex((piece, at) => at > index && !isOwn(piece));
  return pieces.slice(index, end < 0 ? undefined : end);
}

/** A journal prints a table where there is room. It is moved to the end of the section that first speaks of it. */
export function withFloatsMoved(pieces: readonly Piece[], bodySize: number): Piece[] {
  const floats = pieces.map((_piece, index) => floatAt(pieces, index, bodySize));
  const floating = new Set(floats.flat());
  const homes = new Map<string, Piece>();
  let [waiting, last]: [string[], Piece | undefined] = [[], undefined];
  for (const piece of [...pieces.filter((own) => !floating.has(own)), undefined]) {
    if (!piece || piece.kind === "heading") {
      for (const name of waiting) if (last && !homes.has(name)) homes.set(name, last);
      waiting = [];
    }
    waiting.push(...mentionsIn(piece));
    // A heading that names it has the better claim.
    if (piece?.kind === "heading") for (const name of mentionsIn(piece)) homes.delete(name);
    last = piece;
  }
  const followers = new Map<Piece, Piece[]>();
  const moved = new Set<Piece>();
  for (const [index, float] of floats.entries()) {
    const home = float.length > 0 && homes.get(mentionsIn(pieces[index])[0] ?? "");
    if (!home) continue;
    followers.set(home, [...(followers.get(home) ?? []), ...float.filter((piece) => !moved.has(piece))]);
    for (const piece of float) moved.add(piece);
  }
  return pieces.flatMap((piece) => (moved.has(piece) ? [] : [piece, ...(followers.get(piece) ?? [])]));
}
