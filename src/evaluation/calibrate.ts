import { encodersFor } from "../app/oncoagent.js";
import { type DraftingParts, Parts } from "../app/parts.js";
import { placesFrom, readSettings } from "../app/settings.js";
import { readCase } from "../cases/read-case.js";
import { answerKind, type CaseFacts } from "../domain/case-facts.js";
import type { Redactor } from "../domain/redacted-text.js";
import { type Calibration, loadCalibration, SIGNALS } from "../retrieval/confidence.js";
import { openSqliteHome } from "../storage/sqlite-home.js";
import { isRight, type LabelledCase } from "./labelled-cases.js";
import { brierScore, crossValidated, fitLogistic, type Observation } from "./logistic.js";

type Observed = Observation & { factual: boolean };

/** The floor stays under the confidence at which an answer is held for review. */
const FLOORS = [0.05, 0.1, 0.15, 0.2, 0.25];
const BANDS = [0, 0.3, 0.6, 0.8, 1.01];

async function observe(
  labelled: LabelledCase,
  redactor: Redactor,
  { terminology, retriever, specialist }: DraftingParts,
): Promise<Observed[]> {
  const turns = await Promise.all(labelled.turns.map(async (turn) => (await redactor.redact(turn)).text));
  const facts = turns.reduce<CaseFacts | null>((earlier, text) => readCase(text, earlier, terminology.core), null);
  const text = turns.at(-1);
  if (!facts || !text) return [];
  const retrieval = await retriever.retrieve(text, facts);
  const { signals } = retrieval;
  if (!signals) return [];
  const factual = answerKind(facts) === "factual";
  // A patient's query is mostly a summary of our own, so how much of it a passage holds says nothing.
  const features = SIGNALS.map((name) => (name === "coverage" && !factual ? 0 : signals[name]));
  const { recommendations } = await specialist.draft({ facts, retrieval, objections: [] });
  return [{ features, outcome: isRight(labelled, recommendations), factual }];
}

function modelOf(observations: readonly Observation[]): Calibration["patient"] {
  const [intercept = 0, ...weights] = fitLogistic(observations).map((value) => Number(value.toFixed(3)));
  return {
    intercept,
    weights: Object.fromEntries(
      SIGNALS.map((name, index) => [name, weights[index] ?? 0]),
    ) as Calibration["patient"]["weights"],
  };
}

function summarise(observed: readonly Observed[], reranker: string) {
  const groups = [observed.filter(({ factual }) => !factual), observed.filter(({ factual }) => factual)] as const;
  const probabilities = groups.flatMap((group) => crossValidated(group));
  const outcomes = groups.flat().map(({ outcome }) => outcome);
  const between = (from: number, to: number): boolean[] =>
    outcomes.filter((_, index) => (probabilities[index] ?? 0) >= from && (probabilities[index] ?? 0) < to);
  const shareRight = (some: readonly boolean[]): number => some.filter(Boolean).length / (some.length || 1);
  // The highest floor under which at most one unseen answer in five was right.
  const floor = FLOORS.findLast((candidate) => shareRight(between(0, candidate)) <= 0.2) ?? 0;
  return {
    calibration: { reranker, floor, patient: modelOf(groups[0]), factual: modelOf(groups[1]) } satisfies Calibration,
    report: {
      cases: outcomes.length,
      brier: brierScore(probabilities, outcomes),
      brierOfConstant: brierScore(
        outcomes.map(() => shareRight(outcomes)),
        outcomes,
      ),
      bands: BANDS.slice(1).map((to, index) => {
        const from = BANDS[index] ?? 0;
        return { from, to: Math.min(to, 1), cases: between(from, to).length, right: shareRight(between(from, to)) };
      }),
    },
  };
}

/** Fits confidence to labelled cases on the home's library. The report's figures are cross-validated. */
export async function calibrate(cases: readonly LabelledCase[]): Promise<ReturnType<typeof summarise>> {
  const places = placesFrom(process.env);
  const settings = readSettings(places.settingsFile);
  const encoders = encodersFor(settings, {});
  const stores = openSqliteHome(places.home);
  try {
    // With no floor, the cases that the present one would decline are observed too.
    const parts = new Parts(stores, encoders, {
      fusion: settings.retrieval,
      siteFile: places.siteFile,
      calibration: { ...loadCalibration(), floor: 0 },
    });
    await parts.annotator().refresh();
    const drafting = await parts.drafting();
    const observed: Observed[] = [];
    for (const labelled of cases) observed.push(...(await observe(labelled, parts.reading().redactor, drafting)));
    return summarise(observed, drafting.versions.reranker.version);
  } finally {
    await encoders.close();
    await stores.close();
  }
}
