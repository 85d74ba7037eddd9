import fc from "fast-check";
import { expect, it } from "vitest";
import { factsOf, vocabulary } from "../../../test/support/cases.js";
import type { Biomarker, Therapy } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import { readCoreSource } from "../../terminology/core-vocabulary.js";
import { isSystemic, treatsCancer } from "../treatment/therapies.js";
import { diseaseText, type RecordedDisease } from "./disease-text.js";

const concepts = readCoreSource().records.flatMap(({ concept }) => vocabulary.get(concept.id) ?? []);
const ofKind = (kind: string) => concepts.filter((concept) => concept.kind === kind);
const treatments = concepts.filter((concept) => treatsCancer(concept, vocabulary));
const FAMILIES = ["HR", "RAS", "BRCA", "IDH"];
const markers = ofKind("biomarker").filter(({ name }) => !FAMILIES.includes(name));

function textOf(cancer: Partial<RecordedDisease["cancer"]>, person: Partial<RecordedDisease> = {}): string {
  const blank = {
    name: "colon cancer",
    confirmed: true,
    stage: null,
    otherStage: null,
    tnm: null,
    metastases: null,
    qualifiers: [],
    biomarkers: [],
    therapies: [],
    hasUnnamedTherapy: false,
    course: null,
  };
  return diseaseText({ age: 60, sex: "female", performanceStatus: null, ...person, cancer: { ...blank, ...cancer } });
}

it("reads back as each cancer of the vocabulary", () => {
  const misread = ofKind("cancer").filter(({ id, name }) => factsOf(textOf({ name })).cancer?.id !== id);
  expect(misread.map(({ id }) => id)).toEqual([]);
});

it("reads back as each treatment of the vocabulary", () => {
  const misread = treatments.filter(({ id, name }) => {
    const { therapies } = factsOf(textOf({ name: "osteosarcoma", therapies: [{ id, name, status: "received" }] }));
    return therapies.map((therapy) => `${therapy.id} ${therapy.status}`).join() !== `${id} received`;
  });
  expect(misread.map(({ id }) => id)).toEqual([]);
});

const oneOf = <Item>(...items: Item[]) => fc.constantFrom(...items);
const biomarker = fc
  .tuple(
    oneOf(...markers),
    oneOf<Biomarker["status"]>("positive", "negative", "pending"),
    oneOf(undefined, "G12C", "exon 20 insertion"),
  )
  .map(
    ([{ name }, status, variant]): Biomarker => ({
      name,
      status,
      ...(variant && /^[A-Z]{3}[A-Z\d]*$/.test(name) && name !== "HER2" && { variant }),
    }),
  );
const measured = oneOf<Biomarker>(
  { name: "HER2", status: "negative", variant: "low" },
  { name: "HER2", status: "pending", variant: "IHC 2+" },
  { name: "BRAF", status: "negative", variant: "V600E" },
  { name: "EGFR", status: "negative", variant: "T790M" },
  { name: "PD-L1", status: "positive", variant: "CPS 10" },
  { name: "PD-L1", status: "negative", variant: "<1%" },
);
// MAP is a regimen only beside its cancer.
const therapy = fc
  .tuple(
    oneOf(...treatments.filter(({ id }) => id !== "map")),
    oneOf<Therapy["status"]>("received", "progressed", "planned"),
  )
  .map(
    ([{ id, name }, status]): Therapy => ({
      id,
      name,
      status: status === "progressed" && !isSystemic(id, vocabulary) ? "received" : status,
    }),
  );

it("reads back as the facts that it was made of", () => {
  const person = fc.record({
    age: fc.option(fc.integer({ min: 1, max: 104 })),
    sex: oneOf("female" as const, "male" as const, null),
    performanceStatus: fc.option(fc.nat(4)),
  });
  const cancer = fc.record({
    name: oneOf("colon cancer", "lung adenocarcinoma", "gastric cancer", "melanoma", "pancreatic cancer"),
    stage: oneOf("0", "IA", "IIB", "IIIC"),
    tnm: oneOf(null, "cT3N1M0", "ypT1aN0", "pTisN0Mx"),
    metastases: oneOf<string[] | null>(
      null,
      [],
      ["liver"],
      ["bone", "brain", "lung"],
      ["peritoneum", "pleura", "adrenal"],
    ),
    biomarkers: fc.uniqueArray(fc.oneof(biomarker, measured), { selector: ({ name }) => name, maxLength: 8 }),
    therapies: fc.uniqueArray(therapy, { selector: ({ id }) => id, maxLength: 6 }),
    course: oneOf(null, "relapsed" as const, "in remission" as const),
  });
  const sorted = (therapies: Therapy[]) => therapies.toSorted((first, second) => first.id.localeCompare(second.id));
  fc.assert(
    fc.property(person, cancer, (who, disease) => {
      const facts = factsOf(textOf(disease, who));
      expect(facts).toMatchObject({ ...who, age: who.age && Math.min(who.age, 90), confirmed: true, tnm: disease.tnm });
      expect(facts).toMatchObject({
        stage: disease.metastases ? "IV" : disease.stage,
        metastatic: disease.metastases !== null,
      });
      expect(facts.cancer?.name).toBe(disease.name);
      expect(facts.biomarkers.map(biomarkerValue)).toEqual(disease.biomarkers.map(biomarkerValue));
      expect(sorted(facts.therapies)).toEqual(sorted(disease.therapies));
      expect(facts.recurrent).toBe(
        disease.course === "relapsed" || disease.therapies.some(({ status }) => status === "progressed"),
      );
    }),
    { seed: 12, numRuns: 200 },
  );
});
