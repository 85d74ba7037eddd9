import { expect, it } from "vitest";
import { terminology } from "../../../test/support/cases.js";
import { studyNames } from "../narrowing/named-studies.js";
import { Wanted } from "./wanted.js";

const wantedBy = (question: string): Wanted => new Wanted(question, terminology.core);

it.each([
  ["He has had fatigue for weeks. Best drug for the dyspnea?", "What is the most effective drug treatment of dyspnea?"],
  ["Fatigue since radiation. What helps?", "What is the most effective treatment of fatigue?"],
  ["How common is dyspnea?", null],
  ["Which drug targets BRAF?", null],
])("reads the remedy that %j asks for", (question, remedy) => {
  expect(wantedBy(question).remedy).toBe(remedy);
});

it.each([
  ["Which drug, if not morphine, and at what dose?", "Fentanyl 25 mcg is used.", 1],
  ["Which drug, if not morphine, and at what dose?", "Fentanyl is used.", 0.5],
  ["Which drug, if not morphine, and at what dose?", "Morphine is used.", 0],
])("for %j, %j gives a share of %d", (question, text, share) => {
  expect(wantedBy(question).shareIn(text)).toBe(share);
});

it("prefers the headings over a remedy to those over a description, or over a drug that was tried", () => {
  const wanted = wantedBy("Dyspnea despite morphine. What helps?");
  expect([["Management"], ["Assessment"]].map((headings) => wanted.ofHeadings(headings))).toEqual([1, -1]);
  expect([["Dyspnea"], ["Morphine"]].map((headings) => wanted.ofSubject(headings))).toEqual([1, -1]);
});

it("finds the names of trials, and not shorthand", () => {
  const text = "OS with RT in TOPAZ-1, RTOG 1016, HD10, monarchE and CROWN, for NSCLC?";
  expect(studyNames(text, (name) => name === "NSCLC")).toEqual(["TOPAZ-1", "RTOG 1016", "HD10", "monarchE", "CROWN"]);
});
