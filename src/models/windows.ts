/** A few sentences, or some 120 tokens. Models of names learn from single sentences, and attention's cost is square. */
const LONGEST = 400;
/** More than a long name with its title. */
const OVERLAP = 80;
/** A line's end, or a sentence's. A short word before a full stop may be a title or an initial, as "Prof." is. */
const BOUNDARY = /\n|[。！？]|(?<=[\p{L}\d]{5})[.!?] /gu;

/** Cuts a text for a model. Where no sentence ends in time, two windows overlap, so that one holds each name whole. */
export function windowsOf(text: string): { start: number; end: number }[] {
  const windows = [];
  for (let start = 0; start < text.length; ) {
    const piece = text.slice(start, start + LONGEST);
    if (start + LONGEST >= text.length) return [...windows, { start, end: text.length }];
    const boundary = [...piece.matchAll(BOUNDARY)].at(-1);
    if (boundary && boundary.index >= OVERLAP) {
      const end = start + boundary.index + boundary[0].length;
      windows.push({ start, end });
      start = end;
    } else {
      const length = atSpace(piece, LONGEST);
      windows.push({ start, end: start + length });
      start += atSpace(piece, length - OVERLAP);
    }
  }
  return windows;
}

/** Just after the last space before a position, unless that is far back. */
function atSpace(text: string, position: number): number {
  const space = text.lastIndexOf(" ", position - 1);
  return space > position - OVERLAP ? space + 1 : position;
}
