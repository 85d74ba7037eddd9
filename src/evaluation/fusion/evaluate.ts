import type { Policy } from "../../domain/tools/fusion.js";
import { Random } from "../../fusion/random.js";
import { type TrainingOptions, train } from "../../fusion/train.js";
import { splitsOf } from "../../fusion/validation.js";
import { PNEUMONIA_CAUSES } from "../../tools/panels/pneumonia-rules.js";
import type { KnownCase, Panel } from "./cases.js";
import { type Comparison, compare, honesty, meanWeights } from "./figures.js";
import type { ToolLog } from "./log.js";
import { SIMULATED_TOOLS } from "./simulated-tools.js";
import { type Simulation, simulate } from "./simulator.js";
import { examiner, type Trial } from "./trials.js";

export const PNEUMONIA_PANEL: Panel = { classes: PNEUMONIA_CAUSES, tools: SIMULATED_TOOLS };
export const TRAINING_CASES = 40_000;
export const FAILURE_RATES = [0, 0.1, 0.2, 0.3, 0.4, 0.5];
const USUAL_FAILURE_RATE = 0.3;
const REAL_TOOLS = ["rules", "imaging", "antibiogram"];
/** A log is cross-validated until so many rows have been tested. */
const ENOUGH_TESTED = 4000;

interface EvaluationOptions extends Pick<TrainingOptions, "groupReward" | "calibration"> {
  seeds: readonly number[];
  onSeed?: (seed: number) => void;
}

interface SimulationOptions extends EvaluationOptions {
  /** To train on. A quarter as many are tested. */
  cases?: number | undefined;
  failureRate?: number | undefined;
  /** Adds the other failure rates, the failure that is never trained on, and the real panel's three tools alone. */
  sweep?: boolean;
}

export interface Evaluation extends Comparison {
  source: "simulation" | "log";
  seeds: readonly number[];
  classes: readonly string[];
  /** By title. The failure rates' are those of `rateTitle`. */
  conditions: Record<string, Comparison>;
  honesty: ReturnType<typeof honesty>;
  weights: Record<string, number>;
  notes: string[];
}

interface Run {
  main: Trial[];
  conditions: Record<string, Trial[]>;
}

export const rateTitle = (rate: number): string => `${Math.round(rate * 100)}% of calls fail`;

function summary(panel: Panel, { seeds, onSeed }: EvaluationOptions, runOf: (seed: number) => Run) {
  const runs = seeds.map((seed): Run => {
    onSeed?.(seed);
    const { main, conditions } = runOf(seed);
    const outvoted = main.filter(({ scores }) => scores.majority.accuracy === 0);
    return { main, conditions: { "The majority is wrong": outvoted, ...conditions } };
  });
  const conditions = Object.keys(runs[0]?.conditions ?? {}).flatMap((title) => {
    const comparison = compare(runs.map((run) => run.conditions[title] ?? []));
    return comparison ? [[title, comparison] as const] : [];
  });
  const trials = runs.flatMap(({ main }) => main);
  return {
    seeds,
    classes: panel.classes,
    ...(compare(runs.map(({ main }) => main)) as Comparison),
    conditions: Object.fromEntries(conditions),
    honesty: honesty(trials),
    weights: meanWeights(
      trials,
      panel.tools.map(({ name }) => name),
    ),
  };
}

function realPanelTrials(training: readonly KnownCase[], tested: readonly KnownCase[], policy: Policy): Trial[] {
  const panel = { ...PNEUMONIA_PANEL, tools: SIMULATED_TOOLS.filter(({ name }) => REAL_TOOLS.includes(name)) };
  const narrow = (known: KnownCase) => ({
    ...known,
    answers: known.answers.filter(({ tool }) => REAL_TOOLS.includes(tool)),
  });
  return tested.map(narrow).map(examiner(panel, training.map(narrow), policy));
}

/** Every method is trained on sites with all rates of failure, and tested on other sites. */
export function evaluateSimulation(options: SimulationOptions): Evaluation {
  const { cases = TRAINING_CASES, failureRate = USUAL_FAILURE_RATE, sweep = false } = options;
  const figures = summary(PNEUMONIA_PANEL, options, (seed) => {
    const training = simulate({ cases, seed });
    const policy = train(training, { ...options, from: PNEUMONIA_PANEL, source: "simulation", seed });
    const examine = examiner(PNEUMONIA_PANEL, training, policy);
    // No training has a negative seed.
    const test = (kind: Partial<Simulation>) =>
      simulate({ cases: Math.ceil(cases / 4), seed: -2 - seed, failureRate, ...kind });
    const tested = test({});
    const main = tested.map(examine);
    if (!sweep) return { main, conditions: {} };
    const rates = FAILURE_RATES.map((rate) => [
      rateTitle(rate),
      rate === failureRate ? main : test({ failureRate: rate }).map(examine),
    ]);
    const conditions = {
      ...Object.fromEntries(rates),
      "A kind of failure never trained on": test({ unseen: true }).map(examine),
      "The real panel's three tools alone": realPanelTrials(training, tested, policy),
    };
    return { main, conditions };
  });
  return {
    source: "simulation",
    ...figures,
    notes: [`The cases are simulated, and ${rateTitle(failureRate)}, openly or not.`],
  };
}

export function evaluateLog(log: ToolLog, options: EvaluationOptions): Evaluation {
  const figures = summary(log, options, (seed) => {
    const main = splitsOf(new Random(seed).shuffled(log.cases), ENOUGH_TESTED).flatMap(({ training, held }) => {
      const policy = train(training, { ...options, from: log, source: "log", seed });
      return held.map(examiner(log, training, policy));
    });
    return { main, conditions: {} };
  });
  const reshuffled = "Each seed splits the same rows anew, so the intervals leave out the luck of the log itself.";
  return { source: "log", ...figures, notes: [...log.notes, ...(options.seeds.length > 1 ? [reshuffled] : [])] };
}
