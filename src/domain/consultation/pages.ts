import type { Evidence } from "../library/evidence.js";
import type { Quote } from "./answer.js";

/** `page 6` or `pages 6–7` of a PDF: where the quotes stand, or without any, the whole passage. */
export function pagesText({ id, regions = [] }: Evidence, quotes: readonly Quote[] = []): string | null {
  const own = quotes.filter(({ evidence }) => evidence === id);
  const quoted = regions.filter((region) => own.some(({ start, end }) => start < region.end && region.start < end));
  return pageRange((quoted.length > 0 ? quoted : regions).map(({ page }) => page));
}

export function pageRange(numbers: readonly number[]): string | null {
  const pages = [...new Set(numbers)].sort((a, b) => a - b);
  const [first, last] = [pages[0], pages.at(-1)];
  if (first === undefined || last === undefined) return null;
  if (first === last) return `page ${first}`;
  return `pages ${last - first < pages.length ? `${first}–${last}` : pages.join(", ")}`;
}
