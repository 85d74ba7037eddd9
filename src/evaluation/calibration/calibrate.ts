import type { Parts } from "../../app/parts.js";
import { answerKind } from "../../domain/case/case-facts.js";
import { type Calibration, SIGNALS, type Signals } from "../../retrieval/confidence/confidence.js";
import { dryRun, withHome } from "../runs/dry-run.js";
import { isRight, type LabelledCase } from "../runs/labelled-cases.js";
import { brierScore, crossValidated, fitLogistic, type Observation } from "./logistic.js";

type Observed = Observation & { factual: boolean };

/** A patient's floor stays under the confidence at which an answer is held for review. */
export const FLOORS = [0.05, 0.1, 0.15, 0.2, 0.25];

/** Quotes that miss a factual question leave a reviewer nothing to mend, so its floor may rise to even odds. */
export const FACTUAL_FLOORS = [...FLOORS, 0.3, 0.35, 0.4, 0.45, 0.5];

const BANDS = [0, 0.3, 0.6, 0.8, 1.01];

export function featuresOf(signals: Signals, isFactual: boolean): number[] {
  // A patient's query is mostly a summary of our own, so how much of it a passage holds says nothing.
  return SIGNALS.map((name) => (name === "coverage" && !isFactual ? 0 : signals[name]));
}

async function observe(labelled: LabelledCase, parts: Parts): Promise<Observed[]> {
  const { facts, retrieval, recommendations } = await dryRun(labelled.turns, parts);
  const { signals } = retrieval;
  if (!signals) return [];
  const factual = answerKind(facts) === "factual";
  return [{ features: featuresOf(signals, factual), outcome: isRight(labelled, recommendations), factual }];
}

export function modelOf(observations: readonly Observation[]): Calibration["patient"] {
  const [intercept = 0, ...weights] = fitLogistic(observations).map((value) => Number(value.toFixed(3)));
  return {
    intercept,
    weights: Object.fromEntries(
      SIGNALS.map((name, index) => [name, weights[index] ?? 0]),
    ) as Calibration["patient"]["weights"],
  };
}

function shareRight(outcomes: readonly boolean[]): number {
  return outcomes.filter(Boolean).length / (outcomes.length || 1);
}

/** The highest floor under which at most one unseen answer in five was right. */
export function floorOf(
  observed: readonly Observation[],
  probabilities: readonly number[],
  floors: readonly number[],
): number {
  const under = (floor: number): boolean[] =>
    observed.filter((_, index) => (probabilities[index] ?? 0) < floor).map(({ outcome }) => outcome);
  return floors.findLast((floor) => shareRight(under(floor)) <= 0.2) ?? 0;
}

function summarise(observed: readonly Observed[], reranker: string) {
  const groups = [observed.filter(({ factual }) => !factual), observed.filter(({ factual }) => factual)] as const;
  const unseen = [crossValidated(groups[0]), crossValidated(groups[1])] as const;
  const probabilities = unseen.flat();
  const outcomes = groups.flat().map(({ outcome }) => outcome);
  const between = (from: number, to: number): boolean[] =>
    outcomes.filter((_, index) => (probabilities[index] ?? 0) >= from && (probabilities[index] ?? 0) < to);
  const floor = floorOf(groups[0], unseen[0], FLOORS);
  const factualFloor = floorOf(groups[1], unseen[1], FACTUAL_FLOORS);
  return {
    calibration: {
      reranker,
      floor,
      factualFloor,
      patient: modelOf(groups[0]),
      factual: modelOf(groups[1]),
    } satisfies Calibration,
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
  return withHome(async (partsWith) => {
    const parts = partsWith();
    const observed: Observed[] = [];
    for (const labelled of cases) observed.push(...(await observe(labelled, parts)));
    return summarise(observed, (await parts.drafting()).versions.reranker.version);
  });
}
