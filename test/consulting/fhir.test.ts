import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openSite } from "../../src/app/site/site.js";
import type { Desk } from "../../src/app/types/desk.js";
import type { Site } from "../../src/app/types/site.js";
import { biomarkerValue } from "../../src/domain/case/case-sources.js";
import type { ReadBundle } from "../../src/domain/case/patient-record.js";
import type { FhirDocument } from "../../src/index.js";
import { visits } from "../support/browser.js";
import { allergy, bundleOf, condition, LUNG_CANCER, medicine, observation, PATIENT } from "../support/fhir.js";
import { expectFault, Home, SAMPLE_LIBRARY } from "../support/home.js";
import { startServer } from "../support/server.js";
import { Client } from "../support/server-client.js";
import { bytesOf, deskOf, fails } from "../support/site.js";

const IDENTIFIER = /Oyelaran|Marisol|QX4471902|ehr-88213|1958-03-14|2024-05-06|Larkspur|Tollbridge|Okafor/i;
const COLON = [condition("icd10|C18.7"), observation("loinc|21902-2", "ajcc|3B")];
const EHR = join(process.env.ONCOAGENT_TEST_DATA ?? "", "ehr");

const folder = mkdtempSync(join(tmpdir(), "oncoagent-fhir-"));
const [home, served] = [new Home(join(folder, "site")), new Home(join(folder, "server"))];
let site: Site;
let ana: Desk;

beforeAll(async () => {
  await home.succeed(["library", "add", SAMPLE_LIBRARY]);
  cpSync(home.folder, served.folder, { recursive: true });
  site = await openSite({ home: home.folder, user: "operator" });
  ana = await deskOf(site, "ana", "clinician", "reviewer");
});
afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true, force: true });
});

/** The same invented person under another date of birth is another patient. */
const bornIn = (year: number) => ({ ...PATIENT, birthDate: `${year}-03-14` });

async function ask(desk: Desk, resources: object[], text?: string, more: object = {}) {
  const { id } = await desk.readBundle(JSON.stringify(bundleOf(...resources)));
  return desk.ask({ bundle: id, text, ...more });
}

function fileOf(content: unknown): string {
  const path = join(new Home().folder, "Oyelaran.json");
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

it("brings a record to the calculators and the medicine checks, and none of its identifiers", async () => {
  const chart = [
    ...[
      medicine("rxnorm|11289"),
      medicine("Marisol Oyelaran's own tonic"),
      medicine("Dr. Okafor's mixture 2024-05-06"),
      allergy("rxnorm|32592"),
    ],
    ...[
      observation("loinc|29463-7", [154, "[lb_av]"]),
      observation("loinc|8302-2", [170, "cm"]),
      observation("loinc|79719-1", "Poor metabolizer"),
    ],
  ];
  const consultation = await ask(
    ana,
    [PATIENT, ...COLON, ...chart],
    "Can Marisol have capecitabine and oxaliplatin? What is her BSA?",
  );
  const titles = consultation.alerts.map(({ title }) => title).join("; ");
  for (const finding of [/capecitabine and warfarin/i, /DPYD|DPD/, /reaction to oxaliplatin/])
    expect(titles).toMatch(finding);
  expect(consultation.toolResults.map(({ summary }) => summary).join()).toContain("1.82 m²");
  for (const { start, end, words } of consultation.case.sources)
    expect(consultation.case.text.slice(start, end)).toBe(words);
  expect(IDENTIFIER.exec(JSON.stringify(consultation) + bytesOf(home))?.[0]).toBeUndefined();
});

it("raises an emergency on today's values, and none on last year's", async () => {
  const febrile = (date: string) => [
    observation("loinc|8310-5", [38.9, "Cel"], date),
    observation("loinc|751-8", [0.3, "10*9/L"], date),
  ];
  const emergencies = async (date: string) =>
    (await ask(ana, [bornIn(1950), ...COLON, ...febrile(date)])).alerts.filter(({ kind }) => kind === "emergency");
  expect(await emergencies("2023-01-01")).toEqual([]);
  expect(await emergencies(new Date().toISOString())).toMatchObject([{ title: expect.stringMatching(/neutropenia/i) }]);
});

it("follows a patient's thread with the newer record, and keeps what was typed", async () => {
  const patient = bornIn(1951);
  const first = await ask(ana, [
    patient,
    ...COLON,
    medicine("rxnorm|11289"),
    allergy("rxnorm|723"),
    observation("loinc|89247-1", 0),
    observation("KRAS", "Detected"),
  ]);
  const typed = await ana.ask({
    patient: first.patient,
    text: "BRAF V600E positive. Takes phenytoin. Is capecitabine safe?",
  });
  expect(typed.alerts.map(({ title }) => title).join()).toMatch(/warfarin/);

  const second = await ask(
    ana,
    [patient, ...COLON, medicine("rxnorm|11289", "stopped"), observation("loinc|89247-1", 2)],
    "Is capecitabine safe?",
  );
  expect(second).toMatchObject({ patient: first.patient, case: { turn: 3, stage: "IIIB", performanceStatus: 2 } });
  expect(second.case.biomarkers.map(biomarkerValue)).toEqual(["BRAF positive V600E"]);
  expect(second.alerts.flatMap(({ drugs }) => drugs)).toContain("phenytoin");
  expect(second.alerts.flatMap(({ drugs }) => drugs)).not.toContain("warfarin");
  expect(second.record?.notes).toEqual([expect.stringMatching(/earlier record gave an allergy to amoxicillin/)]);

  const corrected = await ana.ask({ consultation: second.id, corrections: { stage: "IIA" } });
  expect(corrected.case).toMatchObject({ stage: "IIA", turn: 4 });
  expect(corrected.alerts.flatMap(({ drugs }) => drugs)).not.toContain("warfarin");

  const bo = await deskOf(site, "bo", "clinician");
  const anas = await ana.readBundle(JSON.stringify(bundleOf(patient, ...COLON)));
  await fails(bo.ask({ bundle: anas.id }), "invalid_bundle");
  expect(await bo.readBundle(JSON.stringify(bundleOf(patient, ...COLON)))).toMatchObject({ patient: null });
  await fails(ask(bo, [patient, ...COLON], "", { patient: first.patient }), "unknown_patient");
  await fails(ask(ana, [bornIn(1952), ...COLON], "", { patient: first.patient }), "invalid_bundle");

  await ana.deletePatient(first.patient);
  await fails(ana.ask({ bundle: anas.id }), "invalid_bundle");
});

it("never guesses between two cancers", async () => {
  const both = [bornIn(1953), ...COLON, condition("snomed|254626006")];
  await expect(ask(ana, both)).rejects.toThrow(/more than one primary cancer/);
  const { case: facts, record } = await ask(ana, both, "Treatment for the lung cancer?");
  expect(facts).toMatchObject({ cancer: { id: "lung-adenocarcinoma" }, stage: null });
  expect(record?.notes.join()).toMatch(/also holds colon cancer/);
});

it("exports only what is released, with its reviewer and sources, as text that stays text", async () => {
  const { id, status } = await ask(ana, [bornIn(1954), ...COLON], "Resected. Adjuvant therapy <b>now</b> & later?", {
    tier: 2,
  });
  expect(status).toBe("needs_review");
  await fails(ana.exportFhir(id), "not_released");
  await fails(ana.exportFhir((await ana.ask({ text: "How do I bake a sourdough loaf?" })).id), "not_released");
  await ana.approve(id);

  const document: FhirDocument = JSON.parse((await home.succeed(["review", "export", id])).stdout);
  const json = JSON.stringify(document);
  const [composition, ...others] = document.entry.map(({ resource }) => resource);
  const provenance = others.find(({ resourceType }) => resourceType === "Provenance");
  expect(composition).toMatchObject({
    resourceType: "Composition",
    status: "final",
    attester: [{ party: { display: "ana" } }],
  });
  expect(provenance).toMatchObject({
    target: [{ reference: document.entry[0]?.fullUrl }],
    agent: ["OncoAgent", "ana", "ana"].map((display) => ({ who: { display } })),
    entity: expect.arrayContaining([
      { role: "source", what: expect.objectContaining({ display: expect.stringMatching(/^E\d/) }) },
    ]),
  });
  const addresses = document.entry.map(({ fullUrl }) => fullUrl);
  for (const [, reference] of json.matchAll(/"reference":"([^"]*)"/g)) expect(addresses).toContain(reference);
  // R4's JSON allows no empty element and no null.
  expect(json).not.toMatch(/:(?:null|""|\[\]|\{\})|<b>/);
  expect(json).toContain("&lt;b&gt;now&lt;/b&gt; &amp; later");
});

describe("the command", () => {
  it("answers a bundle without a question", async () => {
    const { stdout } = await home.succeed(["ask", "--fhir", fileOf(bundleOf(...LUNG_CANCER, condition("local|9")))]);
    expect(stdout).toMatch(/^Case: .*female.*lung adenocarcinoma.*osimertinib.*Skipped: a condition/is);
    expect(stdout).not.toMatch(IDENTIFIER);
  });

  it.each<[unknown, RegExp]>([
    ['{"resourceType": "Bun', /malformed/],
    [bundleOf(PATIENT, condition("icd10|I10")), /holds no cancer/],
    [bundleOf(...LUNG_CANCER, { ...PATIENT, id: "2" }), /two patients/],
  ])("says what is wrong with bundle %#", async (content, message) => {
    expectFault(await home.run(["ask", "--fhir", fileOf(content)]), 2, message);
  });
});

describe("the server", () => {
  const visit = visits();

  it("takes a bundle by the API and on the page, and exports the answer", async () => {
    const server = await startServer(served);
    const client = await Client.of(server);
    expect(await client.outcome("POST /api/v1/bundles", "<Bundle/>")).toBe("400 invalid_bundle");
    const huge = { headers: { "content-length": String(2 ** 27) } };
    expect(await client.outcome("POST /api/v1/bundles", "{}", huge)).toBe("413 invalid_bundle");

    const user = await visit(server);
    const choose = (content: unknown) => user.page.getByLabel("FHIR bundle").setInputFiles(fileOf(content));
    await choose(bundleOf(PATIENT));
    await user.sees(/holds no cancer/, user.page.getByRole("alert"));
    await choose(bundleOf(...LUNG_CANCER, condition("local|9")));
    const read = user.page.getByRole("region", { name: "Read from the bundle" });
    await user.sees(/EGFR positive exon 19 deletion/, read);
    await user.sees(/Skipped: a condition/, read);
    await user.expectAccessible();
    await user.press("Ask");
    await user.sees(/osimertinib/i, await user.card("Answered"));
    await user.follow("Report");
    const download = user.page.waitForEvent("download");
    await user.press("Export FHIR");
    expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toMatchObject({
      resourceType: "Bundle",
      type: "document",
    });

    const { id, patient } = await client.succeed<ReadBundle>("POST /api/v1/bundles", bundleOf(...LUNG_CANCER));
    expect(await client.succeed("POST /api/v1/consultations", { bundle: id })).toMatchObject({
      patient,
      case: { turn: 2 },
    });
    expect(server.log + server.home.bytes()).not.toMatch(IDENTIFIER);
  });
});

describe.skipIf(!process.env.ONCOAGENT_TEST_DATA)("the public mCODE bundles", () => {
  const receptors = ["ER positive", "HER2 negative"];
  const FACTS: Record<string, [facts: object, markers: string[], taking: string[]] | null> = {
    "Bundle-mCODECancerGeneticVariantExample01.json": null,
    "Bundle-mCODECQLExample01.json": [
      { cancer: { id: "male-breast-cancer" }, stage: "IIIC", tnm: "cT1N3M0", performanceStatus: 0, priorTherapy: true },
      [...receptors, "PR positive"],
      ["hydrochlorothiazide"],
    ],
    "fullBundle.json": [
      {
        cancer: { id: "breast-cancer" },
        stage: "IIB",
        tnm: "cT3N0M0",
        performanceStatus: 0,
        priorTherapy: true,
        resection: "resected",
      },
      [...receptors, "PALB2 positive Y1183X", "PR negative"],
      ["anastrozole", "cyclophosphamide", "doxorubicin", "paclitaxel"],
    ],
    "mcode-extraction-patient-1.json": [
      { cancer: { id: "breast-cancer" }, stage: "IIIC", tnm: "cT3N3M0", recurrent: true, priorTherapy: false },
      [],
      [],
    ],
    "mcode-extraction-patient-2.json": [
      { cancer: { id: "prostate-cancer" }, stage: "IIIC", tnm: "cT3N3M0", recurrent: false, priorTherapy: false },
      [],
      [],
    ],
  };

  it("are all listed here", () => {
    expect(
      readdirSync(EHR)
        .filter((name) => name.endsWith(".json"))
        .sort(),
    ).toEqual(Object.keys(FACTS).sort());
  });

  it.each(Object.entries(FACTS))("%s gives its facts, and leaves no identifier", async (name, expected) => {
    const json = readFileSync(join(EHR, name), "utf8");
    if (!expected) return expect(ana.readBundle(json)).rejects.toThrow(/holds no cancer/);
    const before = bytesOf(home);
    const { case: facts, record } = await ana.ask({ bundle: (await ana.readBundle(json)).id });
    const taking = record?.chart.medicines.filter(({ status }) => status === "taking").map((medicine) => medicine.name);
    expect([facts, facts.biomarkers.map(biomarkerValue).sort(), taking?.sort()]).toMatchObject(expected);

    // A value of three characters, as the id "123" is, stands in any database by chance.
    const values = json.matchAll(
      /"(?:id|family|value|city|postalCode|reference|\w*[dD]ate(?:Time)?|authoredOn|start)": ?"([^"]{4,})"|"(?:given|line)": ?\[\s*"([^"]{4,})"/g,
    );
    const identifiers = new Set(Array.from(values, ([, value, listed]) => value ?? listed ?? ""));
    const after = bytesOf(home);
    expect(identifiers.size).toBeGreaterThan(15);
    // So do a postcode's five digits, inside a score's decimals or a hash.
    const holds = (bytes: string, value: string): boolean =>
      /^\d{4,6}$/.test(value) ? new RegExp(`(?<![\\da-f])${value}(?![\\da-f])`).test(bytes) : bytes.includes(value);
    expect([...identifiers].filter((value) => holds(after, value) && !holds(before, value))).toEqual([]);
  });
});
