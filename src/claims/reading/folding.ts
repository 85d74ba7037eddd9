const PLAIN: readonly [RegExp, string][] = [
  [/[‐-―−]/g, "-"],
  [/[µμ]/g, "u"],
  [/²/g, "2"],
  [/[‘’]/g, "'"],
  [/(?<=\d)·(?=\d)/g, "."],
  [/[^\S\n]|[*_]/g, " "],
];

/** One spelling for dashes, spaces, micro, squares and full-width forms. Every offset stays as it was. */
export function folded(text: string): string {
  const narrow = text.replace(/[！-～]/g, (character) => character.normalize("NFKC"));
  return PLAIN.reduce((result, [pattern, plain]) => result.replace(pattern, plain), narrow);
}

/** Puts marks in place of each span, so that a later reader passes over it: ¤ for a quantity, and § for all else. */
export function masked(text: string, spans: readonly { start: number; end: number; quantity?: unknown }[]): string {
  const units = text.split("");
  for (const { start, end, quantity } of spans) units.fill(quantity ? "¤" : "§", start, end);
  return units.join("");
}
