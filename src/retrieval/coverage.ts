import type { LibraryStore } from "../domain/library-store.js";
import type { Signals } from "./confidence.js";
import type { Graded } from "./ranking.js";
import type { Shelf } from "./shelf.js";

/** How much of a query the passages hold, word for word. A word counts by its rarity, as in BM25. */
export async function wordSignals(
  terms: readonly string[],
  passed: readonly Graded[],
  store: LibraryStore,
  shelf: Shelf,
): Promise<Pick<Signals, "coverage" | "unmatched">> {
  const held = new Map(passed.map(({ chunk }) => [chunk.id, 0]));
  let total = 0;
  let unmatched = 0;
  for (const term of terms) {
    const { count, among } = await store.findPhrase([term], shelf.scope, [...held.keys()]);
    const rarity = Math.log(1 + shelf.passages / (1 + count)) / Math.log(1 + shelf.passages);
    total += rarity;
    for (const id of among) held.set(id, (held.get(id) ?? 0) + rarity);
    if (among.length === 0 && SUBSTANTIAL_WORD.test(term)) unmatched = Math.max(unmatched, rarity);
  }
  return { coverage: total > 0 ? Math.max(0, ...held.values()) / total : 0, unmatched };
}

/** Shorter words that a library lacks are mostly shorthand. Longer ones are mostly the subject: `hemodialysis`. */
const SUBSTANTIAL_WORD = /^[a-z]{9,}$/;
