import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { openStores } from "../../test/support/scripted-parts.js";
import { pass } from "../../test/support/site.js";
import {
  entropyConfidence,
  freshnessOf,
  STATE_FEATURES,
  spreadConfidence,
  toolState,
} from "../domain/tools/tool-state.js";
import { ToolRunner } from "./runner.js";
import type { Tool } from "./tool.js";

const RATING = { confidence: 0.8, fit: 1, completeness: 1, freshness: 1 };

function toolOf(run: Tool<null, number>["run"], more: Partial<Tool<null, number>> = {}): Tool<null, number> {
  const about = { name: "trial", title: "Trial", group: "site", source: "Invented" };
  return {
    ...about,
    kind: "calculator",
    place: "local",
    timeoutSeconds: 0.05,
    run,
    reply: z.number(),
    rate: () => RATING,
    ...more,
  };
}

const runnerOn = (home = temporaryFolder()) => new ToolRunner(openStores(home).toolCalls);
const throwing = () => {
  throw new Error("words of the case");
};

it.each<[string, Tool<null, number>, string]>([
  ["hangs and ignores its signal", toolOf(() => new Promise(() => {})), "timeout"],
  ["throws", toolOf(throwing), "error"],
  ["rejects", toolOf(async () => throwing()), "error"],
  ["gives text for a number", toolOf(() => "7"), "invalid"],
  ["gives NaN", toolOf(() => Number.NaN), "invalid"],
  ["gives nothing", toolOf(() => undefined), "invalid"],
  ["rates itself above 1", toolOf(() => 7, { rate: () => ({ ...RATING, confidence: 3 }) }), "invalid"],
])("a tool that %s fails, without a word of its error", async (_, tool, fault) => {
  const outcome = await runnerOn().call(tool, null);
  expect(outcome).toMatchObject({ fault, output: null, state: { answered: 0, confidence: 0 } });
  expect(JSON.stringify(outcome)).not.toContain("words of the case");
});

it("pauses a tool after three failures, in every process, and tries it again later", async () => {
  const home = temporaryFolder();
  const run = vi.fn<() => number>(throwing);
  const [first, second] = [runnerOn(home), runnerOn(home)];
  for (let call = 0; call < 3; call++) await first.call(toolOf(run), null);
  await first.save();
  expect(await second.call(toolOf(run), null)).toMatchObject({ fault: "paused" });
  expect(await second.health("trial")).toMatchObject({ status: "paused", calls: 3, successRate: 0 });
  expect(run).toHaveBeenCalledTimes(3);
  expect(await second.call(toolOf(run, { neverPaused: true }), null)).toMatchObject({ fault: "error" });

  pass(1);
  run.mockReturnValue(7);
  expect(await second.call(toolOf(run), null)).toMatchObject({ output: 7, state: { successRate: 0, confidence: 0.8 } });
  expect(await second.health("trial")).toMatchObject({ status: "failing", successRate: 0.2, lastFault: "error" });
});

it("judges a tool by its last 100 calls, and keeps 2,000", async () => {
  const { toolCalls } = openStores(temporaryFolder());
  const call = { tool: "trial", at: "2020-01-01T00:00:00Z", milliseconds: 25, confidence: 0.5 };
  await toolCalls.add(Array.from({ length: 2100 }, (_, index) => ({ ...call, fault: index < 2020 ? "error" : null })));
  expect(await toolCalls.latest("trial", 5000)).toHaveLength(2000);
  const { state } = await new ToolRunner(toolCalls).call(
    toolOf(() => 7),
    null,
  );
  expect(state).toMatchObject({ successRate: 0.8, recentSuccessRate: 1, meanLatency: 0.5, experience: 1 });
});

it("passes a cancellation on, and does not hold it against the tool", async () => {
  const runner = runnerOn();
  const cancelling = new AbortController();
  const run = (_: null, signal: AbortSignal) => {
    cancelling.abort();
    expect(signal.aborted).toBe(true);
    return new Promise(() => {});
  };
  await expect(runner.call(toolOf(run), null, cancelling.signal)).rejects.toThrow();
  expect((await runner.health("trial")).status).toBe("unused");
});

it("keeps every number of a state between 0 and 1", () => {
  const call = fc.record({
    milliseconds: fc.nat(20_000),
    fault: fc.constantFrom(null, "error" as const),
    confidence: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  const property = fc.property(fc.array(call, { maxLength: 150 }), fc.nat(20_000), (earlier, milliseconds) => {
    const state = toolState({ rating: RATING, milliseconds }, earlier, 5000);
    expect(Object.keys(state).sort()).toEqual([...STATE_FEATURES].sort());
    expect(Object.values(state).filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
  });
  fc.assert(property, { seed: 9 });
});

it("rates a sure classifier, a retriever with a clear best, and fresh data highest", () => {
  expect([entropyConfidence([1, 0, 0]), entropyConfidence([0.5, 0.5])]).toEqual([1, 0]);
  expect([
    spreadConfidence([9, 1, 1]),
    spreadConfidence([3, 2, 1]),
    spreadConfidence([2, 2]),
    spreadConfidence([]),
  ]).toEqual([1, 0.75, 0, 0]);
  expect(freshnessOf("2020-01-01", 10, Date.parse("2020-01-21"))).toBe(0.25);
});

it("rates a ranking with tied scores no higher than 1", () => {
  const property = fc.property(fc.nat(1000), fc.integer({ min: 1, max: 9 }), (thousandths, ties) => {
    expect(spreadConfidence([1.1, ...Array(ties).fill(thousandths / 1000)])).toBe(1);
  });
  fc.assert(property, { seed: 9 });
});
