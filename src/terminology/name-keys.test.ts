import fc from "fast-check";
import { expect, it } from "vitest";
import { indexKey, keyWords, nameKey } from "./name-keys.js";

// These keys are in stores on disk. If one must change, so must the store's format.
it.each([
  ["Non-Hodgkin's Lymphomas", "non hodgkin lymphoma"],
  ["Oesophageal tumours", "esophageal tumor"],
  ["Leukaemia, myeloid (acute)", "leukemia , myeloid ( acute )"],
  ["cáncer de pulmón", "cancer de pulmon"],
  ["肺癌", "肺 癌"],
  ["HER2+", "her2 +"],
  ["neuropathies", "neuropathy"],
  ["ALL", "all"],
  ["all", null],
  ["The", null],
  ["Within", null],
  ["ER", null],
  ["1234", null],
  ["癌", null],
  ["a b c d e f g h i j k l m", null],
])("indexes %j as %j", (name, key) => {
  expect(indexKey(name)).toBe(key);
});

it("gives any text's words in order, and within it", () => {
  const inOrder = (text: string) =>
    keyWords(text).every(
      ({ start, end }, place, words) => start >= (words[place - 1]?.end ?? 0) && start < end && end <= text.length,
    );
  fc.assert(fc.property(fc.string({ unit: "binary" }), inOrder), { seed: 1 });
});

it("parts a name at a blank line, but not at a wrapped one", () => {
  expect(nameKey("lung\r\ncancer")).toBe("lung cancer");
  expect(nameKey("lung\n\ncancer")).not.toBe("lung cancer");
});
