import { expect, it } from "vitest";
import { factsOf, fitting, passageOf, retrievalOf, terminology } from "../../test/support/cases.js";
import { withAlerts } from "../answer/option-alerts.js";
import { recommendationOf } from "../answer/quoting/quoting.js";
import { createClaimChecker } from "../claims/checker.js";
import type { Answer, Recommendation } from "../domain/consultation/answer.js";
import type { ToolReport } from "../domain/consultation/toolbox.js";
import { createCritic } from "./critic.js";

const checker = createClaimChecker({ terminology, entailment: () => Promise.reject(new Error("A quote needs none")) });
const PATIENT = "60M, stage III colon cancer, resected. Adjuvant?";
const SENTENCE = "It is not known whether oxaliplatin at 85 mg/m2 helps everyone.";
const passage = passageOf(`${SENTENCE} Cetuximab was tried.`, ["Stage III"]);
const quoted = (name: string, start = 0): Recommendation =>
  recommendationOf(name, [{ passage, claims: [{ start, end: SENTENCE.length }], context: [] }]);
const SOUND = quoted("Oxaliplatin");

async function objections(change: Partial<Answer>, patient = PATIENT, reports: ToolReport[] = []): Promise<string[]> {
  const stated = [{ text: "As stated.", basis: "case" as const }];
  const draft: Answer = {
    findings: stated,
    validation: stated,
    staging: stated,
    recommendations: [SOUND],
    conclusion: { text: "Oxaliplatin.", basis: "passage", citations: ["E1"] },
    notApplicable: [],
    missing: [],
    warnings: [],
    ...change,
  };
  const found = await createCritic(fitting, checker, { forOptions: async () => reports }).check(draft, {
    chart: { values: {}, conditions: {}, medicines: [], allergies: [], genotypes: [] },
    facts: factsOf(patient),
    retrieval: retrievalOf([passage]),
  });
  return found.objections.map(({ check }) => check);
}

it("passes a draft that quotes its passage", async () => {
  expect(await objections({})).toEqual([]);
});

it.each<[string, Partial<Answer>, string]>([
  ["lacks a part", { staging: [] }, "format"],
  ["rests on a tool that did not run", { staging: [{ text: "So.", basis: "tool", tool: "bsa" }] }, "format"],
  ["offers nothing", { recommendations: [] }, "format"],
  [
    "concludes from a passage that does not exist",
    { conclusion: { text: "So.", basis: "passage", citations: ["E7"] } },
    "format",
  ],
  ["cites a passage that does not exist", { recommendations: [{ ...SOUND, citations: ["E7"] }] }, "format"],
  ["changes a dose", { recommendations: [{ ...SOUND, text: SOUND.text.replace("85", "850") }] }, "support"],
  ["adds context of its own", { recommendations: [{ ...SOUND, context: "All agree." }] }, "support"],
  ["quotes half a sentence", { recommendations: [quoted("Oxaliplatin", SENTENCE.indexOf("oxaliplatin"))] }, "support"],
  ["quotes nothing", { recommendations: [{ ...SOUND, text: "", quotes: [] }] }, "support"],
  ["names a drug that its passage does not", { recommendations: [quoted("Irinotecan")] }, "support"],
])("refuses a draft that %s", async (_fault, change, check) => {
  expect(await objections(change)).toContain(check);
});

it.each([
  ["another stage", "60M, stage I colon cancer. Treatment?"],
  ["an unconfirmed cancer", "60M, colon mass, suspected colon cancer, not biopsied. Treatment?"],
  ["one who progressed on it", "60M, stage III colon cancer, progressed on oxaliplatin. Next?"],
])("refuses a treatment for %s", async (_patient, text) => {
  expect(await objections({}, text)).toEqual(["safety"]);
});

it("refuses a draft that leaves out a medicine finding, or plays it down", async () => {
  const about = { text: "So.", drugs: [], options: [SOUND.name], words: [], source: "Invented" };
  const alert = { kind: "allergy", severity: "major", title: "Allergy to oxaliplatin", ...about } as const;
  const reports = [
    { result: { tool: "allergies", summary: "One finding." }, alerts: [alert], flags: [] },
  ] as ToolReport[];
  const playedDown = { ...SOUND, alerts: [{ ...alert, severity: "minor" as const }] };
  expect(await objections({}, PATIENT, reports)).toEqual(["safety"]);
  expect(await objections({ recommendations: [playedDown] }, PATIENT, reports)).toEqual(["safety"]);
  expect(await objections(withAlerts({ recommendations: [SOUND] } as Answer, reports), PATIENT, reports)).toEqual([]);
});
