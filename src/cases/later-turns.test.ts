import { expect, it } from "vitest";
import { factsOf, threadOf } from "../../test/support/cases.js";
import type { CaseFacts } from "../domain/case/case-facts.js";
import { biomarkerValue } from "../domain/case/case-sources.js";

const FAILED = "67M, stage IV colon cancer, progressed on FOLFOX";

it.each([
  ["Sorry, it was FOLFIRI, not FOLFOX", "folfiri progressed", true],
  ["He had CAPOX instead of FOLFOX", "capox progressed", true],
  ["He never received FOLFOX", "", false],
  ["Actually he is treatment naive", "", false],
  ["Correction: he has not progressed on FOLFOX", "folfox received", false],
  ["Sorry, he is not on FOLFOX any more", "folfox progressed", true],
  ["No more FOLFOX", "folfox progressed", true],
  ["Could we give FOLFIRI instead of FOLFOX?", "folfox progressed", true],
  ["He never had irinotecan", "folfox progressed", true],
])("after a failed therapy, %j leaves %j", (turn, therapies, recurrent) => {
  const facts = threadOf(FAILED, turn);
  expect(facts.therapies.map(({ id, status }) => `${id} ${status}`).join()).toBe(therapies);
  expect(facts).toMatchObject({ recurrent, priorTherapy: therapies !== "" });
});

it.each([
  ["EGFR L858R", "Sorry, EGFR exon 20 insertion", "EGFR positive exon 20 insertion"],
  ["EGFR L858R", "Actually there is also T790M", "EGFR positive L858R,EGFR positive T790M"],
  ["ALK fusion", "Sorry, it was EGFR, not ALK.", "EGFR positive,ALK negative"],
  ["ALK fusion", "Correction: not ALK but EGFR", "EGFR positive,ALK negative"],
  ["ALK fusion", "Sorry, EGFR L858R instead of ALK", "EGFR positive L858R"],
  ["ALK fusion", "I meant ROS1", "ROS1 positive"],
  ["ALK fusion", "Perdón, era EGFR, no ALK", "EGFR positive,ALK negative"],
  ["ALK fusion", "更正：是EGFR，不是ALK", "EGFR positive,ALK negative"],
  ["EGFR L858R", "It's KRAS, not EGFR", "KRAS positive,EGFR negative"],
  ["ALK fusion", "Sorry, what about EGFR?", "ALK positive"],
  ["ALK fusion", "Sorry, I forgot to send EGFR", "ALK positive"],
  ["EGFR pending", "It came back positive", "EGFR positive"],
  ["EGFR pending, ALK pending", "Both negative", "EGFR negative,ALK negative"],
  ["EGFR pending, ALK pending", "It is positive", "EGFR pending,ALK pending"],
  ["EGFR pending", "Brain MRI was negative", "EGFR pending"],
  ["HER2 2+", "FISH amplified", "HER2 positive"],
  ["HER2 2+", "FISH is negative", "HER2 negative low"],
  ["HER2 2+", "Should we send FISH?", "HER2 pending IHC 2+"],
])("%j and then %j give %j", (first, turn, markers) => {
  expect(threadOf(`NSCLC, ${first}`, turn).biomarkers.map(biomarkerValue).join()).toBe(markers);
});

it.each<[string, string, object]>([
  ["Stage III colon cancer", "Sorry, I meant rectal", { cancer: { id: "rectal-cancer" }, stage: "III" }],
  ["Stage III colon cancer", "Actually the liver is clear", { cancer: { id: "colon-cancer" } }],
  [
    "Stage IV lung adenocarcinoma",
    "Path amended: squamous, not adeno",
    { cancer: { id: "lung-squamous-cell-carcinoma" }, stage: "IV", qualifiers: ["squamous"] },
  ],
  ["NSCLC on osimertinib", "Rebiopsy: SCLC", { cancer: { id: "small-cell-lung-cancer" }, priorTherapy: true }],
  ["NSCLC on osimertinib", "45M with SCLC", { priorTherapy: false }],
  ["NSCLC with liver mets", "The liver mets turned out to be cysts", { metastatic: false, stage: null }],
  ["NSCLC with liver and bone mets", "Liver biopsy was benign", { stage: "IV", qualifiers: ["bone-metastases"] }],
  ["Lung cancer", "Actually there is no biopsy yet", { confirmed: false }],
  ["Lung cancer", "No biopsy of the new nodule", { confirmed: true }],
  ["Suspected lung cancer", "Biopsy: adenocarcinoma", { confirmed: true }],
  ["Suspected lung cancer", "Biopsy showed no malignancy", { confirmed: false }],
  ["58F, breast cancer", "She's actually 85", { age: 85 }],
  ["Pancreatic cancer, resected", "Correction: she has not had surgery", { resection: null, setting: null }],
  ["Pancreatic cancer, resectable", "No longer resectable", { resection: "unresectable" }],
  ["Recurrent ovarian cancer", "Sorry, this is not recurrent", { recurrent: false }],
  ["mHSPC on ADT", "PSA rising, testosterone castrate", { qualifiers: ["castration-resistant"] }],
])("%j and then %j give %j", (first, turn, expected) => expect(threadOf(first, turn)).toMatchObject(expected));

const MELANOMA = "60F, stage II melanoma, BRAF V600E";

it.each<[string, object]>([
  ["What if it were stage III?", { stage: "III" }],
  ["Suppose BRAF were wild type", { biomarkers: [{ status: "negative" }] }],
  ["Is pembrolizumab also used in lung cancer?", { cancer: { id: "lung-cancer" } }],
])("answers %j as asked, and then goes back to the patient", (turn, expected) => {
  const lasting = ({ question: _question, turn: _turn, ...facts }: CaseFacts) => facts;
  expect(threadOf(MELANOMA, turn)).toMatchObject(expected);
  const next = threadOf(MELANOMA, turn, "And then?");
  expect(lasting(next)).toEqual(lasting(factsOf(MELANOMA)));
  expect(next.turn).toBe(3);
});

it("keeps what a turn states beside a supposition", () => {
  const facts = threadOf(MELANOMA, "ECOG 2. What if it were stage III?", "And for her?");
  expect(facts).toMatchObject({ stage: "II", performanceStatus: 2 });
});
