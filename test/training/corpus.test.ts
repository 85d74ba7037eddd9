import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { Home } from "../../src/app/home.js";
import type { Manifest } from "../../src/corpus/build.js";
import { addConsultations } from "../../src/corpus/consultations.js";
import { generate } from "../../src/corpus/generate.js";
import { importFiles } from "../../src/corpus/import.js";
import { journalPath, type Tally } from "../../src/corpus/journal.js";
import type { Example } from "../../src/corpus/record.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { type SeenChat, serveChat } from "../support/chat-server.js";
import { expectFault } from "../support/home.js";
import { IDENTIFIED, IDENTIFIER } from "../support/invented-patients.js";
import { BLADDER, bladderHomes, bladderReply } from "../support/model-tiers.js";

const open = bladderHomes();
const running = { concurrency: 2, onBroken: () => expect.unreachable() };

/** Invented. A decline needs a second cancer to take its passages from. */
const KIDNEY = `# Renal Cell Cancer Treatment

## Stage IV renal cell cancer

Sunitinib is the standard of care for stage IV renal cell cancer.
`;

async function opened(chat: object = {}) {
  const { home: command, agent } = await open(chat);
  const home = await Home.open({ home: command.folder });
  onTestFinished(() => home.close());
  return { home, agent, folder: temporaryFolder() };
}

type Line = Example & { id: string; dropped?: string };

function linesIn(path: string): Line[] {
  const lines = readFileSync(path, "utf8").split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

const writesCase = ({ schema }: SeenChat): boolean => "case" in (schema.properties ?? {});
const outlineIn = ({ data }: SeenChat): string => /<facts>\n(.*)/.exec(data)?.[1] ?? "";

/** The first option, in the first sentence of its passage and then the `added` words. */
function teachersReply({ data }: SeenChat, added = ""): string {
  const [, name, marks = "", id = "E1"] = /<options>\n- (.*) \((.*?)(E\d)/.exec(data) ?? [];
  const sentence = new RegExp(`id="${id}">\\n.*\\n(.*?\\.)(?:[ \\[\\n])`).exec(data)?.[1];
  const words = { citations: [id], text: `${sentence}${added}` };
  const strength = marks.startsWith("recommended") ? "recommended" : "mayBeConsidered";
  const marked = marks && { line: marks.includes("neoadjuvant") ? "neoadjuvant" : "unstated", strength };
  return JSON.stringify(
    name ? { options: [{ name, ...marked, ...words }], conclusion: words } : { statements: [words] },
  );
}

describe("a generated example", () => {
  it("is the request of a real consultation, with a reply that keeps to its schema and passes the critic", async () => {
    let reply = "";
    const server = await serveChat(() => reply);
    const { home, agent, folder } = await opened({ tier1: { endpoint: server.url, model: "small" }, judge: false });
    writeFileSync(join(folder, "kidney.md"), KIDNEY);
    await agent.library.add([join(folder, "kidney.md")]);
    await generate(home, folder, { ...running, cases: 20, seed: 1 });
    const examples = linesIn(journalPath(folder, "generated")).filter(({ dropped }) => !dropped);
    const kinds = new Map(examples.filter(({ declines }) => !declines).map((own) => [own.about.split(";")[0], own]));
    expect([...kinds.keys()].sort()).toEqual(["factual", "management", "workup"]);

    for (const { text, messages } of kinds.values()) {
      reply = messages[2].content;
      const { answer, checks } = await agent.ask(text, { tier: 1 });
      const request = server.requests.at(-1);
      expect(request?.messages).toEqual(messages.slice(0, 2));
      expect(JSON.stringify(z.fromJSONSchema(request?.schema ?? {}).parse(JSON.parse(reply)))).toBe(reply);
      expect(checks).toMatchObject([{ objections: [] }]);
      expect(answer?.author?.kind).toBe("model");
    }

    const declines = examples.filter((own) => own.declines);
    expect(declines).not.toEqual([]);
    for (const { text, messages } of declines) {
      const [asked = ""] =
        /pembrolizumab|sunitinib|cisplatin|gemcitabine/i.exec(text) ?? /bladder|renal/i.exec(text) ?? [];
      expect(messages[1].content.split("<case>")[0]?.toLowerCase()).not.toContain(asked.toLowerCase());
      expect(messages[2].content).toMatch(/"(?:options|statements)":null/);
    }
  });

  it("is written and answered by Tier 2, redacted, and kept only if the critic passes it", async () => {
    const server = await serveChat((request) => {
      if (writesCase(request)) return JSON.stringify({ case: `${IDENTIFIED} ${outlineIn(request)}` });
      const isMended = request.data.includes("<faults>") && !request.data.includes("suspected");
      return teachersReply(request, isMended ? "" : " Cisplatin is given at 7500 mg/m2.");
    });
    const { home, folder } = await opened({ tier2: { endpoint: server.url, model: "large" } });
    const { kept, rejected } = await generate(home, folder, { ...running, cases: 6, seed: 1 });
    const written = readFileSync(journalPath(folder, "generated"), "utf8");
    expect(kept).toBeGreaterThan(0);
    expect(Object.keys(rejected).join()).toMatch(/critic refuses/);
    expect(written).toContain('"teacher":"large"');
    expect(written).not.toMatch(/7500|<faults>/);
    expect(written + server.requests.map(({ data }) => data)).not.toMatch(IDENTIFIER);
  });
});

describe("a model that declines", () => {
  it("leaves the quotes, held for review", async () => {
    const reply = { options: null, conclusion: null };
    const server = await serveChat(() => JSON.stringify(reply));
    const { agent } = await open({ tier1: { endpoint: server.url, model: "small" } });
    const { status, answer, review } = await agent.ask(BLADDER);
    expect(z.fromJSONSchema(server.requests[0]?.schema ?? {}).parse(reply)).toEqual(reply);
    expect(server.requests).toHaveLength(1);
    expect({ status, author: answer?.author }).toEqual({ status: "needs_review", author: { kind: "quoting" } });
    expect(review?.reasons).toContainEqual(expect.stringMatching(/model declined/));
  });
});

describe("an approved consultation", () => {
  it("becomes the request that was sent, earlier turns included, with the reply that was approved", async () => {
    const server = await serveChat((request) => bladderReply(request));
    const { home, agent, folder } = await opened({ tier2: { endpoint: server.url, model: "large" } });
    const first = await agent.reviews.approve((await agent.ask(BLADDER, { tier: 2 })).id);
    const held = await agent.ask("Is that still the neoadjuvant treatment?", { patient: first.patient, tier: 2 });
    const second = await agent.reviews.approve(held.id);
    await addConsultations(home, [first, second], folder, running);
    expect(await addConsultations(home, [second], folder, running)).toMatchObject({ kept: 2, resumed: 2 });
    expect(linesIn(journalPath(folder, "consultations")).map(({ messages }) => messages)).toEqual(
      server.requests.map((request) => [...request.messages, { role: "assistant", content: bladderReply(request) }]),
    );
  });
});

describe("an import", () => {
  it("keeps oncology, redacts, and gives no record an answer that its passages lack", async () => {
    const { home, folder } = await opened();
    const note = `${IDENTIFIED}\nShe has bladder cancer. She was treated with cisplatin.`;
    const question = "Which drug was given?";
    const study = { QUESTION: "Does cisplatin help?", CONTEXTS: ["Cisplatin improved survival in bladder cancer."] };
    const patient = (id: number, text: string) => JSON.stringify({ patient_uid: `${id}-1`, PMID: id, patient: text });
    const files = {
      "patients.jsonl": [
        patient(1, `${IDENTIFIED} She has untreated stage IV bladder cancer.`),
        patient(2, "A man of 40 broke his wrist. His mother had breast cancer."),
        patient(3, "A man of 70 has stage IV melanoma."),
      ].join("\n"),
      "synthetic.csv": `note,question,answer\n"${note}",${question},She was treated with cisplatin.\n"${note}",And the dose?,She had cisplatin 75 mg/m2.`,
      "pqa.json": JSON.stringify({
        4: study,
        5: { QUESTION: "Do splints help?", CONTEXTS: ["ALL 40 wrists healed."] },
      }),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    await importFiles(
      home,
      Object.keys(files).map((name) => join(folder, name)),
      folder,
      { ...running, checksAnswers: true },
    );
    const lines = linesIn(journalPath(folder, "imported"));
    const holding = (words: string) => expect.stringContaining(words);
    expect(lines.map(({ dropped, teacher, messages }) => dropped ?? [teacher, messages[2].content])).toEqual([
      ["quoting", holding("Pembrolizumab is the standard")],
      holding("not about oncology"),
      holding("search declines"),
      ["source", '{"statements":[{"citations":["E1"],"text":"She was treated with cisplatin."}]}'],
      holding("critic refuses"),
      ["quoting", holding("Cisplatin improved survival")],
      holding("not about oncology"),
    ]);
    expect(JSON.stringify(lines)).not.toMatch(IDENTIFIER);

    const unchecked = temporaryFolder();
    await importFiles(home, [join(folder, "synthetic.csv")], unchecked, running);
    expect(
      linesIn(journalPath(unchecked, "imported")).map(({ teacher, messages }) => [teacher, messages[2].content]),
    ).toEqual([
      ["source, unchecked", holding("treated with cisplatin")],
      ["source, unchecked", holding("cisplatin 75 mg/m2")],
    ]);
  });
});

describe("the corpus command", () => {
  it("goes on after it is killed, with no case lost or done twice, and builds", async () => {
    let answered = 2;
    const server = await serveChat((request) => {
      if (!writesCase(request)) return teachersReply(request);
      return answered-- > 0 ? JSON.stringify({ case: outlineIn(request) }) : { delay: Number.POSITIVE_INFINITY };
    });
    const { home } = await open({ tier2: { endpoint: server.url, model: "large" } });
    const folder = temporaryFolder();
    const words = ["corpus", "generate", "--out", folder, "--cases", "6", "--concurrency", "1"];
    const { child, finished } = home.startInBackground(words);
    await vi.waitUntil(() => answered < 0, { timeout: 100_000 });
    child.kill("SIGKILL");
    await finished;
    answered = 4;
    const tally = await home.json<Tally>(words);
    expect(tally).toMatchObject({ cases: 6, resumed: 2 });
    expect(linesIn(journalPath(folder, "generated")).map(({ id }) => id.at(-1))).toEqual([..."123456"]);
    const { files, excluded } = await home.json<Manifest>(["corpus", "build", folder, "--out", folder]);
    expect(files["train.jsonl"].records).toBe(linesIn(join(folder, "train.jsonl")).length);
    expect(excluded[0]?.entries).toBeGreaterThan(100);
    expectFault(await home.run([...words, "--seed", "x"]), 2, /--seed must be a whole number/);
  });
});
