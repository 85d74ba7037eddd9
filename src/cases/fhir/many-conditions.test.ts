import { expect, it } from "vitest";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { readRecord } from "./read-record.js";

const conditions = (nameOf: (index: number) => string) =>
  Array.from({ length: 5001 }, (_, index) => ({ resourceType: "Condition", code: { text: nameOf(index) } }));

it("takes a condition that is listed at each of thousands of visits, and refuses as many different ones", () => {
  const vocabulary = loadVocabulary();
  const [repeated, different] = [conditions(() => "Colon cancer"), conditions((index) => `Condition ${index}`)];
  expect(readRecord(repeated, vocabulary).cancers).toMatchObject([{ name: "colon cancer" }]);
  expect(() => readRecord(different, vocabulary)).toThrow(/over 5,000 different names/);
});
