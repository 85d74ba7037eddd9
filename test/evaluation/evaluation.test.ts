import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { serveChat } from "../support/chat-server.js";
import { expectFault, Home } from "../support/home.js";
import { bladderReply, GUIDELINE } from "../support/model-tiers.js";

function linesIn(folder: string, name: string, lines: readonly (object | string)[]): string {
  const text = lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\n");
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

it("scores answers and searches, compares a model with quoting, and leaves no patient in the home", async () => {
  const [home, folder] = [new Home(), temporaryFolder()];
  await home.succeed(["library", "add", linesIn(folder, "bladder.md", [GUIDELINE])]);
  const evidence = [{ file: "bladder.md", heading: "Stage II bladder cancer" }];
  const turns = ["Mr. Orrin Quillfeather, 66M, stage II bladder cancer, untreated. Neoadjuvant therapy?"];
  const cases = linesIn(folder, "cases.jsonl", [
    { id: "bladder", turns, expect: "answer", must: [["cisplatin"]], identifiers: ["Quillfeather"], evidence },
    "{ broken",
    { id: "empty", turns: [" "], expect: "decline" },
  ]);
  const [before, after] = [join(folder, "before.json"), join(folder, "after.json")];
  const quoted = await home.run(["eval", "answers", cases, "--json", "--out", before, "--max", "failed=0"]);
  expect(quoted).toMatchObject({ status: 1, stderr: expect.stringMatching(/Line 2 of.*failed is 0.5, over 0/s) });
  expect(JSON.parse(quoted.stdout)).toMatchObject({ right: 1, evidenceAt5: 1, identifiersRemoved: 1, cases: 2 });
  expect(await home.json(["eval", "retrieval", cases])).toMatchObject({ recallAt5: 1, mrrAt5: 1, conceptHitRate: 1 });

  const { url } = await serveChat((request, index) => bladderReply(request, index === 0 ? { citations: ["E9"] } : {}));
  home.configure({ chat: { tier1: { endpoint: url, model: "scripted" }, judge: false } });
  expect(await home.json(["eval", "answers", cases, "--tier", "1", "--out", after])).toMatchObject({
    right: 1,
    draftsPassed: 0.5,
    firstDraftPassed: 0,
    writtenByModel: 1,
  });
  expect(await home.json(["eval", "compare", before, after])).toMatchObject({
    figures: { right: { verdict: "same" } },
    setup: expect.arrayContaining([{ name: "tier1", before: "quoting", after: "scripted" }]),
  });
  expectFault(await home.run(["eval", "compare", before, after, "--report", before]), 2, /this command reads/);
  expect(readFileSync(after, "utf8")).not.toContain("Quillfeather");
  expect(home.bytes()).not.toContain("Neoadjuvant therapy?");
});

it("scores a BEIR folder apart from the library, past a broken line", async () => {
  const [home, folder] = [new Home(), temporaryFolder()];
  linesIn(folder, "corpus.jsonl", [
    { _id: "bees", title: "Bees", text: "Honey bees dance to tell each other where flowers are." },
    "{ broken",
    { _id: "tides", text: "The moon's gravity raises the tides of the oceans." },
  ]);
  linesIn(folder, "queries.jsonl", [{ _id: "q", text: "What causes the tides?" }]);
  mkdirSync(join(folder, "qrels"));
  linesIn(folder, "qrels/test.tsv", ["query-id\tcorpus-id\tscore", "q\ttides\t1", "q\tbees\t2"]);
  expect(await home.json(["eval", "retrieval", folder])).toMatchObject({
    ndcgAt10: expect.closeTo((1 + 2 / Math.log2(3)) / (2 + 1 / Math.log2(3)), 3),
    precisionAt10: 0.2,
    notes: [expect.stringContaining("Line 2 of corpus.jsonl")],
  });
  expect(home.bytes()).not.toContain("Honey bees");
  expect(readdirSync(home.folder).filter((name) => name.startsWith("."))).toEqual([]);
});

it("scores the shipped notes and claims, and keeps the notes out of the run", async () => {
  const [home, out] = [new Home(), join(temporaryFolder(), "run.json")];
  await home.succeed(["eval", "redaction", "--limit", "1", "--out", out, "--min", "removed=0.9"]);
  expect(readFileSync(out, "utf8")).not.toMatch(/okafor/i);
  expect(await home.json(["eval", "claims", "--limit", "2"])).toMatchObject({ cases: 2, failed: 0 });
});
