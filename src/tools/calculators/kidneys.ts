import { words } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import { askedForValue, asksForDose, gives, isAboutPatient } from "./asking.js";
import { dosingWeight } from "./body-size.js";
import { defineCalculator, type Occasion, type Values } from "./calculator.js";
import { AGE, measured, optional, SEX } from "./fields.js";
import { childCaution, everHad, present } from "./scores/history.js";

const KIDNEY_FUNCTION = askedForValue("(?:kidney|renal) function|kidneys|funcion renal|肾功能(?!正常)");
const RENAL_DOSE = words("renal(?:ly)? (?:dos|adjust)\\w{1,5}");
/** "EGFR" and "egfr" are the gene, unless a creatinine comes with them. */
const FILTRATION_RATE = /eGFR(?![ :=]{0,2}(?:is |of |was )?[<>~]?\d)/;
const ASKS_FOR_EGFR = words("(?:what(?:'s| is)|calculate|estimate) (?:her|his|the) egfr(?= ?(?:[?.]|$))");

/** Under this, a creatinine often reflects little muscle (Gynecologic Oncology Group's floor for carboplatin). */
const LOW_CREATININE = 0.7;

export const CLEARANCE_FIELDS = {
  age: AGE,
  sex: SEX,
  weight: measured("weight"),
  creatinine: measured("creatinine"),
  height: { ...optional(measured("height")), hint: "With it, the weight is chosen by body mass index" },
};

export function clearanceOf({ age, sex, weight, creatinine, height }: Values<typeof CLEARANCE_FIELDS>) {
  const { kind, kg } = dosingWeight(sex, weight, height);
  const cautions = [
    height === undefined && "With no height, the actual weight is used, which overstates clearance in obesity.",
    creatinine < LOW_CREATININE && "A creatinine under 0.7 mg/dL may overstate clearance. It was not rounded up.",
  ];
  return {
    value: (((140 - age) * kg) / (72 * creatinine)) * (sex === "female" ? 0.85 : 1),
    detail: `by ${kind} weight, ${Number(kg.toFixed(1))} kg`,
    cautions: cautions.filter((caution) => caution !== false),
  };
}

/** An estimate from creatinine holds only for an adult whose creatinine is steady. */
export function outsideSteadyAdults({ age }: { age?: number | undefined }, patient: Charted | null) {
  return [
    childCaution(age, patient),
    patient && everHad(patient, "dialysis") && "It does not hold on dialysis.",
    patient &&
      present(patient, "acute-kidney-injury") &&
      "It needs a steady creatinine, and the case gives an acute kidney injury.",
  ];
}

function asksAboutKidneys({ patient, question }: Occasion): boolean {
  return isAboutPatient(patient) && (KIDNEY_FUNCTION.test(question) || RENAL_DOSE.test(question));
}

export const COCKCROFT_GAULT = defineCalculator({
  name: "cockcroft-gault",
  title: "Creatinine clearance (Cockcroft-Gault)",
  source: "Cockcroft and Gault, Nephron 1976;16:31. Choice of weight: Winter et al., Pharmacotherapy 2012;32:604",
  unit: "mL/min",
  decimals: 1,
  fields: CLEARANCE_FIELDS,
  askedBy: askedForValue("cockc?roft|cr ?cl|creatinine clearance|(?:aclaramiento|depuracion) de creatinina|肌酐清除率"),
  bearsOn: (occasion) => {
    const { patient, involves } = occasion;
    if (gives(patient, "creatinineClearance", "egfr") && !gives(patient, "creatinine")) return false;
    const isDosed = asksForDose(occasion) || involves("systemic-therapy", "bone-modifying-agent", "anticoagulant");
    return asksAboutKidneys(occasion) || (isDosed && gives(patient, "creatinine"));
  },
  compute: clearanceOf,
  outside: outsideSteadyAdults,
});

export const CKD_EPI = defineCalculator({
  name: "ckd-epi",
  title: "eGFR (CKD-EPI 2021)",
  source: "Inker et al., N Engl J Med 2021;385:1737",
  unit: "mL/min/1.73 m²",
  decimals: 1,
  fields: { age: AGE, sex: SEX, creatinine: measured("creatinine") },
  askedBy: askedForValue("ckd[ -]?epi|gfr|glomerular filtration(?: rate|(?! rate))|filtrado glomerular|肾小球滤过率"),
  bearsOn: (occasion) => {
    const { patient, question, involves } = occasion;
    if (FILTRATION_RATE.test(patient.facts.question.text)) return true;
    // It stands in for a clearance that lacks its weight.
    const standsIn = involves("systemic-therapy") && !gives(patient, "weight", "egfr", "creatinineClearance");
    return gives(patient, "creatinine") && (asksAboutKidneys(occasion) || ASKS_FOR_EGFR.test(question) || standsIn);
  },
  compute: ({ age, sex, creatinine }) => {
    const [knee, slope, factor] = sex === "female" ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
    const ratio = creatinine / knee;
    return { value: 142 * ratio ** (ratio < 1 ? slope : -1.2) * 0.9938 ** age * factor };
  },
  outside: outsideSteadyAdults,
});
