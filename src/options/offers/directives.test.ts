import { expect, it } from "vitest";
import { fitOf, passageOf } from "../../../test/support/cases.js";
import { applies, optionsIn } from "../patient/for-patient.js";

const BY_MARKER =
  "- MSI-high: pembrolizumab 200 mg q3w\n- RAS wild-type: FOLFIRI + cetuximab\n- RAS mutant: FOLFOX + bevacizumab";
const BY_SEQUENCE = "After osimertinib, give carboplatin + pemetrexed. After alectinib, give lorlatinib.";
const BY_SCORE = "| Group: PD-L1 CPS >= 5 | Regimen: Nivolumab + FOLFOX\n| Group: PD-L1 CPS < 5 | Regimen: CAPOX";

it.each([
  ["metastatic colon cancer, KRAS G12D, MSS", BY_MARKER, ["FOLFOX + bevacizumab"]],
  ["metastatic colon cancer, NRAS Q61K, MSS", BY_MARKER, ["FOLFOX + bevacizumab"]],
  ["metastatic NSCLC, EGFR L858R, progressed on osimertinib", BY_SEQUENCE, ["carboplatin + pemetrexed"]],
  ["metastatic NSCLC, untreated", BY_SEQUENCE, []],
  ["metastatic gastric cancer, PD-L1 CPS 10", BY_SCORE, ["Nivolumab + FOLFOX"]],
  ["metastatic gastric cancer, PD-L1 CPS 2", BY_SCORE, ["CAPOX"]],
  [
    "metastatic NSCLC, EGFR L858R",
    "| EGFR mutation | -> osimertinib 80 mg od\n| No driver | -> pembrolizumab",
    ["osimertinib"],
  ],
  [
    "stage II breast cancer, HER2+",
    "| Subtype: HER2-positive | Alternative: Paclitaxel | Preferred: TCHP",
    ["TCHP", "Paclitaxel"],
  ],
  [
    "stage III NSCLC",
    "Concurrent chemoradiotherapy, then durvalumab for 12 months.",
    ["Concurrent chemoradiotherapy, then durvalumab"],
  ],
  ["stage III NSCLC", "Cisplatin is cleared by the kidneys.", []],
  ["stage III NSCLC", "| Trial: Invented 1 | Stage: III | Treatment: Cisplatin | OS: 12 months", []],
  [
    "metastatic melanoma",
    "Recommended options:\n- Pembrolizumab\n- Dacarbazine (no longer recommended)",
    ["Pembrolizumab"],
  ],
  ["metastatic melanoma", "The following are not recommended:\n- Temozolomide", []],
])("for %j, the protocol %j gives %j", (patient, text, names) => {
  const options = optionsIn(passageOf(text), fitOf(`60M, ${patient}`)).filter(applies);
  expect(options.map(({ name }) => name)).toEqual(names);
});

it("offers nothing under a heading over what is no longer used", () => {
  const options = (heading: string) =>
    optionsIn(passageOf("- Lapatinib + capecitabine", [heading]), fitOf("60F, metastatic breast cancer"));
  expect(options("Treatments that we use")).toHaveLength(1);
  expect(options("Treatments that we no longer use")).toEqual([]);
});

it("quotes a prohibition beside the option that it limits", () => {
  const text =
    "Paclitaxel plus ramucirumab is recommended. Review weekly. Do not use ramucirumab if there is bleeding.";
  const [option] = optionsIn(passageOf(text), fitOf("60M, metastatic gastric cancer"));
  expect(option?.hasCaution).toBe(true);
  expect(option?.claims.map(({ start, end }) => text.slice(start, end)).at(-1)).toMatch(/^Do not use/);
});
