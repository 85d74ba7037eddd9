import { deviation, mean } from "../../fusion/numbers.js";
import type { MethodName } from "./methods.js";
import { mapValues, type Score, type Trial } from "./trials.js";

/** Student's t at 95%, by degrees of freedom from 1. Past these, the last is a little too wide. */
const STUDENT = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
const CONFIDENCE_BINS = 10;
/** Fewer cases say nothing of a bin's accuracy. */
const FEWEST_IN_A_BIN = 5;

interface Estimate {
  mean: number;
  /** Half the width of the 95% interval. */
  margin: number;
}

export interface Comparison {
  /** Tested, for each seed. */
  cases: number;
  methods: Record<MethodName, Score & { margins: Score }>;
  /** The fusion's accuracy less each method's, on the same cases. */
  lead: Record<MethodName, Estimate>;
  /** The share of the way from the best single tool to the oracle. Null where they are level. */
  gapClosed: number | null;
}

const rounded = (number: number): number => Number(number.toFixed(4)) + 0;

/** The interval is over the seeds where there are several, and otherwise over the cases. */
function estimate(seeds: readonly (readonly Trial[])[], measure: (trial: Trial) => number): Estimate {
  const values = seeds.length > 1 ? seeds.map((trials) => mean(trials.map(measure))) : (seeds[0] ?? []).map(measure);
  const freedom = Math.max(1, values.length - 1);
  const factor = freedom > 100 ? 1.96 : (STUDENT[Math.min(freedom, STUDENT.length) - 1] ?? 0);
  return { mean: rounded(mean(values)), margin: rounded((factor * deviation(values)) / Math.sqrt(freedom)) };
}

/** `seeds` holds each seed's trials. Null where there are none. */
export function compare(seeds: readonly (readonly Trial[])[]): Comparison | null {
  const tested = seeds.filter((trials) => trials.length > 0);
  const first = tested[0]?.[0];
  if (!first) return null;
  const methods = mapValues(first.scores, (score, name) => {
    const estimates = mapValues(score, (_, figure) => estimate(tested, ({ scores }) => scores[name][figure]));
    return { ...mapValues(estimates, (each) => each.mean), margins: mapValues(estimates, (each) => each.margin) };
  });
  const lead = mapValues(methods, (_, name) =>
    estimate(tested, ({ scores }) => scores.fusion.accuracy - scores[name].accuracy),
  );
  const gap = methods.oracle.accuracy - methods.bestSingle.accuracy;
  const cases = Math.round(mean(tested.map((trials) => trials.length)));
  return { cases, methods, lead, gapClosed: gap > 0 ? rounded(lead.bestSingle.mean / gap) : null };
}

/** How often the fusion is right, at each tenth of its confidence. */
export function honesty(trials: readonly Trial[]): { confidence: number; accuracy: number; share: number }[] {
  const binOf = ({ fused }: Trial) =>
    fused && Math.min(CONFIDENCE_BINS - 1, Math.floor(fused.confidence * CONFIDENCE_BINS));
  return Array.from({ length: CONFIDENCE_BINS }, (_, bin) => trials.filter((trial) => binOf(trial) === bin))
    .filter((bin) => bin.length >= FEWEST_IN_A_BIN)
    .map((bin) => ({
      confidence: rounded(mean(bin.map(({ fused }) => fused?.confidence ?? 0))),
      accuracy: rounded(mean(bin.map(({ scores }) => scores.fusion.accuracy))),
      share: rounded(bin.length / trials.length),
    }));
}

/** Each tool's mean weight in the cases that it answered. */
export function meanWeights(trials: readonly Trial[], tools: readonly string[]): Record<string, number> {
  return Object.fromEntries(
    tools.map((tool) => [tool, rounded(mean(trials.flatMap(({ fused }) => fused?.weights[tool] ?? [])))]),
  );
}
