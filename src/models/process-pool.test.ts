import { expect, onTestFinished, test } from "vitest";
import type { InferenceProcess } from "./inference-process.js";
import { ProcessPool } from "./process-pool.js";
import type { Role } from "./settings.js";

function openPool(cores: number) {
  const pool = new ProcessPool({}, cores);
  onTestFinished(() => pool.close());
  /** The processes that the texts of one call went to. */
  return async (role: Role, count: number): Promise<Set<InferenceProcess>> =>
    new Set(await pool.map(role, Array(count).fill("lung"), async (child, texts) => texts.map(() => child)));
}

test("all the models share one process a core", async () => {
  const run = openPool(2);
  const used = await Promise.all([run("embedder", 20), run("reranker", 20), run("names", 20), run("entailment", 20)]);
  expect(new Set(used.flatMap((children) => [...children])).size).toBe(2);
});

test("a large model stays in few processes, however many calls want it at once", async () => {
  const run = openPool(16);
  const used = await Promise.all(Array.from({ length: 6 }, () => run("entailment", 20)));
  expect(new Set(used.flatMap((children) => [...children])).size).toBe(1);
  expect((await run("reranker", 20)).size).toBe(4);
});

test("a single text waits for the process that has its model", async () => {
  const run = openPool(2);
  const [first, second] = await Promise.all([run("names", 1), run("names", 1)]);
  expect([...first][0]).toBe([...second][0]);
});

test("results keep the order of their texts", async () => {
  const pool = new ProcessPool({}, 2);
  onTestFinished(() => pool.close());
  const texts = Array.from({ length: 30 }, (_, place) => "x".repeat((place * 7) % 30));
  expect(await pool.map("embedder", texts, async (_, batch) => batch)).toEqual(texts);
});
