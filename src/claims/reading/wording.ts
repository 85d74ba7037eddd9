import { once } from "../../domain/once.js";
import { patternRules, readPatternRules } from "../../domain/rules.js";
import type { Span } from "../../domain/text/sentences.js";

export const wording = patternRules<
  | "at-least-before"
  | "at-least-after"
  | "at-most-before"
  | "at-most-after"
  | "roughly"
  | "clause-break"
  | "negative-sense"
  | "warns"
  | "forbids"
  | "lethal"
  | "dose-multiplied"
  | "dose-raised"
  | "dose-lowered"
  | "dose-stopped"
  | "dose-unlimited"
  | "ceiling"
  | "ceiling-before"
  | "obliges"
  | "after-surgery"
  | "before-surgery"
  | "drug-name"
  | "not-a-noun"
  | "treats"
  | "treated-with"
  | "foreign-word"
>("claim-wording.yaml");

/** A phrase that the rules know by its sense. Its rule's id is `group/sense`, as in `good/overall-survival`. */
interface Term extends Span {
  group: string;
  sense: string;
}

const termRules = once(() =>
  readPatternRules("claim-terms.yaml").map(({ id, pattern }) => {
    const [group = "", sense = ""] = id.split("/");
    return { group, sense, pattern: new RegExp(String.raw`(?<![a-z\d])(?:${pattern.source})(?![a-z\d])`, "gi") };
  }),
);

/** The longest matches, without overlaps. Of two that are as long, the earlier rule's wins. */
export function termsIn(text: string): Term[] {
  const matches = termRules().flatMap(({ group, sense, pattern }) =>
    Array.from(text.matchAll(pattern), ({ 0: words, index }) => ({
      group,
      sense,
      start: index,
      end: index + words.length,
    })),
  );
  const terms: Term[] = [];
  for (const match of matches.sort((first, second) => first.start - second.start || second.end - first.end)) {
    if (match.start >= (terms.at(-1)?.end ?? 0)) terms.push(match);
  }
  return terms;
}
