import { describe, expect, it } from "vitest";
import type { RedactedText } from "../domain/case/redacted-text.js";
import { loadVocabulary } from "../terminology/core-vocabulary.js";
import { scoreComplexity } from "./complexity.js";
import { readCase } from "./read-case.js";

const vocabulary = loadVocabulary();
const score = (text: string) => scoreComplexity(readCase(text as RedactedText, null, vocabulary), vocabulary);

describe("scoreComplexity", () => {
  it("names each factor", () => {
    expect(score("Stage IV pancreatic cancer with KRAS and BRCA2")).toEqual({
      score: 0.95,
      factors: [
        { name: "Rare cancer (pancreatic cancer)", weight: 0.4 },
        { name: "Stage IV", weight: 0.25 },
        { name: "Two or more altered genes (KRAS, BRCA2)", weight: 0.3 },
      ],
    });
  });

  it.each([
    ["Stage II colon cancer", 0],
    ["Stage IIIB colon cancer, MSI-H, TMB-H, KRAS wild type", 0.15],
    ["Breast cancer, ER+ PR+, PD-L1 20%", 0],
    ["Breast cancer, HER2+", 0.15],
    ["Ovarian cancer, BRCA mutated: BRCA1 pathogenic variant", 0.15],
    ["mNSCLC, EGFR L858R and T790M, after osimertinib", 0.5],
    ["Cancer of unknown primary", 0.3],
  ])("gives %j %d", (text, expected) => expect(score(text).score).toBe(expected));
});
