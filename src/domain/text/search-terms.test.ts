import fc from "fast-check";
import { expect, it } from "vitest";
import { searchTerms } from "./search-terms.js";

it.each(["HER2+", "HER2-positive", "her2 pos", "HER2: positive", "HER2 +ve", "HER2(+)"])("reads %s", (text) => {
  expect(searchTerms(text)).toEqual(["her2", "her2positive"]);
});

it.each(["HER2-", "HER2–", "HER2−", "HER2‑negative", "HER2 neg", "HER2-ve", "HER2 (-)"])("reads %s", (text) => {
  expect(searchTerms(text)).toEqual(["her2", "her2negative"]);
});

it.each([
  ["ER+/HER2-, G3", "er erpositive her2 her2negative g3"],
  ["ER+HER2-", "er erpositive her2 her2negative"],
  ["HER2-directed, HER2-low, PD-L1", "her2 directed her2 low pd l1"],
  ["FOLFOX+bevacizumab, ALK position", "folfox bevacizumab alk position"],
  ["10⁹/L, 10^9/L, mg/m²", "10 9 l 10 9 l mg m2"],
  ["Randomised: oesophageal tumour, anaemia, diarrhoea", "randomized esophageal tumor anemia diarrhea"],
  ['"*" - ()', ""],
])("reads %j as %j", (text, terms) => {
  expect(searchTerms(text).join(" ")).toBe(terms);
});

it("gives only letters and digits, for any text", () => {
  const property = fc.property(fc.oneof(fc.string(), fc.string({ unit: "binary" })), (text) => {
    expect(searchTerms(text).filter((term) => !/^[\p{L}\p{N}]+$/u.test(term))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
