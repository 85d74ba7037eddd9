import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { jsonLinesOf } from "../../corpus/lines.js";
import { isWrongCall, OncoAgentError } from "../../domain/errors.js";
import type { OnProgress } from "../../domain/progress.js";
import { sha256 } from "../../domain/sha256.js";
import { type Measured, type ScoredCase, scoredCaseSchema } from "./run.js";

export interface Resuming {
  /** The home's folder. */
  home: string;
  onProgress?: OnProgress | undefined;
  onNotice?: ((notice: string) => void) | undefined;
}

/**
 * Scores each case in turn, and keeps the results in the home until the last is done. A run with the same kind, cases
 * and setup goes on from there, so `setup` must name all that the results depend on.
 */
export async function scoreResumably<Case extends { id: string }>(
  run: Pick<Measured, "kind" | "set" | "setup">,
  cases: readonly Case[],
  score: (each: Case) => Promise<ScoredCase>,
  { home, onProgress, onNotice }: Resuming,
): Promise<ScoredCase[]> {
  const key = sha256(JSON.stringify([run.kind, run.set.sha256, run.setup]));
  const folder = join(home, "unfinished-runs");
  const journal = join(folder, `${key.slice(0, 32)}.jsonl`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The line end closes any half line that a killed run left. Its case is done again.
  appendFileSync(journal, "\n", { mode: 0o600 });
  const done = new Map<string, ScoredCase>();
  for await (const { value } of jsonLinesOf(journal, scoredCaseSchema, () => {})) done.set(value.id, value);
  if (done.size > 0) onNotice?.(`Resuming an interrupted run: ${done.size} of ${cases.length} cases are done.`);

  const left = cases.filter(({ id }) => !done.has(id));
  for (const [place, each] of left.entries()) {
    const scored = await score(each);
    appendFileSync(journal, `${JSON.stringify(scored)}\n`, { mode: 0o600 });
    done.set(each.id, scored);
    onProgress?.({ label: "Scoring", done: place + 1, total: left.length });
  }
  rmSync(journal, { force: true });
  return cases.flatMap(({ id }) => done.get(id) ?? []);
}

/** A case that the product refuses, as it does an empty or an overlong one, counts in `failed` alone. */
export function orFailed<Case extends { id: string }>(
  score: (each: Case) => Promise<ScoredCase>,
): (each: Case) => Promise<ScoredCase> {
  return async (each) => {
    try {
      const scored = await score(each);
      return { ...scored, scores: { ...scored.scores, failed: { sum: 0, of: 1 } } };
    } catch (error) {
      if (!(error instanceof OncoAgentError && isWrongCall(error.code))) throw error;
      return { id: each.id, scores: { failed: { sum: 1, of: 1 } }, misses: [error.message] };
    }
  };
}
