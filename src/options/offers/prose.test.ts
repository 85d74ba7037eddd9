import { describe, expect, it } from "vitest";
import { fitOf, passageOf } from "../../../test/support/cases.js";
import { isUnmet } from "../patient/conditions.js";
import { applies, isDoubtful, optionsIn } from "../patient/for-patient.js";
import { checkCategories } from "../tumour-categories.js";

function open(text: string, patient: string, headings: string[] = []): string[] {
  return optionsIn(passageOf(text, headings), fitOf(patient))
    .filter((option) => applies(option) && !option.checks.some(isUnmet))
    .map(({ name }) => name.toLowerCase());
}

it.each([
  ["for cT2–T4 tumours", "cT3N0M0", "match"],
  ["for cT2–T4 tumours", "cT1bN0M0", "conflict"],
  ["for ≥ cT2 tumours", "cT4aN0M0", "match"],
  ["for T3 or deeper tumours", "cT4aN0M0", "match"],
  ["for T1a tumours", "cT1bN0M0", "conflict"],
  ["for T1 tumours", "cT1bN0M0", "match"],
  ["for cT1N0 tumours", "cT1N1M0", "conflict"],
  ["for cN+ or cT3 tumours", "cT1N1M0", "match"],
  ["for T3 tumours, and a smaller one for T1", "cT1N0M0", "conflict"],
  ["after T2-weighted imaging", "cT1N0M0", undefined],
])("advice %j and a %s tumour: %s", (words, tnm, verdict) => {
  expect(checkCategories(words, fitOf(`60M, rectal cancer, ${tnm}`).facts)[0]?.verdict).toBe(verdict);
});

describe("a guideline in prose", () => {
  it.each([
    [
      "a stage with its basis",
      ["Capecitabine is recommended for pStage III disease."],
      ["60M, stage III colon cancer, resected", "60M, stage II colon cancer, resected"],
    ],
    [
      "a condition in its own words",
      ["Splenectomy is recommended for tumours with hilar invasion."],
      ["60M, gastric cancer with hilar invasion", "60M, gastric cancer"],
    ],
    [
      "its own clause, beside a warning of another drug",
      ["For EGFR exon 20 insertions, amivantamab is recommended; osimertinib should not be used."],
      ["60F, metastatic NSCLC, EGFR exon 20 insertion", "60F, metastatic NSCLC, EGFR L858R"],
    ],
    [
      "patients whom a list does not forbid it",
      ["Tamoxifen is recommended.\nThese must not be used in pregnancy:\n- Trastuzumab\n- Tamoxifen"],
      ["31F, ER-positive breast cancer", "31F, pregnant, ER-positive breast cancer"],
    ],
    [
      "women past the menopause",
      ["Letrozole is recommended for postmenopausal women."],
      ["64F, ER-positive breast cancer", "31F, pregnant, ER-positive breast cancer"],
    ],
    [
      "a relapse",
      ["Irinotecan is recommended for recurrence within a year."],
      ["60M, colon cancer, recurrence within a year", "60M, colon cancer within a year"],
    ],
    [
      "the finding in its heading",
      ["Colectomy is recommended.", "Treatment after piecemeal removal"],
      ["60M, colon cancer, taken out piecemeal", "60M, colon cancer"],
    ],
    [
      "criteria under a heading",
      ["A flat lesion that is staged as T1a.", "Indications for endoscopic resection"],
      ["60M, esophageal cancer, cT1aN0M0", "60M, esophageal cancer, cT2N0M0"],
    ],
    [
      "advanced disease that cannot be resected",
      ["Cisplatin is recommended.", "Unresectable advanced or recurrent disease"],
      ["60M, metastatic gastric cancer", "60M, stage III gastric cancer, resectable"],
    ],
    [
      "the third line",
      ["Regorafenib is recommended.", "Third- or later-line treatment"],
      ["60M, colon cancer, progressed on FOLFOX. Next?", "60M, colon cancer, progressed on FOLFOX. Second line?"],
    ],
  ])("keeps an option to %s", (_, [text = "", ...headings], [suited = "", unsuited = ""]) => {
    expect(open(text, suited, headings)).toHaveLength(1);
    expect(open(text, unsuited, headings)).toEqual([]);
  });

  it("takes a sentence without a stage to be for those of its passage", () => {
    const text =
      "Capecitabine is a standard of care. FOLFOX is recommended for stage III disease. CAPOX is an option for stage III disease.";
    expect(open(text, "60M, stage III colon cancer")).toContain("capecitabine");
    expect(open(text, "60M, stage I colon cancer")).toEqual([]);
  });

  it("takes a bare alternative to be for the patients of the advice before it", () => {
    const text = "Osimertinib is recommended for patients with EGFR L858R. Afatinib is an alternative (category 2A).";
    expect(open(text, "60F, metastatic NSCLC, EGFR L858R")).toEqual(["osimertinib", "afatinib"]);
    expect(open(text, "60F, metastatic NSCLC, EGFR exon 20 insertion")).toEqual([]);
  });

  it.each(["but it should not be used in renal failure", "but should not be used in renal failure"])(
    "does not part advice from its own warning: %s",
    (warning) => expect(open(`Cisplatin is recommended, ${warning}.`, "60M, metastatic gastric cancer")).toEqual([]),
  );

  it("waits for the test where advice is for wild-type tumours", () => {
    const passage = passageOf("For patients with RAS wild-type colon cancer, cetuximab is recommended.", []);
    const doubts = (patient: string) => optionsIn(passage, fitOf(patient)).map(isDoubtful);
    expect(doubts("60M, metastatic colon cancer")).toEqual([true]);
    expect(doubts("60M, metastatic colon cancer, RAS wild-type")).toEqual([false]);
  });

  it("offers each of several alternatives", () => {
    const names = open("Nivolumab, irinotecan, or docetaxel is recommended.", "60M, metastatic gastric cancer");
    expect(names.sort()).toEqual(["docetaxel", "irinotecan", "nivolumab"]);
  });

  it("does not offer a therapy for its exceptional criteria", () => {
    const headings = ["Indications for endoscopic resection", "Expanded indication"];
    expect(open("A flat lesion that is staged as T1a.", "60M, esophageal cancer, cT1aN0M0", headings)).toEqual([]);
  });

  it("leaves an operation open after an endoscopic resection", () => {
    const text = "Gastrectomy is recommended.";
    expect(open(text, "60M, gastric cancer, resected by ESD")).toEqual(["gastrectomy"]);
    expect(open(text, "60M, gastric cancer, resected by gastrectomy")).toEqual([]);
  });
});
