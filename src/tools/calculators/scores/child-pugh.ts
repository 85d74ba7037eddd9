import type { Charted } from "../../../domain/case/chart.js";
import { defineCalculator, type Reading } from "../calculator.js";
import { choice, measured } from "../fields.js";
import { childCaution, denied, everHad, inferred, latest, present, said, suspected, takes } from "./history.js";
import { cancerIs } from "./own-cancer.js";
import { askedFor, byChoice, classed, graded, tally } from "./points.js";

const LIVER_VALUES = ["bilirubin", "albumin", "inr"] as const;
const RAISE_INR = ["warfarin", "acenocoumarol", "phenprocoumon", "rivaroxaban", "apixaban", "edoxaban", "dabigatran"];

/** In mg/dL, so that 34 µmol/L scores as 2 mg/dL does. */
const RAISED_BILIRUBIN = 1.985;

const ASCITES = choice("Ascites", ["none", "mild", "moderate or severe", "ungraded"], (patient) => {
  const grade = gradeOf(patient, "ascites", [
    ["moderate or severe", "marked-ascites"],
    ["mild", "mild-ascites"],
  ]);
  const distension = grade?.value === "ungraded" ? present(patient, "distended-abdomen") : undefined;
  return inferred(said("moderate or severe", distension)) ?? grade;
});

const ENCEPHALOPATHY = choice(
  "Encephalopathy",
  ["none", "grade 1-2", "grade 3-4", "ungraded"],
  (patient) =>
    gradeOf(patient, "encephalopathy", [
      ["grade 3-4", "severe-encephalopathy"],
      ["grade 1-2", "mild-encephalopathy"],
    ]) ?? inferred(said("none", clearMind(patient))),
);

/** Grades come worst first, each with its condition. "No tense ascites" does not say that there is none. */
function gradeOf<const Grade extends string>(
  patient: Charted,
  id: string,
  grades: [Grade, string][],
): Reading<Grade | "none" | "ungraded"> | undefined {
  const sign = patient.chart.conditions[id];
  const grade = latest(...grades.map(([name, gradeId]) => said(name, present(patient, gradeId))));
  const hasLapsed = sign !== undefined && sign.state !== "present" && sign.turn > (grade?.turn ?? 0);
  if (grade && !hasLapsed) return grade;
  const likely = latest(...grades.map(([name, gradeId]) => said(name, suspected(patient, gradeId))));
  if (sign?.state === "present") return inferred(likely) ?? said("ungraded", sign);
  if (sign?.state !== "denied") return undefined;
  const denials = grades.map(([, gradeId]) => denied(patient, gradeId));
  const deniesOneGrade = denials.some((denial) => denial?.turn === sign.turn && denial.words.includes(sign.words));
  return deniesOneGrade ? undefined : said("none", sign);
}

function clearMind(patient: Charted) {
  const isInDoubt = everHad(patient, "encephalopathy") ?? suspected(patient, "encephalopathy");
  return isInDoubt ? undefined : denied(patient, "confusion");
}

function threeGrades(isSecond: boolean, isThird: boolean): number {
  return 1 + Number(isSecond) + Number(isThird);
}

const fields = {
  bilirubin: graded(measured("bilirubin"), [1, 3], (value) => threeGrades(value >= RAISED_BILIRUBIN, value > 3)),
  albumin: graded(measured("albumin"), [1, 3], (value) => threeGrades(value <= 3.5, value < 2.8)),
  inr: graded(measured("inr"), [1, 3], (value) => threeGrades(value >= 1.7, value > 2.3)),
  ascites: byChoice(ASCITES, { none: 1, mild: 2, "moderate or severe": 3, ungraded: [2, 3] }),
  encephalopathy: byChoice(ENCEPHALOPATHY, { none: 1, "grade 1-2": 2, "grade 3-4": 3, ungraded: [2, 3] }),
};

function classOf(points: number): string {
  if (points <= 6) return "class A";
  return points <= 9 ? "class B" : "class C";
}

export const CHILD_PUGH = defineCalculator({
  name: "child-pugh",
  title: "Child-Pugh score",
  source: "Pugh et al., Br J Surg 1973;60:646",
  unit: "points",
  fields,
  askedBy: askedFor("child[ -](?:turcotte[ -])?pugh|ctp(?= score| class)"),
  bearsOn: ({ patient }) =>
    (cancerIs(patient, "liver-cancer") || everHad(patient, "cirrhosis") !== undefined) &&
    LIVER_VALUES.some((name) => patient.chart.values[name]),
  compute: (values) =>
    LIVER_VALUES.some((name) => values[name] !== undefined) ? classed(tally(fields, values), classOf) : { value: null },
  outside(_values, patient) {
    if (!patient) return [];
    const anticoagulant = takes(patient, ...RAISE_INR);
    return [
      childCaution(undefined, patient),
      !everHad(patient, "cirrhosis") && "It was made for cirrhosis, which the case does not establish.",
      anticoagulant && `The patient takes ${anticoagulant.name}, which raises the INR, so the score may be too high.`,
    ];
  },
});
