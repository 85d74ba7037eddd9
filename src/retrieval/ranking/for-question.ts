import { conflictIn } from "../../applicability/check.js";
import { populationWording } from "../../applicability/wording.js";
import type { StoredChunk } from "../../domain/library/document.js";
import { isRecord, supportsUse } from "../../options/offers/records.js";
import { sourceWording } from "../../options/wording.js";
import { wordsHeld } from "../confidence/coverage.js";
import { namedSections } from "../narrowing/named-sections.js";
import { continues, reportsOfStudies } from "../narrowing/named-studies.js";
import { documentsFor, isChild } from "../narrowing/narrowing.js";
import { meanLogits, Wanted } from "../question/wanted.js";
import type { Attempt, Graded, Ranking } from "../ranking.js";
import { type Recalled, recall } from "../recall/recall.js";
import { byAuthority, MOST_LESSER, sourceStanding } from "./authority.js";

const RECALLED_EACH = 15;

/** How many each retriever recalls, how many of all are weighed, and what their fused similarity is worth in logits. */
const BLENDS = {
  /** A guideline's passages share their title and most of their words, and only the cross-encoder tells them apart. */
  guidance: { recalled: RECALLED_EACH, weighed: 26, similarity: 2 },
  /** Articles differ in their words, and there it ranks worse than recall. Tuned on SciFact's training queries. */
  articles: { recalled: 100, weighed: 8, similarity: 12 },
};

/**
 * Of those weighed, how many the cross-encoder reads: the best by all else that is known of them. On 30 questions, one
 * passage in the fourth place came from further down.
 */
const RERANKED = 12;

/** Labels, articles and records are graded on top of those, so that they take no guideline's place. */
const RERANKED_LESSER = 8;

/** How many of the best passages lead to more of their documents, and how many more are graded. */
const LEADS = 3;
const RERANKED_NEARBY = 8;

/** How many of the best passages bring the chunk after them, which makes up `WEIGHTS.sequel` of its lag. */
const FOLLOWED = 2;

/** ms-marco logits run from about -11 for an unrelated passage to 10 for a direct answer. */
const LEAST_LOGIT = -4;

/** In logits: a passage far below the best only pads the answer. */
const WIDEST_GAP = 7;

/** In logits. The cross-encoder hardly tells one cancer, or a child from an adult, in an otherwise like passage. */
const WEIGHTS = {
  namedStudy: 6,
  wordsHeld: 4,
  wantedKind: 2,
  wantedHeading: 1.5,
  wantedSubject: 2,
  namedSection: 4,
  sequel: 0.8,
  ownDocument: 1,
  source: 5,
  otherCancer: -3,
  otherAge: -3,
};

/** What a passage's document adds to its score. */
function standingOf({ shelf, fit, query }: Attempt, own: readonly string[]): (chunk: StoredChunk) => number {
  const aboutChildren = isChild(fit) || populationWording("child").test(query.text);
  return ({ documentId, headings }) => {
    const title = shelf.documents.get(documentId)?.title ?? "";
    if (own.includes(documentId)) return WEIGHTS.ownDocument;
    const otherCancer = conflictIn(fit.ofHeadings([title]).filter(({ aspect }) => aspect === "cancer"));
    const otherAge = !aboutChildren && [title, ...headings].some((words) => populationWording("child").test(words));
    return (otherCancer ? WEIGHTS.otherCancer : 0) + (otherAge ? WEIGHTS.otherAge : 0);
  };
}

function unseen(found: readonly Recalled[], seen: readonly { chunk: StoredChunk }[]): Recalled[] {
  const ids = new Set(seen.map(({ chunk }) => chunk.id));
  return found.filter(({ chunk }) => !ids.has(chunk.id) && ids.add(chunk.id));
}

async function recallWidely(attempt: Attempt, own: readonly string[], depth: number): Promise<Recalled[]> {
  const { store, shelf } = attempt;
  const sectionIds = (await store.sections(own)).map(({ id }) => id);
  const recalled: Recalled[] = [];
  for (const scope of sectionIds.length > 0 ? [shelf.scope, { ...shelf.scope, sectionIds }] : [shelf.scope]) {
    recalled.push(...(await recall(attempt, scope, depth)));
  }
  recalled.sort((a, b) => b.similarity - a.similarity);
  return unseen(recalled, []);
}

/** A question's words find where its problem is described. The remedy or the harm is under another heading there. */
async function recallNearby(attempt: Attempt, leads: readonly Graded[], wanted: Wanted): Promise<Recalled[]> {
  const sections = await attempt.store.sections([...new Set(leads.map(({ chunk }) => chunk.documentId))]);
  const sectionIds = sections.filter(({ headings }) => wanted.ofHeadings(headings) > 0).map(({ id }) => id);
  if (sectionIds.length === 0) return [];
  const found = await recall(attempt, { ...attempt.shelf.scope, sectionIds }, RECALLED_EACH);
  // The best of a narrow search is not as near as the best of the library.
  return found.map(({ chunk, similarity }) => ({ chunk, similarity: similarity / 2 }));
}

/** Passages for a factual question: from the whole library, from the documents on its cancer, and on its trial. */
export async function gradeForQuestion(attempt: Attempt, { forAnyone = false } = {}) {
  const { store, shelf, fit, query, plain } = attempt;
  const { vocabulary } = fit;
  const { leading: first, lesser } = byAuthority(shelf);
  const isArticles = [...shelf.documents.values()].every(({ kind }) => kind === "article");
  const blend = isArticles ? BLENDS.articles : BLENDS.guidance;
  const own = fit.facts.cancer ? documentsFor([...first.documents.values()], fit).map(({ id }) => id) : [];
  const standing = forAnyone ? () => 0 : standingOf(attempt, own);
  const source = sourceStanding(shelf);
  const wanted = new Wanted(query.text, vocabulary);
  const reports = attempt.reports ?? (await reportsOfStudies(attempt));
  const isReport = (chunk: StoredChunk): boolean => reports.some(({ id }) => id === chunk.id);

  const isLesser = ({ documentId }: StoredChunk): boolean => lesser?.documents.has(documentId) ?? false;
  // Asked what to give, a record of resistance or of an experiment would read as an answer.
  const wantsOffer = wanted.therapy && !sourceWording("asks-resistance").test(query.text);
  const misleads = (chunk: StoredChunk): boolean => wantsOffer && isRecord(chunk) && !supportsUse(chunk);

  const isNamed = namedSections(query.text, vocabulary);
  const graded: (Graded & { passes: boolean })[] = [];
  const grade = async (found: readonly Recalled[]): Promise<void> => {
    if (found.length === 0) return;
    const all = found.map(({ chunk }) => chunk);
    const { shares } = await wordsHeld(query.text, query.terms, all, { store, shelf, vocabulary });
    const weighed = found.map(({ chunk, similarity }) => {
      const share = shares.get(chunk.id) ?? 0;
      const prior =
        blend.similarity * similarity +
        WEIGHTS.wordsHeld * share +
        WEIGHTS.wantedKind * wanted.shareIn(chunk.text) +
        WEIGHTS.wantedHeading * wanted.ofHeadings(chunk.headings) +
        WEIGHTS.wantedSubject * wanted.ofSubject(chunk.headings) +
        WEIGHTS.namedSection * Number(isNamed(chunk)) +
        WEIGHTS.namedStudy * Number(isReport(chunk)) +
        WEIGHTS.source * source(chunk) +
        standing(chunk);
      return { chunk, share, prior };
    });
    const rivals = weighed.filter(({ chunk }) => !isReport(chunk) && !isLesser(chunk));
    const beaten = rivals.sort((a, b) => b.prior - a.prior).slice(RERANKED);
    const read = weighed.filter((one) => !beaten.includes(one));
    const chunks = read.map(({ chunk }) => chunk);
    const logits = meanLogits(await attempt.rerank(chunks), await plain?.rerank(chunks));
    for (const [index, { chunk, share, prior }] of read.entries()) {
      const logit = logits?.[index] ?? null;
      // The cross-encoder was trained on prose, and marks down a table's row even where it holds all that was asked.
      const isNear = logit === null || logit >= LEAST_LOGIT || share === 1 || isNamed(chunk);
      // Where a trial was named, another's figures would pass for its own.
      const isBeside = (logit ?? 0) > 0 && reports.some(({ documentId }) => documentId === chunk.documentId);
      const passes = !misleads(chunk) && (reports.length > 0 ? isReport(chunk) || isBeside : isNear);
      graded.push({ chunk, logit, score: (logit ?? 0) + prior, merit: 0, passes });
    }
    graded.sort((a, b) => b.score - a.score);
  };
  const alone = (chunks: readonly StoredChunk[]): Recalled[] => chunks.map((chunk) => ({ chunk, similarity: 0 }));

  const recalled = await recallWidely({ ...attempt, shelf: first }, own, blend.recalled);
  const remedies = plain ? await recallWidely({ ...plain, shelf: first }, own, blend.recalled) : [];
  const others = lesser
    ? (await recall(attempt, shelf.scope, RECALLED_EACH)).filter(({ chunk }) => isLesser(chunk))
    : [];
  const depth = plain ? blend.weighed / 2 : blend.weighed;
  await grade(
    unseen(
      [
        ...recalled.slice(0, depth),
        ...remedies.slice(0, depth),
        ...others.slice(0, RERANKED_LESSER),
        ...alone(reports),
      ],
      [],
    ),
  );
  // The other sections of a file of abstracts are other articles.
  const nearby = isArticles ? [] : await recallNearby(plain ?? attempt, graded.slice(0, LEADS), wanted);
  await grade(unseen(nearby, graded).slice(0, RERANKED_NEARBY));
  const leading = graded.filter(({ passes }) => passes).slice(0, FOLLOWED);
  const leadOf = (chunk: StoredChunk): Graded | undefined => leading.find((lead) => continues(chunk, lead.chunk));
  const siblings = await store.chunksOf([...new Set(leading.map(({ chunk }) => chunk.sectionId))]);
  await grade(unseen(alone(siblings.filter(leadOf)), graded));
  return { graded, ungraded: unseen(recalled, graded), leading, reports, leadOf, isLesser };
}

/** Those of the graded passages that are near enough to the question, and to the best. */
export async function rankForQuestion(attempt: Attempt): Promise<Ranking> {
  const { graded, leading, reports, leadOf, isLesser } = await gradeForQuestion(attempt);
  const floor = (leading[0]?.score ?? 0) - WIDEST_GAP;
  const passed = graded
    .filter(({ passes, chunk }) => passes || (reports.length === 0 && leadOf(chunk)))
    .map(({ chunk, logit, score, merit }) => {
      const lag = Math.max(0, (leadOf(chunk)?.score ?? score) - score);
      return { chunk, logit, merit, score: score + WEIGHTS.sequel * lag };
    })
    .filter(({ score }) => score >= floor)
    .sort((a, b) => b.score - a.score);
  const crowding = passed.filter(({ chunk }) => isLesser(chunk)).slice(MOST_LESSER);
  const ordered = [...passed.filter((one) => !crowding.includes(one)), ...crowding];
  return { passed: ordered, notApplicable: [], missing: [], ruledOut: [] };
}
