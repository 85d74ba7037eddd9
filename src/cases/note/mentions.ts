import type { Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { definedSenses } from "./defined-senses.js";
import { chosenSenses, type Sense } from "./senses.js";
import { overlapping } from "./wording.js";

/** Abbreviations that the vocabulary knows in capitals, and that are no word when typed in a hurry: "idc", "s/p xrt". */
const TYPED_IN_LOWER_CASE = new RegExp(
  [
    "idc|ilc|labc|larc|lapc|mpm|mtc|ptc|atc|dtc|tcc|cca|btc|gct|gtn|mcl|hcl|mcc|pmf|lms|rms|sts|hgg|lgg|smm|eoc|hl|(?<![Tt]he )gist",
    "x?rt(?!\\.? (?:side|arm|leg|breast|lung|kidney|upper|lower))|c?crt|srs|wle|tah|tlh|bso|tme|ralp|sct|bmt|chop|epoch|avd|fcr|ac-t|cmf|fec|tch|thp|r-ice|drd",
    "(?<=(?:ph[+-]|ph-?pos|ph-?neg|relapsed|refractory|r/r|pre-b|[bt]-cell|risk|dx|new) )all(?! (?:of|the|over))|(?<=(?:relapsed|refractory|r/r|kappa|lambda|dx|new) )mm",
  ]
    .map((forms) => `\\b(?:${forms})\\b`)
    .join("|"),
  "g",
);

/** The vocabulary's longest matches, with each abbreviation read as the text defines it, or else as its context suggests. */
export function findMentions(written: string, folded: string, vocabulary: Vocabulary): Mention[] {
  const text = written.replace(TYPED_IN_LOWER_CASE, (shorthand) => shorthand.toUpperCase());
  const found = vocabulary.find(text);
  const chosen = withSenses(found, chosenSenses(text, folded, found, vocabulary));
  return withSenses(chosen, definedSenses(text, folded, vocabulary));
}

/** A longer name that holds an abbreviation, as "B-cell ALL" does, has settled its sense already. */
function withSenses(mentions: Mention[], senses: readonly Sense[]): Mention[] {
  const free = senses.filter((sense) =>
    overlapping(mentions, sense).every(({ start, end }) => start >= sense.start && end <= sense.end),
  );
  if (free.length === 0) return mentions;
  return [
    ...mentions.filter((mention) => overlapping(free, mention).length === 0),
    ...free.flatMap(({ concept, start, end }) => (concept ? [{ concept, start, end }] : [])),
  ].sort((first, second) => first.start - second.start);
}

/** Blanks the brackets of "renal cell carcinoma (RCC)", so that a cue reaches both names. Offsets are kept. */
export function withoutGlossBrackets(folded: string, mentions: readonly Mention[], vocabulary: Vocabulary): string {
  const brackets = new Set<number>();
  for (const [index, { concept, start, end }] of mentions.entries()) {
    const glossed = mentions[index - 1];
    if (!glossed || folded[end] !== ")" || !/^ ?\($/.test(folded.slice(glossed.end, start))) continue;
    if (vocabulary.isA(glossed.concept.id, concept.id) || vocabulary.isA(concept.id, glossed.concept.id))
      brackets.add(start - 1).add(end);
  }
  return brackets.size === 0 ? folded : folded.replace(/[()]/g, (mark, offset) => (brackets.has(offset) ? " " : mark));
}
