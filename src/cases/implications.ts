import { z } from "zod";
import type { CaseFacts, FactName } from "../domain/case/case-facts.js";
import type { Note } from "./note/note.js";
import { patterns, ruleFields, ruleFile } from "./note/rules.js";
import { type Span, words } from "./note/wording.js";

const pattern = z.string().transform((source) => new RegExp(source));
/** A bare "declined" is left out: it may tell of a choice made years ago. */
const REFUSES =
  "(?:declines|refuses|declining|refusing|(?:has|have) (?:declined|refused)|(?:declined|refused)(?= (?:any|all|further))|(?:does not|doesn't) want|(?:says?|said) no to|(?:won't|will not) (?:have|accept|consider)) (?:(?:any|all|more|further) ){0,2}";
const phrases = patterns.transform((sources) =>
  words(...sources.map((source) => source.replaceAll("<refuses>", REFUSES))),
);

const implication = z.strictObject({
  ...ruleFields,
  qualifier: z.string(),
  cancers: z.array(z.string()).optional(),
  tnm: pattern.optional(),
  otherStage: pattern.optional(),
  stage: pattern.optional(),
  phrases: phrases.optional(),
  unless: phrases.optional(),
  until: phrases.optional(),
  womenFromAge: z.number().optional(),
  metastatic: z.boolean().optional(),
  examples: z.array(z.string()).min(1),
  nearMisses: z.array(z.string()).min(1),
});

export const loadImplications = ruleFile("case-implications.yaml", implication);

interface Implied {
  id: string;
  spans: Span[];
  bases: FactName[];
}

const CODED = ["tnm", "otherStage", "stage"] as const;

/** The qualifiers that follow from the extent of a cancer or from plain words, each with what it follows from. */
export function impliedQualifiers(
  note: Note,
  lineage: readonly string[],
  facts: Pick<CaseFacts, (typeof CODED)[number] | "metastatic" | "age" | "sex">,
): Implied[] {
  return loadImplications().flatMap((rule): Implied[] => {
    if (rule.metastatic === !facts.metastatic || rule.cancers?.every((id) => !lineage.includes(id))) return [];
    if (rule.womenFromAge !== undefined && (facts.sex !== "female" || (facts.age ?? 0) < rule.womenFromAge)) return [];
    const coded = CODED.filter((fact) => rule[fact]);
    if (!coded.every((fact) => rule[fact]?.test(facts[fact] ?? ""))) return [];
    const spans = said(note, rule.phrases);
    if ((rule.phrases && spans.length === 0) || [rule.unless, rule.until].some((bar) => said(note, bar).length > 0))
      return [];
    const otherwise = rule.womenFromAge === undefined ? "metastatic" : "age";
    return [{ id: rule.qualifier, spans, bases: coded.length + spans.length > 0 ? coded : [otherwise] }];
  });
}

/** The qualifiers of earlier turns that this one ends, as a change of mind ends a refusal. */
export function withdrawnQualifiers(note: Note): string[] {
  return loadImplications().flatMap(({ qualifier, until }) => (said(note, until).length > 0 ? qualifier : []));
}

/** A phrase may hold its own "no", so only a cue before it counts. */
function said(note: Note, phrase: RegExp | undefined): Span[] {
  return phrase ? note.find(phrase).filter(({ start }) => note.affirms({ start, end: start + 1 })) : [];
}
