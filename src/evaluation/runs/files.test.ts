import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import type { z } from "zod";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import type { OnBroken } from "../../corpus/lines.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { consultedSchema } from "../answers/outcome.js";
import { scoreAnswer } from "../answers/score-answer.js";
import { noteSchema } from "../redaction/score-redaction.js";
import { readJudgedQueries } from "../retrieval/beir-folder.js";
import { scorePassages } from "../retrieval/retrieval.js";
import { readCaseFile } from "./case-file.js";
import { labelledCaseSchema } from "./labelled-cases.js";
import { type Passage, Places } from "./places.js";
import { scoreResumably } from "./resumable.js";
import { readRun, Scorecard } from "./run.js";

function folderWith(files: Record<string, string>): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function brokenLines(): { lines: number[]; onBroken: OnBroken } {
  const lines: number[] = [];
  return { lines, onBroken: ({ line }) => void lines.push(line) };
}

it("skips a broken or repeated case by its line's number", async () => {
  const line = (id?: string) => JSON.stringify({ id, turns: ["Hello?"], expect: "decline" });
  const text = `\uFEFF${[line("a"), "", "{", line("a"), '{"id": "b"}', line()].join("\r\n")}`;
  const { lines, onBroken } = brokenLines();
  const { cases } = await readCaseFile(join(folderWith({ cases: text }), "cases"), labelledCaseSchema, { onBroken });
  expect([cases.map(({ id }) => id), lines]).toEqual([
    ["a", "line-6"],
    [3, 4, 5],
  ]);
});

const ASKED = { turns: ["Hello?"], expect: "answer" };
const NOTE = { text: "Ann has gout.", identifiers: [{ type: "name", value: "Ann" }] };

it.each<[object, z.ZodType<{ id?: string | undefined }>, string]>([
  [{ expect: "answer" }, labelledCaseSchema, 'it has no "turns"'],
  [{ ...ASKED, must: ["folfox"] }, labelledCaseSchema, 'its "must.0" must be a JSON array'],
  [{ ...ASKED, expect: "Quillfeather" }, labelledCaseSchema, 'its "expect" must be answer or decline'],
  [{ ...NOTE, text: "Anita has gout." }, noteSchema, 'its "identifiers.0" is not in its text'],
  [{ ...NOTE, keep: ["gout", "FOLFOX"] }, noteSchema, 'its "keep.1" is not in its text'],
])("names the field at fault in %j", async (line, schema, expected) => {
  const problems: string[] = [];
  const path = join(folderWith({ cases: JSON.stringify(line) }), "cases");
  const reading = readCaseFile(path, schema, { onBroken: ({ problem }) => void problems.push(problem) });
  await expect(reading).rejects.toThrow(/no line of it/);
  expect(problems).toEqual([expected]);
});

it.each(["mustNot", "must_not", "MustNot", "must not"])("reads the label %s", (field) => {
  const facts = { cancer: ["colon"], prior_therapy: true };
  expect(labelledCaseSchema.parse({ ...ASKED, [field]: ["cetuximab"], facts })).toMatchObject({
    mustNot: ["cetuximab"],
    facts: { priorTherapy: true },
  });
});

it("keeps an option's cautions in the answer that raters see", () => {
  const cautions = { condition: "ALK-positive disease", strength: "notRecommended", alerts: [{ title: "Long QT" }] };
  const consulted = consultedSchema.parse({
    status: "answered",
    case: { text: "Hello?", cancer: null, stage: null, biomarkers: [] },
    confidence: 0.5,
    answer: { recommendations: [{ name: "Crizotinib", text: "It was tried.", citations: ["E1"], ...cautions }] },
    evidence: [],
  });
  const { answer } = scoreAnswer({ ...labelledCaseSchema.parse(ASKED), id: "a" }, [consulted], []);
  expect(answer).toMatch(
    /^Crizotinib \(the source advises against the treatment\): ALK-positive disease only\..*tried\. \[E1\] Alert: Long QT$/,
  );
});

it.each([
  ["query-id\tcorpus-id\tscore\nq1\td1\t2\nq1\td2\t1\n", []],
  ['\uFEFF"Query-ID","Corpus-ID","Score"\r\n\r\n"q1","d1",2\r\nq1,d2,1', []],
  ["q1 0 d1 2\nq1 0 d2 1", []],
  ["q1\td1\t2\nq1\td3\nq1\td4\thigh\nq1\td2\t1", [2, 3]],
])("reads the judgements %j", async (qrels, broken) => {
  const folder = folderWith({ "qrels/test.tsv": qrels, "queries.jsonl": '{"_id": "q1", "text": "Why?"}' });
  const { lines, onBroken } = brokenLines();
  const { queries } = await readJudgedQueries(folder, "test", { onBroken });
  expect(queries).toEqual([{ id: "q1", text: "Why?", grades: Object.entries({ d1: 2, d2: 1 }) }]);
  expect(lines).toEqual(broken);
});

it.each([
  ["{", /not JSON/],
  ["[]", /not a run/],
  ['{"format": 2}', /newer/],
])("refuses %s as a run", (text, message) => {
  expect(() => readRun(join(folderWith({ run: text }), "run"))).toThrow(message);
});

it("resumes a run without loss or repeats, and only with the same setup", async () => {
  const home = temporaryFolder();
  const journals = () => readdirSync(join(home, "unfinished-runs")).map((name) => join(home, "unfinished-runs", name));
  const asked: string[] = [];
  const run = (model: string, failsAt?: string) =>
    scoreResumably(
      { kind: "answers", set: { name: "cases", sha256: "a" }, setup: { model } },
      ["a", "b", "c"].map((id) => ({ id })),
      async ({ id }) => {
        if (id === failsAt) throw new Error("Interrupted");
        asked.push(`${model} ${id}`);
        return { id, scores: {}, misses: [model] };
      },
      { home },
    );
  await expect(run("one", "b")).rejects.toThrow("Interrupted");
  appendFileSync(journals()[0] ?? "", '{"id": "b", "sco');
  await expect(run("one", "c")).rejects.toThrow("Interrupted");
  await run("two");
  expect(await run("one")).toEqual(["a", "b", "c"].map((id) => ({ id, scores: {}, misses: ["one"] })));
  expect(asked).toEqual(["one a", "one b", "two a", "two b", "two c", "one c"]);
  expect(journals()).toEqual([]);
});

const SURGERY = "The tumour is removed with a wide margin of healthy tissue.";
const GUIDE = `# Guide\n## Surgery\n${SURGERY}\n## Rays\nA course of radiation follows for six weeks or so.`;

it.each([
  ["the labelled file", "types-skin.md", GUIDE, /^$/, [true, false]],
  ["a revision", "types-skin.md", GUIDE.replace("\n", "\n\n"), /by their headings/, [true, false]],
  ["a fetched page", "skin-1a2b.html", "<p>", /by their headings/, [true, false]],
  ["another library", "other.md", GUIDE, /not in the library/, []],
])("finds a labelled place in %s", async (_, name, text, note, found) => {
  const url = name.endsWith(".html") ? "https://example.org/types/skin" : null;
  const document = { id: "d", status: "current", url, path: join(folderWith({ [name]: text }), name) };
  const store = {
    documents: async () => [document],
    sections: async (ids: string[]) => ids.map(() => ({ headings: ["Surgery"] })),
  } as unknown as LibraryStore;
  const evidence = [{ file: "adult/types-skin.md", heading: "Surgery", lines: [2, 3] }];
  const labelled = labelledCaseSchema.parse({ turns: ["?"], expect: "answer", evidence });
  const places = await Places.of([labelled], store);
  const passages = [
    { documentId: "d", headings: ["Surgery"], text: SURGERY },
    { documentId: "d", headings: ["Rays"], text: "A course of radiation follows for six weeks or so." },
  ];
  expect(places.testsFor(labelled.evidence).flatMap((lies) => passages.map(lies))).toEqual(found);
  expect(places.notes().join()).toMatch(note);
});

it("lets a place gain once, however many of its passages are found", () => {
  const card = new Scorecard();
  const passages = ["x", "a", "a"].map((text) => ({ text, headings: [] }));
  scorePassages(
    card,
    passages,
    ["a", "b"].map(
      (place) =>
        ({ text }: Passage) =>
          text === place,
    ),
  );
  expect(card.scores).toMatchObject({
    ndcgAt5: { sum: expect.closeTo(1 / (Math.log2(3) + 1)) },
    recallAt5: { sum: 0.5 },
    precisionAt5: { sum: 0.4 },
    mrrAt5: { sum: 0.5 },
  });
});
