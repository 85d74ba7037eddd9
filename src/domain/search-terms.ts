/** A marker with its sign or status: `her2+`, `her2-`, `alk-negative`, `er positive`. Not `her2-directed` or `pd-l1`. */
const SIGNED_MARKER = /\b([a-z][a-z\d]{1,7})(?:(\+|-)(?=[\s,;/.)]|$)|[- ](positive|pos|negative|neg)\b)/g;

/** British spellings that American guidelines never use. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/\btumour/g, "tumor"],
  [/\boe(?=soph|str|dem)/g, "e"],
  [/ae(?=m|diat|sth)/g, "e"],
  [/(?<=rrh|pn)oea/g, "ea"],
  [/(?<=random|local|immun|character|hospital|vascular)is(?=e|ation)/g, "iz"],
];

/** The words that the text index holds for a text. `HER2+` and `HER2-` share `her2`, and differ in a second word. */
export function searchTerms(text: string): string[] {
  let folded = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-");
  for (const [british, american] of SPELLINGS) folded = folded.replace(british, american);
  const signed = folded.replace(SIGNED_MARKER, (_all, marker: string, sign?: string, word?: string) => {
    const positive = sign === "+" || word?.startsWith("pos");
    return `${marker} ${marker}${positive ? "positive" : "negative"}`;
  });
  return signed.match(/[\p{L}\p{N}]+/gu) ?? [];
}
