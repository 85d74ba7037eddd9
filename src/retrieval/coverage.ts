import type { LibraryStore } from "../domain/library-store.js";
import type { Graded } from "./ranking.js";
import type { Shelf } from "./shelf.js";

/** The greatest share of a question's words that one passage holds. A word counts by its rarity, as in BM25. */
export async function coverage(
  terms: readonly string[],
  passed: readonly Graded[],
  store: LibraryStore,
  shelf: Shelf,
): Promise<number> {
  const held = new Map(passed.map(({ chunk }) => [chunk.id, 0]));
  let total = 0;
  for (const term of terms) {
    const { count, among } = await store.findPhrase([term], shelf.scope, [...held.keys()]);
    const rarity = Math.log(1 + shelf.passages / (1 + count));
    total += rarity;
    for (const id of among) held.set(id, (held.get(id) ?? 0) + rarity);
  }
  return total > 0 ? Math.max(0, ...held.values()) / total : 0;
}
