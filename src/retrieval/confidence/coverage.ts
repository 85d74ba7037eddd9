import { type StoredChunk, withHeadings } from "../../domain/library/document.js";
import { isSpecific, type Vocabulary } from "../../domain/library/vocabulary.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { conceptsIn } from "../concepts-in.js";
import type { Graded } from "../ranking.js";
import type { Shelf } from "../shelf.js";
import type { Signals } from "./confidence.js";

/** Shorter words that a library lacks are mostly shorthand. Longer ones are mostly the subject: `hemodialysis`. */
const SUBSTANTIAL_WORD = /^[a-z]{7,}$/;

/** In a library of 20,000 passages, a word of fewer than some 230. */
const RARE = 0.45;

interface Surroundings {
  store: LibraryStore;
  shelf: Shelf;
  vocabulary: Vocabulary;
}

export type Coverage = Pick<Signals, "coverage" | "unmatched"> & {
  /** The question's words that no passage of the library holds. */
  lacking: string[];
  /** A rare word of the question is in the title of the first passage: `laetrile`, `mistletoe`. */
  namesDocument: boolean;
};

/** For each word that names a concept, the passages that name that concept or a kind of it, in whatever words. */
function heldByConcept(query: string, texts: ReadonlyMap<number, string>, vocabulary: Vocabulary) {
  const concepts = [...texts].map(([id, text]) => ({
    id,
    named: new Set(conceptsIn(text, vocabulary).flatMap((concept) => vocabulary.lineage(concept.id))),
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

interface Word {
  term: string;
  /** From 0, for a word of every passage, to 1 for one that the library lacks. */
  rarity: number;
  count: number;
  holders: Set<number>;
}

/** How much of a query each chunk holds, in its words or by their concepts. A word counts by its rarity, as in BM25. */
export async function wordsHeld(
  query: string,
  terms: readonly string[],
  chunks: readonly StoredChunk[],
  { store, shelf, vocabulary }: Surroundings,
): Promise<{ words: Word[]; shares: Map<number, number> }> {
  const titleOf = ({ documentId }: StoredChunk): string => shelf.documents.get(documentId)?.title ?? "";
  const texts = new Map(chunks.map((chunk) => [chunk.id, withHeadings(titleOf(chunk), chunk)]));
  const byConcept = heldByConcept(query, texts, vocabulary);
  const words: Word[] = [];
  for (const term of terms) {
    const { count, among } = await store.findPhrase([term], shelf.scope, [...texts.keys()]);
    const rarity = Math.log(1 + shelf.passages / (1 + count)) / Math.log(1 + shelf.passages);
    words.push({ term, rarity, count, holders: new Set([...among, ...(byConcept.get(term) ?? [])]) });
  }
  const weight = (some: readonly Word[]): number => some.reduce((sum, { rarity }) => sum + rarity, 0);
  const shareOf = (id: number): number => weight(words.filter(({ holders }) => holders.has(id))) / (weight(words) || 1);
  return { words, shares: new Map(chunks.map(({ id }) => [id, shareOf(id)])) };
}

export async function coverageOf(
  query: string,
  terms: readonly string[],
  passed: readonly Graded[],
  surroundings: Surroundings,
): Promise<Coverage> {
  const chunks = passed.map(({ chunk }) => chunk);
  const { words, shares } = await wordsHeld(query, terms, chunks, surroundings);
  const unheld = words.filter(({ term, holders }) => holders.size === 0 && SUBSTANTIAL_WORD.test(term));
  const title = searchTerms(surroundings.shelf.documents.get(chunks[0]?.documentId ?? "")?.title ?? "");
  return {
    coverage: Math.max(0, ...shares.values()),
    unmatched: Math.max(0, ...unheld.map(({ rarity }) => rarity)),
    lacking: unheld.filter(({ count }) => count === 0).map(({ term }) => term),
    namesDocument: words.some(({ term, rarity }) => rarity >= RARE && title.includes(term)),
  };
}
