import { conflictIn } from "../applicability/check.js";
import { populationWording } from "../applicability/wording.js";
import type { StoredChunk } from "../domain/document.js";
import { searchTerms } from "../domain/search-terms.js";
import { documentsFor, isChild } from "./narrowing.js";
import type { Attempt, Graded, Ranking } from "./ranking.js";
import { type Recalled, recall } from "./recall.js";

const RECALLED_EACH = 15;
const RERANKED = 30;

/** How many of the best passages bring the chunk after them, which makes up `WEIGHTS.sequel` of its lag. */
const FOLLOWED = 2;

/** ms-marco logits run from about -11 for an unrelated passage to 10 for a direct answer. */
const LEAST_LOGIT = -4;

/** In logits: a passage far below the best only pads the answer. */
const WIDEST_GAP = 7;

/** In logits. The cross-encoder hardly tells one cancer, or a child from an adult, in an otherwise like passage. */
const WEIGHTS = { namedTrial: 3, similarity: 3, sequel: 0.8, ownDocument: 1, otherCancer: -3, otherAge: -3 };

/** The name of a trial, which the encoders hardly notice: `CROWN`, `KEYNOTE-189`, `PRIME`. */
const PROPER_NAME = /\b[A-Z]{4,}(?:-\d{2,4})?\b/g;

/** A study is named where it begins, and its results may be in the chunk after that. */
function follows(chunk: StoredChunk, lead: StoredChunk): boolean {
  return chunk.sectionId === lead.sectionId && chunk.id === lead.id + 1;
}

/** Passages for a factual question: from the whole library, and from the documents on its cancer, if it has one. */
export async function rankForQuestion(attempt: Attempt): Promise<Ranking> {
  const { store, shelf, fit, query, rerank } = attempt;
  const own = fit.facts.cancer ? documentsFor([...shelf.documents.values()], fit).map(({ id }) => id) : [];
  const sectionIds = (await store.sections(own)).map(({ id }) => id);
  const recalled: Recalled[] = [];
  for (const scope of sectionIds.length > 0 ? [shelf.scope, { ...shelf.scope, sectionIds }] : [shelf.scope]) {
    recalled.push(...(await recall(attempt, scope, RECALLED_EACH)));
  }
  const best = recalled
    .sort((a, b) => b.similarity - a.similarity)
    .filter(({ chunk }, rank) => recalled.findIndex((other) => other.chunk.id === chunk.id) === rank)
    .slice(0, RERANKED);
  const names = query.text.match(PROPER_NAME) ?? [];
  const named = names.filter((name) => fit.vocabulary.find(name).length === 0).map((name) => name.toLowerCase());
  const holdsName = ({ text }: StoredChunk): boolean =>
    named.some((name) => (text.match(PROPER_NAME) ?? []).some((own) => own.toLowerCase() === name));

  const aboutChildren = isChild(fit) || populationWording("child").test(query.text);
  const standing = ({ documentId }: StoredChunk): number => {
    if (own.includes(documentId)) return WEIGHTS.ownDocument;
    const title = shelf.documents.get(documentId)?.title ?? "";
    const otherCancer = conflictIn(fit.ofHeadings([title]).filter(({ aspect }) => aspect === "cancer"));
    const otherAge = populationWording("child").test(title) && !aboutChildren;
    return (otherCancer ? WEIGHTS.otherCancer : 0) + (otherAge ? WEIGHTS.otherAge : 0);
  };
  // The cross-encoder was trained on prose, and marks down a table's row even where it holds all that was asked.
  const holdsEveryWord = ({ text }: StoredChunk): boolean => {
    const held = new Set(searchTerms(text));
    return query.terms.length > 0 && query.terms.every((term) => held.has(term));
  };
  const grade = async (found: readonly Recalled[]): Promise<Graded[]> => {
    const logits = await rerank(found.map(({ chunk }) => chunk));
    return found.map(({ chunk, similarity }, index) => {
      const logit = logits?.[index] ?? null;
      const bonus = WEIGHTS.similarity * similarity + standing(chunk) + (holdsName(chunk) ? WEIGHTS.namedTrial : 0);
      return { chunk, logit, score: (logit ?? 0) + bonus, merit: 0 };
    });
  };
  const graded = (await grade(best))
    .filter(({ logit, chunk }) => logit === null || logit >= LEAST_LOGIT || holdsEveryWord(chunk))
    .sort((a, b) => b.score - a.score);

  const leading = graded.slice(0, FOLLOWED);
  const sequels = (await store.chunksOf([...new Set(leading.map(({ chunk }) => chunk.sectionId))])).filter(
    (chunk) =>
      leading.some((lead) => follows(chunk, lead.chunk)) && !graded.some((other) => other.chunk.id === chunk.id),
  );
  const all = [...graded, ...(await grade(sequels.map((chunk) => ({ chunk, similarity: 0 }))))].map((passage) => {
    const lead = leading.find(({ chunk }) => follows(passage.chunk, chunk));
    const lag = Math.max(0, (lead?.score ?? passage.score) - passage.score);
    return { ...passage, score: passage.score + WEIGHTS.sequel * lag };
  });
  const floor = (graded[0]?.score ?? 0) - WIDEST_GAP;
  const passed = all.filter(({ score }) => score >= floor).sort((a, b) => b.score - a.score);
  return { passed, notApplicable: [], missing: [], ruledOut: [] };
}
