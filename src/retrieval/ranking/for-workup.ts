import { conflictIn } from "../../applicability/check.js";
import { testsIn } from "../../options/diagnostic-tests.js";
import { sectionsFor } from "../narrowing/narrowing.js";
import type { Attempt, Ranking } from "../ranking.js";
import { recall } from "../recall/recall.js";

/** Deep, since few of the passages that speak of a test call for one. */
const RECALLED_EACH = 60;

/** In logits. Merit is a point for a section on diagnosis, and one for naming a way to get tissue. */
const WEIGHTS = { merit: 3, similarity: 1 };

/** Passages on how a suspected cancer is confirmed. */
export async function rankForWorkup(attempt: Attempt): Promise<Ranking> {
  const { store, shelf, fit, rerank } = attempt;
  const sections = await sectionsFor(shelf, fit, store);
  const open = sections.filter(
    ({ checks, standing }) => standing > -1 && !conflictIn(checks.filter(({ aspect }) => aspect === "cancer")),
  );
  const standing = new Map(open.map((section) => [section.id, section.standing]));
  const scope = { ...shelf.scope, sectionIds: [...standing.keys()] };
  const recalled = await recall(attempt, scope, RECALLED_EACH);
  const found = recalled.map((passage) => ({ ...passage, tests: testsIn(passage.chunk.text, fit.vocabulary) }));
  const candidates = found.filter(({ tests }) => tests.length > 0);
  const logits = await rerank(candidates.map(({ chunk }) => chunk));
  const passed = candidates.map(({ chunk, tests, similarity }, index) => {
    const logit = logits?.[index] ?? null;
    const merit = (standing.get(chunk.sectionId) ?? 0) + (tests.some(({ givesTissue }) => givesTissue) ? 1 : 0);
    return { chunk, logit, merit, score: (logit ?? 0) + WEIGHTS.merit * merit + WEIGHTS.similarity * similarity };
  });
  return { passed: passed.sort((a, b) => b.score - a.score), notApplicable: [], missing: [], ruledOut: [] };
}
