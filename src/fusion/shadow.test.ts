import { describe, expect, it } from "vitest";
import type { Policy } from "../domain/tools/fusion.js";
import { toolState } from "../domain/tools/tool-state.js";
import { fuseClasses, weigh } from "./fuse.js";
import { mean } from "./numbers.js";
import { neutralPolicy } from "./policy.js";
import { Random } from "./random.js";
import { type RewardedCase, shadowRecord } from "./shadow.js";
import { train } from "./train.js";

const tools = ["sharp", "noise"].map((name) => ({ name, group: "all" }));
const state = toolState({ rating: { confidence: 1, fit: 1, completeness: 1, freshness: 1 }, milliseconds: 1 }, [], 9);
const classes = ["no", "yes"];

/** `sharp` is right nine times in ten, and `noise` is as sure and knows nothing. */
function episodes(seed: number, length: number) {
  const random = new Random(seed);
  return Array.from({ length }, () => {
    const isYes = random.chance(0.5);
    const answers = [isYes === random.chance(0.9), random.chance(0.5)].map((says, place) => {
      const chance = says ? random.between(0.7, 0.99) : random.between(0.01, 0.3);
      return { tool: tools[place]?.name ?? "", state, probabilities: [1 - chance, chance] };
    });
    return { context: {}, answers, outcome: { truth: isYes ? "yes" : "no" } };
  });
}

function decidedBy(policy: Policy, length = 300): RewardedCase[] {
  return episodes(2, length).map(({ context, answers, outcome }) => {
    const { weights = {}, decision = "" } = fuseClasses(policy, context, answers) ?? {};
    const weighed = { group: "all", policy: policy.version, context, answers, weights, decision };
    return { weighed, reward: Number(decision === outcome.truth) };
  });
}

describe("the record of a candidate that decides on a class", () => {
  const neutral = neutralPolicy({ tools, classes });
  const trained = train(episodes(1, 200), { from: { tools, classes }, source: "log", seed: 1 });
  const accuracy = (policy: Policy) => mean(decidedBy(policy).map(({ reward }) => reward ?? 0));

  it.each([
    ["better", trained, neutral],
    ["worse", neutral, trained],
    ["no_worse", trained, trained],
  ])("is %s, and with two classes gives each policy's true accuracy", (verdict, candidate, inForce) => {
    const record = shadowRecord(candidate, inForce, decidedBy(inForce));
    expect(record).toMatchObject({ verdict, cases: 300, rated: 300 });
    expect(record.reward?.candidate).toBeCloseTo(accuracy(candidate));
    expect(record.reward?.inForce).toBeCloseTo(accuracy(inForce));
    expect(record.agreement === 1).toBe(candidate === inForce);
  });

  it.each([0, 1, 29])("is too short with %i rated cases, however many others there are", (rated) => {
    const cases = decidedBy(neutral).map((one, index) => (index < rated ? one : { ...one, reward: null }));
    expect(shadowRecord(trained, neutral, cases)).toMatchObject({ verdict: "too_short", cases: 300, rated });
  });

  it("has an interval that halves with four times the cases", () => {
    const [few = 0, many = 0] = [200, 800].map((length) => {
      const { low = 0, high = 0 } = shadowRecord(trained, neutral, decidedBy(neutral, length)).reward ?? {};
      return high - low;
    });
    expect(few / many).toBeCloseTo(2, 0);
  });
});

describe("the record of a candidate that weighs rankings", () => {
  const neutral = neutralPolicy({ tools });
  const answers = tools.map(({ name }) => ({ tool: name, state, ranking: [name] }));
  const favouring = (agreement: Record<string, number>) =>
    train([{ context: {}, answers, outcome: { agreement } }], { from: neutral, source: "log", seed: 1 });
  const cases = Array.from({ length: 60 }, (_, index) => {
    const support = { sharp: index % 2, noise: 1 - (index % 2) };
    const weights = weigh(neutral, {}, answers)?.weights ?? {};
    const weighed = { group: "all", policy: neutral.version, context: {}, answers, weights, support };
    return { weighed, reward: support.sharp };
  });

  it.each([
    ["better", { sharp: 1, noise: 0.3 }, 1],
    ["worse", { sharp: 0.3, noise: 1 }, 0],
  ])("is %s by whether it leans to the tool behind the answers that were accepted", (verdict, lean, agreement) => {
    const record = shadowRecord(favouring(lean), neutral, cases);
    expect(record).toMatchObject({ verdict, agreement, reward: { inForce: 0.5 } });
  });
});
