import { expect, it } from "vitest";
import { vocabulary } from "../../../test/support/cases.js";
import { patientGuideFor, readPatientGuide } from "./patient-guide.js";

const termsIn = (...texts: string[]): string[] => patientGuideFor(texts).terms.map(({ term }) => term);

it.each([
  [
    ["Adjuvant chemotherapy improved OS.", "It is adjuvant."],
    ["adjuvant", "chemotherapy", "overall survival (OS)"],
  ],
  [["Neoadjuvant care for stage IIIA"], ["neoadjuvant", "stage III (stage IIIA)"]],
  [["non–muscle-invasive, in lymph nodes"], ["non-muscle-invasive", "lymph node"]],
  [["progression-free survival"], ["progression-free survival"]],
  [["HR-positive"], ["hormone receptor (HR-positive)"]],
  [["Walk the pet, and take it per os."], []],
  [["a median sternotomy"], []],
  [["overall", "survival"], []],
  [[], []],
])("finds the terms of %j", (texts, terms) => {
  expect(termsIn(...texts)).toEqual(terms);
});

it("finds every term by each of its names", () => {
  const { terms } = readPatientGuide();
  const meanings = (name: string): string[] => patientGuideFor([name]).terms.map(({ meaning }) => meaning);
  for (const { term, also, meaning } of terms) {
    for (const name of [term, ...also]) expect(meanings(name), name).toEqual([meaning]);
  }
});

it("explains without a drug, a dose or advice", () => {
  for (const { meaning } of readPatientGuide().terms) {
    expect(
      vocabulary.find(meaning).filter(({ concept }) => concept.kind === "drug"),
      meaning,
    ).toEqual([]);
    expect(meaning).not.toMatch(/\d ?(?:mg|g|Gy)\b|\b(?:should|must|recommend)/);
  }
});

it("always says when to seek care, and ends with the source", () => {
  const { seekCare } = patientGuideFor([]);
  expect(seekCare.join(" ")).toContain("38 °C");
  expect(seekCare.at(-1)).toContain("American Cancer Society");
});
