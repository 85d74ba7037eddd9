import { preparedCase } from "../../app/consulting/prepared-case.js";
import type { Home } from "../../app/home.js";
import { readWithTerminology } from "../../cases/read-with-terminology.js";
import type { ThreadMemory } from "../../domain/case/redacted-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { OnProgress } from "../../domain/progress.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { loadCalibration } from "../../retrieval/confidence/confidence.js";
import type { SiteCalibration } from "../../retrieval/confidence/site-calibration.js";
import { openShelf } from "../../retrieval/shelf.js";
import type { LabelledCase } from "../runs/labelled-cases.js";
import { digestOf } from "../runs/rehearsal.js";
import { fitTuning, heldOut } from "./fit.js";
import { Observer, type ReadCase, weightsToTry } from "./observe.js";
import { figuresOf, type Observed, type Trial } from "./outcomes.js";

const FOLDS = 5;

/** With fewer, a fold holds so few that one case moves its figures by more than a sixth. */
const LEAST_CASES = 30;

/** A gate that is fitted to answerable cases alone would only ever open. */
const LEAST_TO_DECLINE = 5;

/** Of the cases that name their answer. Under it, the fit would mostly learn what the library lacks. */
const LEAST_COVERED = 0.7;

const refusal = (problem: string): OncoAgentError =>
  new OncoAgentError("invalid_argument", `Nothing was fitted: ${problem}.`);

/** Without repeats, in an order that no file's has a part in. */
function distinct(cases: readonly LabelledCase[]): LabelledCase[] {
  const byTurns = new Map(cases.map((labelled) => [digestOf(labelled.turns), labelled]));
  return [...byTurns].sort(([one], [other]) => one.localeCompare(other)).map(([, labelled]) => labelled);
}

function checkCounts(cases: readonly LabelledCase[]): void {
  const toDecline = cases.filter(({ expect }) => expect === "decline").length;
  const toAnswer = cases.filter(({ expect, must }) => expect === "answer" && must.length > 0).length;
  if (toAnswer < LEAST_CASES || toDecline < LEAST_TO_DECLINE)
    throw refusal(
      `it takes ${LEAST_CASES} different cases that name their answer and ${LEAST_TO_DECLINE} to decline, and there are ${toAnswer} and ${toDecline}. Give more cases, or more files`,
    );
}

async function readCase({ parts }: Home, labelled: LabelledCase): Promise<ReadCase> {
  let read: ReadCase | undefined;
  let memory: ThreadMemory | undefined;
  for (const turn of labelled.turns) {
    const { text, ...redacted } = await preparedCase(parts, turn, memory);
    memory = redacted.memory;
    read = { labelled, text, facts: await readWithTerminology(text, read?.facts ?? null, parts.reading().terminology) };
  }
  if (!read) throw new Error("A case needs a turn");
  return read;
}

/** Covered: the search finds passages for it, and the library holds a term of each of its groups. */
async function checkCoverage({ stores }: Home, cases: readonly LabelledCase[], trials: readonly Trial[]) {
  const { scope } = await openShelf(stores.library, "clinician");
  const holds = async (terms: readonly string[]): Promise<boolean> => {
    const phrases = terms.map((term) => searchTerms(term).join(" ")).filter(Boolean);
    return (await stores.library.searchText(phrases, scope, 1)).length > 0;
  };
  const counts = { asked: 0, covered: 0 };
  for (const [index, { expect, must }] of cases.entries()) {
    if (expect === "decline" || must.length === 0) continue;
    const { search, isRight } = trials[index] ?? {};
    counts.asked += 1;
    if (isRight || (search && (await Promise.all(must.map(holds))).every(Boolean))) counts.covered += 1;
  }
  if (counts.covered < Math.max(LEAST_CASES, LEAST_COVERED * counts.asked))
    throw refusal(
      `the library covers only ${counts.covered} of the ${counts.asked} cases that name their answer. Give cases that were written for this library`,
    );
  return counts.covered;
}

export interface SiteFit {
  site: SiteCalibration;
  covered: number;
  /** With the defaults, and with what was fitted to the other folds. */
  heldOut: Record<"before" | "after", ReturnType<typeof figuresOf>>;
  /** Whether it did worse on held-out cases than defaults that suit the reranker. */
  isWorse: boolean;
}

/** Fits from the defaults, whatever is stored, and stores nothing. `familiar` are the cases that the rules were tuned on. */
export async function fitSite(
  home: Home,
  given: readonly LabelledCase[],
  { familiar, onProgress }: { familiar: readonly LabelledCase[]; onProgress?: OnProgress | undefined },
): Promise<SiteFit> {
  const cases = distinct(given);
  checkCounts(cases);
  await openShelf(home.stores.library, "clinician");
  await home.parts.annotator().refresh();
  const parts = await home.parts.drafting();
  const read: ReadCase[] = [];
  for (const labelled of cases) {
    read.push(await readCase(home, labelled));
    onProgress?.({ label: "Reading the cases", done: read.length, total: cases.length });
  }

  const defaults = loadCalibration();
  const observer = new Observer(parts, home.settings.retrieval, defaults, onProgress);
  const first = await observer.trials(read, {}, "Searching");
  const covered = await checkCoverage(home, cases, first);
  const tried = weightsToTry(home.settings.retrievalKeys);
  const candidates = [{ weights: {}, trials: first }, ...(await observer.promising(read, first, tried))];

  const threads = [...new Set(cases.map(({ turns }) => turns[0]))];
  const known = new Set(familiar.map(({ turns }) => digestOf(turns)));
  const observed: Observed[] = cases.map(({ expect, turns }, index) => ({
    shouldDecline: expect === "decline",
    fold: threads.indexOf(turns[0]) % FOLDS,
    isFamiliar: known.has(digestOf(turns)),
    trials: candidates.flatMap(({ trials }) => trials[index] ?? []),
  }));
  const { embedder, reranker } = parts.versions;
  const fit = (training: readonly Observed[]) =>
    fitTuning(training, { defaults, reranker: reranker.version, tries: tried.length });
  const before = figuresOf(observed.map((own) => [own, { candidate: 0, calibration: defaults }]));
  const after = figuresOf(heldOut(observed, fit));
  const { candidate, calibration } = fit(observed);
  const fitted = { embedder, reranker, weights: candidates[candidate]?.weights ?? {}, calibration };
  return {
    site: { version: digestOf(fitted), fittedAt: new Date().toISOString(), cases: cases.length, ...fitted },
    covered,
    heldOut: { before, after },
    isWorse: defaults.reranker === reranker.version && after.right - after.wrong < before.right - before.wrong,
  };
}
