import type { VocabularySource } from "./build-vocabulary.js";
import { oneSlipApart } from "./typos.js";

/** A shorter word is one slip from too many others. */
const SHORTEST_TERM = 5;

/** The core's preferred names and brands that are one slip from a term. They are for a person to choose among. */
export function nearNames(term: string, { records }: VocabularySource): string[] {
  const typed = term.trim().toLowerCase();
  if (typed.length < SHORTEST_TERM) return [];
  return records
    .flatMap(({ concept, brands }) => [concept.name, ...brands])
    .filter((name) => oneSlipApart(typed, name.toLowerCase()));
}
