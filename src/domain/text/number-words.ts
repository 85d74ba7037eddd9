const UNITS = "one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const DECADES = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** A regular expression for "one" to "ninety-nine". */
export const SPELT_NUMBER = `(?:${DECADES.join("|")})(?:[ -](?:${UNITS.join("|")}))?|${[...TEENS, ...UNITS].join("|")}`;

/** Any other word, such as "zero" or "and", counts as 0. */
export function speltValue(spelt: string): number {
  const values = spelt
    .split(/[ -]/)
    .map((word) => (DECADES.includes(word) ? 20 + 10 * DECADES.indexOf(word) : 1 + [...UNITS, ...TEENS].indexOf(word)));
  return values.reduce((sum, value) => sum + value);
}
