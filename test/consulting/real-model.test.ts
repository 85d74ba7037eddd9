import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { BLADDER, bladderHomes } from "../support/model-tiers.js";
import { hasOllama, startOllama } from "../support/ollama.js";

const open = bladderHomes();

// The model is too small to be trusted with passing. What counts is that it drafts within the schema and is checked.
it.skipIf(!hasOllama)("consults, and sits an exam, with a real model server", { timeout: 900_000 }, async () => {
  const { url, model, stop } = await startOllama();
  onTestFinished(stop);
  const { home, agent } = await open({ tier1: { endpoint: url, model, timeoutSeconds: 280, toolCalls: true } });
  const { answer, checks = [], modelCalls = [] } = await agent.ask(BLADDER);

  // Its template has no place for tools.
  expect(modelCalls[0]).toMatchObject({ role: "tools", fault: expect.stringContaining("refused tool calls") });
  expect(modelCalls[1]).toMatchObject({ role: "specialist", model, fault: null });
  expect(modelCalls[1]?.promptTokens).toBeGreaterThan(300);
  expect(checks[0]?.author).toEqual({ kind: "model", tier: 1, model, endpoint: "first" });
  expect(JSON.stringify(checks)).not.toMatch(/not retrieved|not among the options that/);
  expect(checks.at(-1)).toMatchObject({ author: answer?.author, objections: [] });
  expect(answer?.recommendations[0]?.name).toMatch(/cisplatin|cystectomy/i);

  const exam = join(home.folder, "exam.jsonl");
  const options = { A: "Cisplatin", B: "Aspirin" };
  writeFileSync(exam, JSON.stringify({ question: "Which is a platinum drug?", options, answer: "A" }));
  expect(await home.json(["eval", "exam", exam, "--no-retrieval"])).toMatchObject({ cases: 1, unanswered: 0 });
});
