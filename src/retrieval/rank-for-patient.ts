import { conflictIn } from "../applicability/check.js";
import { fitScore } from "../applicability/fit.js";
import type { StoredChunk } from "../domain/document.js";
import { applies, type Option, optionsIn } from "../options/for-patient.js";
import { isResult } from "../options/offer.js";
import { isOpen, ruledOutDrugs } from "../options/ruled-out.js";
import { isSame, therapyNamedBy } from "../options/therapy-names.js";
import { withBackground } from "./background.js";
import { type FittedSection, sectionsFor } from "./narrowing.js";
import { type Attempt, type Graded, PASSAGES_KEPT, type Ranking } from "./ranking.js";
import { recall } from "./recall.js";
import { setAside } from "./set-aside.js";

/** Deep enough to score every passage of the applicable sections, in all but the largest libraries. */
const RECALLED = 600;

/** How many go on to have their options read, and how many of those to the cross-encoder. */
const READ = 120;
const RERANKED = 24;

/** Beside a merit of up to about 4. Set by hand on the development half of the cases in `bench/`. */
const WEIGHTS = { similarity: 0.7, logit: 0.08, perYearOld: 0.04, corroborated: 0.25, superseded: 0.5, repeated: 0.8 };
const OLDEST_YEARS = 20;

/** What a passage that cites nothing, such as a list of options, is taken to lag the newest evidence by. */
const UNDATED_YEARS = 6;

/** A passage that scores this far below the best is about other patients, or says little. */
const WIDEST_GAP = 1.3;

interface Candidate extends Graded {
  option: Option;
}

function ageInYears({ citedYear }: StoredChunk, newest: number): number {
  return citedYear === null ? UNDATED_YEARS : Math.min(newest - citedYear, OLDEST_YEARS);
}

/**
 * What the other passages say of a therapy. One that the source both recommends and backs with a trial is ahead of one
 * with either alone, and one that a later trial beat in overall survival is behind.
 */
function standingAmong(
  { option, chunk }: Candidate,
  others: readonly { chunk: StoredChunk; options: Option[] }[],
): number {
  const applicable = others.flatMap((other) =>
    other.options.filter(applies).map((own) => ({ ...own, year: other.chunk.citedYear ?? 0 })),
  );
  const kinds = new Set(applicable.filter(({ key }) => key === option.key).map(({ kind }) => kind));
  const support = [kinds.has("prefers"), kinds.has("won"), kinds.has("approved") || kinds.has("listed")].filter(
    Boolean,
  ).length;
  const isSuperseded = applicable.some(
    ({ outlived, year }) => year >= (chunk.citedYear ?? 0) && outlived.some((arm) => isSame(arm, option)),
  );
  return WEIGHTS.corroborated * Math.max(0, support - 1) - (isSuperseded ? WEIGHTS.superseded : 0);
}

/** Takes the best one at a time, and counts it against a passage that its therapy is on offer already. */
function diversify(candidates: readonly Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  const waiting = new Set(candidates);
  const worth = ({ score, option }: Candidate): number => {
    const same = kept.filter((other) => other.option.key === option.key);
    // The sentence that recommends a therapy and the trial behind it belong together. A second trial adds little.
    const completes = same.length === 1 && same.every((other) => isResult(other.option.kind) !== isResult(option.kind));
    return score - (completes && option.kind !== "listed" ? 0 : WEIGHTS.repeated * same.length);
  };
  const floor = Math.max(...candidates.map(({ score }) => score)) - WIDEST_GAP;
  while (kept.length < PASSAGES_KEPT) {
    const [next] = [...waiting].sort((a, b) => worth(b) - worth(a));
    if (!next || next.score < floor) break;
    kept.push(next);
    waiting.delete(next);
  }
  return kept;
}

/** Passages on what to do for this patient. Applicability steers recall: sections that conflict are never searched. */
export async function rankForPatient({ store, shelf, fit, query, vector, rerank }: Attempt): Promise<Ranking> {
  const sections = await sectionsFor(shelf, fit, store);
  const open = new Map(sections.filter(({ checks }) => !conflictIn(checks)).map((section) => [section.id, section]));
  const scope = { ...shelf.scope, sectionIds: [...open.keys()] };
  const recalled = await recall(store, { terms: query.terms, vector }, scope, RECALLED);
  const similarity = new Map(recalled.map((found) => [found.id, found.similarity]));
  const chunks = await store.chunks([...similarity.keys()]);
  const newest = Math.max(0, ...chunks.map(({ citedYear }) => citedYear ?? 0));
  const sectionOf = (chunk: StoredChunk): Pick<FittedSection, "checks" | "standing"> =>
    open.get(chunk.sectionId) ?? { checks: [], standing: 0 };
  const relevance = (chunk: StoredChunk): number =>
    sectionOf(chunk).standing +
    WEIGHTS.similarity * (similarity.get(chunk.id) ?? 0) -
    WEIGHTS.perYearOld * ageInYears(chunk, newest);

  const likeliest = chunks
    .map((chunk) => ({ chunk, prior: relevance(chunk) + fitScore(sectionOf(chunk).checks) }))
    .sort((a, b) => b.prior - a.prior)
    .slice(0, READ)
    .map(({ chunk }) => chunk);
  const read = (await withBackground(likeliest, sections, { store, vocabulary: fit.vocabulary })).map(
    ({ chunk, background }) => ({
      chunk,
      background,
      options: optionsIn({ ...chunk, background }, fit),
    }),
  );
  const drugOf = ({ headings }: StoredChunk): string | null => {
    const [only, other] = therapyNamedBy(headings.at(-1) ?? "", fit.vocabulary)?.concepts ?? [];
    return only?.kind === "drug" && !other ? only.id : null;
  };
  const ruledOut = ruledOutDrugs(read.map(({ chunk, options }) => ({ drug: drugOf(chunk), options })));
  const candidates = read.flatMap(({ chunk, background, options }): Candidate[] => {
    const option = options.find((own) => isOpen(own, ruledOut));
    return option
      ? [{ chunk, background, option, logit: null, merit: option.merit, score: option.merit + relevance(chunk) }]
      : [];
  });
  for (const candidate of candidates) candidate.score += standingAmong(candidate, read);

  const shortlist = candidates.sort((a, b) => b.score - a.score).slice(0, RERANKED);
  const logits = await rerank(shortlist.map(({ chunk }) => chunk));
  for (const [index, candidate] of shortlist.entries()) {
    candidate.logit = logits?.[index] ?? null;
    candidate.score += WEIGHTS.logit * (candidate.logit ?? 0);
  }
  const passed = diversify(shortlist);
  return {
    passed,
    ruledOut,
    ...setAside(
      sections,
      read.flatMap(({ options }) => options),
      passed.map(({ option }) => option),
      fit,
    ),
  };
}
