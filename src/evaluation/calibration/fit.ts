import { sum } from "../../fusion/numbers.js";
import { type Calibration, UNSEEN_TO_TUNED } from "../../retrieval/confidence/confidence.js";
import { FACTUAL_FLOORS, FLOORS, featuresOf, modelOf } from "./calibrate.js";
import { isBeyondNoise } from "./noise.js";
import { errorOf, type Observed, type Tuning, trialOf, worthOf } from "./outcomes.js";

/** Multiples of the measured gate. Of two that do as well, the one nearer to it wins. */
const GATES = [0.95, 1.05, 0.9, 1.1, 0.85, 1.15, 0.8, 1.2, 0.7, 1.3, 0.6, 1.5];

/** Of right answers and of wrong ones, each, before a model of confidence is fitted to them. */
const LEAST_OF_EACH_OUTCOME = 8;

/** Each case beside what was fitted without it. */
export function heldOut(
  cases: readonly Observed[],
  fit: (training: readonly Observed[]) => Tuning,
): (readonly [Observed, Tuning])[] {
  return [...new Set(cases.map(({ fold }) => fold))].flatMap((fold) => {
    const tuning = fit(cases.filter((own) => own.fold !== fold));
    return cases.filter((own) => own.fold === fold).map((own) => [own, tuning] as const);
  });
}

/** The change that gains most, if its gain is beyond noise. Thresholds on one scale rise and fall together, and are one try. */
function bestOf(cases: readonly Observed[], current: Tuning, changes: readonly Tuning[], tries = 1): Tuning {
  const before = cases.map((own) => worthOf(own, current));
  const gains = changes.flatMap((tuning) => {
    const moves = cases.map((own, index) => worthOf(own, tuning) - (before[index] ?? 0));
    const [mended, harmed] = [moves.filter((move) => move > 0).length, moves.filter((move) => move < 0).length];
    return sum(moves) > 0 && isBeyondNoise(mended, harmed, tries) ? [{ tuning, gain: sum(moves) }] : [];
  });
  return gains.sort((a, b) => b.gain - a.gain)[0]?.tuning ?? current;
}

function changed(tuning: Tuning, change: Partial<Calibration>): Tuning {
  return { ...tuning, calibration: { ...tuning.calibration, ...change } };
}

/** Null where the cases are too few, or nearly all alike in outcome. */
function withConfidence(cases: readonly Observed[], current: Tuning, isFactual: boolean, mustChange: boolean) {
  const observationsIn = (some: readonly Observed[]) =>
    some.flatMap((own) => {
      const { search, isRight } = trialOf(own, current.candidate);
      const isKnown = search?.isFactual === isFactual && isRight !== null;
      return isKnown ? [{ own, features: featuresOf(search.signals, isFactual), outcome: isRight }] : [];
    });
  const observations = observationsIn(cases);
  const right = observations.filter(({ outcome }) => outcome).length;
  if (Math.min(right, observations.length - right) < LEAST_OF_EACH_OUTCOME) return null;

  const kind = observations.map(({ own }) => own);
  const familiar = kind.filter(({ isFamiliar }) => isFamiliar).length / kind.length;
  const patientScale = Number((1 - familiar * (1 - UNSEEN_TO_TUNED)).toFixed(3));
  const fit = (training: readonly Observed[]): Tuning => {
    const model = modelOf(observationsIn(training));
    return changed(current, isFactual ? { factual: model } : { patient: model, patientScale });
  };
  if (mustChange) return fit(kind);
  const unseen = heldOut(kind, fit);
  const isCloser =
    sum(unseen.flatMap(([own, tuning]) => errorOf(own, tuning))) < sum(kind.flatMap((own) => errorOf(own, current)));
  const gain = sum(unseen.map(([own, tuning]) => worthOf(own, tuning) - worthOf(own, current)));
  return isCloser && gain >= 0 ? fit(kind) : current;
}

interface Fitting {
  defaults: Calibration;
  /** The version of the one in use. */
  reranker: string;
  /** How many other weights were tried, those that were given up early included. */
  tries: number;
}

/** Weights, gate, confidence and floors, in the order in which a search meets them. */
export function fitTuning(cases: readonly Observed[], { defaults, reranker, tries }: Fitting): Tuning {
  const start = { candidate: 0, calibration: defaults };
  const others = (cases[0]?.trials ?? []).map((_, candidate) => ({ ...start, candidate })).slice(1);
  const weighed = bestOf(cases, start, others, tries);
  const best = (current: Tuning, name: "gate" | "floor" | "factualFloor", values: readonly number[]): Tuning =>
    bestOf(
      cases,
      current,
      values.map((value) => changed(current, { [name]: value })),
    );
  const gated = best(weighed, "gate", GATES);

  // Another reranker's logits mean nothing to the defaults. Until both models are its own, every answer is held.
  const isNewReranker = defaults.reranker !== reranker;
  const forPatients = withConfidence(cases, gated, false, isNewReranker);
  const forBoth = withConfidence(cases, forPatients ?? gated, true, isNewReranker);
  const confident = forPatients && forBoth ? changed(forBoth, { reranker }) : (forBoth ?? forPatients ?? gated);
  return best(best(confident, "floor", FLOORS.toReversed()), "factualFloor", FACTUAL_FLOORS.toReversed());
}
