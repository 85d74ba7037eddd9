import { expect, it } from "vitest";
import { passageOf } from "../../test/support/cases.js";
import type { Answer, Recommendation } from "../domain/consultation/answer.js";
import type { Span } from "../domain/text/sentences.js";
import { recommendationOf } from "./quoting/quoting.js";
import { referencesOf } from "./references.js";

const TEXT = "One. Two. Three.\nFour.\nFive.";
const spanOf = (words: string): Span => ({ start: TEXT.indexOf(words), end: TEXT.indexOf(words) + words.length });
const passage = passageOf(TEXT, [], {
  works: [
    { text: "Ash A: A trial. J Inv 1 (2): 3-4, 2020.", pmid: "5", citedBy: [spanOf("One.")] },
    { text: "Birch.", pmid: null, citedBy: [spanOf("Two.")] },
    { text: "Cedar.", pmid: null, citedBy: [spanOf("Four.")] },
  ],
});
const ASH = "Ash A. A trial. J Inv. 2020;1(2):3-4. PMID: 5";

const quoting = (words: string): Recommendation =>
  recommendationOf("A", [{ passage, claims: [spanOf(words)], context: [] }]);

function answerOf(...recommendations: Recommendation[]): Answer {
  const empty = { findings: [], validation: [], staging: [], notApplicable: [], missing: [], warnings: [] };
  return { ...empty, recommendations, conclusion: null };
}

it.each(["clinician", "patient", undefined] as const)("lists only the cited passages for a %s", (audience) => {
  expect(referencesOf(answerOf(quoting("One.")), [passage, { ...passage, id: "E2" }], audience)).toEqual([
    { id: "E1", text: "An invented guideline. Updated 2025-01-31. guideline.md" },
  ]);
});

it.each([
  ["the quoted sentence", [quoting("One.")], [ASH]],
  ["its paragraph", [quoting("Three.")], [ASH, "Birch."]],
  ["its passage", [quoting("Five.")], [ASH, "Birch.", "Cedar."]],
  ["a passage that is not quoted", [{ ...quoting("One."), quotes: [] }], [ASH, "Birch.", "Cedar."]],
  ["several options, each once", [quoting("Four."), quoting("One."), quoting("Four.")], ["Cedar.", ASH]],
])("gives a researcher the works of %s", (_, recommendations, works) => {
  expect(referencesOf(answerOf(...recommendations), [passage], "researcher")).toEqual([
    { id: "E1", text: "An invented guideline. Updated January 31, 2025. guideline.md", works },
  ]);
});

it("gives no works for a passage that was stored without them", () => {
  expect(referencesOf(answerOf(quoting("One.")), [passageOf(TEXT)], "researcher")[0]?.works).toEqual([]);
});
