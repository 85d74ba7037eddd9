import { setImmediate } from "node:timers/promises";
import { RunnableLambda } from "@langchain/core/runnables";
import { describe, expect, it, vi } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { COLON, PANCREAS } from "../../test/support/invented-patients.js";
import { APPROVAL, DRAFT, FOUND, openStores, scriptedParts, turnOf } from "../../test/support/scripted-parts.js";
import type { Tier } from "../domain/consultation/consultation.js";
import type { Retrieval } from "../domain/consultation/retrieval.js";
import type { Objection } from "../domain/consultation/specialist.js";
import { createGraph } from "./graph.js";
import type { RunOptions, Step } from "./steps.js";

const OBJECTION: Objection = { check: "support", subject: "Examplinib", problem: "The passage does not say so." };
const REFUSED = { objections: [OBJECTION] };
const UP_TO_RETRIEVAL = ["ingestion", "router", "correctiveRag", "tools"];
const ONE_DRAFT = ["specialist", "critic"];

function setUp(retrieval: Partial<Retrieval> = {}) {
  const home = temporaryFolder();
  const parts = scriptedParts(retrieval);
  const graph = createGraph(async () => parts, openStores(home).checkpointer);
  const steps: Step["name"][] = [];
  const options: RunOptions = { onStep: ({ name }) => steps.push(name) };
  const start = async (text: string, tier: Tier | null = null) =>
    graph.start("thread", await turnOf(text, { tier }), options);
  return { home, parts, graph, steps, options, start };
}

/** The graph of a later process. It has no models, so a redraft would fail. */
function restarted(home: string) {
  const { checkpointer } = openStores(home);
  return { checkpointer, graph: createGraph(() => Promise.reject(new Error("A resume needs no model")), checkpointer) };
}

describe("a turn", () => {
  it("streams each step, and releases a simple case with its references", async () => {
    const { start, steps } = setUp();
    const state = await start(COLON);
    expect(steps).toEqual([...UP_TO_RETRIEVAL, ...ONE_DRAFT, "reviewGate", "formatter"]);
    expect(state.facts?.stage).toBe("III");
    expect(state.outcome).toMatchObject({ answer: DRAFT, references: [{ id: "E1" }], declined: null });
  });

  it("declines without drafting where there is no evidence", async () => {
    const { start, steps } = setUp({ evidence: [], declined: { code: "no_evidence", message: "Nothing applies." } });
    const { outcome } = await start(PANCREAS);
    expect(steps).toEqual([...UP_TO_RETRIEVAL, "fallback"]);
    expect(outcome?.answer).toBeNull();
    expect(outcome?.declined).toEqual({
      code: "no_evidence",
      message: "The provided guidelines hold no conclusive information. Nothing applies.",
    });
  });

  it("stops at a cancellation, and drafts nothing afterwards", async () => {
    const { graph, parts } = setUp();
    const cancellation = new AbortController();
    parts.retriever.retrieve.mockImplementation(async () => {
      cancellation.abort();
      await setImmediate();
      return FOUND;
    });
    await expect(graph.start("thread", await turnOf(COLON), { signal: cancellation.signal })).rejects.toThrow();
    await parts.retriever.retrieve.mock.results[0]?.value;
    await setImmediate();
    expect(parts.specialist.draft).not.toHaveBeenCalled();
  });

  it("does not start once it is cancelled", async () => {
    const { graph, steps, options } = setUp();
    const cancelled = { ...options, signal: AbortSignal.abort() };
    await expect(graph.start("thread", await turnOf(COLON), cancelled)).rejects.toThrow();
    expect(steps).toEqual([]);
  });

  it("is hidden from the tracers of a LangChain run that calls it", async () => {
    const { start } = setUp();
    const handleChainStart = vi.fn();
    const caller = RunnableLambda.from(async () => (await start(COLON)).outcome?.declined);
    expect(await caller.invoke("input", { callbacks: [{ handleChainStart, awaitHandlers: true }] })).toBeNull();
    expect(handleChainStart).toHaveBeenCalledOnce();
  });
});

describe("the critic", () => {
  it("sends its objections back, and both drafts stay in the state", async () => {
    const { start, parts } = setUp();
    const redraft = { ...DRAFT, warnings: ["Redrafted."] };
    parts.specialist.draft.mockResolvedValueOnce(DRAFT).mockResolvedValueOnce(redraft);
    parts.critic.check.mockResolvedValueOnce(REFUSED);
    const state = await start(COLON);
    expect(parts.specialist.draft.mock.calls.map(([{ objections }]) => objections)).toEqual([[], [OBJECTION]]);
    expect(state.drafts).toEqual([DRAFT, redraft]);
    expect(state.outcome?.answer).toEqual(redraft);
  });

  it("ends after two redrafts, and counts afresh on the next turn", async () => {
    const { start, graph, parts, steps } = setUp();
    parts.critic.check.mockResolvedValue(REFUSED);
    const first = await start(COLON);
    expect(steps).toEqual([...UP_TO_RETRIEVAL, ...ONE_DRAFT, ...ONE_DRAFT, ...ONE_DRAFT, "fallback"]);
    expect(first.outcome).toMatchObject({ answer: null, declined: { code: "failed_checks" } });
    expect(first.outcome?.declined?.message).toContain(OBJECTION.problem);

    parts.critic.check
      .mockResolvedValue({ objections: [] })
      .mockResolvedValueOnce(REFUSED)
      .mockResolvedValueOnce(REFUSED);
    const next = await graph.start("next", await turnOf("And for how long?", { earlier: first.facts ?? null }));
    expect(next.drafts).toHaveLength(3);
    expect(next.outcome?.answer).toEqual(DRAFT);
  });

  it.each([
    ["rejects", () => Promise.reject(new Error("words of the case"))],
    [
      "throws",
      () => {
        throw new Error("words of the case");
      },
    ],
  ])("declines the case where it %s", async (_, check) => {
    const { start, parts } = setUp();
    parts.critic.check.mockImplementation(check);
    const state = await start(COLON);
    expect(state.outcome).toMatchObject({ answer: null, declined: { code: "failed_checks" } });
    expect(JSON.stringify(state)).not.toContain("words of the case");
  });
});

describe("the review gate", () => {
  it.each<[string, string, Tier | null, Partial<Retrieval>, Tier]>([
    ["a complex case", PANCREAS, null, {}, 2],
    ["a complex case sent to Tier 1", PANCREAS, 1, {}, 1],
    ["a simple case sent to Tier 2", COLON, 2, {}, 2],
    ["low confidence", COLON, 1, { confidence: 0.29 }, 1],
    ["a fault", COLON, 1, { flags: ["The reranker was down."] }, 1],
  ])("holds %s", async (_, text, override, retrieval, tier) => {
    const { start, steps } = setUp(retrieval);
    const state = await start(text, override);
    expect(steps.at(-1)).toBe("reviewGate");
    expect(state.routing).toMatchObject({ tier, override });
    expect(state.drafts).toEqual([DRAFT]);
    expect(state.outcome).toBeUndefined();
  });

  it("releases at a confidence of exactly 0.3", async () => {
    expect((await setUp({ confidence: 0.3 }).start(COLON)).outcome?.answer).toEqual(DRAFT);
  });

  it("releases the held draft after a restart, and a repeated resume changes nothing", async () => {
    const { start, home } = setUp();
    await start(PANCREAS);
    const released = await restarted(home).graph.resume("thread", APPROVAL);
    expect(released).toMatchObject({ drafts: [DRAFT], decision: APPROVAL, outcome: { answer: DRAFT } });
    expect(await restarted(home).graph.resume("thread", APPROVAL)).toEqual(released);
  });

  it("declines a rejected draft", async () => {
    const { start, graph } = setUp();
    await start(PANCREAS);
    const { outcome } = await graph.resume("thread", { ...APPROVAL, verdict: "rejected" });
    expect(outcome).toMatchObject({ answer: null, references: [], declined: { code: "rejected" } });
  });

  // A resume writes five times: the decision, and then each of two nodes' results and its checkpoint.
  it.each([0, 1, 2, 3, 4])("recovers from a resume that died after %i writes", async (survived) => {
    const { start, home } = setUp();
    await start(PANCREAS);
    const dying = restarted(home);
    let writes = 0;
    function untilDeath<Call extends unknown[], Result>(write: (...call: Call) => Promise<Result>) {
      return (...call: Call) => (writes++ < survived ? write(...call) : Promise.reject(new Error("died")));
    }
    dying.checkpointer.put = untilDeath(dying.checkpointer.put.bind(dying.checkpointer));
    dying.checkpointer.putWrites = untilDeath(dying.checkpointer.putWrites.bind(dying.checkpointer));
    await expect(dying.graph.resume("thread", APPROVAL)).rejects.toThrow("died");

    const state = await restarted(home).graph.resume("thread", APPROVAL);
    expect(state).toMatchObject({ drafts: [DRAFT], decision: APPROVAL, outcome: { answer: DRAFT } });
  });

  // Both start from the held checkpoint. Each stops after reading it or before a write, and then they end in turn.
  const STOPS = [0, 1, 2, 3, 4, 5];
  const overlaps = STOPS.flatMap((first) => STOPS.map((second) => [first, second] as const));
  it.each(overlaps)("gives two resumes one outcome, where they meet at stops %i and %i", async (firstAt, secondAt) => {
    const { start, home } = setUp();
    await start(PANCREAS);
    const [first, second] = [steppedResume(home), steppedResume(home)];
    await first.runTo(0);
    await second.runTo(0);
    await first.runTo(firstAt);
    await second.runTo(secondAt);
    const states = [await first.finish(), await second.finish()];
    states.push(await restarted(home).graph.resume("thread", APPROVAL));
    for (const state of states) {
      expect(state).toMatchObject({ drafts: [DRAFT], decision: APPROVAL, outcome: { answer: DRAFT } });
    }
  });
});

/** A resume that passes only as many stops as it has been allowed, like a process that the system keeps waiting. */
function steppedResume(home: string) {
  const { graph, checkpointer } = restarted(home);
  let allowed = 0;
  let attempted = 0;
  let ended = false;
  async function stop(): Promise<void> {
    attempted += 1;
    const number = attempted;
    while (number > allowed) await setImmediate();
  }
  const getTuple = checkpointer.getTuple.bind(checkpointer);
  const put = checkpointer.put.bind(checkpointer);
  const putWrites = checkpointer.putWrites.bind(checkpointer);
  checkpointer.getTuple = (config) => getTuple(config).finally(stop);
  checkpointer.put = (...call) => stop().then(() => put(...call));
  checkpointer.putWrites = (...call) => stop().then(() => putWrites(...call));
  const running = graph.resume("thread", APPROVAL).finally(() => {
    ended = true;
  });
  return {
    async runTo(stops: number): Promise<void> {
      allowed = stops;
      do await setImmediate();
      while (attempted <= allowed && !ended);
    },
    finish() {
      allowed = Infinity;
      return running;
    },
  };
}
