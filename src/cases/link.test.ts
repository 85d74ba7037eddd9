import { expect, it } from "vitest";
import { loadVocabulary } from "../terminology/core-vocabulary.js";
import { link } from "./link.js";

const vocabulary = loadVocabulary();
const PLAIN = { negated: false, family: false, history: false, suspected: false };

it.each([
  ["She has melanoma", {}],
  ["No evidence of melanoma", { negated: true }],
  ["Her father had melanoma", { family: true }],
  ["History of melanoma", { history: true }],
  ["A mole suspicious for melanoma", { suspected: true }],
  ["No pain, but melanoma", {}],
])("links %j as %j", (text, marks) => {
  const last = link(text, vocabulary).at(-1);
  expect(last).toMatchObject({ concept: { id: "melanoma" }, start: text.indexOf("melanoma"), end: text.length });
  expect(last).toMatchObject({ ...PLAIN, ...marks });
});
