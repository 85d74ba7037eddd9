import { expect, it } from "vitest";
import { fitOf } from "../../../test/support/cases.js";
import { checkExclusions, isExclusion } from "./exclusions.js";

it.each([
  ["liver metastases", "The trial enrolled men with no known visceral metastases.", true],
  ["bone metastases", "The trial enrolled men with no known visceral metastases.", false],
  ["lung metastases", "The trial enrolled men without liver metastases.", false],
  ["liver metastases", "The trial enrolled men with or without liver metastases.", false],
])("a patient with %s, and %j: left out is %s", (spread, sentence, excluded) => {
  expect(checkExclusions([sentence], fitOf(`70M, prostate cancer with ${spread}`)).some(isExclusion)).toBe(excluded);
});
