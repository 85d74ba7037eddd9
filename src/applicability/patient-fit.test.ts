import { describe, expect, it } from "vitest";
import { fitOf } from "../../test/support/cases.js";
import { conflictIn } from "./check.js";
import { fitScore } from "./fit.js";

const EGFR = "67F, metastatic lung adenocarcinoma, EGFR exon 19 deletion, ALK negative, untreated";
const STAGE_II = "60M, stage II colon cancer, resected. Adjuvant?";

describe("a heading", () => {
  it.each([
    [EGFR, "ALK inhibitors (for patients with ALK translocations)", "biomarker"],
    [EGFR, "For patients with EGFR exon 20 insertions", "biomarker"],
    [EGFR, "Treatment of Stage IIIA NSCLC", "state"],
    [EGFR, "Second-line therapy", "setting"],
    [EGFR, "Adjuvant therapy", "setting"],
    [EGFR, "Squamous cell carcinoma of the lung", "cancer"],
    [EGFR, "Treatment During Pregnancy", "qualifier"],
    [STAGE_II, "Treatment of Stage IV and Recurrent Colon Cancer", "state"],
    [STAGE_II, "Preoperative therapy", "setting"],
    ["50F, metastatic breast cancer, HER2-", "HER2-Positive Disease", "biomarker"],
    ["60F, platinum-resistant ovarian cancer", "Platinum-sensitive recurrence", "qualifier"],
    ["55M, resectable stage III melanoma", "Unresectable Stage III, Stage IV, and Recurrent Melanoma", "state"],
  ])("bars %j from %j, by %s", (patient, heading, aspect) => {
    expect(conflictIn(fitOf(patient).ofHeadings([heading]))?.aspect).toBe(aspect);
  });

  it.each([
    [EGFR, "EGFR inhibitors (for patients with EGFR variants)"],
    [EGFR, "Newly Diagnosed Stage IV, Relapsed, and Recurrent NSCLC"],
    [STAGE_II, "Stages II and III"],
    [STAGE_II, "Postoperative chemotherapy"],
    ["71M, mCRPC after abiraterone, germline BRCA2", "For men with BRCA variants"],
    ["60F, platinum-resistant ovarian cancer", "Treatment of Recurrent Disease"],
  ])("draws %j to %j", (patient, heading) => {
    const checks = fitOf(patient).ofHeadings([heading]);
    expect(conflictIn(checks)).toBeUndefined();
    expect(fitScore(checks)).toBeGreaterThan(0);
  });

  it("waits for a biomarker that was not tested, and does not rule it out", () => {
    const checks = fitOf(EGFR).ofHeadings(["For patients with ROS1 rearrangements"]);
    expect(checks).toMatchObject([{ aspect: "biomarker", verdict: "unknown", found: "ROS1" }]);
  });

  it("says why it does not apply", () => {
    expect(conflictIn(fitOf(EGFR).ofHeadings(["ALK-positive disease"]))).toMatchObject({
      requires: "ALK-positive disease",
      found: "this tumour is ALK-negative",
    });
  });
});

describe("a sentence", () => {
  it.each([
    ["The trial took patients without EGFR or ALK alterations.", true],
    ["It is approved for patients whose disease progressed on platinum.", true],
    ["It also acts on the EGFR T790M variant, and is preferred in EGFR-positive disease.", false],
    ["Fewer patients developed brain metastases.", false],
  ])("%j is a bar: %s", (sentence, expected) => {
    expect(conflictIn(fitOf(EGFR).ofSentence(sentence, [])) !== undefined).toBe(expected);
  });
});
