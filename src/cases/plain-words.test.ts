import { describe, expect, it } from "vitest";
import { factsOf, threadOf } from "../../test/support/cases.js";
import type { CaseFacts } from "../domain/case/case-facts.js";

/** " // " parts the turns. */
const read = (text: string) => threadOf(...text.split(" // "));

describe("a therapy that was not given", () => {
  it.each([
    ["Stage I NSCLC. The surgeons turned him down for any resection.", []],
    ["Breast cancer. She lives far from a radiation center.", []],
    ["AML. 7+3 is written for tonight.", []],
    ["Bladder cancer. Her late husband needed a cystectomy.", []],
    ["Hodgkin lymphoma. Excision confirms a relapse.", []],
    ["肝细胞癌，不能切除，不符合移植标准", []],
    ["Stage I NSCLC. The surgeons did a resection.", ["surgery"]],
    ["Melanoma. Excision with clear margins.", ["surgery"]],
  ])("%s", (text, ids) => expect(read(text).therapies.map(({ id }) => id)).toEqual(ids));
});

describe("resection", () => {
  it.each([
    ["Colon cancer with liver metastases, primary resected.", null],
    ["Colon cancer, liver metastases resected last month.", "resected"],
    ["Stage IV ovarian cancer, debulked.", "resected"],
    ["NSCLC, can't have a lobectomy.", "unresectable"],
    ["Stage IB NSCLC, surgeons say not fit for op.", "unresectable"],
    ["Rectal cancer, too frail for a general anaesthetic.", "unresectable"],
    ["Rectal cancer, not suitable for opioids.", null],
    ["Incurable gastric cancer.", "unresectable"],
    ["Bladder cancer, resected by TURBT.", null],
    ["Basal cell carcinoma, no further surgery possible.", "unresectable"],
  ])("%s", (text, resection) => expect(read(text).resection).toBe(resection));
});

describe("a relapse in plain words", () => {
  it.each([
    ["AML in remission, now blasts are back at 7 months.", true],
    ["Hodgkin lymphoma. Biopsy confirms it's back.", true],
    ["Basal cell carcinoma, regrown after excision.", true],
    ["Pancreatic NET, growing after 14 months of lanreotide.", true],
    ["Colon cancer, already through FOLFOX.", true],
    ["Prostate cancer on Lupron, testosterone 12, PSA up to 9.", true],
    ["Melanoma, resected in 2023. Now liver and lung lesions.", true],
    ["mCRC, had FOLFOX, CEA climbing.", true],
    ["乳腺癌术后3年，口服来曲唑期间出现骨转移", true],
    ["Mastectomy in 2016 for breast cancer. MRI shows bone metastases.", true],
    ["Colon cancer, colectomy. Surveillance CT found a 2 cm liver lesion.", true],
    ["Colon cancer, colectomy last week. CT shows liver metastases.", false],
    ["Endometrial cancer, had carboplatin, CT now with peritoneal disease.", true],
    ["Prostate cancer, prostatectomy. PSA now 0.4 and rising.", true],
    ["Cervical cancer, chemoradiation in 2022. Lung metastases.", true],
    ["Ovarian cancer, had carboplatin, new peritoneal dz on CT.", true],
    ["Ovarian cancer, had carboplatin, CA125 up again.", true],
    ["Ovarian cancer, had carboplatin, CA125 up front was 900.", false],
    ["New colon cancer with liver lesions, CEA rising.", false],
    ["Melanoma, resected. Now no new lesions.", false],
    ["mCRC on FOLFOX, now liver mets smaller.", false],
    ["Prostate cancer, testosterone 412, PSA up to 9.", false],
    ["Colon cancer. The results are back.", false],
    ["Colon cancer. She is back in clinic.", false],
    ["Burkitt lymphoma, a fast-growing mass.", false],
  ])("%s", (text, recurrent) => expect(read(text).recurrent).toBe(recurrent));
});

describe("the setting", () => {
  it.each([
    ["Nonseminoma, finished BEP, a mass remains. Salvage chemo?", null],
    ["Nonseminoma, relapsed. Salvage chemo?", "laterLine"],
    ["Myeloma after VRd and transplant, in VGPR. What now?", "maintenance"],
    ["Rectal cancer after neoadjuvant chemoradiation, complete response. What now?", null],
    ["Bladder cancer. Cystectomy is booked. Anything beforehand?", "neoadjuvant"],
    ["mCRPC after enzalutamide. What now?", "laterLine"],
  ])("%s", (text, setting) => expect(read(text).setting).toBe(setting));
});

describe("a referral's label", () => {
  it.each([
    ['Sent over as "rectal cancer". The tumor is in the anal canal, squamous cell carcinoma.', "anal-cancer"],
    ["Referred as myeloma. MGUS by our workup.", "monoclonal-gammopathy-of-undetermined-significance"],
    ["Referred as myeloma. What induction?", "multiple-myeloma"],
  ])("%s", (text, id) => expect(read(text).cancer?.id).toBe(id));
});

describe("a cancer that is not named in full", () => {
  it.each([
    ["58f idc, er 95", "breast-cancer"],
    ["The gist is that she is well", undefined],
    ["EGFR NSCLC. Rebiopsy: small cell transformation.", "small-cell-lung-cancer"],
    ["EGFR NSCLC, no small cell transformation.", "non-small-cell-lung-cancer"],
    ["Choroidal melanoma in 2020. Liver biopsy: melanoma.", "choroidal-melanoma"],
    ["Orchiectomy: mixed GCT", "nonseminoma"],
    ["Cirrhosis, 7 cm LI-RADS 5 lesion", "hepatocellular-carcinoma"],
    ["Node biopsy: carcinoma. PET shows no primary.", "cancer-of-unknown-primary"],
    ["Melanoma in a node, no primary found", "melanoma"],
  ])("%s", (text, id) => expect(read(text).cancer?.id).toBe(id));
});

describe("a result that stands apart from its marker", () => {
  const written = ({ biomarkers }: CaseFacts) => biomarkers.map((marker) => Object.values(marker).join(" "));
  it.each([
    ["EGFR-mutant NSCLC, untreated so far. The report reads exon 20 insertion.", ["EGFR positive exon 20 insertion"]],
    ["We hoped for an FGFR2 fusion but none was found.", ["FGFR2 negative"]],
    ["FGFR2 fusion, negative margins.", ["FGFR2 positive"]],
    ["BRAF was tested twice, wild type both times.", ["BRAF negative"]],
    ["Prostate cancer. BRCA2 somatic.", ["BRCA2 positive"]],
    ["Prostate cancer. BRCA2 germline testing pending.", ["BRCA2 pending"]],
    ["Ovarian cancer, FRa high", ["FOLR1 positive"]],
    ["RE y RP negativos", ["ER negative", "PR negative"]],
    ["CLL with del(17p)", ["del17p positive"]],
    ["CLL, no del(17p)", ["del17p negative"]],
  ])("%s", (text, markers) => expect(written(read(text))).toEqual(markers));
});

describe("the kind of question", () => {
  it.each([
    ["Does annual CA-125 lower ovarian cancer mortality in women?", "factual"],
    ["68M with stage III colon cancer on dialysis. How should oxaliplatin be dosed?", "factual"],
    ["Adjuvant capecitabine after cholangiocarcinoma resection: dose and cycles", "factual"],
    ["Is there a drug that shrinks kidney tumours so people can put off surgery?", "factual"],
    ["9 y/o with rhabdomyosarcoma, biopsy only. Chemo?", "management"],
    ["How do you treat people with hairy cell leukemia?", "management"],
    ["67M, myeloma, relapsing. What is there, and what side effects should I warn of?", "management"],
  ])("%s", (text, kind) => expect(read(text).question.kind).toBe(kind));
});

const markersOf = (text: string) => read(text).biomarkers.map(({ name, status }) => `${name} ${status}`);

describe("results in Chinese and Spanish", () => {
  it.each([
    ["HER2免疫组化3+", "HER2 positive"],
    ["HER-2免疫组化2+，FISH阴性", "HER2 negative"],
    ["雌激素受体阳性，孕激素受体阴性", "ER positive,PR negative"],
    ["EGFR19del，未检测到ALK融合，未发现KRAS突变", "EGFR positive,ALK negative,KRAS negative"],
    ["EGFR基因检测结果显示L858R突变，KRAS未见异常", "EGFR positive,KRAS negative"],
    ["EGFR没有突变", "EGFR negative"],
    ["HER2 por inmunohistoquímica 3+, PD-L1 con CPS de 8", "HER2 positive,PD-L1 positive"],
    ["EGFR con deleción del exón 19, ALK no translocado", "EGFR positive,ALK negative"],
    ["fusión de RET, sin sobreexpresión de HER2", "RET positive,HER2 negative"],
    ["no se detectó mutación de EGFR", "EGFR negative"],
  ])("%s", (text, markers) => expect(markersOf(text).join()).toBe(markers));
});

describe("no drivers", () => {
  it.each(["NSCLC, no drivers", "driver-negative NSCLC", "NSCLC, no actionable alterations", "肺腺癌，驱动基因阴性"])(
    "%s",
    (text) => expect(markersOf(text)).toEqual(expect.arrayContaining(["EGFR negative", "ALK negative"])),
  );
  it.each([
    "NSCLC, no driver testing yet",
    "NSCLC, no driver mutation results",
    "Colon cancer, no actionable alterations",
    "NSCLC, EGFR L858R // No other drivers",
    "NSCLC, no drivers so far, EGFR pending",
  ])("says nothing of EGFR in %s", (text) => expect(markersOf(text)).not.toContain("EGFR negative"));
});

describe("systemic therapy that is not named", () => {
  it.each([
    ["TNBC, had neoadj KEYNOTE-522, then mastectomy", true],
    ["Breast cancer, mastectomy, ypT1cN1", true],
    ["Rectal cancer, had neoadjuvant radiotherapy, ypT2N0", false],
    ["Breast cancer, has not had neoadjuvant therapy", false],
    ["鼻咽癌，没做过放化疗", false],
  ])("%s", (text, priorTherapy) => expect(read(text).priorTherapy).toBe(priorTherapy));
});

it("takes the surgeons' word for no operation", () => {
  const facts = read(
    "Background: melanoma excised 2009. Now basal cell carcinoma. Surgery and radiation oncology say it cannot be treated locally.",
  );
  expect(facts).toMatchObject({ resection: "unresectable", therapies: [] });
});

describe("a denial of spread", () => {
  it.each([
    "Ewing sarcoma. CT and marrow show no spread.",
    "Osteosarcoma, staging negative",
    "Osteosarcoma, no nodal or distant metastases",
    "Renal cell carcinoma, cT1N0M0",
    "Osteosarcoma sin metástasis a distancia",
    "骨肉瘤，未见远处转移",
  ])("makes %j localized", (text) => expect(read(text).qualifiers).toContain("localized"));
  it.each([
    "NSCLC, no brain metastases",
    "NSCLC, no metastases in the brain",
    "Stage IIIB NSCLC, no distant spread",
    "Unresectable pancreatic cancer, no mets",
    "Locally advanced rectal cancer, M0",
    "Osteosarcoma, no spread // Now lung metastases",
  ])("does not make %j localized", (text) => expect(read(text).qualifiers).not.toContain("localized"));
});

it("ends a refusal when the patient agrees", () => {
  const refusal = "Stage IV colon cancer, refuses chemo";
  expect(read(`${refusal} // ECOG 1`).qualifiers).toContain("chemotherapy-ineligible");
  expect(read(`${refusal} // He now agrees to chemo`).qualifiers).toEqual([]);
});

it.each<[string, object]>([
  ["5M with standard risk B-ALL", { qualifiers: ["standard-risk"] }],
  ["Left-sided colon cancer", { cancer: { id: "colon-cancer" }, qualifiers: ["left-sided"] }],
  ["Antral ulcer. Biopsy: MALT lymphoma", { cancer: { id: "gastric-malt-lymphoma" } }],
  ["MALT lymphoma of the parotid, gastric biopsies clear", { cancer: { id: "marginal-zone-lymphoma" } }],
  ["Neuroblastoma. What is postconsolidation therapy?", { setting: "maintenance" }],
  ["By how much did CT cut lung cancer deaths, and how was it given?", { question: { kind: "factual" } }],
  ["To lower breast cancer risk in a high-risk woman, which drug?", { question: { kind: "factual" } }],
])("reads %j", (text, facts) => expect(read(text)).toMatchObject(facts));

it.each([
  ["HPB won't operate", "unresectable"],
  ["the surgeon won't operate until after chemo", null],
])("reads %j as a resection that is %s", (words, resection) => {
  expect(factsOf(`Colon cancer with liver mets, ${words}`).resection).toBe(resection);
});

it("takes no risk group from a question on lowering the risk", () => {
  const facts = factsOf("Does coffee lower the risk of liver cancer?");
  expect([facts.qualifiers, facts.question.kind]).toEqual([[], "factual"]);
});

it.each([
  ["ACTH-producing tumor", "corticotroph-adenoma"],
  ["GH-producing adenoma", "somatotroph-adenoma"],
  ["prolactin-producing tumor", "prolactinoma"],
  ["ectopic ACTH-producing tumor", undefined],
])("reads %j as %s", (name, id) => expect(factsOf(`${name}. Options?`).cancer?.id).toBe(id));

describe("a cancer that is only called advanced", () => {
  it.each([
    ["Advanced ovarian cancer, untreated.", true],
    ["Advanced HER2-negative gastric cancer.", true],
    ["Hodgkin lymphoma, advanced stage.", true],
    ["Cáncer de ovario avanzado.", true],
    ["晚期胃癌", true],
    ["Locally advanced pancreatic cancer.", false],
    ["Advanced ovarian cancer. // It is stage IIIC.", false],
    ["Advanced dementia and breast cancer.", false],
    ["Colon cancer. Her mother had advanced ovarian cancer.", false],
  ])("%s", (text, isCalled) => expect(read(text).qualifiers.includes("called-advanced")).toBe(isCalled));
});

describe("a relapse that nobody calls one", () => {
  it.each([
    ["AML, got 7+3, CR, 14 months later the marrow has 35% blasts.", true],
    ["B-ALL in CR1 on maintenance. // Marrow today 60% blasts.", true],
    ["B-ALL in CR1 on maintenance. // Marrow today 2% blasts.", false],
    ["B-ALL in CR1 on maintenance. // Marrow today <5% blasts.", false],
    ["AML in remission, had 60% blasts at diagnosis.", false],
    ["New AML on hydroxyurea, Cr 1.1, marrow 60% blasts.", false],
    ["Cutaneous SCC, resected twice, now regrowing.", true],
  ])("%s", (text, recurrent) => expect(read(text).recurrent).toBe(recurrent));
});

describe("shorthand", () => {
  it.each<[string, Partial<CaseFacts>]>([
    ["High-risk prostate cancer, Gleason 9, PSA 32, cT3a, no mets.", { stage: "IIIC" }],
    ["High-risk prostate cancer, Gleason 9, PSA 32, cT3a, scans to come.", { stage: null }],
    ["Skin SCC. The surgeon + rad onc both say nothing more to offer.", { resection: "unresectable" }],
  ])("%s", (text, facts) => expect(read(text)).toMatchObject(facts));

  it.each([
    ["Urothelial ca (bladder).", "bladder-cancer"],
    ["Urothelial ca (primary unknown).", "urothelial-carcinoma"],
  ])("%s", (text, id) => expect(read(text).cancer?.id).toBe(id));
});
