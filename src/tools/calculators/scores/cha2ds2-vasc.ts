import { words } from "../../../cases/note/wording.js";
import { defineCalculator } from "../calculator.js";
import { AGE, optional, SEX, yesNo } from "../fields.js";
import { childCaution, everHad, HEART_FAILURE, history, STROKE, said } from "./history.js";
import { hasCancer } from "./own-cancer.js";
import { askedFor, classed, graded, partOf, tally, worth } from "./points.js";

const ABOUT_STROKE = words(
  "anti-?coagula\\w{2,5}|stroke|[dn]oacs?|blood thinners?|ictus|抗凝|卒中",
  "(?:start|stop|continue|hold|need|resume|restart)\\w{0,4} (?:his |her |the )?(?:warfarin|coumadin|\\w{3,6}xaban|dabigatran|eliquis|xarelto)",
);

const VENOUS_ONLY = "2 points are for a venous thrombosis, which some forms of the score do not count.";

/** It is not asked for where the case is silent on it, since the guidelines differ on whether it counts. */
const VENOUS_THROMBOSIS = yesNo("Venous thromboembolism", (patient) =>
  said(true, everHad(patient, "venous-thrombosis")),
);

const EMBOLISM = yesNo("Stroke, TIA or systemic embolism", (patient) => {
  return said(true, everHad(patient, "arterial-embolism")) ?? STROKE.read(patient);
});

const VASCULAR_DISEASE = history(
  "Vascular disease",
  "vascular-disease",
  "myocardial-infarction",
  "peripheral-artery-disease",
  "coronary-disease",
);

const items = {
  age: graded(AGE, [0, 2], (age) => Number(age >= 65) + Number(age >= 75)),
  heartFailure: worth(1, HEART_FAILURE),
  hypertension: worth(1, history("Hypertension", "hypertension", "antihypertensives")),
  diabetes: worth(1, history("Diabetes", "diabetes")),
  stroke: partOf("embolism", worth(2, EMBOLISM)),
  venousThrombosis: partOf("embolism", worth(2, VENOUS_THROMBOSIS)),
  vascularDisease: worth(1, VASCULAR_DISEASE),
};

/** By the points other than that for sex, as in the 2020 ESC guideline on atrial fibrillation. */
function classOf(points: number): string {
  if (points === 0) return "low risk";
  return points === 1 ? "intermediate risk" : "high risk";
}

export const CHA2DS2_VASC = defineCalculator({
  name: "cha2ds2-vasc",
  title: "CHA₂DS₂-VASc score",
  source: "Lip et al., Chest 2010;137:263",
  unit: "points",
  fields: { sex: SEX, ...items, venousThrombosis: optional(VENOUS_THROMBOSIS) },
  askedBy: askedFor("cha2?ds2?[ -]?vasc"),
  bearsOn: ({ patient, question }) =>
    everHad(patient, "atrial-fibrillation") !== undefined && ABOUT_STROKE.test(question),
  compute({ sex, venousThrombosis = false, ...values }) {
    const sum = tally(items, { ...values, venousThrombosis });
    const cautions = venousThrombosis && !values.stroke ? [VENOUS_ONLY] : [];
    return { ...classed(sum, classOf), value: sum.least + Number(sex === "female"), cautions };
  },
  outside: ({ age }, patient) => [
    childCaution(age, patient),
    patient &&
      !everHad(patient, "atrial-fibrillation") &&
      "It was made for atrial fibrillation, which the case does not establish.",
    patient &&
      everHad(patient, "valve-disease") &&
      "It was not made for mitral stenosis or a mechanical valve, where the risk is high whatever the score.",
    hasCancer(patient) && "It was not made for active cancer, which raises the risks of both stroke and bleeding.",
  ],
});
