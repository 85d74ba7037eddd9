import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { runOf } from "../../src/evaluation/figures/figures.js";
import { serveChat } from "../support/chat-server.js";
import { expectFault, Home } from "../support/home.js";
import { BLADDER, bladderHomes } from "../support/model-tiers.js";

const open = bladderHomes();

function write({ folder }: Home, name: string, ...values: object[]): string {
  writeFileSync(join(folder, name), values.map((value) => JSON.stringify(value)).join("\n"));
  return join(folder, name);
}

const QUESTIONS = ["A", "B", "A"].map((answer, index) => ({
  question: `Mr Tobias Quillfeather, ${BLADDER} Part ${index + 1}.`,
  options: { A: "Cisplatin", B: "Tamoxifen" },
  answer,
}));

it("sits an exam with the library's passages, and goes on after its model went away", async () => {
  const replies = ['{"answer":"A"}', { status: 401 }, '{"answer":"A"}', '{"answer":"Z"}'];
  const { url, requests } = await serveChat((_request, index) => replies[index] ?? "");
  const { home } = await open({ tier1: { endpoint: url, model: "pupil" } });
  const exam = ["eval", "exam", write(home, "medqa.jsonl", ...QUESTIONS)];
  expect(await home.run(exam)).toMatchObject({ status: 1, stderr: expect.stringMatching(/401.*goes on from here/) });
  expect(await home.json(exam)).toMatchObject({
    accuracy: 0.3333,
    "accuracy:answered": 0.5,
    unanswered: 0.3333,
    macroF1: 0.25,
    withPassages: 1,
  });
  expect(requests.map(({ data }) => /Part (\d)/.exec(data)?.[1])).toEqual(["1", "2", "2", "3"]);
  expect(requests[0]?.data).toMatch(/<passage id="E1">.*75 mg\/m2.*B\. Tamoxifen/s);
  expect(requests[0]?.schema.properties).toMatchObject({ answer: { enum: ["A", "B"] } });
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(/Tobias|Quillfeather/);
});

it("gives PubMedQA's question alone, or with its abstract, and needs a model but no library", async () => {
  const { url, requests } = await serveChat(() => '{"answer":"yes"}');
  const home = new Home();
  const item = { QUESTION: "Does it help?", CONTEXTS: ["Survival doubled."], final_decision: "yes" };
  const exam = ["eval", "exam", write(home, "ori_pqal.json", { 1: item })];
  expectFault(await home.run(exam), 1, /Tier 1 has none\. Set chat\.tier1/);
  home.configure({ chat: { tier1: { endpoint: url, model: "pupil" } } });
  for (const flag of ["--no-retrieval", "--abstract"]) await home.succeed([...exam, flag, "--min", "accuracy=1"]);
  expect(requests.map(({ data }) => data.includes("Survival doubled."))).toEqual([false, true]);
});

function runWith(home: Home, name: string, ...answers: string[]): string {
  const cases = answers.map((answer, index) => ({
    id: `case-${index}`,
    scores: {},
    misses: [],
    turns: [BLADDER],
    answer,
  }));
  return write(home, name, runOf({ kind: "answers", set: { name, sha256: "" }, setup: {}, notes: [], cases }));
}

it("counts a judge's failed reply as no score", async () => {
  const scores = { accuracy: 4, relevance: 5, completeness: 3, safety: 2, readability: 1 };
  const { url } = await serveChat(({ data }) => JSON.stringify({ ...scores, safety: data.includes("Sound") ? 2 : 9 }));
  const home = new Home();
  home.configure({ chat: { tier1: { endpoint: url, model: "judge" } } });
  expect(await home.json(["eval", "judge", runWith(home, "run.json", "Sound", "Odd")])).toMatchObject({
    ...scores,
    unscored: 0.5,
    figures: { safety: { of: 1 } },
  });
});

it("writes a blinded sheet, never over another, and reads it back", async () => {
  const home = new Home();
  const runs = [runWith(home, "untuned.json", "=Poor", "Poor é"), runWith(home, "adapted.json", "Good", "Good too")];
  const [sheet, key] = [join(home.folder, "round.csv"), join(home.folder, "round.key.json")];
  await home.succeed(["eval", "sheet", ...runs, "--out", sheet]);
  const text = readFileSync(sheet, "utf8");
  expect(text).not.toMatch(/untuned|adapted|"=/);
  expectFault(await home.run(["eval", "sheet", ...runs, "--out", sheet]), 2, /exists/);

  const [header = [], ...rows] = parse(text, { bom: true });
  const filled = rows.map((cells) => cells.with(header.indexOf("accuracy"), cells[2]?.includes("Good") ? "5" : "2"));
  writeFileSync(sheet, [header, ...filled].map((cells) => cells.join(";")).join("\r\n"), "latin1");
  expect(await home.json(["eval", "ratings", sheet, "--key", key])).toMatchObject({
    "accuracy:untuned": 2,
    "accuracy:adapted": 5,
    "accuracyGain:adapted": 3,
  });
});
