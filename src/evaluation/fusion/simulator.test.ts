import fc from "fast-check";
import { expect, it } from "vitest";
import { toolState } from "../../domain/tools/tool-state.js";
import type { ToolCall } from "../../domain/tools/tools.js";
import { indexOfLargest, mean } from "../../fusion/numbers.js";
import { Random } from "../../fusion/random.js";
import { drawSite } from "./simulated-tools.js";
import { type SimulatedCase, simulate } from "./simulator.js";
import { ToolHistory } from "./tool-history.js";

const PLACES = { rules: 0, imaging: 2, secondReader: 3 };
const CAUSES = ["bacterial", "viral", "atypical", "none"];

function accuracy(cases: SimulatedCase[], place: number): number {
  const said = ({ answers }: SimulatedCase) => CAUSES[indexOfLargest(answers[place]?.probabilities ?? [])];
  return mean(cases.map((known) => Number(said(known) === known.outcome.truth)));
}

it("gives the same cases for the same seed", () => {
  expect(simulate({ cases: 30, seed: 1 })).toEqual(simulate({ cases: 30, seed: 1 }));
  expect(simulate({ cases: 30, seed: 1 })).not.toEqual(simulate({ cases: 30, seed: 2 }));
});

it.each([0, 0.3, 0.5])("fails %d of the calls", (failureRate) => {
  const failures = simulate({ cases: 2000, seed: 1, failureRate }).flatMap((known) => known.failures);
  expect(Math.abs(mean(failures.map((failure) => Number(failure !== null))) - failureRate)).toBeLessThan(0.02);
  expect(failures).not.toContain("relabelled");
});

it("strikes the two tools of a group together more often than chance would", () => {
  const cases = simulate({ cases: 2000, seed: 1, failureRate: 0.2 });
  const both = (other: number) => cases.filter(({ failures }) => failures[PLACES.imaging] && failures[other]).length;
  expect(both(PLACES.secondReader)).toBeGreaterThan(1.3 * both(PLACES.rules));
});

it("has a rule engine that is weak on atypical pathogens, and an imaging model that is weak on poor films", () => {
  const cases = simulate({ cases: 2000, seed: 1, failureRate: 0 });
  const ofCause = (cause: string) => cases.filter(({ outcome }) => outcome.truth === cause);
  const ofFilm = (poor: boolean) => cases.filter(({ context }) => context.poorFilm === poor);
  expect(accuracy(ofCause("atypical"), PLACES.rules)).toBeLessThan(accuracy(ofCause("bacterial"), PLACES.rules) - 0.3);
  expect(accuracy(ofFilm(true), PLACES.imaging)).toBeLessThan(accuracy(ofFilm(false), PLACES.imaging) - 0.1);
});

it("makes one antibiogram in ten over a year old", () => {
  const random = new Random(1);
  const stale = Array.from({ length: 3000 }, () => Number((drawSite(random).antibiogram.freshness ?? 1) < 0.5));
  expect(Math.abs(mean(stale) - 0.1)).toBeLessThan(0.02);
});

it("gives the states that real calls would have", () => {
  const call = fc.record({ fails: fc.boolean(), milliseconds: fc.nat(1200), percent: fc.nat(100) });
  const property = fc.property(fc.array(call, { minLength: 130, maxLength: 150 }), (calls) => {
    const history = new ToolHistory();
    const earlier: Pick<ToolCall, "milliseconds" | "fault" | "confidence">[] = [];
    for (const { fails, milliseconds, percent } of calls) {
      const rating = fails ? null : { confidence: percent / 100, fit: 0.5, completeness: 0.6, freshness: 0.7 };
      const real = Object.entries(toolState({ rating, milliseconds }, earlier, 1000));
      const close = Object.fromEntries(real.map(([name, value]) => [name, expect.closeTo(value, 9)]));
      expect(history.record(rating, milliseconds / 1000)).toEqual(close);
      earlier.push({ milliseconds, fault: fails ? "timeout" : null, confidence: rating?.confidence ?? 0 });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 4 });
});
