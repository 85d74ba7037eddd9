import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { CaseFacts } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import { loadVocabulary } from "../terminology/core-vocabulary.js";
import { readCase } from "./read-case.js";

const vocabulary = loadVocabulary();

function read(first: string, ...later: string[]): CaseFacts {
  let facts = readCase(first as RedactedText, null, vocabulary);
  for (const turn of later) facts = readCase(turn as RedactedText, facts, vocabulary);
  return facts;
}

const altered = (facts: CaseFacts) =>
  facts.biomarkers.filter((marker) => marker.status === "positive").map(({ name }) => name);
const therapies = (facts: CaseFacts) => facts.therapies.map(({ id, status }) => `${id} ${status}`);

describe("the primary cancer", () => {
  it.each([
    ["Stage IV pancreatic cancer with lung metastases", "pancreatic-cancer"],
    ["Ovarian cancer, stage IVB, had a colonoscopy", "ovarian-cancer"],
    ["Gallbladder carcinoma", "gallbladder-cancer"],
    ["Adrenocortical carcinoma", "adrenocortical-carcinoma"],
    ["Her mother had BRCA1 ovarian cancer; she has colon cancer", "colon-cancer"],
    ["NSCLC, 3 cm, adeno on the core", "lung-adenocarcinoma"],
    ["Mass in the tail of the pancreas with liver lesions. FNA: adenocarcinoma.", "pancreatic-cancer"],
    ["Melanoma in 2004, cured. Now has gastric cancer.", "gastric-cancer"],
    ["History of breast cancer, now with bone metastases", "breast-cancer"],
    ["Referred as ?lymphoma. Biopsy: seminoma.", "seminoma"],
    ["Not lung cancer but mesothelioma", "mesothelioma"],
    ["Lung core: adenocarcinoma. It is a metastasis from the prostate.", "prostate-cancer"],
    ["Prostate cancer, now castration resistant", "castration-resistant-prostate-cancer"],
    ["Breast cancer, ER 0%, PR 0%, HER2 0", "triple-negative-breast-cancer"],
    ["Liver full of metastases. Biopsy: adenocarcinoma. There is a sigmoid tumour.", "colon-cancer"],
    ["Told he has pancreatic cancer. Path: neuroendocrine tumor", "pancreatic-neuroendocrine-tumor"],
    ["Pancreatic cancer. Biopsy: adenocarcinoma with neuroendocrine features", "pancreatic-cancer"],
    ["Renal cell carcinoma, chromophobe type", "chromophobe-renal-cell-carcinoma"],
    ["Esophageal margin: squamous mucosa", undefined],
    ["Prostate cancer on surveillance, and lung adenocarcinoma", "lung-adenocarcinoma"],
    ["Stage I prostate cancer and melanoma. Treatment for the melanoma?", "melanoma"],
    ["Invasive ductal carcinoma of the breast with DCIS", "breast-cancer"],
    ["DCIS, no invasive carcinoma", "ductal-carcinoma-in-situ"],
    ["DCIS. What prevents invasive recurrence?", "ductal-carcinoma-in-situ"],
    ["Smoldering myeloma, now meets CRAB criteria", "multiple-myeloma"],
    ["Smoldering myeloma, no CRAB features", "smoldering-multiple-myeloma"],
    ["MDS evolved to AML", "acute-myeloid-leukemia"],
    ["Due for colon cancer screening", undefined],
    ["FH: colon cancer", undefined],
  ])("of %j is %s", (text, id) => expect(read(text).cancer?.id).toBe(id));

  it("leaves out the stage, markers and treatment of an earlier cancer", () => {
    const facts = read("History of stage II ER-positive breast cancer in 2006 (mastectomy, tamoxifen). Now has SCLC.");
    expect(facts).toMatchObject({ stage: null, biomarkers: [], therapies: [], priorTherapy: false, resection: null });
  });

  it.each([
    ["Colon cancer", true],
    ["Suspicious mass, and the biopsy shows colon cancer", true],
    ["HCC, LI-RADS 5, no biopsy", true],
    ["Probable lung cancer", false],
    ["Prostate cancer on MRI, never biopsied", false],
    ["Man with rectal bleeding, no biopsy has been done", false],
  ])("of %j is confirmed: %s", (text, confirmed) => expect(read(text).confirmed).toBe(confirmed));
});

describe("the stage", () => {
  it.each([
    ["Stage IIIA NSCLC", "IIIA", false],
    ["stage 4 colon cancer", "IV", true],
    ["Ovarian cancer, stage IVB", "IVB", true],
    ["cervical cancer FIGO IB2", "IB2", false],
    ["DLBCL, Ann Arbor II", "II", false],
    ["胃癌 Ⅲ期", "III", false],
    ["cáncer de colon estadio III", "III", false],
    ["gastric cancer cT3N1M1", "IV", true],
    ["mCRPC", "IV", true],
    ["Liver biopsy: small cell carcinoma, lung primary", "IV", true],
    ["Liver biopsy: hepatocellular carcinoma", null, false],
    ["Stage IV melanoma. Also has stage I prostate cancer.", "IV", true],
    ["prostate cancer, bone scan positive", "IV", true],
    ["NSCLC IV. No treatment yet", "IV", true],
    ["NSCLC, IV fluids running", null, false],
    ["cervical cancer, stage IIIC1r", "IIIC1", false],
    ["NSCLC with leptomeningeal disease", "IV", true],
    ["met colon ca", "IV", true],
    ["MET amplified lung cancer", null, false],
    ["colon cancer, stage II in 2019, now with liver mets", "IV", true],
    ["melanoma, now multiple liver lesions", "IV", true],
    ["melanoma, indeterminate lung nodules", null, false],
    ["stage II colon cancer, tiny liver lesions", "II", false],
    ["breast cancer with axillary nodal metastases", null, false],
    ["melanoma metastatic to 2 of 14 lymph nodes", "III", false],
    ["melanoma with distant nodal metastases", "IV", true],
    ["pancreatic cancer, no mets", null, false],
    ["non-metastatic prostate cancer", null, false],
    ["bladder cancer, CKD stage 3", null, false],
    ["bladder cancer, stage 4 kidney disease", null, false],
    ["colon cancer, on a phase IIIb trial", null, false],
  ])("of %j is %s", (text, stage, metastatic) => expect(read(text)).toMatchObject({ stage, metastatic }));

  it("says whether it was stated", () => {
    expect([read("stage IV melanoma").stageStated, read("melanoma with bone mets").stageStated]).toEqual([true, false]);
  });
});

describe("the altered genes", () => {
  it.each([
    ["Stage IIIA NSCLC, EGFR negative; the tumour is negative for ALK and ROS1", []],
    ["stage 4 colon cancer, BRAF V600E; we met the family", ["BRAF"]],
    ["Her mother had BRCA1 ovarian cancer; she has colon cancer", []],
    ["Sister is BRCA2 positive. She has KRAS-mutant colon cancer", ["KRAS"]],
    ["gastric cancer, HER2-", []],
    ["gastric cancer, HER2+", ["HER2"]],
    ["cholangiocarcinoma, FGFR2-BICC1 fusion, IDH1 wild-type", ["FGFR2"]],
    ["ALK-negative fusion panel, NTRK1::LMNA", ["NTRK1"]],
    ["NSCLC with MET amplification and KRAS G12C not detected", ["MET"]],
    ["MLH1/PMS2 loss, MLH1 promoter not methylated", ["MSI-H"]],
    ["ALK IHC 3+. HER2 2+ (FISH ratio 1.1)", ["ALK"]],
    ["HER2 2+, FISH ratio 3.4", ["HER2"]],
    ["T790M lost, PTEN lost", ["PTEN"]],
    ["B-ALL, t(9;22)", ["ABL1"]],
    ["deleción del exón 19 de EGFR, ALK negativo", ["EGFR"]],
    ["breast cancer (ER 90, PR 20). ECG: PR 160", ["ER", "PR"]],
    ["claudin 18.2 positive", ["CLDN18"]],
  ])("of %j are %j", (text, genes) => expect(altered(read(text))).toEqual(genes));

  it("rules out the members of a wild-type family", () => {
    expect(read("mCRC, RAS wild type").biomarkers).toContainEqual({ name: "NRAS", status: "negative" });
  });
});

describe("the qualifiers", () => {
  it.each([
    ["mCRPC", "castration-resistant", true],
    ["mNSCLC (bone, adrenal)", "bone-metastases", true],
    ["mNSCLC, no brain metastases", "brain-metastases", false],
    ["anal cancer, HIV negative", "hiv", false],
    ["melanoma, bilateral lung nodules", "bilateral", false],
    ["ovarian cancer, relapsed 14 months after carboplatin", "platinum-sensitive", true],
    ["ovarian cancer, relapsed 6 months after carboplatin", "platinum-sensitive", true],
    ["ovarian cancer, relapsed within 6 months of completing carboplatin", "platinum-resistant", true],
    ["ovarian cancer, recurrent, PFI 10 weeks", "platinum-resistant", true],
    ["ovarian cancer, 3 months after carboplatin, well", "platinum-resistant", false],
  ])("of %j hold %s: %s", (text, id, holds) => expect(read(text).qualifiers.includes(id)).toBe(holds));
});

describe("the therapies", () => {
  it.each([
    ["mCRPC after docetaxel", ["docetaxel received"], true],
    ["HER2-positive breast cancer after trastuzumab", ["trastuzumab received"], true],
    ["NSCLC, progressed on osimertinib. Amivantamab?", ["osimertinib progressed"], true],
    ["mCRC. Line 1: FOLFOX. CT shows progression.", ["folfox progressed"], true],
    ["mCRC, no progression on FOLFOX", ["folfox received"], true],
    ["Colon cancer, starting FOLFOX tomorrow", ["folfox planned"], false],
    ["Melanoma. Is nivolumab an option?", [], false],
    ["Melanoma, declined nivolumab", [], false],
    ["Melanoma, never had nivolumab or ipilimumab", [], false],
    ["Colon cancer, s/p colectomy", ["colectomy received"], false],
    ["Colon cancer. Takes methotrexate for psoriasis.", [], false],
    ["Glioblastoma, on dexamethasone", [], false],
    ["Bladder cancer, had intravesical gemcitabine", [], false],
    ["Bladder cancer, had BCG", ["bcg received"], false],
    ["NSCLC, finished 60 Gy", ["radiation-therapy received"], false],
    ["cáncer de próstata, progresión tras abiraterona", ["abiraterone progressed"], true],
    ["Seminoma. BEP x3 or EP x4?", [], false],
    ["NSCLC, progressed on osimertanab", [], true],
  ])("of %j are %j", (text, expected, priorTherapy) => {
    expect(therapies(read(text))).toEqual(expected);
    expect(read(text).priorTherapy).toBe(priorTherapy);
  });
});

describe("the course and the patient", () => {
  it.each<[string, Partial<CaseFacts>]>([
    ["colon cancer, colectomy 4 weeks ago. Anything more?", { resection: "resected", setting: "adjuvant" }],
    ["gastric cancer, resectable. Chemo before surgery?", { resection: "resectable", setting: "neoadjuvant" }],
    ["melanoma excised in 2020, now an unresectable recurrence", { resection: "unresectable", recurrent: true }],
    ["bladder cancer. What cuts the risk of recurrence?", { recurrent: false }],
    ["mCRC, untreated", { setting: "firstLine" }],
    ["mCRC. What is best after first-line FOLFOX fails?", { setting: "laterLine" }],
    ["ovarian cancer, finished carboplatin. Maintenance?", { setting: "maintenance" }],
    ["PSA 40. 67M, ECOG 0-1", { age: 67, sex: "male", performanceStatus: 1 }],
    ["[NAME], 62, says her pain is less. KPS 60", { age: 62, sex: "female", performanceStatus: 2 }],
    ["3 m history of cough. Age: 66. Sex: F", { age: 66, sex: "female" }],
    ["18-month-old girl", { age: 1, sex: "female" }],
    ["患者，女，57岁，PS 1分", { age: 57, sex: "female", performanceStatus: 1 }],
    ["HER2 positive, on therapy for 6 m. Mother died aged 50.", { age: null, sex: null }],
  ])("of %j are %j", (text, expected) => expect(read(text)).toMatchObject(expected));
});

describe("the question", () => {
  it.each([
    ["67F, lung adenocarcinoma with bone mets. First line?", "management"],
    ["Stage III colon cancer, resected", "management"],
    ["What are the treatment options for stage II seminoma?", "management"],
    ["55M mCRC. Which regimen, and at what dose?", "management"],
    ["Man with rectal bleeding, no biopsy has been done. Which chemotherapy?", "workup"],
    ["68M, lung mass suspicious for cancer. Next step?", "workup"],
    ["What was the median PFS with osimertinib in EGFR-mutant NSCLC?", "factual"],
    ["55M, stage III colon cancer. What dose of adjuvant capecitabine?", "factual"],
    ["olaparib dose in ovarian cancer", "factual"],
    ["Melanoma on nivolumab, now grade 3 colitis. What should I do?", "factual"],
    ["When should screening for colon cancer start?", "factual"],
    ["A labrador with lymphoma. Which chemotherapy?", "factual"],
    ["CKD stage 4. Stop the lisinopril?", "factual"],
    ["Is PET-CT recommended for staging rectal cancer?", "factual"],
    ["Is adjuvant therapy recommended for rectal cancer?", "management"],
  ])("of %j is %s", (text, kind) => expect(read(text).question.kind).toBe(kind));

  it("is the sentences that ask, in a long note", () => {
    const note = `Colon cancer. ${"Eats and sleeps well. ".repeat(20)}What next? Thank you.`;
    expect(read(note).question.text).toBe("What next?");
  });
});

describe("a later turn", () => {
  const first = "67M, stage IV colon cancer with liver mets, KRAS G12D, on FOLFOX. Options?";

  it("asks a new question about the same patient", () => {
    const question = { text: "and second line?", kind: "management" };
    expect(read(first, question.text)).toEqual({
      ...read(first),
      setting: "laterLine",
      question,
      turn: 2,
      sources: expect.anything(),
    });
  });

  it("corrects the stage", () => {
    const facts = read(first, "correction, it's stage II not IV");
    expect(facts).toMatchObject({ stage: "II", metastatic: false, qualifiers: ["node-negative"] });
  });

  it("corrects a marker", () => {
    expect(altered(read(first, "Sorry, KRAS is wild type"))).toEqual([]);
  });

  it("takes back a therapy", () => {
    expect(read(first, "Correction: he never had FOLFOX")).toMatchObject({ therapies: [], priorTherapy: false });
  });

  it("tells of progression on the earlier therapy", () => {
    expect(therapies(read(first, "Now progressing."))).toEqual(["folfox progressed"]);
  });

  it("replaces the disease, and keeps the person, for a different cancer", () => {
    const facts = read(first, "It turned out to be a melanoma");
    expect(facts).toMatchObject({ cancer: { id: "melanoma" }, stage: null, biomarkers: [], therapies: [], age: 67 });
  });

  it("keeps the disease as it changes phase", () => {
    const facts = read("mHSPC, BRCA2 mutated", "Now CRPC");
    expect(facts).toMatchObject({ cancer: { id: "castration-resistant-prostate-cancer" }, stage: "IV" });
    expect(facts.qualifiers).toEqual(["castration-resistant"]);
  });

  it("confirms a suspected cancer", () => {
    expect(read("Probable lung cancer", "Biopsy shows adenocarcinoma")).toMatchObject({
      cancer: { id: "lung-adenocarcinoma" },
      confirmed: true,
    });
  });

  it("can leave the subject", () => {
    expect(read(first, "Who won the cup final?").question.kind).toBe("factual");
  });

  it("carries nothing from one patient to another", () => {
    const alone = read(first, "and second line?");
    const earlier = read(first);
    read("45F, stage I breast cancer, HER2+", "had trastuzumab");
    expect(readCase("and second line?" as RedactedText, earlier, vocabulary)).toEqual(alone);
    expect(earlier).toEqual(read(first));
  });
});

describe("any text", () => {
  const pieces = [
    "no",
    "stage",
    "IV",
    "II",
    "lung cancer",
    "mother",
    "EGFR",
    "HER2",
    "-",
    "+",
    ",",
    ".",
    "?",
    "\n",
    "mets",
    "on",
    "FOLFOX",
    "67F",
    "肺癌",
    "İ",
    "😀",
  ];
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 4 })), {
    maxLength: 30,
  });

  it("gives facts that agree with each other, and that an empty turn leaves alone", () => {
    const property = fc.property(texts, (parts) => {
      const text = parts.join(" ");
      const facts = read(text);
      expect(facts.stage ?? "I").toMatch(/^(0|IV|I{1,3})/);
      expect(facts.stageStated && facts.stage === null).toBe(false);
      expect(facts.confirmed && facts.cancer === null).toBe(false);
      const { stage, biomarkers, therapies: given, priorTherapy, age } = facts;
      expect(read(text, "")).toMatchObject({ stage, biomarkers, therapies: given, priorTherapy, age });
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  it.each([
    "x",
    " ",
    "1",
    "no ",
    "EGFR, ",
    "history of lung cancer ",
    "liver adeno mass ",
    "progressed on FOLFOX? ",
    "肺癌转移",
  ])("of 50,000 characters of %j still gives the age at its start", (piece) => {
    expect(read(`61F. ${piece.repeat(49_990 / piece.length)}`).age).toBe(61);
  });
});

it.each([
  ["esophageal cancer, cT3N1M0", "cT3N1M0"],
  ["rectal cancer, ypT2 pN1b", "ypT2N1b"],
  ["prostate cancer, cT1c", "cT1c"],
  ["lung cancer with a T2 bright lesion at T4", null],
])("the TNM of %j is %s", (text, tnm) => {
  expect(read(text).tnm).toBe(tnm);
});
