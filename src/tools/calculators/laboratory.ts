import { words } from "../../cases/note/wording.js";
import { FEVER } from "../../domain/case/quantities.js";
import { askedForValue, gives } from "./asking.js";
import { defineCalculator } from "./calculator.js";
import { measured, optional } from "./fields.js";
import { everHad } from "./scores/history.js";

const NORMAL_ALBUMIN = 4;
/** The usual reference range, in mg/dL. */
const NORMAL_CALCIUM = { least: 8.5, most: 10.5 };

const ABOUT_NEUTROPENIA = words("neutropeni[ac]|fever|febrile|g-?csf|fiebre|发热");
const ABOUT_CALCIUM = askedForValue("calcium|hy(?:per|po)calca?emi[ac]|calcio|血钙");
const ABOUT_QT = words("qtc?[fb]?|ecg|ekg|torsades?");

export const NEUTROPHIL_COUNT = defineCalculator({
  name: "anc",
  title: "Absolute neutrophil count",
  source: "White cells times the share of neutrophils and bands. Thresholds: CTCAE 5.0",
  unit: "10⁹/L",
  decimals: 3,
  fields: {
    whiteCells: measured("whiteCells"),
    neutrophilShare: measured("neutrophilShare"),
    bandShare: optional(measured("bandShare")),
  },
  askedBy: askedForValue(
    "(?<=(?:what(?:'s| is)|calculate|work out) (?:her |his |the )?)(?:anc|(?:absolute )?neutrophil count)",
  ),
  bearsOn: ({ patient, question, involves }) => {
    const isFebrile = (patient.chart.values.temperature?.value ?? 0) >= FEVER;
    const matters =
      isFebrile || involves("chemotherapy") || ABOUT_NEUTROPENIA.test(question) || /\banc\b/.test(question);
    return (
      matters && gives(patient, "whiteCells") && gives(patient, "neutrophilShare") && !gives(patient, "neutrophils")
    );
  },
  compute: ({ whiteCells, neutrophilShare, bandShare }) => {
    const share = neutrophilShare + (bandShare ?? 0);
    if (share > 100) return { value: null, missing: ["Shares of neutrophils and bands that add up to 100% at most"] };
    const value = (whiteCells * share) / 100;
    const threshold = [0.5, 1, 1.5].findIndex((limit) => value < limit);
    const grade = threshold < 0 ? "" : `, grade ${4 - threshold} neutropenia`;
    return {
      value,
      detail: `${Math.round(value * 1000)}/µL${grade}${bandShare === undefined ? ", without bands" : ""}`,
    };
  },
});

function correctedCalcium(calcium: number, albumin: number): number {
  return calcium + 0.8 * (NORMAL_ALBUMIN - albumin);
}

export const CORRECTED_CALCIUM = defineCalculator({
  name: "corrected-calcium",
  title: "Corrected calcium",
  source: "Payne et al., Br Med J 1973;4:643, in its usual form: 0.8 mg/dL for each g/dL of albumin under 4",
  unit: "mg/dL",
  decimals: 2,
  fields: { calcium: measured("calcium"), albumin: measured("albumin") },
  askedBy: askedForValue(
    "(?:correct(?:ed)?|adjust(?:ed)?) (?:her |his |the )?(?:calcium|ca)|calcium correct\\w{0,3}|calcio corregido|校正血?钙",
  ),
  bearsOn: ({ patient, question, involves }) => {
    const { calcium, albumin, correctedCalcium: stated } = patient.chart.values;
    if (!calcium || (stated && stated.turn >= calcium.turn)) return false;
    const levels = [calcium.value, correctedCalcium(calcium.value, albumin?.value ?? NORMAL_ALBUMIN)];
    const isAbnormal = levels.some((level) => level < NORMAL_CALCIUM.least || level > NORMAL_CALCIUM.most);
    return ABOUT_CALCIUM.test(question) || (albumin !== undefined && (isAbnormal || involves("bone-modifying-agent")));
  },
  compute: ({ calcium, albumin }) => {
    const value = correctedCalcium(calcium, albumin);
    return { value, detail: `${(value / 4.008).toFixed(2)} mmol/L` };
  },
  outside: ({ albumin = NORMAL_ALBUMIN }, patient) => [
    albumin > 4.5 && "It was made for a low albumin, and understates calcium at a high one.",
    patient && everHad(patient, "dialysis") && "It is unreliable on dialysis. Ionised calcium is not.",
  ],
});

export const QTC = defineCalculator({
  name: "qtc",
  title: "QTc (Fridericia)",
  source: "Fridericia, Acta Med Scand 1920;53:469. Bazett, Heart 1920;7:353",
  unit: "ms",
  fields: { qt: measured("qt"), heartRate: measured("heartRate") },
  askedBy: askedForValue(
    "fridericia|bazett|(?<=(?:what(?:'s| is)|calculate|work out) (?:her |his |the )?)(?:qtc[fb]?|corrected qt)",
  ),
  bearsOn: ({ patient, question, involves }) =>
    gives(patient, "qt") && (ABOUT_QT.test(question) || involves("systemic-therapy", "antiemetic", "opioid")),
  compute: ({ qt, heartRate }) => {
    const beat = 60 / heartRate;
    return { value: qt / Math.cbrt(beat), detail: `Bazett ${Math.round(qt / Math.sqrt(beat))} ms` };
  },
  outside: ({ heartRate = 60 }, patient) => [
    (heartRate < 40 || heartRate > 120) && "Any correction is unreliable at a rate under 40 or over 120.",
    patient &&
      everHad(patient, "atrial-fibrillation") &&
      "It needs a regular rhythm, and the case gives atrial fibrillation.",
  ],
});
