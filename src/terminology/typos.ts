/** Below this, one letter turns too many real words into others: "rectal" and "recital", "gastric" and "gastrin". */
const SHORTEST_CORRECTED_WORD = 8;
/** Typos seldom touch a word's start, and real words often differ there: "teratoma" and "keratoma". */
const FIXED_START = 2;

/** True for one letter added, dropped or changed, or two neighbours swapped. */
export function oneSlipApart(first: string, second: string): boolean {
  if (Math.abs(first.length - second.length) > 1) return false;
  let index = 0;
  while (index < first.length && first[index] === second[index]) index += 1;
  const sameFrom = (inFirst: number, inSecond: number) =>
    first.slice(index + inFirst) === second.slice(index + inSecond);
  const swapped = first[index] === second[index + 1] && first[index + 1] === second[index];
  return sameFrom(1, 0) || sameFrom(0, 1) || sameFrom(1, 1) || (swapped && sameFrom(2, 2));
}

const shapeOf = (word: string, length: number): string => `${word.slice(0, FIXED_START)}${length}`;

/** Returns a function that gives the one long word of `words` which a word misspells, if there is exactly one. */
export function typoCorrector(words: Iterable<string>): (word: string) => string | undefined {
  const byShape = new Map<string, string[]>();
  for (const word of words) {
    if (word.length < SHORTEST_CORRECTED_WORD) continue;
    for (const length of [word.length - 1, word.length, word.length + 1]) {
      byShape.set(shapeOf(word, length), [...(byShape.get(shapeOf(word, length)) ?? []), word]);
    }
  }
  return (word) => {
    if (word.length < SHORTEST_CORRECTED_WORD - 1) return undefined;
    const near = byShape.get(shapeOf(word, word.length))?.filter((other) => oneSlipApart(word, other));
    return near?.length === 1 ? near[0] : undefined;
  };
}
