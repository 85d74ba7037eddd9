import { beforeAll, describe, expect, it } from "vitest";
import { CLASSES, saying, shiftWork, stateOf, TOOLS } from "../../test/support/fusion-cases.js";
import type { Episode, Policy } from "../domain/tools/fusion.js";
import { calibrated, fitPlatt } from "./calibration.js";
import { fuseClasses, nextCall, weigh } from "./fuse.js";
import { mean } from "./numbers.js";
import { neutralPolicy } from "./policy.js";
import { clippedSlope } from "./ppo.js";
import { Random } from "./random.js";
import { groupRewards } from "./rollout.js";
import { train } from "./train.js";

const shape = { tools: TOOLS, classes: CLASSES };

describe("a policy trained on truths", () => {
  let policy: Policy;
  beforeAll(() => {
    policy = train(shiftWork(900, 1), { from: shape, source: "log", seed: 1 });
  });

  it.each([
    ["day", "first", "second"],
    ["Night", "second", "first"],
  ])("by %s follows %s against the majority, and calls no other after it", (shift, knowing, guessing) => {
    const fused = fuseClasses(policy, { shift }, [saying(knowing, 0), saying(guessing, 1), saying("third", 1)]);
    expect(fused?.decision).toBe("a");
    expect(fused?.weights[knowing]).toBeGreaterThan(0.6);
    expect(fused?.reliability[knowing]).toBeGreaterThan(0.85);
    expect(fused?.reliability[guessing]).toBeLessThan(0.4);
    expect(nextCall(policy, { shift }, [saying("third", 1)], [knowing, "third"])).toBe(knowing);
    expect(nextCall(policy, { shift }, [saying(knowing, 0)])).toBeNull();
  });

  it("knows when it cannot tell", () => {
    expect(fuseClasses(policy, { shift: "day" }, [saying("third", 1)])?.confidence).toBeLessThan(0.5);
  });

  it("keeps its record and what it knew when it is continued", () => {
    const later = train(shiftWork(20, 2), { from: policy, source: "feedback", seed: 2 });
    expect(later.trainedOn.map(({ source }) => source)).toEqual(["log", "feedback"]);
    expect(later.version).not.toBe(policy.version);
    expect(
      weigh(
        later,
        { shift: "day" },
        TOOLS.map(({ name }, place) => saying(name, place)),
      )?.weights.first,
    ).toBeGreaterThan(0.6);
  });
});

it("gives the same policy for the same seed, and another for another seed or without the group reward", () => {
  const versions = [{}, {}, { seed: 2 }, { groupReward: false }].map(
    (changes) => train(shiftWork(20, 1), { from: shape, source: "log", seed: 1, ...changes }).version,
  );
  expect(versions.map((version) => version === versions[0])).toEqual([true, true, false, false]);
});

describe("feedback on a panel's decisions", () => {
  /** `first` is right in about 87% of cases and the others in 60%, until `first` goes bad and guesses. */
  function casesOf(count: number, seed: number, firstKnows: number) {
    const random = new Random(seed);
    return Array.from({ length: count }, () => {
      const truth = random.below(3);
      const said = (name: string) => (random.chance(name === "first" ? firstKnows : 0.4) ? truth : random.below(3));
      const answers = TOOLS.map(({ name }) => saying(name, said(name)));
      return { context: {}, answers, outcome: { truth: CLASSES[truth] ?? "" } };
    });
  }

  function judged(policy: Policy, cases: ReturnType<typeof casesOf>) {
    return cases.map(({ context, answers, outcome }) => {
      const { decision, weights } = fuseClasses(policy, context, answers) ?? expect.unreachable();
      return { context, answers, outcome: { reward: Number(decision === outcome.truth), decision, weights } };
    });
  }

  it.each([
    ["does no harm where nothing has changed", "trained", 0.8, -0.01],
    ["gains where the best tool has gone bad", "trained", 0, 0.1],
    ["teaches a neutral policy", "neutral", 0.8, 0.03],
  ])("%s", (_name, start, firstKnows, leastGain) => {
    const from =
      start === "neutral" ? neutralPolicy(shape) : train(casesOf(300, 1, 0.8), { from: shape, source: "log", seed: 1 });
    const later = train(judged(from, casesOf(1500, 2, firstKnows)), { from, source: "feedback", seed: 1 });
    const accuracyOf = (policy: Policy) =>
      mean(judged(policy, casesOf(1000, 3, firstKnows)).map(({ outcome }) => outcome.reward));
    expect(accuracyOf(later) - accuracyOf(from)).toBeGreaterThan(leastGain);
  });
});

describe("with no classes", () => {
  const from = neutralPolicy({ tools: TOOLS });
  const random = new Random(1);
  const answers = TOOLS.map(({ name }) => ({ tool: name, state: stateOf() }));

  it("weights follow the tools' agreement with the truth", () => {
    const outcome = { agreement: { first: 0.8, second: 0.4, third: 0.1 } };
    const policy = train(new Array<Episode>(30).fill({ context: {}, answers, outcome }), {
      from,
      source: "log",
      seed: 1,
    });
    const { first = 0, second = 0, third = 0 } = weigh(policy, {}, answers)?.weights ?? {};
    expect(first).toBeGreaterThan(second + 0.1);
    expect(second).toBeGreaterThan(third + 0.1);
  });

  it("feedback alone moves weight to the tool whose rankings were well received", () => {
    const weights = { first: 1 / 3, second: 1 / 3, third: 1 / 3 };
    const episodes = Array.from({ length: 200 }, (): Episode => {
      // The decision is the ranking that two of the tools share, and is good where `first` is one of them.
      const outvoted = TOOLS[random.below(3)]?.name;
      const ranked = answers.map((answer) => ({ ...answer, ranking: answer.tool === outvoted ? ["z"] : ["x", "y"] }));
      return { context: {}, answers: ranked, outcome: { reward: outvoted === "first" ? -1 : 1, weights } };
    });
    const policy = train(episodes, { from, source: "feedback", seed: 1 });
    const trust = episodes.map((episode) => weigh(policy, {}, episode.answers)?.weights.first ?? 0);
    expect(Math.min(...trust)).toBeGreaterThan(0.36);
  });
});

it("refuses episodes that no tool answered, or of another class", () => {
  const options = { from: shape, source: "log", seed: 1 } as const;
  expect(() => train([{ context: {}, answers: [], outcome: { truth: "a" } }], options)).toThrow("No tool answered");
  expect(() => train([{ context: {}, answers: [], outcome: { truth: "d" } }], options)).toThrow("a, b, c");
});

it("rewards a tool by the tanh of half of its contribution less its group's mean", () => {
  const rewards = groupRewards(["pair", "pair", "alone"], [0.5, 0.3, 0.2], [1, 0, 1]);
  expect(rewards).toEqual([Math.tanh(0.125), Math.tanh(-0.125), 0]);
});

it.each([
  [1.1, 1, -1.1],
  [1.3, 1, 0],
  [1.3, -1, 1.3],
  [0.7, -1, 0],
  [0.7, 1, -0.7],
])("at a ratio of %d and an advantage of %d, the clipped slope is %d", (ratio, advantage, slope) => {
  expect(clippedSlope(ratio, advantage)).toBe(slope);
});

it("scales a tool that says 99% and is right in 70% of cases", () => {
  const cases = Array.from({ length: 400 }, (_, index) => {
    const said = index % 2;
    return { probabilities: said ? [0.01, 0.99] : [0.99, 0.01], truth: index % 20 < 14 ? said : 1 - said };
  });
  expect(calibrated(fitPlatt(cases, 2), [0.01, 0.99])[1]).toBeCloseTo(0.7, 1);
});

it("believes a tool's 99.9% less than its 85%, where the surer answers are guesses", () => {
  const cases = Array.from({ length: 400 }, (_, index) => {
    const [said, isGuess] = [index % 2, index >= 280];
    const top = isGuess ? 0.999 : 0.85;
    const isRight = index % 20 < (isGuess ? 10 : 18);
    return { probabilities: said ? [1 - top, top] : [top, 1 - top], truth: isRight ? said : 1 - said };
  });
  const platt = fitPlatt(cases, 2);
  const [sure = 0, modest = 0] = [0.999, 0.85].map((top) => calibrated(platt, [1 - top, top])[1]);
  expect(sure).toBeGreaterThan(0.5);
  expect(sure).toBeLessThan(modest - 0.1);
});
