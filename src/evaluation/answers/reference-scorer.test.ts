import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { Random } from "../../fusion/random.js";
import { readClaims, scoreVerdict } from "../claims.js";
import { noteSchema, readCommonWords, scoreRedaction } from "../redaction/score-redaction.js";
import { readCaseFile } from "../runs/case-file.js";
import { type LabelledCase, labelledCaseSchema, shippedCases } from "../runs/labelled-cases.js";
import { Places } from "../runs/places.js";
import type { ScoredCase } from "../runs/run.js";
import { consultedSchema } from "./outcome.js";
import { scoreAnswer } from "./score-answer.js";

const DATA = process.env.ONCOAGENT_TEST_DATA ?? "";
const SCORER = join(DATA, "../tools/score.mjs");
const reading = { onBroken: () => expect.unreachable() };

/** The outputs are made up with many faults, since the product's own would leave most rules of scoring untried. */
function expectAgreement(task: string, gold: string, outputs: readonly object[], cases: readonly ScoredCase[]): void {
  const saved = join(temporaryFolder(), "outputs.jsonl");
  writeFileSync(saved, outputs.map((output) => JSON.stringify(output)).join("\n"));
  const printed = execFileSync(process.execPath, [SCORER, task, gold, "--outputs", saved], { encoding: "utf8" });
  const ours: Record<string, { hits: number; of: number }> = {};
  for (const [name, { sum, of }] of cases.flatMap(({ scores }) => Object.entries(scores)))
    ours[name] = { hits: (ours[name]?.hits ?? 0) + sum, of: (ours[name]?.of ?? 0) + of };
  const { failed: _failed, brier: _brier, ...shared } = ours;
  const theirs = JSON.parse(printed, (key, value) => (key === "share" ? undefined : value));
  expect(shared).toEqual(theirs);
}

function madeUpAnswer({ id, must, mustNot, facts, identifiers = [], evidence = [] }: LabelledCase, random: Random) {
  const some = <Item>(items: readonly Item[], share: number): Item[] => items.filter(() => random.chance(share));
  const one = (items: readonly string[]): string => items[random.below(items.length)] ?? "";
  const forms = ["$", "$", "No $", "Rest after $", "Rest with or without $", "Rest without $", "1$", "$5"];
  const terms = random.shuffled([...some(must.flat(), 0.7), ...some(mustNot, 0.15), "rest", "diet"]);
  const recommendations = terms.map((term) => ({
    name: one([...forms, "Care"]).replace("$", term.toUpperCase()),
    text: `${" ".repeat(random.below(700))}${term}`,
    citations: some(["E1", "E2"], 0.8),
  }));
  const passages = evidence.map(({ file, lines: [first] = [1, 1] }, rank) => {
    const start = Math.max(0, first + random.below(40) - 20);
    const lines = readFileSync(join(DATA, "library/pdq", file), "utf8").split("\n");
    return {
      id: `E${rank + 1}`,
      title: "",
      headings: [],
      text: `In short: ${lines.slice(start, start + 8).join(" ")}`,
    };
  });
  const marked = (names: readonly string[], status: string) => names.map((name) => ({ name, status }));
  const positive = [...some(facts?.positive ?? [], 0.9), ...some(["MET", "ERBB2", "TP53"], 0.1)];
  const read = {
    text: some(identifiers, 0.3).join(),
    cancer: { name: one(["", "", "Non-"]) + one(facts?.cancer ?? []) },
    stage: one([`${facts?.stage}A`, "II", "IV"]),
    biomarkers: [...marked(positive, "positive"), ...marked(some(facts?.negative ?? [], 0.9), "negative")],
    priorTherapy: random.chance(0.5),
  };
  const status = random.chance(0.15) ? "declined" : "answered";
  return consultedSchema.parse({
    ref: id,
    status,
    case: read,
    confidence: 0.5,
    answer: { recommendations },
    evidence: passages,
  });
}

describe.skipIf(!DATA || !existsSync(SCORER))("the reference scorer agrees", () => {
  it("on answers", async () => {
    const random = new Random(1);
    const { cases } = await readCaseFile(shippedCases(), labelledCaseSchema, reading);
    const files = new Set(cases.flatMap(({ evidence = [] }) => evidence.map(({ file }) => file)));
    const documents = [...files].map((file) => ({
      status: "current",
      url: null,
      path: join(DATA, "library/pdq", file),
    }));
    const places = await Places.of(cases, { documents: async () => documents } as LibraryStore);
    const answered = cases.map((labelled) => ({ labelled, output: madeUpAnswer(labelled, random) }));
    const scored = answered.map(({ labelled, output }) =>
      scoreAnswer(labelled, [output], places.testsFor(labelled.evidence)),
    );
    expectAgreement(
      "cases",
      shippedCases(),
      answered.map(({ output }) => output),
      scored,
    );
    for (const [place, { identifiers = [] }] of cases.entries())
      for (const identifier of identifiers) expect(JSON.stringify(scored[place])).not.toContain(identifier);
  });

  it.each(["../gold/phi-notes.jsonl", "eval/asq-phi.jsonl", "eval/meddocan.jsonl"])(
    "on redaction of %s",
    async (name) => {
      const random = new Random(1);
      const common = readCommonWords();
      const { cases } = await readCaseFile(join(DATA, name), noteSchema, reading);
      const redacted = cases.map((note) => {
        const findings: { start: number; end: number }[] = [];
        const text = note.text.replace(/[\p{L}\d]{1,12}/gu, (word, start) => {
          if (!random.chance(note.identifiers.some(({ value }) => value.includes(word)) ? 0.85 : 0.03)) return word;
          findings.push({ start, end: start + word.length });
          return "[X]";
        });
        return { note, output: { ref: note.id, text, findings } };
      });
      const scored = redacted.map(({ note, output }) => scoreRedaction(note, output, common));
      expectAgreement(
        "phi",
        join(DATA, name),
        redacted.map(({ output }) => output),
        scored,
      );
    },
  );

  it("on claims", async () => {
    const gold = join(DATA, "../gold/claims.jsonl");
    const { cases } = await readClaims(gold, reading);
    expect(cases.filter(({ passage }) => passage === "")).toEqual([]);
    const outputs = cases.map(({ id }, place) => ({ ref: id, supported: place % 3 === 0 }));
    expectAgreement(
      "claims",
      gold,
      outputs,
      cases.map((claim, place) => scoreVerdict(claim, place % 3 === 0)),
    );
  });
});
