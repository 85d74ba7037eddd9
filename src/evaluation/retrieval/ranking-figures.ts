import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { sum } from "../../fusion/numbers.js";
import { queryConcepts } from "../../retrieval/question/query-concepts.js";
import type { Scorecard } from "../runs/run.js";

/** With the grade itself as the gain, as in trec_eval's `ndcg_cut`. */
function discounted(grades: readonly number[]): number {
  return sum(grades.map((grade, rank) => Math.max(0, grade) / Math.log2(rank + 2)));
}

/** `found` has the grade of each result, in order, and `judged` that of all there is to find. */
export function ndcg(found: readonly number[], judged: readonly number[], depth: number): number {
  const ideal = discounted(judged.toSorted((a, b) => b - a).slice(0, depth));
  return ideal > 0 ? discounted(found.slice(0, depth)) / ideal : 0;
}

export function reciprocalRank(relevant: readonly boolean[]): number {
  return relevant.includes(true) ? 1 / (relevant.indexOf(true) + 1) : 0;
}

/** A concept of the question is hit where a result names it, or a kind of it. */
export function scoreConcepts(
  card: Scorecard,
  facts: CaseFacts,
  texts: readonly string[],
  vocabulary: Vocabulary,
): void {
  const mentions = texts.flatMap((text) => vocabulary.find(text));
  const named = new Set(mentions.flatMap(({ concept }) => vocabulary.lineage(concept.id)));
  // A marker that the vocabulary lacks could be hit by no search.
  const asked = queryConcepts(facts, vocabulary).filter((id) => vocabulary.get(id));
  for (const id of asked) card.add("conceptHitRate", named.has(id));
}
