import { mean, sigmoid } from "../../fusion/numbers.js";

export interface Observation {
  features: readonly number[];
  outcome: boolean;
}

/** A weak pull towards zero on standardised weights, which keeps a fit on some dozens of cases from chasing noise. */
const RIDGE = 1;
const STEPS = 5000;
const STEP_SIZE = 0.3;
/** A step this small no longer shows in the three decimals that are kept. */
const SETTLED = 1e-6;

/** `coefficients` is the intercept, and then a weight for each feature. */
export function probability([intercept = 0, ...weights]: readonly number[], features: readonly number[]): number {
  const odds = weights.reduce((sum, weight, index) => sum + weight * (features[index] ?? 0), intercept);
  return sigmoid(odds);
}

/** Logistic regression by gradient descent. The coefficients are for the features as given. */
export function fitLogistic(observations: readonly Observation[]): number[] {
  const scales = (observations[0]?.features ?? []).map((_, index) => {
    const values = observations.map(({ features }) => features[index] ?? 0);
    const centre = mean(values);
    return { centre, spread: Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1 };
  });
  const rows = observations.map(({ features }) =>
    scales.map(({ centre, spread }, index) => ((features[index] ?? 0) - centre) / spread),
  );
  let coefficients = [0, ...scales.map(() => 0)];
  for (let step = 0; step < STEPS; step += 1) {
    const errors = rows.map((row, index) => probability(coefficients, row) - Number(observations[index]?.outcome));
    const earlier = coefficients;
    coefficients = earlier.map((value, column) => {
      const gradient = mean(
        errors.map((error, index) => error * (column === 0 ? 1 : (rows[index]?.[column - 1] ?? 0))),
      );
      return value - STEP_SIZE * (gradient + (column === 0 ? 0 : (RIDGE * value) / rows.length));
    });
    if (coefficients.every((value, column) => Math.abs(value - (earlier[column] ?? 0)) < SETTLED)) break;
  }
  const weights = scales.map(({ spread }, index) => (coefficients[index + 1] ?? 0) / spread);
  const shift = weights.reduce((sum, weight, index) => sum + weight * (scales[index]?.centre ?? 0), 0);
  return [(coefficients[0] ?? 0) - shift, ...weights];
}

/** Each observation's probability, by a model that was fitted without it. */
export function crossValidated(observations: readonly Observation[], folds = 5): number[] {
  const models = Array.from({ length: folds }, (_, fold) =>
    fitLogistic(observations.filter((_own, index) => index % folds !== fold)),
  );
  return observations.map(({ features }, index) => probability(models[index % folds] ?? [], features));
}

export function brierScore(probabilities: readonly number[], outcomes: readonly boolean[]): number {
  return mean(probabilities.map((value, index) => (value - Number(outcomes[index])) ** 2));
}
