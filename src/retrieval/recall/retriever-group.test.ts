import { expect, it } from "vitest";
import { factsOf } from "../../../test/support/cases.js";
import type { Policy } from "../../domain/tools/fusion.js";
import { train } from "../../fusion/train.js";
import { ToolRunner } from "../../tools/runner.js";
import { fusionSchema } from "./fusion.js";
import { RETRIEVERS, RetrieverGroup } from "./retriever-group.js";

const facts = factsOf("60M, stage III colon cancer, resected. Adjuvant?");
const finding =
  (...ids: number[]) =>
  async () =>
    ids.map((id, rank) => ({ id, score: -rank }));
const FINDERS = { vector: finding(1, 2, 3), text: finding(3, 2, 1), concepts: finding(2, 1, 3) };

async function searched(policy: Policy, setAside: string | null = null) {
  const runner = new ToolRunner({ add: async () => {}, latest: async () => [] });
  const group = new RetrieverGroup(runner, { policy, setAside }, fusionSchema.parse({}), facts);
  const weights = (await group.search(FINDERS, 3)).map(({ weight }) => weight);
  return { weights, ...group.weighed([3]) };
}

it("starts from the weights of the settings, and records which retriever backed the answer", async () => {
  const { weights, weighed } = await searched(RETRIEVERS.firstPolicy());
  expect(weights).toEqual([0.4, 0.4, 0.15]);
  expect(weighed?.support).toEqual({ "search-vector": 0, "search-text": 1, "search-concepts": 0 });
});

it("leans on the retriever that a policy has learned to trust, until the monitor sets it aside", async () => {
  const from = RETRIEVERS.firstPolicy();
  const { context = {}, answers = [], support = {} } = (await searched(from)).weighed ?? {};
  const episodes = Array(100).fill({ context, answers, outcome: { agreement: support } });
  const learned = train(episodes, { from, source: "log", seed: 1 });
  const [vector = 0, text = 0] = (await searched(learned)).weights;
  expect(vector).toBeLessThan(0.35);
  expect(text).toBeGreaterThan(0.5);
  expect((await searched(learned, "Its weights collapsed.")).weights).toEqual([0.4, 0.4, 0.15]);
});
