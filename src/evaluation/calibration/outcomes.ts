import { sum } from "../../fusion/numbers.js";
import { assess, type Calibration, isPastGate, type Search } from "../../retrieval/confidence/confidence.js";
import type { SiteCalibration } from "../../retrieval/confidence/site-calibration.js";

/** A case's search and first draft, with the gate open and no floor. */
export interface Trial {
  /** Null where it is declined under any calibration. */
  search: Search | null;
  /** Null where the labels only say what is wrong, and the draft avoids that. */
  isRight: boolean | null;
}

export interface Observed {
  shouldDecline: boolean;
  /** Cases of one fold are held out together. */
  fold: number;
  /** Whether the rules were tuned on it. */
  isFamiliar: boolean;
  /** One for each candidate of the weights, in order. The first is with the weights as they are. */
  trials: Trial[];
}

export interface Tuning {
  /** The index of the weights among the candidates. */
  candidate: number;
  calibration: Calibration;
}

export type Weights = SiteCalibration["weights"];

export function trialOf({ trials }: Observed, candidate: number): Trial {
  return trials[candidate] ?? { search: null, isRight: false };
}

export function isAnswered({ search }: Trial, calibration: Calibration): boolean {
  if (!search || isPastGate(search.reach, calibration)) return false;
  const { isForeign, isUnderFloor } = assess(search, calibration);
  return !isForeign && !isUnderFloor;
}

/** A wrong answer costs what a right one gains, and a decline is neither. */
export function worthOf(observed: Observed, { candidate, calibration }: Tuning): -1 | 0 | 1 {
  const trial = trialOf(observed, candidate);
  if (!isAnswered(trial, calibration) || trial.isRight === null) return 0;
  return trial.isRight ? 1 : -1;
}

/** The squared error of the confidence, where there is one and the truth is known. */
export function errorOf(observed: Observed, { candidate, calibration }: Tuning): number[] {
  const { search, isRight } = trialOf(observed, candidate);
  return search && isRight !== null ? [(assess(search, calibration).confidence - Number(isRight)) ** 2] : [];
}

/** Each case is judged under the tuning beside it. */
export function figuresOf(judged: readonly (readonly [Observed, Tuning])[]) {
  const worths = judged.map(([observed, tuning]) => worthOf(observed, tuning));
  const declined = judged.filter(
    ([own, { candidate, calibration }]) => !isAnswered(trialOf(own, candidate), calibration),
  );
  const errors = judged.flatMap(([observed, tuning]) => errorOf(observed, tuning));
  return {
    right: worths.filter((worth) => worth > 0).length,
    wrong: worths.filter((worth) => worth < 0).length,
    rightlyDeclined: declined.filter(([{ shouldDecline }]) => shouldDecline).length,
    wronglyDeclined: declined.filter(([{ shouldDecline }]) => !shouldDecline).length,
    brier: errors.length > 0 ? sum(errors) / errors.length : null,
  };
}
