import type { StoredChunk } from "../../domain/library/document.js";
import { levelStrength } from "../../domain/library/evidence-level.js";
import type { Scope } from "../../domain/stores/scope.js";
import { EXPANSION_WEIGHTS } from "../question/expansion.js";
import type { Attempt } from "../ranking.js";
import type { Scored } from "./retriever-group.js";

export interface Recalled {
  chunk: StoredChunk;
  /** The retrievers' scores, each from 0 for its last to 1 for its best, fused. From 0 to 1. */
  similarity: number;
}

/** Evidence counts as recent for this long after the newest among the passages recalled. */
const RECENT_YEARS = 20;

async function byVector({ store, vector }: Attempt, scope: Scope, depth: number): Promise<Scored> {
  if (!vector) throw new Error("The embedder is down");
  return (await store.searchVectors(vector, scope, depth)).map(({ id, distance }) => ({ id, score: -distance }));
}

/** FTS5 cannot weight a term, so the synonyms are a search of their own. */
async function byWords({ store, query, expansion }: Attempt, scope: Scope, depth: number): Promise<Scored> {
  const scores = new Map((await store.searchText(query.terms, scope, depth)).map(({ id, score }) => [id, score]));
  const unsaid = expansion.synonyms.filter((name) => !name.split(" ").every((term) => query.terms.includes(term)));
  for (const { id, score } of await store.searchText(unsaid, scope, depth)) {
    scores.set(id, (scores.get(id) ?? 0) + EXPANSION_WEIGHTS.synonym * score);
  }
  const summed = Array.from(scores, ([id, score]) => ({ id, score }));
  return summed.sort((a, b) => b.score - a.score).slice(0, depth);
}

function authority({ levelOfEvidence, citedYear }: StoredChunk, newestYear: number): number {
  const recency = citedYear === null ? 0.5 : Math.max(0, 1 - (newestYear - citedYear) / RECENT_YEARS);
  return (levelStrength(levelOfEvidence) + recency) / 2;
}

/** The `depth` best by vector, by BM25 and by concept fingerprint, fused, best first. */
export async function recall(attempt: Attempt, scope: Scope, depth: number): Promise<Recalled[]> {
  const { store, annotations, expansion, fusion, retrievers } = attempt;
  const finders = {
    vector: () => byVector(attempt, scope, depth),
    text: () => byWords(attempt, scope, depth),
    concepts: () => annotations.search(expansion.fingerprint, scope, depth),
  };
  const fused = new Map<number, number>();
  let total = fusion.authority;
  for (const { weight, scores } of await retrievers.search(finders, depth)) {
    total += weight;
    for (const [id, score] of scores) fused.set(id, (fused.get(id) ?? 0) + weight * score);
  }
  const chunks = await store.chunks([...fused.keys()]);
  const newestYear = Math.max(0, ...chunks.map(({ citedYear }) => citedYear ?? 0));
  return chunks
    .map((chunk) => ({
      chunk,
      similarity: ((fused.get(chunk.id) ?? 0) + fusion.authority * authority(chunk, newestYear)) / total,
    }))
    .sort((a, b) => b.similarity - a.similarity);
}
