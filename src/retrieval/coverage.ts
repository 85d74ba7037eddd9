import type { LibraryStore } from "../domain/library-store.js";
import { searchTerms } from "../domain/search-terms.js";
import { isSpecific, type Vocabulary } from "../domain/vocabulary.js";
import type { Signals } from "./confidence.js";
import type { Graded } from "./ranking.js";
import type { Shelf } from "./shelf.js";

/** Shorter words that a library lacks are mostly shorthand. Longer ones are mostly the subject: `hemodialysis`. */
const SUBSTANTIAL_WORD = /^[a-z]{7,}$/;

interface Surroundings {
  store: LibraryStore;
  shelf: Shelf;
  vocabulary: Vocabulary;
}

export type Coverage = Pick<Signals, "coverage" | "unmatched"> & {
  /** The question's words that no passage of the library holds. */
  lacking: string[];
};

/** For each word that names a concept, the passages that name that concept or a kind of it, in whatever words. */
function heldByConcept(query: string, texts: ReadonlyMap<number, string>, vocabulary: Vocabulary) {
  const concepts = [...texts].map(([id, text]) => ({
    id,
    named: new Set(vocabulary.find(text).flatMap(({ concept }) => vocabulary.lineage(concept.id))),
  }));
  return new Map(
    vocabulary
      .find(query)
      .filter(({ concept }) => isSpecific(concept))
      .flatMap(({ concept, start, end }) => {
        const holders = concepts.filter(({ named }) => named.has(concept.id)).map(({ id }) => id);
        return searchTerms(query.slice(start, end)).map((term): [string, number[]] => [term, holders]);
      }),
  );
}

/** How much of a query the passages hold, in its words or by their concepts. A word counts by its rarity, as in BM25. */
export async function coverageOf(
  query: string,
  terms: readonly string[],
  passed: readonly Graded[],
  { store, shelf, vocabulary }: Surroundings,
): Promise<Coverage> {
  const headings = passed.map(({ chunk }) =>
    [shelf.documents.get(chunk.documentId)?.title, ...chunk.headings].join(". "),
  );
  const texts = new Map(passed.map(({ chunk }, index) => [chunk.id, `${headings[index]}\n${chunk.text}`]));
  const byConcept = heldByConcept(query, texts, vocabulary);
  const held = new Map(passed.map(({ chunk }) => [chunk.id, 0]));
  const lacking: string[] = [];
  let [total, unmatched] = [0, 0];
  for (const term of terms) {
    const { count, among } = await store.findPhrase([term], shelf.scope, [...held.keys()]);
    const holders = new Set([...among, ...(byConcept.get(term) ?? [])]);
    const rarity = Math.log(1 + shelf.passages / (1 + count)) / Math.log(1 + shelf.passages);
    total += rarity;
    for (const id of holders) held.set(id, (held.get(id) ?? 0) + rarity);
    if (holders.size > 0 || !SUBSTANTIAL_WORD.test(term)) continue;
    unmatched = Math.max(unmatched, rarity);
    if (count === 0) lacking.push(term);
  }
  const coverage = total > 0 ? Math.max(0, ...held.values()) / total : 0;
  return { coverage, unmatched, lacking };
}
