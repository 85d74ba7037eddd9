import type { Concept, Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { findDefinitions } from "./abbreviations.js";
import type { Sense } from "./senses.js";
import { fold, words } from "./wording.js";

/** "HCC", "T-DXd", and each half of "HER2-positive", which is tried where the whole is no short form. */
const HYPHENATED_WORD = /[\p{sc=Latin}\d]+(?:-[\p{sc=Latin}\d]+)*/gu;
const WORD_PART = /[^-]+/g;

/** What may go before a name and leave it the same concept. "Barcelona Clinic Liver Cancer" is no liver cancer. */
const MODIFIER = words(
  "metastatic|(?:locally )?advanced|early|recurrent|relapsed|refractory|primary|invasive|malignant|(?:high|low)[ -](?:dose|grade)",
);
const SHORTEST_TELLING_WORD = 5;
const STEM_LENGTH = 5;
/** Longer abbreviations seldom have a second meaning, so an unknown long form is taken for one more synonym. */
const LONGEST_AMBIGUOUS = 3;

/** What each use of an abbreviation means, where the text itself defines it. The first definition holds throughout. */
export function definedSenses(text: string, folded: string, vocabulary: Vocabulary): Sense[] {
  const meanings = new Map<string, Concept | null | undefined>();
  for (const definition of findDefinitions(text, folded)) {
    if (!meanings.has(definition.short))
      meanings.set(
        definition.short,
        meaningOf(definition.short, text.slice(definition.long.start, definition.long.end), vocabulary),
      );
  }
  if (meanings.size === 0) return [];
  const senseOf = (word: string, start: number): Sense[] => {
    const concept = meanings.get(meanings.has(word) ? word : word.replace(/s$/, ""));
    const isDenied = folded.slice(Math.max(0, start - 4), start) === "non-";
    return concept === undefined || isDenied ? [] : [{ concept, start, end: start + word.length }];
  };
  return [...text.matchAll(HYPHENATED_WORD)].flatMap(({ 0: word, index }) => {
    const whole = senseOf(word, index);
    if (whole.length > 0 || !word.includes("-")) return whole;
    return [...word.matchAll(WORD_PART)].flatMap((part) => senseOf(part[0], index + part.index));
  });
}

/** Null for something that the vocabulary lacks, and undefined where the definition changes nothing. */
function meaningOf(short: string, long: string, vocabulary: Vocabulary): Concept | null | undefined {
  const inside = vocabulary.find(long);
  const usual = vocabulary.find(short).find(({ start, end }) => end - start === short.length)?.concept;
  const agrees = ({ concept }: Mention) =>
    usual !== undefined && (vocabulary.isA(usual.id, concept.id) || usual.parts.includes(concept.id));
  if (inside.some(agrees)) return usual;
  const head = inside.at(-1);
  if (head?.end === long.length) {
    const described = inside.every((mention) => mention === head || describes(mention, head));
    const rest = [...inside.entries()]
      .map(([index, { start }]) => fold(long.slice(inside[index - 1]?.end ?? 0, start)))
      .join(" ");
    if (described && !/\p{L}/u.test(rest.replace(new RegExp(MODIFIER, "g"), ""))) return head.concept;
  }
  if (!usual || short.length > LONGEST_AMBIGUOUS) return undefined;
  const longForm = fold(long);
  const stems = fold(usual.name)
    .split(/[^a-z]+/)
    .filter((word) => word.length >= SHORTEST_TELLING_WORD)
    .map((word) => word.slice(0, STEM_LENGTH));
  // A gene's or a regimen's name is its symbol, against which a long form cannot be checked.
  return stems.length === 0 || stems.some((stem) => longForm.includes(stem)) ? undefined : null;
}

function describes({ concept }: Mention, head: Mention): boolean {
  return concept.kind === "qualifier" && head.concept.kind === "cancer";
}
