import { expect, it } from "vitest";
import { fitOf, passageOf } from "../../test/support/cases.js";
import { applies, optionsIn } from "./for-patient.js";

function open(text: string, patient: string): string[] {
  return optionsIn(passageOf(text), fitOf(patient))
    .filter((option) => applies(option) && option.kind !== "against")
    .map(({ name }) => name.toLowerCase());
}

it.each([
  [
    "a prohibition of its class",
    "Capecitabine is recommended. Do not give a fluoropyrimidine to patients with dMMR tumours.",
    ["55F, colon cancer, pMMR", "55F, colon cancer, dMMR"],
  ],
  ["an age limit", "Patients over 70 should receive capecitabine.", ["78F, colon cancer", "50F, colon cancer"]],
  [
    "a cut-off in words",
    "The FDA approved cemiplimab for patients with PD-L1 tumor expression of at least 50%.",
    ["60M, NSCLC, PD-L1 80%", "60M, NSCLC, PD-L1 10%"],
  ],
  [
    "the drug that its chemotherapy is based on",
    "Chemoimmunotherapy is recommended, and is cisplatin-based.",
    ["72F, bladder cancer", "72F, bladder cancer, cisplatin-ineligible"],
  ],
  [
    "a pregnancy",
    "Tamoxifen is recommended after delivery.",
    ["33F, breast cancer", "33F, breast cancer, 19 weeks pregnant"],
  ],
  [
    "a like pair that failed",
    "Encorafenib plus binimetinib is recommended.",
    [
      "60M, melanoma, BRAF V600E, progressed on nivolumab",
      "60M, melanoma, BRAF V600E, progressed on dabrafenib and trametinib",
    ],
  ],
  [
    "a class that failed",
    "Durvalumab with chemotherapy is recommended after surgery or after radiation therapy.",
    ["60M, SCLC, progressed on topotecan", "60M, SCLC, progressed on atezolizumab"],
  ],
])("an option is closed by %s", (_, text, [suited = "", unsuited = ""]) => {
  expect(open(text, suited)).toHaveLength(1);
  expect(open(text, unsuited)).toEqual([]);
});

it("doubts a drug for later lines than the patient has reached", () => {
  const passage = passageOf("Glofitamab is an option after two or more prior lines of therapy.");
  const verdicts = (had: string) =>
    optionsIn(passage, fitOf(`70M, DLBCL, relapsed after ${had}`))[0]?.checks.map(({ verdict }) => verdict);
  expect(verdicts("R-CHOP")).toContain("unlikely");
  expect(verdicts("R-CHOP and then R-ICE")).not.toContain("unlikely");
});

it("asks for the variant of a gene where a drug is for one alone", () => {
  const passage = passageOf("Sotorasib is recommended for patients with KRAS G12C variants.");
  const [option] = optionsIn(passage, fitOf("60M, colon cancer, KRAS mutant"));
  expect(option?.checks).toContainEqual(expect.objectContaining({ verdict: "likely", found: "The variant of KRAS" }));
});

it("puts a local treatment first where one is asked for", () => {
  const text = "FOLFIRI is the standard treatment. Radiofrequency ablation is an option.";
  expect(open(text, "58M, colon cancer, liver mets. Treatment?")[0]).toBe("folfiri");
  expect(open(text, "58M, colon cancer, liver mets. Any liver-directed option?")[0]).toBe("radiofrequency ablation");
});

it("puts the class that was asked for first", () => {
  const text = "Docetaxel is the standard treatment. Tamoxifen is an option.";
  expect(open(text, "60F, ER-positive breast cancer. Treatment?")).toEqual(["docetaxel", "tamoxifen"]);
  expect(open(text, "60F, ER-positive breast cancer. Which endocrine therapy?")).toEqual(["tamoxifen", "docetaxel"]);
});
