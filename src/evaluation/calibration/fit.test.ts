import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Random } from "../../fusion/random.js";
import { assess, loadCalibration, type Search } from "../../retrieval/confidence/confidence.js";
import { fitTuning, heldOut } from "./fit.js";
import { chanceOfGain } from "./noise.js";
import { figuresOf, type Observed } from "./outcomes.js";

const defaults = loadCalibration();
const SIGNALS = { logit: 5, coverage: 0.8, unmatched: 0, study: 0, remedy: 0, placed: 0, merit: 0 };

function search(change: Partial<Search> = {}, logit = 5): Search {
  return { signals: { ...SIGNALS, logit }, isFactual: true, isOnTopic: true, reach: 0.5, ...change };
}

/** So many alike, each right or not under each candidate of the weights. */
function cases(count: number, found: Search, ...outcomes: boolean[]): Observed[] {
  return Array.from({ length: count }, (_, index) => ({
    shouldDecline: false,
    isFamiliar: false,
    fold: index % 5,
    trials: outcomes.map((isRight) => ({ search: found, isRight })),
  }));
}

const fit = (observed: readonly Observed[], reranker = defaults.reranker) =>
  fitTuning(observed, { defaults, reranker, tries: 6 });

it.each([
  [5, 0, 1 / 32],
  [8, 2, 56 / 1024],
  [0, 0, 1],
])("%d mended and %d harmed is a coin's work at %d", (mended, harmed, chance) => {
  expect(chanceOfGain(mended, harmed)).toBeCloseTo(chance, 10);
});

it.each([
  [7, 0, 1],
  [6, 0, 0],
  [12, 6, 0],
  [25, 6, 1],
])("weights that mend %d cases and harm %d lead to candidate %d", (mended, harmed, candidate) => {
  const observed = [
    ...cases(40, search(), true, true),
    ...cases(mended, search(), false, true),
    ...cases(harmed, search(), true, false),
  ];
  expect(fit(observed).candidate).toBe(candidate);
});

it.each([
  ["opens for right answers just past it", cases(6, search({ reach: 1.08 }), true), 1.1],
  ["closes on wrong answers just inside it", cases(6, search({ reach: 0.92 }), false), 0.9],
  ["stays for a few", cases(4, search({ reach: 1.08 }), true), undefined],
  [
    "stays where as many wrong ones would pass",
    [true, false].flatMap((isRight) => cases(7, search({ reach: 1.08 }), isRight)),
    undefined,
  ],
])("the gate %s", (_name, near, gate) => {
  expect(fit([...cases(30, search(), true), ...near]).calibration.gate).toBe(gate);
});

describe("confidence", () => {
  const overrated = (isFactual: boolean): Observed[] => [
    ...cases(20, search({ isFactual }, 8), true),
    ...cases(20, search({ isFactual }, 2), false),
  ];

  it("learns that this site's middling logits are wrong, and shows it on held-out cases", () => {
    const observed = overrated(true);
    const before = figuresOf(observed.map((own) => [own, { candidate: 0, calibration: defaults }]));
    expect(before).toMatchObject({ right: 20, wrong: 20 });
    expect(figuresOf(heldOut(observed, fit))).toMatchObject({ right: 20, wrong: 0, brier: expect.closeTo(0, 1) });
  });

  it("keeps a patient's confidence scaled down where the rules were tuned on the cases", () => {
    const confidences = [false, true].map((isFamiliar) => {
      const { calibration } = fit(overrated(false).map((own) => ({ ...own, isFamiliar })));
      return assess(search({ isFactual: false }, 8), calibration).confidence;
    });
    expect(confidences[0]).toBeGreaterThan(0.9);
    expect(confidences[1]).toBeLessThanOrEqual(0.72);
  });

  it("vouches for another reranker only once both models are its own", () => {
    expect(fit(overrated(true), "another").calibration.reranker).toBe(defaults.reranker);
    expect(fit([...overrated(true), ...overrated(false)], "another").calibration.reranker).toBe("another");
  });
});

it("seldom moves the weights for outcomes that are pure chance", () => {
  const moved = fc.sample(fc.nat(), { seed: 1, numRuns: 100 }).filter((seed) => {
    const random = new Random(seed);
    const draws = () => Array.from({ length: 6 }, () => random.chance(0.5));
    const observed = Array.from({ length: 14 }, () => cases(1, search(), random.chance(0.5), ...draws())).flat();
    return fit(observed).candidate > 0;
  });
  expect(moved.length).toBeLessThanOrEqual(5);
});
