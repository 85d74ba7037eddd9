import { describe, expect, it } from "vitest";
import { vocabulary } from "../../../test/support/cases.js";
import {
  allergy,
  bundleOf,
  concept,
  condition,
  medicine,
  observation,
  PATIENT,
  procedure,
  status,
  variant,
} from "../../../test/support/fhir.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import { isBound } from "../chart/values.js";
import { readRecord } from "./read-record.js";

const now = Date.parse("2025-01-10T12:00:00Z");
const read = (...resources: object[]) => readRecord([bundleOf(PATIENT, ...resources)], vocabulary, { now });
const [lung, breast, colon] = ["snomed|254626006", "icd10|C50.911", "icd10|C18.7"].map((code, index) =>
  condition(code, { id: `c${index}` }),
) as [object, object, object];
const histology = (code: string) => ({
  extension: [{ url: "http://example.org/mcode-histology-morphology-behavior", valueCodeableConcept: concept(code) }],
});

describe("the cancer", () => {
  it.each<[string, object[], string | null]>([
    ["a code alone", [condition("icd10|C61")], "prostate-cancer"],
    ["a code over another display", [condition("snomed|363406005|Lung cancer")], "colon-cancer"],
    [
      "a display that narrows its code",
      [condition("icd10|C34.11|Non-small cell lung cancer")],
      "non-small-cell-lung-cancer",
    ],
    ["a generic code's display", [condition("snomed|363346000|Breast Cancer")], "breast-cancer"],
    [
      "an unknown code's display",
      [condition("local|9|Primary malignant neoplasm of pancreas (disorder)")],
      "pancreatic-cancer",
    ],
    [
      "a generic code and a site",
      [condition("snomed|363346000", { bodySite: [concept("snomed|39607008")], ...histology("icdo|8140/3") })],
      "lung-adenocarcinoma",
    ],
    [
      "a histology of another cancer",
      [condition("icd10|C16.9", histology("icdo|8936/3"))],
      "gastrointestinal-stromal-tumor",
    ],
    [
      "one cancer under several names",
      [condition("Suspected lung cancer"), condition("snomed|254637007"), condition("icd10|C34.90")],
      "non-small-cell-lung-cancer",
    ],
    [
      "the present one of two",
      [condition("icd10|C50.911", { clinicalStatus: status("resolved") }), lung],
      "lung-adenocarcinoma",
    ],
    [
      "the present one beside a history",
      [condition("icd10|Z85.3|Personal history of malignant neoplasm of breast"), colon],
      "colon-cancer",
    ],
    [
      "a primary beside its deposit",
      [condition("local|1|Secondary malignant neoplasm of liver"), colon],
      "colon-cancer",
    ],
    ["a primary named with its spread", [condition("Breast cancer with bone metastases")], "breast-cancer"],
    ["a primary metastatic to an organ", [condition("Colon cancer metastatic to liver")], "colon-cancer"],
    ["a metastatic primary", [condition("Metastatic colon cancer to liver")], "colon-cancer"],
    ["a deposit's origin", [condition("Metastasis from malignant tumor of prostate")], "prostate-cancer"],
    ["a cancer with a risk group", [condition("High-risk prostate cancer")], "prostate-cancer"],
    [
      "a cancer associated with a virus",
      [condition("Oropharyngeal cancer associated with HPV")],
      "oropharyngeal-cancer",
    ],
    [
      "a present one beside a past precursor",
      [condition("icd10|D05.10", { clinicalStatus: status("resolved") }), breast],
      "breast-cancer",
    ],
    [
      "no subtype that is only suspected",
      [condition("snomed|254632001", { verificationStatus: status("provisional") }), condition("icd10|C34.90")],
      "lung-cancer",
    ],
    ["a refuted one", [condition("icd10|C61", { verificationStatus: status("refuted") })], null],
    ["one entered in error", [condition("icd10|C61", { verificationStatus: status("entered-in-error") })], null],
    [
      "a relative's",
      [
        condition("Family history of breast cancer"),
        condition("icd10|Z80.0|Colon cancer"),
        condition("Breast cancer in mother"),
      ],
      null,
    ],
    ["a benign tumour", [condition("Benign neoplasm of colon"), condition("Actinic keratosis")], null],
    [
      "a screening",
      [condition("Screening for malignant neoplasm of colon"), condition("At high risk of breast cancer")],
      null,
    ],
    ["a complication", [condition("Anemia due to lung cancer")], null],
    ["a deposit alone", [condition("local|1|Secondary malignant neoplasm of lung")], null],
    ["two present ones", [lung, breast], null],
  ])("%s", (_, resources, id) => {
    expect(read(...resources).facts.cancer?.id ?? null).toBe(id);
  });

  it("is unconfirmed where it is provisional", () => {
    expect(read(condition("icd10|C61", { verificationStatus: status("provisional") })).facts.confirmed).toBe(false);
  });

  it("keeps each of two cancers' results apart, and tells of those that name neither", () => {
    const about = (id: string) => ({ focus: [{ reference: `urn:uuid:${id}` }] });
    const resources = [
      PATIENT,
      lung,
      breast,
      observation("loinc|21908-9", "ajcc|3A", "2024", about("c0")),
      observation("loinc|21908-9", "ajcc|1A", "2024-06", about("c1")),
      observation("loinc|16112-5", "Positive"),
    ];
    const { facts, notes, cancers } = readRecord(resources, vocabulary, { cancer: "lung-adenocarcinoma" });
    expect(cancers).toHaveLength(2);
    expect(facts).toMatchObject({ stage: "IIIA", biomarkers: [] });
    expect(notes).toEqual([
      expect.stringMatching(/also holds breast cancer/),
      expect.stringMatching(/which of the cancers/),
    ]);
  });
});

describe("the stage", () => {
  const group = (value: string, date?: string, more?: object) => observation("loinc|21908-9", value, date, more);
  const categories = (codes: string[], ...values: string[]) =>
    values.map((value, index) => observation(`loinc|${codes[index]}`, value));
  const [clinical, pathological] = [
    ["21905-5", "21906-3", "21907-1"],
    ["21899-0", "21900-6", "21901-4"],
  ] as [string[], string[]];
  it.each<[string, object[], object]>([
    ["the latest", [group("ajcc|3B", "2024-03-01"), group("ajcc|2A", "2023")], { stage: "IIIB" }],
    [
      "the latest across time zones",
      [group("ajcc|2B", "2024-03-01T23:00:00-08:00"), group("ajcc|2A", "2024-03-02T09:00:00+09:00")],
      { stage: "IIB" },
    ],
    [
      "none entered in error",
      [group("ajcc|2A", "2023"), group("ajcc|4", "2024", { status: "entered-in-error" })],
      { stage: "IIA", metastatic: false },
    ],
    ["pathology on the same day", [observation("loinc|21902-2", "Stage IIIA"), group("ajcc|2B")], { stage: "IIIA" }],
    [
      "SNOMED's AJCC values",
      [observation("snomed|399537006", "snomed|1|American Joint Committee on Cancer stage IVA (qualifier value)")],
      { stage: "IVA", metastatic: true },
    ],
    ["SNOMED's short values", [group("snomed|1|IIIA (AJCC)")], { stage: "IIIA" }],
    [
      "clinical categories",
      categories(clinical, "ajcc|cT2a", "snomed|1|American Joint Committee on Cancer cN1", "snomed|30893008"),
      { tnm: "cT2aN1M0", stage: "IIB", stageStated: false },
    ],
    [
      "pathological categories with a clinical M",
      [...categories(clinical, "cT1", "cN0", "cM0"), ...categories(pathological, "pT3", "pN2")],
      { tnm: "pT3N2M0" },
    ],
    ["M1 alone", [observation("loinc|21907-1", "ajcc|cM1b")], { stage: "IV", metastatic: true }],
    [
      "a later deposit",
      [group("ajcc|2A"), ...categories(clinical, "cT2b", "cN0", "cM0"), condition("snomed|94225005")],
      { stage: "IV", qualifiers: expect.arrayContaining(["brain-metastases"]) },
    ],
    [
      "a deposit's body site",
      [condition("snomed|128462008", { bodySite: [concept("snomed|10200004")] })],
      { qualifiers: expect.arrayContaining(["liver-metastases"]) },
    ],
    ["no spread from nodes", [group("ajcc|3A"), condition("icd10|C77.1")], { stage: "IIIA", metastatic: false }],
    [
      "no spread from a refuted or suspected deposit",
      [
        condition("icd10|C78.7", { verificationStatus: status("refuted") }),
        condition("icd10|C79.51", { verificationStatus: status("unconfirmed") }),
      ],
      { metastatic: false },
    ],
    ["not the kidney's", [observation("CKD stage", "Stage 4")], { stage: null }],
  ])("%s", (_, resources, facts) => {
    expect(read(lung, ...resources).facts).toMatchObject(facts);
  });
});

describe("markers", () => {
  const [egfr, absent] = ["hgnc|HGNC:3236", "loinc|LA9634-2"];
  it.each<[string, object[], string[]]>([
    ["a protein change", [lung, variant(egfr, ["hgvs|NP_005219.2:p.(Leu858Arg)"])], ["EGFR positive L858R"]],
    ["a deletion by its exon", [lung, variant(egfr, ["hgvs|p.E746_A750del"])], ["EGFR positive exon 19 deletion"]],
    [
      "an insertion by its exon",
      [lung, variant(egfr, ["hgvs|p.Ala767_Val769dup"])],
      ["EGFR positive exon 20 insertion"],
    ],
    ["no protein change in a coding one", [lung, variant("KRAS", ["hgvs|c.G34T"])], ["KRAS positive"]],
    [
      "an absent variant beside a present one",
      [lung, variant(egfr, ["L858R"]), variant(egfr, ["T790M"], absent, "2024-09")],
      ["EGFR positive L858R"],
    ],
    [
      "an acquired variant",
      [lung, variant(egfr, ["L858R"]), variant(egfr, ["T790M"], undefined, "2024-09")],
      ["EGFR positive L858R", "EGFR positive T790M"],
    ],
    [
      "an absent change of the DNA",
      [lung, variant(egfr, ["L858R"]), variant(egfr, ["hgvs|c.2369C>T"], absent, "2024-09")],
      ["EGFR positive L858R"],
    ],
    ["an absent gene", [lung, variant("hgnc|427", [], absent)], ["ALK negative"]],
    ["no uncertain variant", [lung, variant("BRCA2", ["p.Lys3326Ter", "loinc|LA26333-7"])], []],
    [
      "no ERBB2 mutation as a status",
      [breast, observation("loinc|48676-1", "Negative"), variant("hgnc|3430", ["p.Leu755Ser"], undefined, "2024-09")],
      ["HER2 negative"],
    ],
    [
      "the latest receptor",
      [
        breast,
        observation("loinc|16112-5", "snomed|260385009", "2024-08"),
        observation("loinc|85337-4", "loinc|LA6576-8", "2020"),
      ],
      ["ER negative"],
    ],
    [
      "a receptor's share",
      [breast, observation("loinc|14228-1", [90, "%"]), observation("Progesterone receptor", [0, "%"])],
      ["ER positive", "PR negative"],
    ],
    [
      "an equivocal stain and its reflex test",
      [breast, observation("loinc|85319-2", "2+"), observation("loinc|85318-4", "Not amplified", "2024-05-12")],
      ["HER2 negative low"],
    ],
    [
      "an amplified ratio",
      [breast, observation("loinc|85319-2", "Equivocal"), observation("loinc|49683-6", [3.1, "1"])],
      ["HER2 positive"],
    ],
    [
      "a test of one variant",
      [colon, observation("local|4|BRAF gene p.Val600Glu [Presence] in Tissue", "Detected")],
      ["BRAF positive V600E"],
    ],
    [
      "a test whose value is the variant",
      [colon, observation("KRAS gene mutations found", "p.Gly12Asp")],
      ["KRAS positive G12D"],
    ],
    ["stability", [colon, observation("loinc|81695-9", "loinc|LA14122-8")], ["MSI-H negative"]],
    ["instability", [colon, observation("Microsatellite instability", "MSI-H")], ["MSI-H positive"]],
    ["PD-L1's score", [lung, observation("PD-L1 by clone 22C3", [60, "%"])], ["PD-L1 positive 60%"]],
    ["a burden", [lung, observation("loinc|94076-7", [14, "1/1000000{Base}"])], ["TMB-H positive"]],
    [
      "not the kidney's eGFR, nor the heart's PR",
      [lung, observation("EGFR", [58, "mL/min"]), observation("PR interval", [160, "ms"])],
      [],
    ],
    [
      "no variant that another observation calls uncertain",
      [
        lung,
        { ...variant("BRCA2", []), id: "v" },
        observation("Diagnostic implication", "loinc|LA26333-7", "2024", {
          derivedFrom: [{ reference: "Observation/v" }],
        }),
      ],
      [],
    ],
    [
      "no stain as a mutation",
      [lung, observation("Epidermal growth factor receptor Ag [Presence] in Tissue", "Positive")],
      [],
    ],
    ["no bare sign for mismatch repair", [colon, observation("Mismatch repair proteins", "Negative")], []],
    ["deficient mismatch repair", [colon, observation("Mismatch repair proteins", "Deficient")], ["MSI-H positive"]],
    ["a display's marker", [condition("HER2-positive carcinoma of breast")], ["HER2 positive"]],
  ])("%s", (_, resources, markers) => {
    expect(read(...resources).facts.biomarkers.map(biomarkerValue)).toEqual(markers);
  });
});

describe("performance status", () => {
  it.each<[object[], number | null]>([
    [[observation("loinc|89247-1", 2, "2024-06"), observation("loinc|89247-1", 0, "2024-01")], 2],
    [[observation("loinc|89247-1", "loinc|LA9623-5")], 1],
    [[observation("loinc|89247-1", 0, "2023"), observation("loinc|89243-0", 60)], 2],
    [[observation("loinc|89247-1", 1), observation("loinc|89243-0", 100)], 1],
    [[observation("loinc|89247-1", 9)], null],
  ])("case %#", (resources, score) => {
    expect(read(lung, ...resources).facts.performanceStatus).toBe(score);
  });
});

describe("therapies", () => {
  const worse = observation("loinc|97509-4", "snomed|271299001", "2024-11-01");
  const diagnosed = condition("icd10|C18.7", { id: "colon", onsetDateTime: "2024-02-01" });
  it.each<[string, object[], string[], boolean]>([
    ["a finished course", [medicine("rxnorm|32592", "completed")], ["oxaliplatin received"], true],
    [
      "a cancelled or draft order",
      [medicine("rxnorm|32592", "cancelled"), medicine("rxnorm|194000", "draft")],
      ["capecitabine planned"],
      false,
    ],
    [
      "a drug stopped for progression",
      [medicine("rxnorm|32592", "stopped", "2024-05", { statusReason: concept("Disease progression") })],
      ["oxaliplatin progressed"],
      true,
    ],
    [
      "a drug stopped for its harm",
      [medicine("rxnorm|32592", "stopped", "2024-05", { statusReason: concept("Progression of neuropathy") })],
      ["oxaliplatin received"],
      true,
    ],
    ["a supportive drug", [medicine("rxnorm|26225"), medicine("rxnorm|3264")], [], false],
    ["a cream", [medicine("Fluorouracil 50 MG/ML Topical Cream")], [], false],
    [
      "a drug for arthritis",
      [medicine("rxnorm|6851", "active", "2024-05", { reasonCode: [concept("Rheumatoid arthritis")] })],
      [],
      false,
    ],
    ["a drug of years before", [medicine("rxnorm|6851", "completed", "2015")], [], false],
    [
      "progression, then another drug",
      [medicine("rxnorm|32592", "stopped"), worse, medicine("rxnorm|51499", "active", "2024-11-20")],
      ["oxaliplatin progressed", "irinotecan received"],
      true,
    ],
    ["an abandoned operation", [procedure("snomed|23968004", { status: "stopped" })], [], false],
    ["the organ's operation", [procedure("snomed|23968004")], ["colectomy received"], false],
    [
      "another organ's, and one not done",
      [procedure("Laparoscopic cholecystectomy"), procedure("snomed|23968004", { status: "not-done" })],
      [],
      false,
    ],
    [
      "an operation with this cancer as its reason",
      [procedure("Hepatectomy", { reasonReference: [{ reference: "Condition/colon" }] })],
      ["hepatectomy received"],
      false,
    ],
  ])("%s", (_, resources, therapies, priorTherapy) => {
    const { facts } = read(diagnosed, ...resources);
    expect(facts.therapies.map(({ id, status }) => `${id} ${status}`)).toEqual(therapies);
    expect(facts.priorTherapy).toBe(priorTherapy);
  });
});

describe("the chart", () => {
  const warfarin = "rxnorm|11289";
  const statement = (state: string, more: object) =>
    medicine(warfarin, state, "", { resourceType: "MedicationStatement", ...more });
  const byReference = (reference: string, more = {}) =>
    medicine("", "active", "2024", { medicationCodeableConcept: null, medicationReference: { reference }, ...more });
  const product = {
    resourceType: "Medication",
    id: "m",
    code: concept("rxnorm|855332|Warfarin Sodium 5 MG Oral Tablet"),
  };
  const twice = {
    timing: { repeat: { frequency: 2, period: 1, periodUnit: "d" } },
    doseAndRate: [{ doseQuantity: { value: 30, code: "mg" } }],
  };
  it.each<[string, object[], string[]]>([
    ["a contained product", [byReference("#m", { contained: [product] })], ["taking warfarin 5 MG"]],
    ["a referenced product", [byReference("https://ehr.example/fhir/Medication/m"), product], ["taking warfarin 5 MG"]],
    ["an injection into a muscle", [medicine("leuprolide 22.5 mg IM injection")], ["taking leuprolide 22.5 mg IM"]],
    ["an injection without a route", [medicine("morphine 10 mg injection")], ["taking morphine 10 mg injected"]],
    ["a product that names its class", [medicine("DOCEtaxel 140 mg chemo IVPB")], ["taking docetaxel 140 mg"]],
    [
      "a class beside another's drug",
      [medicine("warfarin and an NSAID")],
      ["taking warfarin", "taking nonsteroidal anti-inflammatory drug"],
    ],
    ["a later stop", [medicine(warfarin, "stopped", "2024-08"), medicine(warfarin)], ["stopped warfarin"]],
    ["a later start", [medicine(warfarin, "stopped"), medicine(warfarin, "active", "2024-08")], ["taking warfarin"]],
    [
      "a one-off beside an open order",
      [medicine(warfarin), medicine(warfarin, "completed", "2024-08")],
      ["taking warfarin"],
    ],
    [
      "a period that has ended",
      [statement("active", { effectivePeriod: { start: "2024-01", end: "2024-12" } })],
      ["stopped warfarin"],
    ],
    [
      "a period that ends this month",
      [statement("active", { effectivePeriod: { start: "2024-01", end: "2025-01" } })],
      ["taking warfarin"],
    ],
    ["an order not to give it", [medicine(warfarin, "active", "2024", { doNotPerform: true })], []],
    [
      "a dose and its timing",
      [medicine("rxnorm|7052", "active", "2024", { dosageInstruction: [twice] })],
      ["taking morphine 30 mg 2 times a day"],
    ],
    [
      "a dose in words, without the rest",
      [
        medicine("Oxycodone 5 MG Oral Tablet", "active", "2024", {
          dosageInstruction: [{ text: "Take 2 tablets every 6 hours as needed, says Dr Okafor" }],
        }),
      ],
      ["taking oxycodone 5 MG 2 tablets every 6 hours as needed"],
    ],
    [
      "a combination with an unknown part",
      [medicine("lisinopril 10 MG / Zorbatrex 5 MG Oral Tablet")],
      ["taking lisinopril", "taking Zorbatrex"],
    ],
    ["a code that says nothing", [medicine("rxnorm|999999999")], ["taking a medicine with an unknown code"]],
  ])("medicines: %s", (_, resources, medicines) => {
    expect(read(...resources).chart.medicines.map(({ status, words }) => `${status} ${words}`)).toEqual(medicines);
  });

  it.each<[object, string[]]>([
    [allergy("rxnorm|40048"), ["carboplatin"]],
    [allergy("Allergy to amoxicillin"), ["amoxicillin"]],
    [allergy("Drug allergy", { reaction: [{ substance: concept("rxnorm|56946") }] }), ["paclitaxel"]],
    [allergy("rxnorm|40048", { verificationStatus: status("refuted") }), []],
    [allergy("rxnorm|40048", { clinicalStatus: status("resolved") }), []],
    [allergy("snomed|716186003"), []],
    [allergy("Kiwi", { category: ["food"] }), []],
  ])("allergies: case %#", (resource, names) => {
    expect(read(resource).chart.allergies.map(({ name }) => name)).toEqual(names);
  });

  it.each<[object[], string[]]>([
    [[observation("loinc|79719-1", "loinc|LA9657-3")], ["DPYD poor"]],
    [[observation("UGT1A1 genotype", "*1/*28")], ["UGT1A1 intermediate"]],
    [[observation("DPYD activity score", [1.5, "1"])], ["DPYD intermediate"]],
    [
      [
        variant("hgnc|3012", ["hgvs|c.1905+1G>A", "loinc|LA6706-1"]),
        variant("hgnc|3012", ["hgvs|c.2846A>T"], "loinc|LA9634-2"),
      ],
      ["DPYD intermediate"],
    ],
    [[variant("hgnc|3012", ["hgvs|c.1905+1G>A", "loinc|LA6705-3"])], ["DPYD poor"]],
    [
      [
        observation("loinc|84413-4", "*3A/*3A", "2024", {
          component: [{ code: concept("loinc|48018-6"), valueCodeableConcept: concept("TPMT") }],
        }),
      ],
      ["TPMT poor"],
    ],
    [[observation("loinc|45284-7", "Not detected")], ["DPYD normal"]],
  ])("genotypes: case %#", (resources, genotypes) => {
    const { chart, facts } = read(colon, ...resources);
    expect(chart.genotypes.map(({ gene, phenotype }) => `${gene} ${phenotype}`)).toEqual(genotypes);
    expect(facts.biomarkers).toEqual([]);
  });

  const pressure = [{ code: concept("loinc|8480-6"), valueQuantity: { value: 88, code: "mm[Hg]" } }];
  it.each<[object[], object]>([
    [
      [observation("loinc|14682-9", [176.8, "umol/L"]), observation("loinc|2160-0", [0.9, "mg/dL"], "2020")],
      { creatinine: 2 },
    ],
    [
      [observation("loinc|29463-7", [154, "[lb_av]"]), observation("loinc|8302-2", [1.7, "m"])],
      { weight: 69.8532, height: 170 },
    ],
    [
      [observation("loinc|751-8", [500, "/uL", "<"]), observation("loinc|777-3", [88, "10*9/L"])],
      { neutrophils: 0.49, platelets: 88 },
    ],
    [
      [observation("loinc|98979-8", [38, "mL/min/{1.73_m2}"]), observation("loinc|6301-6", [2.6, "{INR}"])],
      { egfr: 38, inr: 2.6 },
    ],
    [
      [observation("loinc|8310-5", [101.3, "[degF]"]), observation("loinc|1742-6", [95, "[IU]/L"])],
      { temperature: 38.5, alt: 95 },
    ],
    [[observation("loinc|85354-9", undefined, "2024", { component: pressure })], { systolic: 88 }],
    [
      [
        observation("local|7|Bilirubin.total [Mass/volume] in Serum or Plasma", [2.7, "mg/dL"]),
        observation("Neutrophils", [40, "%"]),
      ],
      { bilirubin: 2.7, neutrophilShare: 40 },
    ],
    [
      [
        observation("Creatinine [Mass/volume] in Urine", [9, "mg/dL"]),
        observation("Hemoglobin A1c", [7, "%"]),
        observation("Bilirubin.direct", [1, "mg/dL"]),
      ],
      {},
    ],
    [[observation("loinc|2160-0", [0.9, "mg/dL"], "2020"), observation("loinc|2160-0", [240, "furlongs"])], {}],
  ])("values: case %#", (resources, values) => {
    const found = Object.entries(read(...resources).chart.values).map(([name, { value }]) => [name, value]);
    expect(Object.fromEntries(found)).toEqual(values);
  });

  it("keeps a bound from the formulas, gives each value's age, and takes only a fresh one as acute", () => {
    const { chart, acute } = read(
      observation("loinc|98979-8", [60, "mL/min/{1.73_m2}", ">"]),
      observation("loinc|8310-5", [39, "Cel"], "2025-01-09"),
    );
    expect(Object.values(chart.values).map((value) => [value.words, isBound(value)])).toEqual([
      ["eGFR (8 months ago) >60 mL/min/1.73 m²", true],
      ["Temperature 39 °C", false],
    ]);
    expect(acute).toEqual(["temperature"]);
  });

  it("takes other diseases, and no symptom of long ago", () => {
    const { conditions } = read(lung, condition("icd10|I48.91"), condition("Fever", { onsetDateTime: "2019" })).chart;
    expect(Object.keys(conditions)).toEqual(["atrial-fibrillation"]);
  });
});

it.each<[object, RegExp]>([
  [{ resourceType: "Observation", code: 7 }, /Observation with a malformed "code"/],
  [{ id: "no-type" }, /malformed entry/],
  [condition("local|77"), /condition with an unknown code/],
  [observation("loinc|21908-9", "snomed|1"), /stage .* could not be read/],
  [observation("loinc|48676-1", "see report"), /HER2 whose value could not be read/],
  [variant("ZZZ9", ["p.Val6Glu"]), /gene that the vocabulary lacks/],
  [observation("loinc|2160-0", [240, "mg/dL"]), /Creatinine, whose latest value/],
  [medicine("rxnorm|11289", "active", "2024", { modifierExtension: [{ url: "x" }] }), /modifier extension/],
  [observation("loinc|21908-9", "ajcc|3A", "01/02/2024"), /date is not written as YYYY-MM-DD/],
  [allergy("local|5"), /allergy has an unknown code/],
  [{ resourceType: "Bundle", link: [{ relation: "next" }] }, /one page of a longer result/],
])("tells what it skipped: case %#", (resource, note) => {
  expect(read(lung, resource).notes).toEqual([expect.stringMatching(note)]);
});
