/** The chunks that hold a word or a phrase, by rising id, with what it adds to the BM25 score of each. */
export interface Matches {
  ids: Int32Array;
  scores: Float64Array;
}

/** The chunks that hold a word or a phrase, by rising id, with how often each does and its length in words. */
export interface Postings {
  ids: Int32Array;
  counts: Int32Array;
  lengths: Int32Array;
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
  const scores = new Float64Array(ids.length);
  for (let row = 0; row < scores.length; row += 1) {
    const [count, length] = [counts[row] as number, lengths[row] as number];
    scores[row] = rarity * ((count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / usualLength)));
  }
  return { ids, scores };
}
