import { expect, it } from "vitest";
import { publishedIn } from "./data-sets.js";
import { problemIn } from "./lines.js";

it.each([
  [undefined, { patient_uid: "77-1", PMID: "Quillfeather", patient: "A story." }, 'its "pmid" is not valid'],
  [undefined, { patient_uid: "77-1", PMID: "77" }, 'it has no "patient"'],
  [undefined, { patient: "7", Note: "A note.", question: " " }, 'its "question" is empty'],
  [undefined, { question: "Which?" }, 'it has no "note"'],
  ["77", { QUESTION: "Does it?", CONTEXTS: "Aim." }, 'its "contexts" must be a JSON array'],
])("names the field at fault, and not its value, under the key %s in %j", (key, value, problem) => {
  expect(problemIn(publishedIn({ line: 1, key, value }).error?.issues ?? [])).toBe(problem);
});

it("takes a column of someone's own notes for no sign of another data set", () => {
  const value = { patient_uid: "77-1", PMID: "77", patient: "A story.", note: "Checked." };
  expect(publishedIn({ line: 1, value }).data?.source).toBe("pmc-patients");
});
