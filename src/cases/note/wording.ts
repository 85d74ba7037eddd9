/** Offsets in UTF-16 units, the same in a text and in its folded form. */
export interface Span {
  start: number;
  end: number;
}

const DASH = /[‐-―−]/;
const CHINESE_PUNCTUATION: Record<string, string> = { "、": ",", "。": "。", "【": "(", "】": ")", "’": "'" };
const ACCENTS = /\p{M}/gu;

/** Lower case without accents, full-width forms or typographic dashes. Every character keeps its offset. */
export function fold(text: string): string {
  return text.replace(/[^ -~\n]/g, foldCharacter).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

function foldCharacter(character: string): string {
  if (DASH.test(character)) return "-";
  if (/\s/.test(character)) return " ";
  const plain = CHINESE_PUNCTUATION[character] ?? character.normalize("NFKD").replace(ACCENTS, "").toLowerCase();
  if (plain.length === 1) return plain;
  const lower = character.toLowerCase();
  return lower.length === 1 ? lower : character;
}

/**
 * A position that is not inside a Latin word or number. Unlike `\b` it holds between two Chinese characters,
 * and after the sign of "HER2+".
 */
export const EDGE = "(?:(?<![a-z0-9])|(?![a-z0-9]))";

/** A pattern for any of these, as whole words of folded text. Each argument is a regular expression. */
export function words(...alternatives: string[]): RegExp {
  return new RegExp(`${EDGE}(?:${alternatives.join("|")})${EDGE}`);
}

/** As `words`, at the start of a text. */
export function opening(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join("|")})${EDGE}`);
}

/** As `words`, at the end of a text. Test it only on a short one. */
export function closing(...alternatives: string[]): RegExp {
  return new RegExp(`${EDGE}(?:${alternatives.join("|")})$`);
}

export interface Match extends Span {
  text: string;
  groups: Partial<Record<string, string>>;
}

/** Copying a pattern costs more than searching a sentence with it. */
const globalCopies = new WeakMap<RegExp, RegExp>();

export function findAll(pattern: RegExp, folded: string): Match[] {
  const copy = globalCopies.get(pattern) ?? new RegExp(pattern, "g");
  globalCopies.set(pattern, copy);
  const matches: Match[] = [];
  for (let match = copy.exec(folded); match; match = copy.exec(folded)) {
    matches.push({ start: match.index, end: copy.lastIndex, text: match[0], groups: match.groups ?? {} });
    if (match[0] === "") copy.lastIndex += 1;
  }
  return matches;
}

/** The index of the first span that ends after an offset, among spans in text order. */
function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The spans that overlap a range. They must be in text order, and none may hold another. */
export function overlapping<T extends Span>(spans: readonly T[], range: Span): T[] {
  const found: T[] = [];
  for (let index = firstEndingAfter(spans, range.start); ; index++) {
    const span = spans[index];
    if (!span || span.start >= range.end) return found;
    found.push(span);
  }
}

export function widen(span: Span, before: number, after = before): Span {
  return { start: Math.max(0, span.start - before), end: span.end + after };
}

export function intersect(first: Span, second: Span): Span {
  return { start: Math.max(first.start, second.start), end: Math.min(first.end, second.end) };
}

/** From the start of the first span to the end of the last. */
export function cover(first: Span, second: Span): Span {
  return { start: Math.min(first.start, second.start), end: Math.max(first.end, second.end) };
}

/** The number of characters between two spans. */
export function gap(first: Span, second: Span): number {
  return Math.max(0, first.start - second.end, second.start - first.end);
}
