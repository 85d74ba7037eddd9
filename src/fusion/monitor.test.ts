import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Watch } from "../domain/stores/trust-store.js";
import type { ByTool, Policy } from "../domain/tools/fusion.js";
import { toolState } from "../domain/tools/tool-state.js";
import { weigh } from "./fuse.js";
import { observe } from "./monitor.js";
import { sigmoid } from "./numbers.js";
import { neutralPolicy } from "./policy.js";
import { Random } from "./random.js";
import { train } from "./train.js";

const TOOLS = ["a", "b", "c"].map((name) => ({ name, group: "all" }));
const NEUTRAL = neutralPolicy({ tools: TOOLS });

/** What the policy is shown of one case. A tool's number is its fit, and null is a failed call. */
interface Seen {
  fits: (number | null)[];
  rare?: boolean;
  /** Each tool's probability of the first of two classes. */
  chances?: number[];
}

function inputsOf({ fits, rare = false, chances = [] }: Seen) {
  const answers = fits.map((fit, place) => {
    const rating = fit === null ? null : { confidence: 1, fit, completeness: 1, freshness: 1 };
    const chance = chances[place];
    const output = rating && chance !== undefined && { probabilities: [chance, 1 - chance] };
    return { tool: TOOLS[place]?.name ?? "", state: toolState({ rating, milliseconds: 1 }, [], 1000), ...output };
  });
  return { context: { rare }, answers };
}

/** It trusts a tool as far as it fits, and hardly trusts the first in a rare case. */
const TRAINED = train(
  Array.from({ length: 320 }, (_, index) => {
    const fits = [0, 1, 2].map((bit) => (index >> bit) & 1);
    const rare = index % 80 < 8;
    const agreements = fits.map((fit, place) => (fit === 0 || (rare && place === 0) ? 0.02 : 1));
    const agreement: ByTool = Object.fromEntries(TOOLS.map(({ name }, place) => [name, agreements[place] ?? 0]));
    return { ...inputsOf({ fits, rare }), outcome: { agreement } };
  }),
  { from: { tools: TOOLS }, source: "log", seed: 1 },
);

const times = (count: number, ...cycle: Seen[]): Seen[] =>
  Array.from({ length: count }, (_, index) => cycle[index % cycle.length] as Seen);

function weightsOf(policy: Policy, seen: Seen): ByTool {
  const { context, answers } = inputsOf(seen);
  return weigh(policy, context, answers)?.weights ?? {};
}

function firstAlarm(policy: Policy, cases: readonly Seen[], gauges: Watch["gauges"] = {}): string | null {
  const watch: Watch = { policy: policy.version, gauges };
  for (const [index, seen] of cases.entries()) {
    const [finding] = observe(watch, policy, { ...inputsOf(seen), weights: weightsOf(policy, seen) });
    if (finding) return `${finding.kind} ${finding.tool} at ${index + 1}`;
  }
  return null;
}

const USUAL = { fits: [1, 1, 0] };
const UNFIT = { fits: [0, 1, 1] };
const BASELINE = times(100, USUAL);

describe("the monitor", () => {
  it.each<[string, Seen[], string | null]>([
    ["a tool whose weight collapses", times(60, UNFIT), "collapsed a at 135"],
    ["one case fewer of that", [...times(34, UNFIT), ...times(60, USUAL)], null],
    ["a weight that is low in every other case", times(1000, UNFIT, USUAL), null],
    ["a tool that stops answering", times(60, { fits: [1, null, 0] }), "silent b at 135"],
    ["all tools down", times(60, { fits: [null, null, null] }), "silent a at 135"],
    ["a tool that fails every other call", times(1000, { fits: [1, null, 0] }, USUAL), null],
    ["a tool that is no longer called", times(200, { fits: [1] }), null],
    ["weights that go flat", times(60, { fits: [1, 1, 1] }), "flat null at 135"],
    ["a weight that was always low", times(200, USUAL), null],
  ])("after a baseline, sees %s", (_, later, alarm) => {
    expect(firstAlarm(TRAINED, [...BASELINE, ...later])).toBe(alarm);
  });

  it("takes a weight that the case mix alone has lowered for no collapse", () => {
    const rare = { ...USUAL, rare: true };
    expect(weightsOf(TRAINED, rare).a).toBeLessThan((weightsOf(TRAINED, USUAL).a ?? 0) / 2);
    expect(firstAlarm(TRAINED, [...BASELINE, ...times(300, rare)])).toBeNull();
  });

  it("needs no baseline, and no training, to find a tool that is down", () => {
    expect(firstAlarm(NEUTRAL, times(60, { fits: [null, 1, 1] }))).toBe("silent a at 35");
  });

  it("never faults the weights of a neutral policy", () => {
    const fit = fc.option(fc.constantFrom(0, 0.5, 1), { freq: 8 });
    const seen = fc.record({ fits: fc.array(fit, { minLength: 1, maxLength: 3 }) });
    const cases = fc.array(seen, { minLength: 300, maxLength: 300 });
    fc.assert(
      fc.property(cases, (all) => firstAlarm(NEUTRAL, all) === null),
      { seed: 1, numRuns: 10 },
    );
  });
});

describe("the monitor, on a neutral panel's probabilities", () => {
  const PANEL = neutralPolicy({ tools: TOOLS, classes: ["sepsis", "other"] });
  const saying = (...chances: number[]): Seen => ({ fits: chances.map(() => 1), chances });
  const AGREED = saying(0.95, 0.95, 0.95);
  const SECOND_LEFT = saying(0.95, 0.001, 0.95);

  /** Three sound but noisy tools. The one at `wrong` gives 0.999 to the wrong class. */
  function noisy(count: number, random: Random, wrong?: number): Seen[] {
    return Array.from({ length: count }, () => {
      const truth = random.chance(0.5) ? 1 : -1;
      const logits = [2, 1.5, 1.2].map((skill, place) =>
        place === wrong ? -truth * Math.log(999) : truth * skill + 1.5 * random.normal(),
      );
      return saying(...logits.map(sigmoid));
    });
  }

  it.each(TOOLS.map(({ name }, place) => [name, place] as const))(
    "names %s, once it is sure and wrong",
    (name, place) => {
      const random = new Random(place + 1);
      const cases = [...noisy(500, random), ...noisy(300, random, place)];
      expect(firstAlarm(PANEL, cases)).toMatch(new RegExp(`^disagreeing ${name} at 5[34]\\d$`));
    },
  );

  it.each<[string, Seen, Seen[], string | null]>([
    ["one of three that leaves", AGREED, times(60, SECOND_LEFT), "disagreeing b at 135"],
    ["one case fewer of that", AGREED, [...times(34, SECOND_LEFT), ...times(60, AGREED)], null],
    [
      "the one that left, though a sound tool's test ends first",
      AGREED,
      [...times(3, saying(0.001, 0.95, 0.5)), ...times(60, SECOND_LEFT)],
      "disagreeing b at 135",
    ],
    ["two that part", saying(0.9, 0.8), times(60, saying(0.9, 0.001)), "disagreeing null at 135"],
    ["all changing their answer together", AGREED, times(200, saying(0.02, 0.05, 0.1)), null],
    ["a small difference between tools that were alike", AGREED, times(200, saying(0.95, 0.7, 0.95)), null],
    ["a tool that always disagreed", SECOND_LEFT, times(200, SECOND_LEFT), null],
    ["a disagreement in every other case", AGREED, times(400, SECOND_LEFT, AGREED), null],
    ["a tool on its own", saying(0.95), times(200, saying(0.001)), null],
  ])("sees %s", (_, usual, later, alarm) => {
    expect(firstAlarm(PANEL, [...times(100, usual), ...later])).toBe(alarm);
  });

  it("takes a baseline of agreement in a stored watch that has none", () => {
    const stored = { "silent a": { seen: [], floor: null, evidence: 2 }, flat: { seen: [], floor: 0, evidence: 0 } };
    expect(firstAlarm(PANEL, [...times(100, AGREED), ...times(60, SECOND_LEFT)], stored)).toBe("disagreeing b at 135");
  });
});
