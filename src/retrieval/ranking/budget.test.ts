import { expect, it } from "vitest";
import type { LibraryDocument } from "../../domain/library/document.js";
import { CONTEXT_BUDGET, withinBudget } from "./budget.js";

const documents = new Map([["a", { id: "a", path: "/a.md", url: null, title: "A" } as LibraryDocument]]);

function graded(text: string) {
  const chunk = { id: 1, documentId: "a", sectionId: 1, headings: [], text, levelOfEvidence: null, citedYear: null };
  return { chunk, logit: 0, score: 0, merit: 0 };
}

it("cuts the passage that passes the budget at the end of a sentence", () => {
  const long = "Give 7.5 mg daily. ".repeat(200).trim();
  const evidence = withinBudget([graded(long), graded(long), graded(long)], documents);
  expect(evidence.map(({ id }) => id)).toEqual(["E1", "E2"]);
  expect(evidence[0]?.text).toBe(long);
  expect(evidence[1]?.text).toMatch(/^(Give 7\.5 mg daily\. ?)+$/);
  expect(evidence.reduce((sum, { text }) => sum + text.length, 0)).toBeLessThanOrEqual(CONTEXT_BUDGET);
});

it("carries the works that a passage cites, less those of the sentences that it cut", () => {
  const long = graded("Give 7.5 mg daily. ".repeat(400).trim());
  const early = { text: "Ash.", pmid: "1", citedBy: [{ start: 0, end: 18 }] };
  const late = { text: "Birch.", pmid: null, citedBy: [{ start: 7581, end: 7599 }] };
  const [cut] = withinBudget([{ ...long, chunk: { ...long.chunk, works: [early, late] } }], documents);
  expect(cut?.works).toEqual([early]);
  expect(withinBudget([graded("It fits.")], documents)[0]).not.toHaveProperty("works");
});

it("leaves out a sentence that cannot fit, and numbers the rest without a gap", () => {
  const evidence = withinBudget([graded("word ".repeat(2000)), graded("It fits.")], documents);
  expect(evidence).toMatchObject([{ id: "E1", text: "It fits.", source: "/a.md" }]);
});
