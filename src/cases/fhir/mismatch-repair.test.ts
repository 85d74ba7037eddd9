import { expect, it } from "vitest";
import { vocabulary } from "../../../test/support/cases.js";
import { concept, condition, observation, PATIENT, variant } from "../../../test/support/fhir.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import { readRecord } from "./read-record.js";

const CODES = ["loinc|81691-8", "loinc|81692-6", "loinc|81693-4", "loinc|81694-2"];
const stains = (...values: string[]) => values.map((value, index) => observation(CODES[index] ?? "", value));
const four = (value: string) => stains(value, value, value, value);
const [deficient, proficient] = [["MSI-H positive"], ["MSI-H negative"]];
const component = CODES.map((code) => ({ code: concept(code), valueString: "Retained" }));

it.each<[string, object[], string[], RegExp?]>([
  ["two lost of four", stains("Loss of nuclear expression", "Intact", "Intact", "snomed|2667000"), deficient],
  ["one lost, and no other", [observation("MSH-2 Ag [Presence] by Immune stain", "Absent")], deficient],
  ["four intact", four("Intact nuclear expression"), proficient],
  ["four present", four("loinc|LA9633-4"), proficient],
  ["four without a loss", four("No loss of expression"), proficient],
  ["a panel's components", [observation("MMR panel", undefined, "2024-05", { component })], proficient],
  ["one value for all", [observation("MLH1, MSH2, MSH6, PMS2 IHC", "Intact")], proficient],
  ["a sentence on several", [observation("MLH1/PMS2 IHC", "Loss of MLH1 and PMS2")], deficient],
  ["one that is present", [observation("MLH1 protein by immune stain", "Present")], [], /MSH2, MSH6, PMS2/],
  ["bare signs", four("Positive"), [], /no clear result/],
  ["a loss that is absent", [observation("Loss of MLH1 expression", "Absent")], [], /no clear result/],
  ["a partial loss", stains("Subclonal loss", "Intact", "Intact", "Intact"), [], /for MLH1\./],
  ["two specimens of one day", [...stains("Lost"), ...four("Intact")], deficient],
  ["a later test", [...four("Intact"), observation("loinc|81695-9", "MSI-H", "2024-09")], deficient],
  ["a gene without a variant", [...stains("Lost"), variant("MSH2", [], "Absent", "2024-09")], deficient],
  ["a gene's test", [observation("MSH2 gene mutation analysis", "Negative")], [], /mismatch-repair gene/],
  ["a gene's variant", [variant("MSH6", ["hgvs|p.Phe1088fs"])], [], /mismatch-repair gene/],
])("mismatch repair from %s", (_, resources, markers, note = /^$/) => {
  const { facts, notes } = readRecord([PATIENT, condition("icd10|C18.7"), ...resources], vocabulary);
  expect(facts.biomarkers.map(biomarkerValue)).toEqual(markers);
  expect(notes.join()).toMatch(note);
});
