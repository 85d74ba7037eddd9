import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import type { Patient } from "../../src/domain/stores/consultation-store.js";
import type { Consultation, Evidence } from "../../src/index.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { firstOptions, Home, sampleHomes } from "../support/home.js";
import { COLON, LUNG, OFF_TOPIC } from "../support/invented-patients.js";

const sampleHome = sampleHomes();
const aString = expect.any(String);
const anArray = expect.any(Array);

it("sets up a new home with demo, and says that its library is a sample", async () => {
  const { stdout, stderr } = await new Home(join(temporaryFolder(), "not", "yet", "made")).succeed(["demo"]);
  expect(stdout).toMatch(/^ +\d\. .*osimertinib/im);
  expect(stdout).toContain("not for patient care");
  expect(stdout.replace(/\s+/g, " ")).toContain("oncoagent library add");
  expect(stdout).toContain("A licensed professional must review");
  expect(stderr).toContain("Embedding the library");
  expect(stdout + stderr).not.toContain("\x1b");
});

describe("ask", () => {
  it("reads standard input, and gives the fields that outside programs rely on", async () => {
    const consultation = await sampleHome().json<Consultation>(["ask"], { input: `${LUNG}\r\n` });
    expect(consultation).toMatchObject({
      id: aString,
      patient: expect.stringMatching(/^PT-\w{4}$/),
      owner: aString,
      status: "answered",
      case: {
        text: LUNG,
        cancer: { name: "lung adenocarcinoma", code: "NCIT:C3512" },
        stage: "IV",
        biomarkers: [
          { name: "EGFR", status: "positive", variant: "exon 19 deletion" },
          { name: "ALK", status: "negative" },
        ],
        priorTherapy: false,
      },
      routing: { score: 0.4, tier: 1, factors: [{ weight: 0.25 }, { weight: 0.15 }] },
      alerts: [],
      toolResults: expect.arrayContaining([expect.objectContaining({ tool: "interactions", summary: aString })]),
      answer: {
        findings: anArray,
        validation: anArray,
        staging: anArray,
        conclusion: { text: aString },
        notApplicable: anArray,
        missing: anArray,
        warnings: anArray,
      },
      versions: { embedder: { version: aString }, reranker: { version: aString } },
    });
    const { confidence, evidence, answer, versions } = consultation;
    expect(confidence).toBeGreaterThanOrEqual(0.3);
    expect(confidence).toBeLessThanOrEqual(1);
    expect(firstOptions(consultation)).toMatch(/osimertinib/i);
    expect(evidence[0]).toMatchObject({ id: "E1", source: aString, title: aString, headings: anArray, text: aString });
    expect(versions.documents).toContainEqual({ id: evidence[0]?.documentId, version: evidence[0]?.documentVersion });
    for (const { citations } of answer?.recommendations ?? []) {
      expect(citations).not.toEqual([]);
      expect(evidence.map(({ id }) => id)).toEqual(expect.arrayContaining(citations));
    }
  });

  it("declines a foreign question as a result, not as a failure", async () => {
    expect(await sampleHome().ask(OFF_TOPIC)).toMatchObject({
      status: "declined",
      answer: null,
      declined: { code: "out_of_scope" },
      alerts: [],
      toolResults: [],
    });
  });

  it("answers a batch in order, with threads kept apart and bad lines reported", async () => {
    const lines = [
      `\uFEFF${JSON.stringify({ ref: "lung", text: LUNG, thread: "a" })}`,
      JSON.stringify({ ref: 2, text: `${COLON}\u2028`, thread: "b" }),
      "{ not JSON",
      "",
      JSON.stringify({ ref: "no text" }),
      JSON.stringify({ ref: "empty", text: " " }),
      JSON.stringify({ ref: "long", text: "note ".repeat(20_000) }),
      JSON.stringify({ ref: "lung again", text: "And second line?", thread: "a" }),
      JSON.stringify({ ref: "alone", text: "And second line?" }),
    ];
    const file = join(temporaryFolder({ "cases.jsonl": lines.join("\r\n") }), "cases.jsonl");
    const { stdout } = await sampleHome().succeed(["ask", "--batch", file]);
    const results: Consultation[] = stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
    expect(results).toMatchObject([
      { ref: "lung", case: { stage: "IV" } },
      { ref: 2, case: { stage: "III" } },
      { ref: null, error: { code: "invalid_argument", message: expect.stringContaining("Line 3") } },
      { ref: "no text", error: { code: "invalid_argument" } },
      { ref: "empty", error: { code: "empty_case" } },
      { ref: "long", error: { code: "case_too_long" } },
      { ref: "lung again", patient: results[0]?.patient, case: { stage: "IV" } },
      { ref: "alone", case: { cancer: null } },
    ]);
    expect(new Set(results.flatMap(({ patient }) => patient ?? [])).size).toBe(3);
  });
});

it("searches without making a patient", async () => {
  const home = sampleHome();
  const evidence = await home.json<Evidence[]>(["search", COLON]);
  expect(evidence[0]).toMatchObject({ id: "E1", title: expect.stringMatching(/colon/i), sample: true });
  expect(await home.json(["patients", "list"])).toEqual([]);
});

it("keeps two interleaved patients apart, and deletes all of one but its audit entries", async () => {
  const home = sampleHome();
  const lung = await home.ask(`She keeps marmosets. ${LUNG}`, "--tier", "2");
  const colon = await home.ask(COLON);
  const lungAgain = await home.ask("And second line?", "--patient", lung.patient.toLowerCase());
  const colonAgain = await home.ask("And if he declines oxaliplatin?", "--patient", colon.patient);

  const { cancer, biomarkers } = lung.case;
  expect(lungAgain).toMatchObject({ patient: lung.patient, case: { cancer, biomarkers, setting: "laterLine" } });
  expect(colonAgain.case).toMatchObject({ cancer: colon.case.cancer, stage: "III", age: 58, biomarkers: [] });
  expect(await home.json(["patients", "show", lung.patient])).toMatchObject([
    { id: lung.id, status: "needs_review", review: { followedByLaterTurn: true } },
    { id: lungAgain.id },
  ]);
  expect((await home.succeed(["patients", "list"])).stdout).toMatch(new RegExp(`${colon.patient} .* 2 +58M, colon`));

  expect(home.bytes()).toContain("marmosets");
  await home.succeed(["patients", "delete", lung.patient]);
  expect(home.bytes().includes("marmosets")).toBe(false);
  expect(await home.json<Patient[]>(["patients", "list"])).toMatchObject([{ id: colon.patient, turns: 2 }]);
  // The audit record keeps the ids, and nothing else does.
  new Database(join(home.folder, "oncoagent.db")).exec("PRAGMA secure_delete = ON; DROP TABLE audit").close();
  expect(home.bytes().match(new RegExp(`${lung.patient}|${lung.id}`))?.[0]).toBeUndefined();
});

it("prints its version and its help with status 0", async () => {
  const home = new Home();
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect((await home.succeed(["--version"])).stdout).toBe(`${version}\n`);
  expect((await home.succeed(["ask", "--help"])).stdout).toContain("--patient");
});
