import { expect, it } from "vitest";
import { fitOf, passageOf } from "../../../test/support/cases.js";
import type { Passage } from "../offers/offer.js";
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
  [
    "an operation that cannot be done",
    "The FDA approved pembrolizumab for adjuvant treatment following resection.",
    ["77M, stage IB NSCLC", "77M, stage IB NSCLC, not fit for surgery"],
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
  [
    "whom its drug was tested in",
    "Apalutamide was tested in patients with nonmetastatic prostate cancer. In the trial, 1,207 men were randomly assigned to apalutamide or placebo. Median PFS was 40.5 months with apalutamide and 16.2 months with placebo (P < .001).",
    ["70M, prostate cancer, no metastases", "70M, prostate cancer with bone metastases"],
  ],
  [
    "an approval for other cancers",
    "The FDA approved ramucirumab for patients with gastric cancer, but not for patients with bladder cancer.",
    ["60M, gastric cancer", "60M, bladder cancer"],
  ],
  [
    "a cancer that is only called advanced",
    "Carboplatin is recommended for patients with early-stage disease.",
    ["60F, ovarian cancer and advanced dementia", "60F, advanced ovarian cancer"],
  ],
  [
    "a combined score in words",
    "Pembrolizumab is the standard for tumors with a PD-L1 combined positive score (CPS) of 10 or more.",
    ["55F, TNBC, PD-L1 CPS 12", "55F, TNBC, PD-L1 CPS 2"],
  ],
  [
    "too little of its target",
    "Mirvetuximab soravtansine is recommended.",
    ["65F, ovarian cancer, FR-alpha high", "65F, ovarian cancer, FR-alpha low"],
  ],
  [
    "a complete response",
    "Trastuzumab emtansine is recommended for patients with residual invasive disease.",
    ["52F, HER2+ breast cancer, ypT1c ypN1", "52F, HER2+ breast cancer, ypT0 ypN0"],
  ],
  [
    "a checkpoint inhibitor that failed",
    "Immunotherapy is recommended.",
    ["72M, laryngeal cancer, progressed on cisplatin", "72M, laryngeal cancer, progressed on pembrolizumab"],
  ],
  [
    "a size class",
    "Observation is an option for patients with small choroidal melanoma.",
    ["60F, choroidal melanoma, 2 mm thick", "60F, choroidal melanoma, 6 mm thick"],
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

function standing(passage: Passage, patient: string): string {
  const verdicts = optionsIn(passage, fitOf(patient))[0]?.checks.map(({ verdict }) => verdict) ?? ["none"];
  return ["none", "conflict", "unlikely"].find((verdict) => verdicts.some((own) => own === verdict)) ?? "open";
}

const under = (heading: string): Passage => ({ ...passageOf("Topotecan is recommended."), headings: [heading] });
const openedBy = (opening: string): Passage => ({
  ...passageOf("Cetuximab is an option."),
  background: { study: [], sections: [opening] },
});
const HARM = openedBy("Patients with KRAS-altered tumors may have a worse outcome when cetuximab is added.");
const OUTLOOK = openedBy("Patients with KRAS-altered tumors have a worse prognosis, and cetuximab was studied.");
const AFTER_CLASS = under("Patients Who Have Received a Prior BTK Inhibitor");
const BEFORE_CLASS = under("Patients Who Have Not Received a Prior BTK Inhibitor");
const LATE = passageOf("Regorafenib is an option for disease that is refractory to two previous therapies.");
const UP_TO_TWO = passageOf("Regorafenib is an option for disease that is refractory to up to two previous therapies.");
const PLATINUM = passageOf("Cisplatin plus irinotecan is recommended.");
const INOPERABLE = under("Stage IV, Inoperable, and Recurrent Disease");
const GAIN = "Median OS was 15 months with docetaxel and 11 months with placebo (P < .001).";
const IN_UNFIT = passageOf(`A trial included patients with SCC unsuitable for cisplatin-based therapy. ${GAIN}`);
const LABELLED = passageOf(
  `Evidence (drugs for castration-resistant disease):\n1. A trial gave docetaxel.\n  - ${GAIN}`,
);
const AFTER_TAXANE = passageOf("Cabazitaxel is an option for men previously treated with a taxane.");
const UNSETTLED = {
  ...passageOf("Pembrolizumab is an option after sorafenib."),
  background: { study: [], sections: ["The best treatment after atezolizumab has not been determined."] },
};
const NESTED = passageOf("1. For HER2-negative tumors.\n  1. Chemotherapy.\n    - Capecitabine.", [
  "Treatment Options for Gastric Cancer",
]);
const AFTER_FOLFOX = "60M, colon cancer, progressed on FOLFOX and bevacizumab.";

it.each([
  [HARM, "60M, colon cancer, KRAS mutated", "conflict"],
  [HARM, "60M, colon cancer, KRAS wild-type", "open"],
  [OUTLOOK, "60M, colon cancer, KRAS mutated", "open"],
  [AFTER_CLASS, "67M, mantle cell lymphoma, progressed on bendamustine", "unlikely"],
  [AFTER_CLASS, "67M, mantle cell lymphoma, progressed on ibrutinib", "open"],
  [BEFORE_CLASS, "67M, mantle cell lymphoma, progressed on bendamustine", "open"],
  [BEFORE_CLASS, "67M, mantle cell lymphoma, progressed on ibrutinib", "conflict"],
  [LATE, `${AFTER_FOLFOX} Second line?`, "unlikely"],
  [LATE, `${AFTER_FOLFOX} Third line?`, "open"],
  [UP_TO_TWO, `${AFTER_FOLFOX} Second line?`, "open"],
  [under("Third-line therapy"), "胃癌，XELOX后进展。二线治疗如何选择？", "conflict"],
  [under("Third-line therapy"), "胃癌，二线化疗后进展，如何治疗？", "open"],
  [under("Third-line therapy"), "Cáncer gástrico, progresión a FOLFOX. ¿Segunda línea?", "conflict"],
  [PLATINUM, "60F, platinum-resistant ovarian cancer", "unlikely"],
  [PLATINUM, "60F, platinum-sensitive ovarian cancer", "open"],
  [IN_UNFIT, "63M, oropharyngeal cancer", "unlikely"],
  [IN_UNFIT, "63M, oropharyngeal cancer, cisplatin-ineligible", "open"],
  [LABELLED, "69M, hormone-sensitive prostate cancer", "conflict"],
  [LABELLED, "69M, castration-resistant prostate cancer", "open"],
  [AFTER_TAXANE, "61M, prostate cancer, progressed on enzalutamide", "unlikely"],
  [AFTER_TAXANE, "61M, prostate cancer, progressed on docetaxel", "open"],
  [UNSETTLED, "60M, HCC, progressed on atezolizumab", "conflict"],
  [UNSETTLED, "60M, HCC, progressed on sorafenib", "open"],
  [NESTED, "61M, gastric cancer, HER2-positive", "conflict"],
  [NESTED, "61M, gastric cancer, HER2-negative", "open"],
  [{ ...NESTED, headings: ["Causes of Diarrhea"] }, "61M, gastric cancer, HER2-negative", "none"],
  [under("Stages IIB, III, and IVA"), "59F, cervical cancer with lung metastases", "conflict"],
  [under("Stages IIB, III, and IVA"), "59F, stage IVA cervical cancer", "open"],
  [under("Stage IVA"), "59F, NSCLC with bone metastases", "open"],
  [passageOf("Trastuzumab is recommended."), "52F, HER2+ breast cancer, had TCHP, then lumpectomy. Adjuvant?", "open"],
  [
    passageOf("Docetaxel is recommended."),
    "52F, HER2+ breast cancer, had TCHP, then lumpectomy. Adjuvant?",
    "unlikely",
  ],
  [INOPERABLE, "57M, stage III gastric cancer", "unlikely"],
  [INOPERABLE, "57M, stage III gastric cancer, unresectable", "open"],
  [INOPERABLE, "57M, advanced gastric cancer", "open"],
  [under("Unresectable Stage III Disease"), "57M, stage III NSCLC", "open"],
])("%#: is held against the patient's history and stage", (passage, patient, expected) => {
  expect(standing(passage, patient)).toBe(expected);
});

it.each([
  [
    "Regimens of ifosfamide, cisplatin, and either etoposide or vinblastine can induce lasting responses.",
    ["ifosfamide, cisplatin, and etoposide or vinblastine"],
  ],
  ["Either etoposide or vinblastine is recommended.", ["etoposide", "vinblastine"]],
  [
    "The FDA approved pertuzumab in 2012 for use in combination with the taxane docetaxel.",
    ["pertuzumab in combination with the taxane docetaxel"],
  ],
  ["Treatment options include:\n\n- Chemotherapy: oxaliplatin and capecitabine.", ["oxaliplatin and capecitabine"]],
  ["Treatment options include:\n\n- Chemotherapy: it is given after docetaxel.", ["chemotherapy"]],
])("names the whole regimen in %j", (text, names) => {
  expect(open(text, "60M, gastric cancer").sort()).toEqual(names);
});

it.each([
  ["77M, high-risk prostate cancer", "radiation therapy"],
  ["77M, low-risk prostate cancer", "active surveillance"],
])("puts watching first only short of high risk: %s", (patient, first) => {
  expect(open("Treatment options include:\n\n- Active surveillance.\n- Radiation therapy.", patient)[0]).toBe(first);
});
