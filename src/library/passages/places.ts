import type { Region } from "../../domain/library/evidence.js";
import type { Span } from "../../domain/text/sentences.js";

/** Where one word of a text stands in a PDF. Words with the same `line` stand side by side. */
export interface Place extends Region {
  line: object;
}

interface Placed {
  text: string;
  places?: Place[];
}

/** The places of a span of the text, as they are once the span is moved to `offset`. */
export function placesWithin(places: readonly Place[], { start, end }: Span, offset: number): Place[] {
  let [first, last] = [0, places.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    if ((places[middle]?.end ?? 0) <= start) first = middle + 1;
    else last = middle;
  }
  const within: Place[] = [];
  for (let place = places[first]; place && place.start < end; place = places[++first]) {
    const [from, to] = [Math.max(place.start, start), Math.min(place.end, end)];
    const { page, box, line } = place;
    within.push({ start: from - start + offset, end: to - start + offset, page, box, line });
  }
  return within;
}

/** Texts one after another, each with its places. */
export function strung(parts: readonly Placed[], separator: string): Placed {
  let offset = 0;
  const places = parts.flatMap((part) => {
    const moved = placesWithin(part.places ?? [], { start: 0, end: part.text.length }, offset);
    offset += part.text.length + separator.length;
    return moved;
  });
  return { text: parts.map(({ text }) => text).join(separator), ...(places.length > 0 && { places }) };
}

/** Some spans of a text, with their places. */
export function excerpt({ text, places }: Placed, spans: readonly Span[], separator: string): Placed {
  const kept = spans.map(({ start, end }) => text.slice(start, end)).join(separator);
  if (!places || kept === text) return { text: kept, ...(places && { places }) };
  let offset = 0;
  const moved = spans.flatMap((span) => {
    const within = placesWithin(places, span, offset);
    offset += span.end - span.start + separator.length;
    return within;
  });
  return { text: kept, places: moved };
}

/** A thousandth of a page is under a point, and keeps a stored region short. */
const rounded = (share: number): number => Math.round(Math.min(Math.max(share, 0), 1) * 1000) / 1000;

/** One region for each run of words on a line. */
export function regionsOf(places: readonly Place[]): Region[] {
  const runs: (Omit<Place, "box"> & { left: number; top: number; right: number; bottom: number })[] = [];
  for (const { start, end, page, line, box } of places) {
    const run = runs.at(-1);
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    if (run?.line === line && start - run.end <= 1) {
      run.end = end;
      [run.left, run.top] = [Math.min(run.left, box.x), Math.min(run.top, box.y)];
      [run.right, run.bottom] = [Math.max(run.right, right), Math.max(run.bottom, bottom)];
    } else runs.push({ start, end, page, line, left: box.x, top: box.y, right, bottom });
  }
  return runs.map(({ start, end, page, left, top, right, bottom }) => {
    const [x, y] = [rounded(left), rounded(top)];
    return {
      start,
      end,
      page,
      box: { x, y, width: rounded(rounded(right) - x), height: rounded(rounded(bottom) - y) },
    };
  });
}
