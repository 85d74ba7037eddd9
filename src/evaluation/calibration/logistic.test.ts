import { expect, it } from "vitest";
import { brierScore, crossValidated, fitLogistic, probability } from "./logistic.js";

/** At 10 one in five is true, and at 30 four in five. */
const OBSERVATIONS = Array.from({ length: 1000 }, (_, index) => {
  const isHigh = index < 500;
  return { features: [isHigh ? 30 : 10, 7], outcome: (Math.floor(index / 5) % 5 === 0) !== isHigh };
});

it("recovers the frequencies that it was given, whatever the scale of a feature", () => {
  const coefficients = fitLogistic(OBSERVATIONS);
  expect(probability(coefficients, [10, 7])).toBeCloseTo(0.2, 2);
  expect(probability(coefficients, [30, 7])).toBeCloseTo(0.8, 2);
  expect(coefficients[2]).toBe(0);
});

it("scores unseen cases at the best that those frequencies allow", () => {
  const some = OBSERVATIONS.slice(400, 600);
  const outcomes = some.map(({ outcome }) => outcome);
  expect(brierScore(crossValidated(some), outcomes)).toBeCloseTo(0.16, 2);
});
