import type { ByTool, ToolAnswer } from "../domain/tools/fusion.js";
import { sum } from "./numbers.js";

/** Of reciprocal rank fusion (Cormack, Clarke and Büttcher, SIGIR 2009). */
const RANK_OFFSET = 60;
const RANKS_COMPARED = 10;

type Output = Pick<ToolAnswer, "probabilities" | "value" | "ranking">;

/** The weighted mean of the tools' numbers, or null where none has both a number and a weight. */
export function fuseNumbers(answers: readonly ToolAnswer[], weights: ByTool): number | null {
  const parts = answers.flatMap(({ tool, value }) =>
    value === undefined ? [] : { value, weight: weights[tool] ?? 0 },
  );
  const total = sum(parts.map(({ weight }) => weight));
  return total > 0 ? sum(parts.map(({ value, weight }) => value * weight)) / total : null;
}

/** Weighted reciprocal rank fusion, best first. */
export function fuseRankings(answers: readonly ToolAnswer[], weights: ByTool): string[] {
  const scores = new Map<string, number>();
  for (const { tool, ranking = [] } of answers) {
    const weight = weights[tool];
    if (!weight) continue;
    for (const [rank, id] of ranking.entries())
      scores.set(id, (scores.get(id) ?? 0) + weight / (RANK_OFFSET + rank + 1));
  }
  return [...scores].sort(([, first], [, second]) => second - first).map(([id]) => id);
}

/** Average overlap (Webber, Moffat and Zobel, 2010): the share in common, over each depth down to the tenth. */
function overlap(first: readonly string[], second: readonly string[]): number {
  const depth = Math.min(RANKS_COMPARED, Math.max(first.length, second.length));
  let total = 0;
  for (let size = 1; size <= depth; size += 1) {
    const top = second.slice(0, size);
    total += first.slice(0, size).filter((id) => top.includes(id)).length / size;
  }
  return depth === 0 ? 0 : total / depth;
}

/** How alike two outputs are, from 0 to 1. It is a half where they cannot be compared. */
export function likeness(first: Output, second: Output): number {
  if (first.probabilities && second.probabilities) {
    let shared = 0;
    for (let index = 0; index < first.probabilities.length; index += 1) {
      shared += Math.min(first.probabilities[index] ?? 0, second.probabilities[index] ?? 0);
    }
    return shared;
  }
  if (first.ranking && second.ranking) return overlap(first.ranking, second.ranking);
  if (first.value === undefined || second.value === undefined) return 0.5;
  const size = Math.abs(first.value) + Math.abs(second.value);
  return size === 0 ? 1 : 1 - Math.abs(first.value - second.value) / size;
}
