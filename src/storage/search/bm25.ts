/** The chunks that hold a word or a phrase, by rising id, with what it adds to the BM25 score of each. */
export interface Matches {
  ids: ArrayLike<number>;
  scores: ArrayLike<number>;
}

/** The chunks that hold a word or a phrase, by rising id, with how often each does and its length in words. */
export interface Postings {
  ids: readonly number[];
  counts: readonly number[];
  lengths: readonly number[];
}

/** How many chunks the library has, and how many words they have together. */
export interface Totals {
  chunks: number;
  length: number;
}

/** As FTS5 has them (`fts5Bm25Function` in SQLite's source). */
const K1 = 1.2;
const B = 0.75;
const LEAST_RARITY = 1e-6;

export function bm25({ ids, counts, lengths }: Postings, totals: Totals): Matches {
  const odds = (totals.chunks - ids.length + 0.5) / (ids.length + 0.5);
  const rarity = odds > 1 ? Math.log(odds) : LEAST_RARITY;
  const usualLength = totals.length / totals.chunks;
  const scores = counts.map(
    (count, row) =>
      rarity * ((count * (K1 + 1)) / (count + K1 * (1 - B + (B * (lengths[row] as number)) / usualLength))),
  );
  return { ids, scores };
}
