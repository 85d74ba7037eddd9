import { expect, it } from "vitest";
import { vocabulary } from "../../../test/support/cases.js";
import { withPreferredNames } from "./preferred-names.js";

it.each([
  ["Keytruda is an option.", "Pembrolizumab (Keytruda) is an option."],
  ["Give Tagrisso. Stop Tagrisso at progression.", "Give osimertinib (Tagrisso). Stop Tagrisso at progression."],
  ["Pembrolizumab (Keytruda) is an option.", "Pembrolizumab (Keytruda) is an option."],
  ["The source says “Keytruda is an option”.", "The source says “Keytruda is an option”."],
  ["FOLFOX for NSCLC", "FOLFOX for NSCLC"],
])("writes %s as %s", (text, expected) => {
  expect(withPreferredNames(text, vocabulary)).toBe(expected);
});
