import { readWithTerminology } from "../cases/read-with-terminology.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Terminology } from "../domain/library/terminology.js";
import { touchesOncology } from "../retrieval/question/scope.js";
import type { Published } from "./data-sets.js";

/** Outside oncology, `MM`, `ALL` and `PTC` mean other things. */
const SPELLED_OUT = /\p{Ll}{3}|\p{Lu}{7}/u;

/** A patient must have a cancer, which a family history or "no malignancy" is not. A study need only be about one. */
export async function isOncology(terminology: Terminology, { text, passage }: Published): Promise<boolean> {
  // Only rules read this, in memory, so that the slow redactor is spared the records that are not wanted.
  const read = (words: string) => readWithTerminology(words as RedactedText, null, terminology);
  const story = passage?.kind === "Clinical note" ? passage.text : [text, passage?.text].join("\n");
  const vocabulary = await terminology.vocabularyFor([story]);
  const namesCancer = vocabulary
    .find(story)
    .some(({ concept, start, end }) => concept.kind === "cancer" && SPELLED_OUT.test(story.slice(start, end)));
  if (passage?.kind === "Abstract") return namesCancer || touchesOncology(text, await read(text), vocabulary);
  return namesCancer && (await read(story)).cancer !== null;
}
