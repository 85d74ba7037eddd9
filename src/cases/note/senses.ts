import { z } from "zod";
import type { Concept, Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { once } from "../../domain/once.js";
import { patterns, ruleFields, ruleFile } from "./rules.js";
import { closing, opening, overlapping, type Span, widen, words } from "./wording.js";

/** What an abbreviation means at one place. Null where that is nothing in the vocabulary. */
export interface Sense extends Span {
  concept: Concept | null;
}

const candidate = z.strictObject({
  concept: z.string().nullable().optional(),
  before: patterns.transform((phrases) => closing(...phrases)).optional(),
  after: patterns.transform((phrases) => opening(...phrases)).optional(),
  words: patterns.transform((phrases) => words(...phrases)).optional(),
  concepts: z.array(z.string()).optional(),
  kinds: z.array(z.string()).optional(),
  capitals: z.literal(true).optional(),
});

const senseRule = z.strictObject({
  ...ruleFields,
  written: z.array(z.string().min(2)).min(1),
  senses: z.array(candidate).min(2),
  examples: z.record(z.string(), z.string().nullable()),
});

export const loadSenseRules = ruleFile("case-senses.yaml", senseRule);

const rulesByForm = once(() => new Map(loadSenseRules().flatMap((rule) => rule.written.map((form) => [form, rule]))));

/** The word that touches an abbreviation outweighs its subject, and the subject outweighs a neighbour's type. */
const WEIGHTS = { adjacent: 8, word: 3, concept: 3, kind: 2, capitals: 1 } as const;
/** In characters, on each side. */
const REACH = { adjacent: 30, kind: 16, capitals: 40, subject: 200 } as const;

const WORD_WITH_A_CAPITAL = /(?<![\p{sc=Latin}\d])[a-z]?[A-Z][A-Za-z]{1,4}(?![\p{sc=Latin}\d])/gu;
const SMALL_WORD = /\p{Ll}{2}/u;
/** A run of abbreviations, as in "45F ALL", is not yet a text in capitals. */
const LONG_WORD_IN_CAPITALS = /\p{Lu}{6}|\b(?:THE|ARE|OF|AND|WITH|FOR|WAS|WE)\b/u;

/** Chooses among the senses of each ambiguous abbreviation, by the words and the types of concept around it. */
export function chosenSenses(
  text: string,
  folded: string,
  mentions: readonly Mention[],
  vocabulary: Vocabulary,
): Sense[] {
  return [...text.matchAll(WORD_WITH_A_CAPITAL)].flatMap(({ 0: written, index: start }) => {
    const senses = rulesByForm().get(written)?.senses;
    if (!senses) return [];
    const span = { start, end: start + written.length };
    const slice = (source: string, before: number, after: number) =>
      source.slice(Math.max(0, start - before), span.end + after);
    const near = (reach: number) => overlapping(mentions, widen(span, reach)).filter((other) => other.start !== start);
    const shouted = slice(text, REACH.capitals, REACH.capitals);
    const scores = senses.map((sense) => {
      const holds = {
        adjacent:
          sense.before?.test(slice(folded, REACH.adjacent, -written.length)) ||
          sense.after?.test(slice(folded, -written.length, REACH.adjacent)),
        word: sense.words?.test(slice(folded, REACH.subject, REACH.subject)),
        concept: sense.concepts?.some((id) =>
          near(REACH.subject).some(({ concept }) => vocabulary.isA(concept.id, id)),
        ),
        kind: near(REACH.kind).some(({ concept }) => sense.kinds?.includes(concept.kind)),
        capitals: sense.capitals && LONG_WORD_IN_CAPITALS.test(shouted) && !SMALL_WORD.test(shouted),
      };
      return (Object.keys(holds) as (keyof typeof holds)[]).reduce(
        (score, cue) => score + (holds[cue] ? WEIGHTS[cue] : 0),
        0,
      );
    });
    const id = senses[scores.indexOf(Math.max(...scores))]?.concept;
    return id === undefined ? [] : [{ ...span, concept: (id && vocabulary.get(id)) || null }];
  });
}
