import { expect, it } from "vitest";
import { factsOf, vocabulary } from "../../../test/support/cases.js";
import { Labels, SHORT_FORMS } from "./labels.js";

const labels = new Labels();

it.each([
  ["67F, stage IV lung adenocarcinoma. First line?", "67F, NSCLC IV"],
  ["A woman with stage II colon cancer. Adjuvant therapy?", "female, colon cancer II"],
  ["What is a phase 3 trial?", "General question"],
])("%s is labelled %s", (text, label) => {
  expect(labels.of(factsOf(text))).toBe(label);
});

it("has short forms only for the vocabulary's cancers", () => {
  expect(Object.keys(SHORT_FORMS).filter((id) => vocabulary.get(id)?.kind !== "cancer")).toEqual([]);
});
