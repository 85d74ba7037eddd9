/** A sign that ends its word, as in `her2+`, `her2-/er+` or `er+her2-`. Not the hyphen of `her2-directed` or `pd-l1`. */
const BARE_SIGN = /\+(?=er|pr|her2)|[+-](?=[\s,;:/.)\]]|$)/;

/** A status that is spelt out: `-negative`, ` pos`, `: negative`, ` +ve`, ` (-)`. */
const STATUS = /(?:-|:? )(?:positive|pos|negative|neg)\b| ?[+-]ve\b| ?\([+-]\)/;

const SIGNED_MARKER = new RegExp(`\\b([a-z][a-z\\d]{1,7})(${STATUS.source}|${BARE_SIGN.source})`, "g");

/** The exponent of `10⁹`, which folding would join to its base as 109. */
const POWER = /(?<=\d)[⁰¹²³⁴-⁹]+/g;

/** British spellings that American guidelines never use. What comes before is tested last, which is far quicker. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/\btumour/g, "tumor"],
  [/\boe(?=soph|str|dem)/g, "e"],
  [/ae(?=m|diat|sth)/g, "e"],
  [/oea(?<=(?:rrh|pn)oea)/g, "ea"],
  [/is(?=e|ation)(?<=(?:random|local|immun|character|hospital|vascular)is)/g, "iz"],
];

/** The words that the text index holds for a text. `HER2+` and `HER2-` share `her2`, and differ in a second word. */
export function searchTerms(text: string): string[] {
  let folded = text
    .replace(POWER, " $&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-");
  for (const [british, american] of SPELLINGS) folded = folded.replace(british, american);
  const signed = folded.replace(SIGNED_MARKER, (_all, marker: string, status: string) => {
    const positive = status.includes("+") || status.includes("pos");
    return `${marker} ${marker}${positive ? "positive" : "negative"} `;
  });
  return signed.match(/[\p{L}\p{N}]+/gu) ?? [];
}
