import { expect, it } from "vitest";
import { fitOf, passageOf } from "../../../test/support/cases.js";
import { optionsIn } from "../patient/for-patient.js";

const finding =
  "CIViC predictive evidence (level B) on ERBB2 Mutation in Breast Cancer Supports Sensitivity/Response to Neratinib.";
const record = { ...passageOf(finding), origin: { level: "B", direction: "Supports" } };

it.each([
  ["HER2 L755S", ["Neratinib"]],
  ["HER2 3+", []],
  ["HER2-positive", []],
])("holds a record on a mutation against %s", (marker, names) => {
  const options = optionsIn(record, fitOf(`60F, metastatic breast cancer, ${marker}`));
  expect(options.map(({ name }) => name)).toEqual(names);
});
