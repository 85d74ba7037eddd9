import { words } from "../../../cases/note/wording.js";
import type { Charted } from "../../../domain/case/chart.js";
import { QUANTITIES } from "../../../domain/case/quantities.js";
import { defineCalculator, type Reading } from "../calculator.js";
import { choice, measured, numberField, yesNo } from "../fields.js";
import { childCaution, denied, present, said, takes } from "./history.js";
import { byCancer, cancerIs, cancerKind } from "./own-cancer.js";
import { askedFor, byChoice, classed, partOf, tally, worth } from "./points.js";

/** The first that fits. The trials that used the score counted the gastro-oesophageal junction with the stomach. */
const SITES = {
  stomach: ["gastric-cancer"],
  pancreas: ["pancreatic-cancer"],
  lung: ["lung-cancer"],
  lymphoma: ["lymphoma"],
  gynaecological: [
    "ovarian-neoplasm",
    "endometrial-cancer",
    "cervical-cancer",
    "vaginal-cancer",
    "vulvar-cancer",
    "uterine-sarcoma",
    "gestational-trophoblastic-neoplasia",
  ],
  bladder: ["bladder-cancer"],
  testis: ["testicular-cancer"],
};
const LISTED = Object.keys(SITES) as (keyof typeof SITES)[];

const ABOUT_CLOTS = words(
  "(?:vte|dvt|clots?|thrombosis|thromboembolism) (?:risk|prophylaxis|prevention)|thromboprophylaxis",
  "(?:risk (?:of|for)|prevent(?:ion of)?) (?:an? )?(?:venous |blood )?(?:vte|dvt|clots?|thrombosis|thromboembolism)",
  "prophylactic (?:anticoagula\\w{2,4}|lmwh|heparin|enoxaparin|apixaban|rivaroxaban)",
  "tromboprofilaxis|riesgo (?:de trombosis|trombotico)|血栓(?:栓塞)?(?:风险|预防)|预防性抗凝",
);

const SITE = choice("Site of the cancer", [...LISTED, "other"], (patient) =>
  cancerKind(patient) ? byCancer(patient, LISTED.find((site) => cancerIs(patient, ...SITES[site])) ?? "other") : null,
);

const GROWTH_FACTOR = yesNo("Red cell growth factor", (patient) => {
  const medicine = takes(patient, "epoetin alfa", "darbepoetin alfa");
  if (medicine) return { value: true, words: medicine.words, turn: medicine.turn };
  const id = "red-cell-growth-factor";
  return said(true, present(patient, id)) ?? said(false, denied(patient, id));
});

function bodyMassIndex({ chart }: Charted): Reading<number> | undefined {
  const { bodyMassIndex: stated, weight, height } = chart.values;
  if (stated?.outdated || weight?.outdated) return undefined;
  if (stated || !weight || !height) return stated;
  const value = Math.floor((10 * weight.value) / (height.value / 100) ** 2) / 10;
  return { ...weight, value, words: `${weight.words}; ${height.words}` };
}

const fields = {
  site: byChoice(SITE, {
    stomach: 2,
    pancreas: 2,
    lung: 1,
    lymphoma: 1,
    gynaecological: 1,
    bladder: 1,
    testis: 1,
    other: 0,
  }),
  platelets: worth(1, measured("platelets"), (count) => count >= 350),
  haemoglobin: partOf(
    "anaemia",
    worth(1, measured("haemoglobin"), (level) => level < 10),
  ),
  growthFactor: partOf("anaemia", worth(1, GROWTH_FACTOR)),
  whiteCells: worth(1, measured("whiteCells"), (count) => count > 11),
  bodyMassIndex: worth(1, numberField(QUANTITIES.bodyMassIndex, bodyMassIndex), (index) => index >= 35),
};

function classOf(points: number): string {
  if (points === 0) return "low risk";
  return points <= 2 ? "intermediate risk" : "high risk";
}

export const KHORANA = defineCalculator({
  name: "khorana",
  title: "Khorana score",
  source: "Khorana et al., Blood 2008;111:4902",
  unit: "points",
  fields,
  askedBy: askedFor("khorana"),
  bearsOn: ({ patient, question }) =>
    cancerKind(patient) !== null && !present(patient, "venous-thrombosis") && ABOUT_CLOTS.test(question),
  compute: (values) => classed(tally(fields, values), classOf),
  outside: (_values, patient) => [
    childCaution(undefined, patient),
    patient &&
      present(patient, "inpatient", "admitted") &&
      "It was made for outpatients who are starting chemotherapy, not for patients in hospital.",
    cancerIs(patient, "plasma-cell-neoplasm", "central-nervous-system-tumor", "leukemia") &&
      "It was not made for myeloma, brain tumours or leukaemia, and may understate their risk.",
    cancerIs(patient, "renal-cell-carcinoma") && "Some later forms of the score give kidney cancer a point.",
    patient &&
      present(patient, "venous-thrombosis") &&
      "It predicts a new thrombosis, and says nothing of one that is already there.",
  ],
});
