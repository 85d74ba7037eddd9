import { describe, expect, it } from "vitest";
import { factsOf, fitting, passageOf, retrievalOf } from "../../../test/support/cases.js";
import type { Objection } from "../../domain/consultation/specialist.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Reranker } from "../../domain/models/encoders.js";
import { referencesOf } from "../references.js";
import { createQuotingSpecialist } from "./quoting-specialist.js";

const downReranker: Reranker = {
  identity: { name: "down", version: "0" },
  score: () => Promise.reject(new OncoAgentError("model_unavailable", "It is down.")),
};

function draft(text: string, passages: Evidence[], objections: Objection[] = []) {
  return createQuotingSpecialist(fitting, downReranker).draft({
    facts: factsOf(text),
    retrieval: retrievalOf(passages, text),
    objections,
  });
}

const STAGE_III = "60M, stage III colon cancer, resected, MSS. Adjuvant?";
const FOLFOX = "FOLFOX (fluorouracil, leucovorin, oxaliplatin)";
const TRIAL = [
  "1. A randomized trial of 900 invented patients compared FOLFOX with fluorouracil.",
  "  - OS was 73% with FOLFOX and 67% with fluorouracil (P = .02).[Level of evidence A1]",
].join("\n");
const PASSAGES = [
  passageOf("FOLFOX is the standard treatment. It takes six months.", ["Stage III"]),
  passageOf(TRIAL, ["Stage III"]),
  passageOf("Capecitabine is an option. Chemotherapy may be considered.", ["Stage III"]),
];

it("answers a dose with its own row and that row's footnote", async () => {
  const table = [
    "| Drug: Oxaliplatin | Dose: 85 mg/m²^a",
    "| Drug: Irinotecan | Dose: 180 mg/m²^b",
    "^a Omit in neuropathy.",
    "^b Reduce by 30% in slow metabolisers.",
  ];
  const { recommendations } = await draft("What is the dose of irinotecan?", [
    passageOf(table.join("\n"), ["5 Doses"]),
  ]);
  expect(recommendations[0]).toMatchObject({ name: "Doses", text: expect.stringMatching(/180 mg.*Reduce by 30%/s) });
  expect(recommendations.map(({ text }) => text).join()).not.toMatch(/85 mg|neuropathy/);
});

describe("an answer about a patient", () => {
  it("keeps a combination beside advice against its drug alone", async () => {
    const text = "Fluoropyrimidine monotherapy should not be given. FOLFOX is recommended.";
    const { recommendations } = await draft(STAGE_III, [passageOf(text, ["Stage III"])]);
    expect(recommendations.map(({ name }) => name).sort()).toEqual([FOLFOX, "No fluoropyrimidine alone"]);
  });

  it("has five parts, and gives each therapy once, with its recommendation and its trial", async () => {
    const answer = await draft(STAGE_III, PASSAGES);
    expect(answer.findings[0]).toMatchObject({
      text: "60-year-old man with colon cancer (node-positive).",
      basis: "case",
    });
    expect(answer.validation).toHaveLength(1);
    expect(answer.staging[0]?.text).toBe("Stage III, resected.");
    expect(answer.recommendations.map(({ name }) => name)).toEqual([FOLFOX, "Capecitabine"]);
    expect(answer.recommendations[0]).toMatchObject({
      text: "FOLFOX is the standard treatment. … OS was 73% with FOLFOX and 67% with fluorouracil (P = .02).[Level of evidence A1]",
      context: "A randomized trial of 900 invented patients compared FOLFOX with fluorouracil.",
      citations: ["E1", "E2"],
      levelOfEvidence: "A1",
    });
    expect(answer.conclusion).toMatchObject({
      text: expect.stringMatching(/^FOLFOX .*standard or preferred/),
      citations: ["E1", "E2"],
    });
  });

  it("leaves out what the critic refused, and concludes afresh", async () => {
    const answer = await draft(STAGE_III, PASSAGES, [{ check: "safety", subject: FOLFOX, problem: "" }]);
    expect(answer.recommendations.map(({ name }) => name)).toEqual(["Capecitabine"]);
    expect(answer.conclusion?.text).toMatch(/^Capecitabine/);
  });

  it("quotes a therapy's harms where the question asks about them, and only then", async () => {
    const passages = [passageOf("Capecitabine is an option. Diarrhoea occurred in 40% of patients.", ["Capecitabine"])];
    const quoted = async (question: string) => (await draft(question, passages)).recommendations[0]?.text;
    expect(await quoted("60M, colon cancer. Which drug, and what side effects?")).toContain("Diarrhoea occurred");
    expect(await quoted("60M, colon cancer. Which drug?")).toBe("Capecitabine is an option.");
  });

  it("leaves out another drug of the class that failed, where there are others to choose from", async () => {
    const passages = ["Zanubrutinib", "Venetoclax", "Lenalidomide"].map((drug) => passageOf(`${drug} is an option.`));
    const names = async (some: Evidence[]) =>
      (await draft("70F, CLL, progressed on ibrutinib. Next?", some)).recommendations.map(({ name }) => name);
    expect(await names(passages)).toEqual(["Venetoclax", "Lenalidomide"]);
    expect(await names(passages.slice(0, 2))).toContain("Zanubrutinib");
  });

  it("never advises both for and against one treatment", async () => {
    const passages = ["Adjuvant chemotherapy is not recommended.", "Capecitabine may be considered."].map((text) =>
      passageOf(text, ["Stage II"]),
    );
    const answer = await draft("60M, stage II colon cancer, resected. Adjuvant?", passages);
    expect(answer.recommendations.map(({ name }) => name)).toEqual(["No adjuvant chemotherapy"]);
  });

  it("states the condition of an option that waits for a test", async () => {
    const answer = await draft("60F, metastatic NSCLC. First line?", [
      passageOf("Alectinib is preferred.", ["ALK-positive disease"]),
    ]);
    expect(answer.recommendations).toMatchObject([{ name: "Alectinib", condition: "For ALK-positive disease" }]);
  });

  it("offers the work-up, and no treatment, without pathology", async () => {
    const passage = passageOf("Cisplatin is the standard treatment.\nThe diagnosis rests on:\n- Chest CT.\n- Biopsy.");
    const answer = await draft("59M, lung mass suspicious for lung cancer, no biopsy yet. Start chemo?", [passage]);
    expect(answer.recommendations.map(({ name }) => name)).toEqual(["Biopsy", "Chest CT"]);
    expect(answer.validation[0]?.text).toContain("not confirmed");
  });

  it("warns of the sample library, and says how to get the real one", async () => {
    const answer = await draft(STAGE_III, [passageOf("FOLFOX is standard.", [], { sample: true })]);
    expect(answer.warnings).toEqual([expect.stringMatching(/not for patient care.*library add/)]);
  });

  it("has references for the cited passages alone", async () => {
    const passages = [PASSAGES[0] as Evidence, passageOf("The colon is long.")];
    const references = referencesOf(await draft(STAGE_III, passages), retrievalOf(passages).evidence);
    expect(references).toEqual([
      { id: "E1", text: "An invented guideline: Stage III. Updated 2025-01-31. guideline.md" },
    ]);
  });
});

it("answers a factual question with the sentence that holds the figure, even while the reranker is down", async () => {
  const answer = await draft("What was the survival rate with FOLFOX in the randomized trial?", [
    passageOf(TRIAL, ["Stage III", "Overview"]),
  ]);
  expect(answer).toMatchObject({ findings: [], validation: [], staging: [], conclusion: null });
  expect(answer.recommendations[0]).toMatchObject({
    name: "Stage III",
    text: expect.stringMatching(/900 invented patients.*73%/),
  });
});
