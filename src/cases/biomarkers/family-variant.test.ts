import { expect, it } from "vitest";
import { factsOf } from "../../../test/support/cases.js";

it.each([
  ["Her sister is BRCA2+ but the patient tested negative.", [{ name: "BRCA2", status: "negative" }]],
  ["Mother carries BRCA1. Patient also tested positive.", [{ name: "BRCA1", status: "positive" }]],
  ["Her sister had BRCA2 testing and she tested positive.", []],
  ["Her sister is BRCA2+. The patient tested negative for COVID.", []],
])("reads the patient's own result in %j", (text, biomarkers) => {
  expect(factsOf(`Breast cancer. ${text}`).biomarkers).toEqual(biomarkers);
});
