import { conflictIn } from "../applicability/check.js";
import { testsIn } from "../options/diagnostic-tests.js";
import { sectionsFor } from "./narrowing.js";
import type { Attempt, Ranking } from "./ranking.js";
import { recall } from "./recall.js";

/** Deep, since few of the passages that speak of a test call for one. */
const RECALLED_EACH = 60;

/** In logits. Merit is a point for a section on diagnosis, and one for naming a way to get tissue. */
const WEIGHTS = { merit: 3, similarity: 1 };

/** Passages on how a suspected cancer is confirmed. */
export async function rankForWorkup({ store, shelf, fit, query, vector, rerank }: Attempt): Promise<Ranking> {
  const sections = await sectionsFor(shelf, fit, store);
  const open = sections.filter(
    ({ checks, standing }) => standing > -1 && !conflictIn(checks.filter(({ aspect }) => aspect === "cancer")),
  );
  const standing = new Map(open.map((section) => [section.id, section.standing]));
  const scope = { ...shelf.scope, sectionIds: [...standing.keys()] };
  const recalled = await recall(store, { terms: query.terms, vector }, scope, RECALLED_EACH);
  const found = (await store.chunks(recalled.map(({ id }) => id))).map((chunk) => ({
    chunk,
    tests: testsIn(chunk.text, fit.vocabulary),
  }));
  const candidates = found.filter(({ tests }) => tests.length > 0);
  const logits = await rerank(candidates.map(({ chunk }) => chunk));
  const passed = candidates.map(({ chunk, tests }, index) => {
    const logit = logits?.[index] ?? null;
    const merit = (standing.get(chunk.sectionId) ?? 0) + (tests.some(({ givesTissue }) => givesTissue) ? 1 : 0);
    const similarity = recalled.find(({ id }) => id === chunk.id)?.similarity ?? 0;
    return { chunk, logit, merit, score: (logit ?? 0) + WEIGHTS.merit * merit + WEIGHTS.similarity * similarity };
  });
  return { passed: passed.sort((a, b) => b.score - a.score), notApplicable: [], missing: [], ruledOut: [] };
}
