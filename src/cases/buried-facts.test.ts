import { describe, expect, it } from "vitest";
import { threadOf, vocabulary } from "../../test/support/cases.js";

/** " // " parts the turns. */
const read = (text: string) => threadOf(...text.split(" // "));

describe("a variant told apart from its gene", () => {
  it.each([
    ["NSCLC, EGFR positive and TP53 mutated. Fine print: exon 20 insertion.", ["EGFR exon 20 insertion"]],
    ["mCRC, KRAS mutant, TP53 mutant. // The variant is G12C.", ["KRAS G12C"]],
    ["GIST, PDGFRA mutation. Full report: exon 18 D842V.", ["PDGFRA D842V"]],
    ["Melanoma, BRAF positive. Turns out it is K601E, not V600E.", ["BRAF K601E"]],
    ["AML, FLT3 mutated, NPM1 mutated. // It is an ITD.", ["FLT3 ITD"]],
    ["NSCLC, KRAS mutated. The report also lists an exon 20 insertion.", []],
    ["NSCLC, EGFR mutated. The report says exon 20 insertion negative.", []],
    ["mCRC, KRAS mutant, NRAS mutant. The variant is G12C.", []],
  ])("%s", (text, variants) => {
    expect(read(text).biomarkers.flatMap(({ name, variant }) => (variant ? `${name} ${variant}` : []))).toEqual(
      variants,
    );
  });
});

describe("a result from the laboratory", () => {
  it.each([
    ["Looks like new AML. // FISH just resulted: t(15;17), PML::RARA positive.", true],
    ["Looks like AML, PML-RARA pending. // It came back positive.", true],
    ["Probable CML. // BCR-ABL PCR positive", true],
    ["Suspected myeloma. Marrow: 60% clonal plasma cells.", true],
    ["Probable CLL. // Flow came back positive.", true],
    ["Suspected AML. // Marrow shows 45% blasts.", true],
    ["Suspected AML. // Marrow shows 4% blasts.", false],
    ["Probable CML. // BCR-ABL PCR negative", false],
    ["Probable CML, BCR-ABL pending.", false],
    ["Suspected lymphoma. // PCR positive for EBV.", false],
    ["Suspected lymphoma. // Flow shows no lymphoma.", false],
    ["Suspected lung cancer. // Plasma PCR positive.", false],
  ])("%s", (text, confirmed) => expect(read(text).confirmed).toBe(confirmed));

  it("keeps the case when a later turn uses the former name", () => {
    const { cancer, stage } = read("Stage IIB seminoma, AFP 450. // So no radiation for the seminoma?");
    expect([cancer?.id, stage]).toEqual(["nonseminoma", "IIB"]);
  });
});

it.each([
  [
    'Booked into breast clinic as "new breast cancer". Aspirate read as BIA-ALCL.',
    "breast-implant-associated-anaplastic-large-cell-lymphoma",
  ],
  ['Sent from the ward as "new lung cancer". The node was read as Hodgkin lymphoma.', "hodgkin-lymphoma"],
])("takes pathology over the label in %s", (text, id) => expect(read(text).cancer?.id).toBe(id));

it.each([
  "BCC, recurred after two excisions, and the surgeons and rad onc say they can't do anything more. No mets.",
  "BCC, excised twice. No further local options. No mets.",
  "BCC, no mets. // It is too large for surgery or radiation.",
])("finds no local treatment left in %s", (text) => {
  expect(read(text)).toMatchObject({ resection: "unresectable", qualifiers: ["locally-advanced"] });
});

describe("a relative of the other sex", () => {
  it.each([
    ["Mr. [NAME], 68, breast cancer. His wife takes anastrozole for her own breast cancer.", "male"],
    ["Breast cancer. His wife is postmenopausal and takes anastrozole. What for him?", "male"],
    ["NSCLC. Wife is here and she asks what we can do for him.", "male"],
    ["NSCLC. Son called, he asks what we can do for her.", "female"],
    ["Seminoma, came with his pregnant wife.", "male"],
    ["NSCLC, lives with daughter. She is fit.", "female"],
  ])("%s", (text, sex) => expect(read(text)).toMatchObject({ sex, therapies: [] }));
});

it.each([
  "Average-risk women keep asking me for a yearly CA-125 for ovarian cancer. Should I order it?",
  "appendiceal carcinoid found incidentally - above what size do they need a right hemi?",
])("takes %s for a factual question", (text) => expect(read(text).question.kind).toBe("factual"));

it.each([
  "Pheochromocytoma. What should she be on before the OR?",
  "Pheochromocytoma. What should he be on pre-op?",
  "Feocromocitoma. ¿Qué dar antes de operar?",
  "嗜铬细胞瘤，术前用什么药？",
])("asks of the time before an operation in %s", (text) => expect(read(text).setting).toBe("neoadjuvant"));

describe("the size of a breast cancer", () => {
  it.each([
    ["Mastectomy for a 1.8 cm node-negative invasive ductal breast cancer.", "IA"],
    ["Breast cancer, 32 mm, 0/3 nodes, margins 2 mm.", "IIA"],
    ["4 x 5.5 cm breast cancer, node-negative.", "IIB"],
    ["3 cm breast cancer.", null],
    ["3 cm breast cancer invading the skin, node-negative.", null],
    ["Had TCHP, then surgery: 1 cm breast cancer, node-negative.", null],
    ["3 cm DCIS, node-negative.", "0"],
  ])("%s", (text, stage) => expect(read(text).stage).toBe(stage));
});

it("does not take the primary's mass for a metastasis", () => {
  expect(read("NSCLC, lung mass with liver mets.").qualifiers).toEqual(["liver-metastases"]);
});

it.each([
  ["limb-sparing resection", "limb-sparing-surgery"],
  ["alpha-adrenergic blockade", "alpha-blocker"],
])("links %s", (text, id) => expect(vocabulary.find(text).map(({ concept }) => concept.id)).toEqual([id]));

it("does not take the years of a treatment for an age", () => {
  expect(read("Paciente, 70 a., policitemia vera, lleva 3 años con hidroxiurea.").age).toBe(70);
});

it("takes a question on the next treatment and its harms for one on management", () => {
  const text = "63F, ovarian cancer, recurred after carboplatin. What next, and what toxicity do I monitor?";
  expect(read(text).question.kind).toBe("management");
});

it("takes growth on a scan for progression", () => {
  const text = "Stage IV NSCLC. Got pembrolizumab, and the scan shows growth in both adrenals.";
  expect(read(text)).toMatchObject({ setting: "laterLine", therapies: [{ status: "progressed" }] });
  const later = "Stage IV NSCLC, on pembrolizumab. Scan at 2 months shows growth everywhere.";
  expect(read(later)).toMatchObject({ setting: "laterLine" });
});
