import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readChart } from "../../cases/chart/read-chart.js";
import { readCase } from "../../cases/read-case.js";
import type { Charted } from "../../domain/case/chart.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { readOrganFunction } from "../medicines/organ-function.js";
import { bearingOn } from "./bearing.js";
import { calculate } from "./calculate.js";
import type { Calculator } from "./calculator.js";
import { CALCULATORS } from "./catalogue.js";
import { fieldsOf, inputsFrom, typedInputs } from "./inputs.js";

const vocabulary = loadVocabulary();
const named = (name: string) => CALCULATORS.find((calculator) => calculator.name === name) as Calculator;
const typed = (name: string, values: Record<string, string>) =>
  calculate(named(name), typedInputs(named(name), values), null);

function patientOf(...texts: string[]): Charted {
  const turns = texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));
  const facts = turns.reduce<Charted["facts"] | null>((earlier, { text }) => readCase(text, earlier, vocabulary), null);
  return { facts: facts as Charted["facts"], chart: readChart(turns, vocabulary) };
}

function fromCase(name: string, ...texts: string[]) {
  const patient = patientOf(...texts);
  return calculate(named(name), inputsFrom(named(name), patient), patient);
}

describe("a formula", () => {
  it.each([
    ["bsa", "180 cm, 80 kg", "2 m²."],
    ["ideal-weight", "60M, 5'10\"", "73 kg."],
    ["adjusted-weight", "60M, 5'10\", 123 kg", "93 kg."],
    ["cockcroft-gault", "68M, 80 kg, Cr 1.0", "80 mL/min (by actual weight, 80 kg)."],
    ["cockcroft-gault", "68F, 80 kg, Cr 88.4 umol/L", "68 mL/min (by actual weight, 80 kg)."],
    ["cockcroft-gault", "68M, 5'10\", 55 kg, Cr 1.0", "55 mL/min (by actual weight, 55 kg)."],
    ["cockcroft-gault", "68M, 5'10\", 77 kg, Cr 1.0", "73 mL/min (by ideal weight, 73 kg)."],
    ["cockcroft-gault", "68M, 5'10\", 123 kg, Cr 1.0", "93 mL/min (by adjusted weight, 93 kg)."],
    ["ckd-epi", "50M, Cr 0.9", "104 mL/min/1.73 m²."],
    ["ckd-epi", "50F, Cr 1.4", "45.8 mL/min/1.73 m²."],
    ["calvert", "CrCl 60, AUC 5", "425 mg (AUC 5; GFR 60 mL/min as given)."],
    ["calvert", "CrCl 160, AUC 6", "900 mg (AUC 6; GFR 160 mL/min as given, capped at 125)."],
    [
      "calvert",
      "68M, 80 kg, Cr 1.0, AUC 5",
      "525 mg (AUC 5; GFR 80 mL/min from Cockcroft-Gault by actual weight, 80 kg).",
    ],
    ["anc", "WBC 2.0, 20% segs, 4% bands", "0.48 10⁹/L (480/µL, grade 4 neutropenia)."],
    ["anc", "WBC 3,000, neutrophils 50%", "1.5 10⁹/L (1500/µL, without bands)."],
    ["corrected-calcium", "Ca 10.4, albumin 20 g/L", "12 mg/dL (2.99 mmol/L)."],
    ["qtc", "QT 400 ms at 75 bpm", "431 ms (Bazett 447 ms)."],
  ])("%s of %j is %s", (name, text, answer) => {
    expect(fromCase(name, text).result).toMatchObject({ status: "ok", summary: `${named(name).title}: ${answer}` });
  });

  it.each([
    ["bsa", "80 kg", ["Height"]],
    ["cockcroft-gault", "68M, weight 154, Cr 1.0", ["Weight"]],
    ["ckd-epi", "50M. Cr 0.9. Had surgery. Cr 2.4.", ["Creatinine (the current one, since the case gives several)"]],
    ["calvert", "CrCl 60", ["Target AUC"]],
    ["calvert", "68M, CrCl >60, AUC 5", ["GFR or clearance (or, to estimate it: weight, creatinine)"]],
    ["calvert", "68M, 80 kg, eGFR 60, AUC 5", ["GFR or clearance (or, to estimate it: creatinine)"]],
    ["anc", "WBC 2, neutrophils 90%, bands 20%", ["Shares of neutrophils and bands that add up to 100% at most"]],
  ])("%s of %j asks for %j", (name, text, missing) => {
    const { result, rating } = fromCase(name, text);
    expect(result).toMatchObject({ status: "needs_input", value: null, missing });
    expect(rating.confidence).toBe(0);
  });

  it("doses carboplatin on a new creatinine, and not on the clearance before it", () => {
    expect(fromCase("calvert", "68M, 80 kg, CrCl 80, AUC 5", "Cr now 2.0").result.value).toBe(325);
  });

  it.each([
    ["cockcroft-gault", "12-year-old boy, 40 kg, Cr 0.8", /adults/],
    ["ckd-epi", "68M on haemodialysis, Cr 6.1", /dialysis/],
    ["ckd-epi", "68M with AKI, Cr 3.1", /steady/],
    ["ideal-weight", "68F, height 145 cm", /152 cm/],
    ["adjusted-weight", "60M, 5'10\", 60 kg", /above their ideal/],
    ["qtc", "In atrial fibrillation, QT 400, HR 90", /regular rhythm/],
  ])("%s says that %j is outside its population", (name, text, caution) => {
    const { result, rating } = fromCase(name, text);
    expect(result.cautions?.[0]).toMatch(caution);
    expect(rating.fit).toBeLessThan(0.5);
  });

  it("shows where each input was read, and is less sure of an old one", () => {
    const [now, old] = [fromCase("ckd-epi", "50M", "Cr 0.9"), fromCase("ckd-epi", "50M, Cr 0.9 last year")];
    expect(now.result.inputs?.at(-1)).toMatchObject({ value: 0.9, unit: "mg/dL", words: "Cr 0.9", turn: 2 });
    expect(old.result.cautions).toEqual(["Creatinine is given only as an earlier value."]);
    expect(old.rating.confidence).toBeLessThan(now.rating.confidence);
  });

  it("gives no value from an input outside its range", () => {
    const { result } = typed("ckd-epi", { age: "50", sex: "m", creatinine: "88" });
    expect(result).toMatchObject({ status: "out_of_range", value: null, summary: expect.stringContaining("88 mg/dL") });
  });

  it("never doses carboplatin above the cap", () => {
    const values = fc.record({
      targetAuc: fc.integer({ min: 1, max: 8 }),
      age: fc.nat(120),
      weight: fc.integer({ min: 1, max: 400 }),
      creatinine: fc.constantFrom(0.1, 0.5, 2, 29),
    });
    const property = fc.property(values, (numbers) => {
      const texts = Object.fromEntries(Object.entries(numbers).map(([name, number]) => [name, String(number)]));
      const dose = typed("calvert", { ...texts, sex: "male" }).result.value ?? 0;
      return dose >= numbers.targetAuc * 25 && dose <= numbers.targetAuc * 150;
    });
    fc.assert(property, { seed: 9 });
  });
});

describe("a formula over a thread", () => {
  const resultOf = (name: string, patient: Charted) =>
    calculate(named(name), inputsFrom(named(name), patient), patient).result;

  it("does not ask for an input that it does not use", () => {
    const patient = patientOf("70F, CrCl 45, wt 70 kg, wt 82 kg, carboplatin AUC 5 dose?");
    expect(resultOf("calvert", patient)).toMatchObject({ status: "ok", value: 350 });
  });

  it("asks again for a value that has changed", () => {
    const patient = patientOf("58M 80kg 178cm Cr 1.1", "creatinine has doubled");
    expect(resultOf("cockcroft-gault", patient)).toMatchObject({ status: "needs_input", missing: ["Creatinine"] });
  });

  it.each([
    ["CrCl 80", "kidneys worse", undefined],
    ["CrCl 25", "kidneys worse", 25],
    ["CrCl 80", "now in AKI, anuric", 0],
  ])("leaves the medicine check, after %j and %j, a clearance of %s", (first, later, clearance) => {
    expect(readOrganFunction(patientOf(first, later)).clearance?.value).toBe(clearance);
  });
});

describe("typed inputs", () => {
  const calvert = named("calvert");

  it.each([
    ["weight", "154 lb", 69.8532],
    ["WEIGHT", " 70KG ", 70],
    ["height", "5'7\"", 170.18],
    ["height", "5’ 7”", 170.18],
    ["height", "67 in", 170.18],
    ["height", "1,7 m", 170],
    ["creatinine", "88.4 umol/L", 1],
    ["Creatinine", "1,2", 1.2],
    ["sex", "F", "female"],
    ["age", "67 years", 67],
    ["target-auc", "5", 5],
    ["GFR or clearance", "60 ml/min", 60],
    ["creatinineClearance", "45", 45],
  ])("take %s as %j", (name, text, value) => {
    expect(typedInputs(calvert, { [name]: text, ...(name !== "age" && { age: "" }) })).toMatchObject([{ value }]);
  });

  it.each([
    [{ weight: "70 cm" }, /^weight must be one number.*kg, lb/],
    [{ weight: "-70" }, /^weight must be one number/],
    [{ creatinine: "1.2-1.4" }, /^creatinine must be one number/],
    [{ sex: "x" }, /^sex must be one of: female, male/],
    [{ wieght: "70" }, /no field "wieght". Its fields are targetAuc/],
    [{ age: "60", AGE: "61" }, /^age is given twice/],
  ])("refuse %j", (values, message) => {
    const refusal = expect.objectContaining({ code: "invalid_argument", message: expect.stringMatching(message) });
    expect(() => typedInputs(calvert, values)).toThrow(refusal);
  });

  it.each([
    ["anc", "whiteCells", "800", "/µL"],
    ["anc", "whiteCells", "300", "/µL"],
    ["corrected-calcium", "calcium", "3.1", "mmol/L"],
  ])("of %s need a unit for %s %s", (calculator, name, number, unit) => {
    expect(() => typedInputs(named(calculator), { [name]: number })).toThrow(`${name} needs its unit`);
    expect(typedInputs(named(calculator), { [name]: `${number} ${unit}` })).toHaveLength(1);
  });

  it("take every unit and choice that a form offers", () => {
    for (const calculator of CALCULATORS) {
      for (const { name, units = [], choices = [] } of fieldsOf(calculator)) {
        for (const text of [...units.map((unit) => `5 ${unit}`), ...choices]) {
          expect(typedInputs(calculator, { [name]: text }), `${name}: ${text}`).toHaveLength(1);
        }
      }
    }
  });
});

describe("what bears on a case", () => {
  it.each<[string, string[], string[]]>([
    ["62F, stage III ovarian cancer. First line?", ["carboplatin", "paclitaxel"], []],
    [
      "62F, EGFR-mutated lung cancer, normal renal function. What is the EGFR inhibitor of choice?",
      ["osimertinib"],
      [],
    ],
    ["Does cisplatin harm kidney function?", [], []],
    ["What is the dose of carboplatin in ovarian cancer?", [], []],
    ["62F, bladder cancer, CrCl 45. Which regimen?", ["pembrolizumab"], []],
    ["62F, ovarian cancer. What dose of carboplatin?", [], ["bsa", "calvert"]],
    ["62F, ovarian cancer, 60 kg, Cr 1.0. First line?", ["carboplatin"], ["bsa", "cockcroft-gault", "calvert"]],
    ["62F, colon cancer, 160 cm, 60 kg. Adjuvant?", ["folfox"], ["bsa"]],
    ["62F, colon cancer, 160 cm, 60 kg, Cr 1.0. Surgery?", [], []],
    ["62F, Cr 1.4. How is her kidney function?", [], ["cockcroft-gault", "ckd-epi"]],
    ["62F, Cr 1.4. eGFR?", [], ["ckd-epi"]],
    ["62F, Ca 10.2, albumin 2.4. What next?", [], ["corrected-calcium"]],
    ["62F, Ca 9.2, albumin 3.9. What next?", [], []],
    ["62F, WBC 1.2 with 30% neutrophils. ANC?", [], ["anc"]],
    ["62F, QT 440, HR 80. Can she start ribociclib?", [], ["qtc"]],
    ["What is her ideal and adjusted body weight?", [], ["ideal-weight", "adjusted-weight"]],
  ])("%j with %j: %j", (text, drugs, names) => {
    expect(bearingOn(patientOf(text), drugs, vocabulary).map(({ name }) => name)).toEqual(names);
  });
});
