import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { threadOf } from "../../../test/support/cases.js";
import type { FactName } from "../../domain/case/case-facts.js";
import { heldFacts, withSources } from "../../domain/case/case-sources.js";
import { readLabelledCases, shippedCases } from "../../evaluation/runs/labelled-cases.js";

function wordsFor(turns: string[], name: FactName): string[] {
  const sources = threadOf(...turns).sources.filter(({ fact }) => fact === name);
  return sources.map(({ turn, words }) => `${turn}: ${words}`);
}

it.each<[string[], FactName, string[]]>([
  [["Melanoma in 2004, cured. Now has gastric cancer."], "cancer", ["1: gastric cancer"]],
  [["Mass in the pancreas. FNA: adenocarcinoma."], "cancer", ["1: pancreas", "1: adenocarcinoma"]],
  [["NSCLC", "It is squamous"], "histology", ["2: squamous"]],
  [["Probable lung cancer"], "confirmed", ["1: Probable lung cancer"]],
  [["Probable lung cancer", "Biopsy confirmed it"], "confirmed", ["2: Biopsy confirmed"]],
  [["Stage III colon cancer", "and then?"], "stage", ["1: Stage III"]],
  [["Stage III colon cancer", "Sorry, stage II"], "stage", ["2: stage II"]],
  [["Colon cancer, pT3", "0/20 nodes"], "stage", ["2: 0/20 nodes", "1: pT3"]],
  [["Stage II colon cancer", "Now liver mets"], "stage", ["2: mets"]],
  [["NSCLC, EGFR L858R", "Correction: EGFR negative"], "biomarker", ["2: EGFR negative"]],
  [["NSCLC, negative for ALK and ROS1"], "biomarker", ["1: negative for ALK", "1: negative for ALK and ROS1"]],
  [["NSCLC, ALK/ROS1 negative"], "biomarker", ["1: ALK/ROS1 negative", "1: ROS1 negative"]],
  [["mCRC, progressed on FOLFOX"], "therapy", ["1: progressed on FOLFOX"]],
  [["mCRC on FOLFOX", "Now progressing"], "therapy", ["1: FOLFOX", "2: progressing"]],
  [["mCRC on FOLFOX", "Sorry, he never had FOLFOX"], "therapy", []],
  [["67M, stage IV colon cancer", "It turned out to be a melanoma"], "stage", []],
  [["67M, stage IV colon cancer", "It turned out to be a melanoma"], "age", ["1: 67M"]],
  [["😀 患者，女，５７岁，胃癌"], "age", ["1: ５７岁"]],
])("in %j, the %s is read from %j", (turns, fact, words) => expect(wordsFor(turns, fact)).toEqual(words));

function expectSound(turns: string[]): void {
  const facts = threadOf(...turns);
  for (const { turn, start, end, words } of facts.sources) {
    expect(words).not.toBe("");
    expect(turns[turn - 1]?.slice(start, end)).toBe(words);
  }
  const unsourced = heldFacts(facts).filter(
    ({ fact, value }) =>
      fact !== "histology" && !facts.sources.some((source) => source.fact === fact && source.value === value),
  );
  expect(unsourced, turns.join(" | ")).toEqual([]);
}

it("gives every fact of the labelled cases a source that equals the text at its offsets", () => {
  const folder = new URL("../../../bench/cases/", import.meta.url);
  // The rounds are held back, and a failure here would show their text.
  for (const name of readdirSync(folder).filter((file) => !file.startsWith("round")))
    for (const { turns } of readLabelledCases(new URL(name, folder))) expectSound(turns);
  for (const { turns } of readLabelledCases(shippedCases())) expectSound(turns);
});

const PIECES =
  `67F; he; ECOG 2; KPS 70; NSCLC; SCLC; adeno; mCRPC; mHSPC; prostate cancer; Gleason 4+4; PSA 12; ovarian cancer; DCIS;
  breast cancer; TNBC; myeloma; HCC; BCLC B; bladder cancer; lung mass; suspected; no biopsy; biopsy shows; stage II; stage IV;
  cT2N0M0; ypT1N1; pT3; 2/12 nodes; liver mets; lung lesions; no mets; relapsed; 4 months after carboplatin; progressed on;
  progressing; FOLFOX; starting; finished; resected; unresectable; colectomy; second line?; adjuvant?; pretreated; untreated;
  RAS wild type; EGFR L858R; T790M; ER-; PR-; HER2 0; ER+; ALK pending; castration-resistant; no; never had; sorry; mother;
  history of; actually; not; what if; it came back positive; FISH negative; HER2 2+; liver biopsy was benign;
  squamous; rectal cancer; colon cancer; FOLFIRI instead of; ,; .; 肺癌; İ; 😀`.split(/;\s+/);

it("does so for any thread", () => {
  const turn = fc.array(fc.constantFrom(...PIECES), { maxLength: 9 }).map((parts) => parts.join(" "));
  fc.assert(fc.property(fc.array(turn, { minLength: 1, maxLength: 3 }), expectSound), {
    seed: 11,
    numRuns: 400,
  });
});

it("gives a case stored without sources none, and its turn", () => {
  const { sources: _sources, turn: _turn, otherStage: _otherStage, ...stored } = threadOf("Stage III colon cancer");
  expect(withSources(stored as never, 3)).toMatchObject({ stage: "III", otherStage: null, turn: 3, sources: [] });
});
