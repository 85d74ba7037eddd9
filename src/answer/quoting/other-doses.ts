import { drugsIn, type Vocabulary } from "../../domain/library/vocabulary.js";
import { type Wanted, wantedWording } from "../../retrieval/question/wanted.js";
import { wordsOf } from "./passage-sentences.js";
import type { Excerpt } from "./quoting.js";

/** A table's other rows read much like the one that was asked for, and another drug's dose is the worst thing to add. */
export function withoutOtherDoses(
  sentences: readonly Excerpt[],
  question: string,
  { quantities }: Wanted,
  vocabulary: Vocabulary,
): readonly Excerpt[] {
  if (!quantities.includes("dose")) return sentences;
  const asked = drugsIn(question, vocabulary).map(({ id }) => id);
  if (asked.length === 0) return sentences;
  return sentences.filter(({ passage, claims }) => {
    const words = wordsOf(passage, claims.slice(0, 1));
    const drugs = words.includes(" | ") && wantedWording("gives-dose").test(words) ? drugsIn(words, vocabulary) : [];
    return drugs.length === 0 || drugs.some(({ id }) => asked.includes(id));
  });
}
