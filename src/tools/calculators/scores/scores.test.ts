import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readChart } from "../../../cases/chart/read-chart.js";
import { readCase } from "../../../cases/read-case.js";
import type { CaseFacts } from "../../../domain/case/case-facts.js";
import type { Charted } from "../../../domain/case/chart.js";
import type { RedactedText } from "../../../domain/case/redacted-text.js";
import type { ToolInput } from "../../../domain/tools/tools.js";
import { loadVocabulary } from "../../../terminology/core-vocabulary.js";
import { bearingOn } from "../bearing.js";
import { calculate } from "../calculate.js";
import type { Calculator, Field, Value } from "../calculator.js";
import { inputsFrom, typedInputs } from "../inputs.js";
import { CHA2DS2_VASC } from "./cha2ds2-vasc.js";
import { CHARLSON } from "./charlson.js";
import { CHILD_PUGH } from "./child-pugh.js";
import { CURB_65 } from "./curb-65.js";
import { KHORANA } from "./khorana.js";
import { MASCC } from "./mascc.js";
import { PSI } from "./psi.js";

const SCORES = [CHILD_PUGH, MASCC, KHORANA, CHARLSON, CHA2DS2_VASC, CURB_65, PSI];
const vocabulary = loadVocabulary();

function charted(...texts: string[]): Charted {
  const turns = texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));
  const facts = turns.reduce<CaseFacts | null>((before, { text }) => readCase(text, before, vocabulary), null);
  return { facts: facts as CaseFacts, chart: readChart(turns, vocabulary) };
}

function fromCase(score: Calculator, ...texts: string[]) {
  const patient = charted(...texts);
  return calculate(score, inputsFrom(score, patient), patient).result;
}

/** Every yes-or-no field that `typed` leaves out is "no". */
function fromForm(score: Calculator, typed: Record<string, string>) {
  const noes = Object.entries(score.fields).flatMap(([name, { type }]) => (type === "yesNo" ? [[name, "no"]] : []));
  return calculate(score, typedInputs(score, { ...Object.fromEntries(noes), ...typed }), null).result;
}

const WELL = new Map<Calculator, Record<string, string>>([
  [CHILD_PUGH, { bilirubin: "1", albumin: "4", inr: "1", ascites: "none", encephalopathy: "none" }],
  [MASCC, { burden: "none", solidTumour: "yes", outpatient: "yes", age: "59" }],
  [KHORANA, { site: "other", platelets: "349", haemoglobin: "10", whiteCells: "11", bodyMassIndex: "34.9" }],
  [CHARLSON, { age: "49", liverDisease: "none", diabetes: "none", solidTumour: "none" }],
  [CHA2DS2_VASC, { age: "64", sex: "male" }],
  [CURB_65, { ureaNitrogen: "7 mmol/L", respiratoryRate: "29", systolic: "90", diastolic: "61", age: "64" }],
  [
    PSI,
    {
      ...{ age: "50", sex: "male", respiratoryRate: "29", systolic: "90", temperature: "35", heartRate: "124" },
      ...{ ph: "7.35", ureaNitrogen: "29", sodium: "130", glucose: "249", haematocrit: "30", oxygenPressure: "60" },
    },
  ],
]);

function at(score: Calculator, ...rows: [Record<string, string>, string][]) {
  return rows.map(([change, expected]) => ({ name: score.name, score, change, expected }));
}

it.each([
  ...at(
    CHILD_PUGH,
    [{ bilirubin: "33 µmol/L", albumin: "3.6", inr: "1.69" }, "5 points (class A)"],
    [{ bilirubin: "34 µmol/L" }, "6 points (class A)"],
    [{ albumin: "35 g/L", inr: "1.7" }, "7 points (class B)"],
    [{ bilirubin: "3", albumin: "28 g/L", inr: "2.3", ascites: "mild" }, "9 points (class B)"],
    [{ bilirubin: "3.1", albumin: "2.7", encephalopathy: "grade 1" }, "10 points (class C)"],
    [{ inr: "2.4", ascites: "moderate", encephalopathy: "grade 3" }, "11 points (class C)"],
    [{ ascites: "ungraded" }, "at least 6 points (not settled: class A to class B)"],
  ),
  ...at(
    MASCC,
    [{ fungalInfection: "yes" }, "26 points (low risk)"],
    [{ age: "60", dehydration: "yes" }, "21 points (low risk)"],
    [{ burden: "moderate", copd: "yes" }, "20 points (high risk)"],
    [{ solidTumour: "no", fungalInfection: "yes", outpatient: "no" }, "19 points (high risk)"],
    [{ hypotension: "yes" }, "21 points (high risk whatever the score, with hypotension or severe symptoms)"],
  ),
  ...at(
    KHORANA,
    [{}, "0 points (low risk)"],
    [{ haemoglobin: "9.9", growthFactor: "yes" }, "1 point (intermediate risk)"],
    [{ site: "lung", whiteCells: "11.1" }, "2 points (intermediate risk)"],
    [{ site: "pancreas", platelets: "350", bodyMassIndex: "35" }, "4 points (high risk)"],
  ),
  ...at(
    CHARLSON,
    [{}, "0 points"],
    [{ age: "50", dementia: "yes", hemiplegia: "yes" }, "4 points"],
    [{ age: "95", solidTumour: "metastatic", liverDisease: "moderate", aids: "yes" }, "19 points"],
  ),
  ...at(
    CHA2DS2_VASC,
    [{ sex: "female" }, "1 point (low risk)"],
    [{ age: "65" }, "1 point (intermediate risk)"],
    [{ age: "75", stroke: "yes", venousThrombosis: "yes" }, "4 points (high risk)"],
  ),
  ...at(
    CURB_65,
    [{}, "0 points (low risk)"],
    [{ systolic: "89", diastolic: "" }, "1 point (low risk)"],
    [{ systolic: "89", diastolic: "60", age: "65" }, "2 points (intermediate risk)"],
    [{ confusion: "yes", ureaNitrogen: "20", respiratoryRate: "30" }, "3 points (high risk)"],
  ),
  ...at(
    PSI,
    [{}, "50 points (class I)"],
    [{ ph: "" }, "at least 50 points (not settled: class I to class III)"],
    [{ cancer: "" }, "at least 50 points (not settled: class I to class III)"],
    [{ age: "80", sex: "female" }, "70 points (class II)"],
    [{ oxygenPressure: "59", oxygenSaturation: "89" }, "60 points (class II)"],
    [{ ph: "7.34", heartRate: "125" }, "90 points (class III)"],
    [{ cancer: "yes", respiratoryRate: "30", systolic: "89", glucose: "250" }, "130 points (class IV)"],
    [{ age: "70", temperature: "40", ureaNitrogen: "30", sodium: "129", haematocrit: "29" }, "135 points (class V)"],
  ),
])("$name with $change is $expected", ({ score, change, expected }) => {
  expect(fromForm(score, { ...WELL.get(score), ...change }).summary).toContain(`: ${expected}`);
});

function anyValue({ quantity, choices }: Field): fc.Arbitrary<Value> {
  if (quantity) return fc.double({ min: quantity.range[0], max: quantity.range[1], noNaN: true });
  return choices
    ? fc.constantFrom(...choices.filter((choice) => !["ungraded", "unstaged"].includes(choice)))
    : fc.boolean();
}

describe.each(SCORES)("$name with items left out", (score) => {
  const anyInputs = fc.tuple(
    ...Object.entries(score.fields).map(([name, field]) => {
      const isKept = field.need === "item" && !name.startsWith("oxygen") ? fc.boolean() : fc.constant(true);
      return fc.record({ name: fc.constant(name), value: anyValue(field), isKept });
    }),
  );
  const resultOf = (inputs: Pick<ToolInput, "name" | "value">[]) =>
    calculate(
      score,
      inputs.map(({ name, value }) => ({ name, value, label: name, unit: null })),
      null,
    ).result;

  const classIn = (summary: string) => /\((\w+ \w+)/.exec(summary)?.[1];

  it("never passes the whole score, and names no other class alone", () => {
    const property = fc.property(anyInputs, (inputs) => {
      const [whole, part] = [resultOf(inputs), resultOf(inputs.filter(({ isKept }) => isKept))];
      expect(whole.status).toBe("ok");
      expect(part.value ?? 0).toBeLessThanOrEqual(whole.value ?? -1);
      if (part.missing?.length === 0) expect(part.summary).toBe(whole.summary);
      if (part.status !== "partial") return;
      expect(part.summary).toContain("at least");
      if (!part.summary.includes("not settled")) expect(classIn(part.summary)).toBe(classIn(whole.summary));
    });
    fc.assert(property, { seed: 9, numRuns: 200 });
  });
});

it.each(["burden", "hypotension", "copd", "dehydration", "outpatient", "age"])(
  "MASCC is not low risk without %s",
  (name) => {
    const result = fromForm(MASCC, { ...WELL.get(MASCC), [name]: "" });
    expect(result).toMatchObject({ status: "partial", missing: [MASCC.fields[name]?.label] });
    expect(result.summary).not.toContain("low");
  },
);

describe("from a case", () => {
  const valuesOf = (score: Calculator, ...texts: string[]) =>
    Object.fromEntries(inputsFrom(score, charted(...texts)).map(({ name, value }) => [name, value]));

  it.each([
    [["Cirrhosis with mild ascites."], "mild"],
    [["Cirrhosis with ascites."], "ungraded"],
    [["Ascites, and the abdomen is markedly distended."], "moderate or severe"],
    [["No ascites or shifting dullness."], "none"],
    [["No tense ascites."], undefined],
    [["Negative fluid wave."], undefined],
    [["Cirrhosis with tense ascites.", "She has no ascites now."], "none"],
    [["Cirrhosis with tense ascites.", "Now only mild ascites."], "mild"],
  ])("reads the ascites of %j as %s", (texts, grade) => expect(valuesOf(CHILD_PUGH, ...texts).ascites).toBe(grade));

  it.each([
    ["70M with colon cancer and liver metastases.", { solidTumour: "metastatic" }],
    ["70M with stage II colon cancer.", { solidTumour: "localised" }],
    ["70M with colon cancer. No other comorbidities.", { solidTumour: "unstaged" }],
    ["70M with lymphoma and distant metastases. No other comorbidities.", { solidTumour: "none" }],
    ["70M with no history of gout, leukemia, and lymphoma.", { leukaemia: false, lymphoma: false }],
    ["70M with cirrhosis and ascites.", { liverDisease: "moderate or severe" }],
    ["70M with stage IV follicular lymphoma. No other comorbidities.", { solidTumour: "none", lymphoma: true }],
    ["70M with basal cell carcinoma. No other comorbidities.", { solidTumour: "none", dementia: false }],
    ["70M with T2DM. Oxaliplatin neuropathy. CKD stage 2.", { diabetes: "uncomplicated", kidneyDisease: false }],
  ])("counts for Charlson in %j", (text, values) => expect(valuesOf(CHARLSON, text)).toMatchObject(values));

  it.each([
    ["60F with pancreatic adenocarcinoma.", "pancreas"],
    ["60F with lung adenocarcinoma.", "lung"],
    ["60F with high-grade serous ovarian cancer.", "gynaecological"],
    ["60F with breast cancer and lung metastases.", "other"],
    ["60F with suspected gastric cancer.", undefined],
  ])("takes Khorana's site in %j as %s", (text, site) => expect(valuesOf(KHORANA, text).site).toBe(site));

  it.each([
    ["The fever began at home.", "MASCC risk index: 26 points (low risk)."],
    ["Can she be treated as an outpatient?", "MASCC risk index: at least 23 points (not settled"],
  ])("works out MASCC where the case ends with %j", (ending, summary) => {
    const text = "52F with breast cancer and febrile neutropenia. Mild symptoms, BP 118/70. No COPD, not dehydrated.";
    expect(fromCase(MASCC, `${text} ${ending}`).summary).toContain(summary);
  });

  it("asks for what is unmentioned or only suspected, and counts no relative", () => {
    const text = "76F with AF and HTN. No diabetes. Possible heart failure. Her mother had a stroke.";
    expect(fromCase(CHA2DS2_VASC, text)).toMatchObject({
      status: "partial",
      value: 4,
      missing: ["Heart failure", "Stroke, TIA or systemic embolism", "Vascular disease"],
    });
  });

  it.each([
    ["neutropenia", CURB_65, "70M, neutropenic, with pneumonia.", "70M with pneumonia, not neutropenic."],
    ["immunity", PSI, "70M with CLL and pneumonia.", "70M with pneumonia."],
    ["outside hospital", PSI, "70M with hospital-acquired pneumonia.", "70M admitted with pneumonia."],
    ["under 18", CURB_65, "12-year-old boy with pneumonia.", "18-year-old man with pneumonia."],
    ["atrial fibrillation", CHA2DS2_VASC, "70M with HTN.", "70M. PMH: AF, HTN."],
    ["active cancer", CHA2DS2_VASC, "70M with AF and lung cancer.", "70M with AF."],
    ["mechanical valve", CHA2DS2_VASC, "70M with AF and mitral stenosis.", "70M with AF and aortic stenosis."],
    ["in hospital", KHORANA, "70M inpatient with lung cancer.", "70M outpatient with lung cancer."],
    ["myeloma", KHORANA, "70M with multiple myeloma.", "70M with lymphoma."],
    ["brain tumours", KHORANA, "70M with glioblastoma.", "70M with lung cancer and brain metastases."],
    ["cirrhosis", CHILD_PUGH, "70M with HCC, no cirrhosis.", "70M with HCC and cirrhosis."],
    ["warfarin", CHILD_PUGH, "70M with cirrhosis, on warfarin.", "70M with cirrhosis, on metformin."],
    ["fever with neutropenia", MASCC, "70M with fever.", "70M with febrile neutropenia."],
    ["acute leukaemia", MASCC, "70M with AML and fever.", "70M with CLL and fever."],
  ])("cautions of %s", (words, score, outside, inside) => {
    expect(fromCase(score, outside).cautions?.join()).toContain(words);
    expect(fromCase(score, inside).cautions?.join()).not.toContain(words);
  });

  it.each([
    ["65M with HCC, bilirubin 1.4 mg/dL. First line?", ["child-pugh"]],
    ["65M with HCC, Child-Pugh A. First line?", []],
    ["65M with HCC, Child-Pugh class B7. First line?", []],
    ["65M with colon cancer, bilirubin 1.4 mg/dL. First line?", []],
    ["What is his Child-Pugh score?", ["child-pugh"]],
    ["55F with breast cancer, fever today, ANC 0.3.", ["mascc"]],
    ["55F with breast cancer, afebrile, ANC 0.3.", []],
    ["What do the MASCC/ESMO guidelines say on nausea?", []],
    ["70M with lung cancer and right lower lobe pneumonia.", ["curb-65", "psi"]],
    ["70M with lung cancer. He had pneumonia last year.", []],
    ["70M with AF and colon cancer. Does he need anticoagulation?", ["cha2ds2-vasc"]],
    ["70M with AF and stage III colon cancer. Adjuvant therapy?", []],
    ["What is her CHA₂DS₂-VASc?", ["cha2ds2-vasc"]],
    ["60F with pancreatic cancer. Does she need thromboprophylaxis?", ["khorana"]],
    ["What is her Charlson comorbidity index?", ["charlson"]],
    ["60F with colon cancer, Charlson comorbidity index 4. Adjuvant therapy?", []],
  ])("shows for %j: %j", (text, names) => {
    const shown = bearingOn(charted(text), [], vocabulary).filter((calculator) => SCORES.includes(calculator));
    expect(shown.map(({ name }) => name)).toEqual(names);
  });
});
