import type { LibraryStore, Scope } from "../domain/library-store.js";

export interface Recalled {
  id: number;
  /** Vector and BM25 scores, each as a share of the best, blended. From 0 to 1. */
  similarity: number;
}

/** BM25 finds a trial's name or a rare drug, which a small embedder blurs, so the two count alike. */
const VECTOR_SHARE = 0.5;

/** The `depth` nearest by vector and the `depth` best by BM25, fused. Without a vector, BM25 stands alone. */
export async function recall(
  store: LibraryStore,
  { terms, vector }: { terms: readonly string[]; vector: Float32Array | null },
  scope: Scope,
  depth: number,
): Promise<Recalled[]> {
  const byText = await store.searchText(terms, scope, depth);
  const byVector = vector ? await store.searchVectors(vector, scope, depth) : [];
  const fused = new Map<number, number>();
  const add = (scores: [number, number][], share: number): void => {
    const [best, worst] = [scores[0]?.[1] ?? 0, scores.at(-1)?.[1] ?? 0];
    for (const [id, score] of scores) {
      fused.set(id, (fused.get(id) ?? 0) + share * (best === worst ? 1 : (score - worst) / (best - worst)));
    }
  };
  add(
    byText.map(({ id, score }) => [id, score]),
    vector ? 1 - VECTOR_SHARE : 1,
  );
  add(
    byVector.map(({ id, distance }) => [id, -distance]),
    VECTOR_SHARE,
  );
  const recalled = Array.from(fused, ([id, similarity]) => ({ id, similarity }));
  return recalled.sort((a, b) => b.similarity - a.similarity);
}
