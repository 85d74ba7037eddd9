import type { Mention, Vocabulary } from "../domain/vocabulary.js";
import { definedSenses } from "./defined-senses.js";
import { chosenSenses, type Sense } from "./senses.js";
import { overlapping } from "./wording.js";

/** The vocabulary's longest matches, with each abbreviation read as the text defines it, or else as its context suggests. */
export function findMentions(text: string, folded: string, vocabulary: Vocabulary): Mention[] {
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
