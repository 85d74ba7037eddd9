import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import { readExam } from "./questions.js";

async function read(files: Record<string, string>) {
  const broken: number[] = [];
  const path = join(temporaryFolder(files), Object.keys(files)[0] ?? "");
  return { ...(await readExam(path, { onBroken: ({ line }) => broken.push(line) })), broken };
}

const OPTIONS = { A: "Tamoxifen", B: "A", C: "Cisplatin" };
const line = (fields: object): string => JSON.stringify({ question: "Which?", options: OPTIONS, ...fields });

it.each([
  [{ answer: "Cisplatin", answer_idx: "C", meta_info: "step1" }, "C"],
  [{ answer: "A", answer_idx: "B" }, "B"],
  [{ answer: "c" }, "C"],
  [{ answer: "Tamoxifen" }, "A"],
  [{ answer: "A" }, null],
  [{ answer: "E" }, null],
  [{}, null],
])("MedQA's %j has the key %s", async (fields, key) => {
  const { cases, broken } = await read({ "test.jsonl": `${line({ answer: "C" })}\r\n\r\n${line(fields)}\r\n{"cut` });
  expect(cases[1]?.key ?? null).toBe(key);
  expect(broken).toEqual(key ? [4] : [3, 4]);
});

const item = (decision: string) => ({
  QUESTION: "Does it?",
  CONTEXTS: ["Aim.", "Result."],
  LONG_ANSWER: "It does.",
  final_decision: decision,
});
const PUBMEDQA = JSON.stringify({ 11: item("yes"), 12: item("no"), 13: item("perhaps") }, null, 2);

it("takes PubMedQA's test half, and never its conclusion", async () => {
  const { cases } = await read({ "ori_pqal.json": PUBMEDQA, "test_ground_truth.json": '{"12": "no"}' });
  expect(cases).toEqual([
    { id: "12", text: "Does it?", abstract: "Aim.\nResult.", choices: ["yes", "no", "maybe"], key: "no" },
  ]);
});

it.each([
  ["test.jsonl", line({ question: undefined }), 'it has no "question"'],
  ["test.jsonl", line({ options: ["Tamoxifen"] }), 'its "options" must be a JSON record'],
  ["ori_pqal.json", JSON.stringify({ 13: item("perhaps") }), 'its "final_decision" must be yes or no or maybe'],
])("names the field at fault in %s: %s", async (name, text, expected) => {
  const problems: string[] = [];
  const path = join(temporaryFolder({ [name]: text }), name);
  await expect(readExam(path, { onBroken: ({ problem }) => problems.push(problem) })).rejects.toThrow();
  expect(problems).toEqual([expected]);
});

it("says so where there is no test half", async () => {
  const { cases, notes, broken } = await read({ "ori_pqal.json": PUBMEDQA });
  expect([cases.length, broken.length, notes]).toEqual([2, 1, [expect.stringContaining("not narrowed")]]);
});

it.each([
  [{ "test_ground_truth.json": '{"12": "no"}' }, /neither PubMedQA/],
  [{ "notes.txt": "Some words." }, /neither PubMedQA/],
  [{ "ori_pqal.json": PUBMEDQA, "test_ground_truth.json": '{"99": "no"}' }, /names none/],
  [{ "ori_pqal.json": PUBMEDQA, "test_ground_truth.json": "{" }, /not JSON/],
])("refuses %#", async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

const DATA = process.env.ONCOAGENT_TEST_DATA ?? "";

it.skipIf(!DATA).each([
  ["pubmedqa/ori_pqal.json", 500],
  ["medqa-oncology.jsonl", 132],
])("reads the published %s", async (file, questions) => {
  const { cases } = await readExam(join(DATA, "eval", file), { onBroken: () => expect.unreachable() });
  expect(cases).toHaveLength(questions);
});
