import { words } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import { QUANTITIES } from "../../domain/case/quantities.js";
import { asksForDose, gives } from "./asking.js";
import { defineCalculator } from "./calculator.js";
import { measured, numberField, optional } from "./fields.js";
import { CLEARANCE_FIELDS, clearanceOf, outsideSteadyAdults } from "./kidneys.js";

const GFR_CAP = 125;
/** The product's label gives no dose under this. */
const LOWEST_GFR = 15;
const PER_BODY_SURFACE = /egfr|1[.,]73/i;

/** A clearance or a measured GFR that the case states, unless its creatinine is newer. An eGFR is in another unit. */
function statedGfr(patient: Charted) {
  const { creatinine, creatinineClearance } = patient.chart.values;
  const stated = measured(creatinineClearance ? "creatinineClearance" : "egfr").read(patient);
  if (!stated || PER_BODY_SURFACE.test(stated.words ?? "")) return null;
  const isSuperseded =
    creatinine && !creatinine.past && (stated.past || creatinine.supposed || creatinine.turn > (stated.turn ?? 0));
  if (isSuperseded) return null;
  return creatinineClearance ? stated : { ...stated, inferred: true as const };
}

const ESTIMATE_FIELDS = {
  age: optional(CLEARANCE_FIELDS.age),
  sex: optional(CLEARANCE_FIELDS.sex),
  weight: optional(CLEARANCE_FIELDS.weight),
  creatinine: optional(CLEARANCE_FIELDS.creatinine),
};

export const CALVERT = defineCalculator({
  name: "calvert",
  title: "Carboplatin dose (Calvert)",
  source: "Calvert et al., J Clin Oncol 1989;7:1748. The cap of 125 mL/min: US FDA, carboplatin dosing, October 2010",
  unit: "mg",
  fields: {
    targetAuc: measured("targetAuc"),
    gfr: {
      ...optional(numberField({ ...QUANTITIES.creatinineClearance, label: "GFR or clearance" }, statedGfr)),
      hint: "Without it, Cockcroft-Gault is worked out from the fields below",
      alias: "creatinineClearance",
      replaces: ["sex", "weight", "creatinine", "height"],
    },
    ...ESTIMATE_FIELDS,
    height: CLEARANCE_FIELDS.height,
  },
  askedBy: words("calvert"),
  bearsOn: (occasion) =>
    occasion.involves("carboplatin") &&
    (asksForDose(occasion) || gives(occasion.patient, "creatinine", "creatinineClearance", "egfr", "targetAuc")),
  alsoNeeds: (values) => {
    const absent = Object.entries(ESTIMATE_FIELDS).filter(([name]) => !(name in values));
    const labels = absent.map(([, { label }]) => label.toLowerCase()).join(", ");
    return values.gfr === undefined && absent.length > 0 ? [`GFR or clearance (or, to estimate it: ${labels})`] : [];
  },
  compute: ({ targetAuc, gfr, age, sex, weight, creatinine, height }) => {
    const canEstimate = gfr === undefined && age !== undefined && sex && weight && creatinine;
    const estimate = canEstimate ? clearanceOf({ age, sex, weight, creatinine, height }) : null;
    const filtration = gfr ?? estimate?.value;
    if (filtration === undefined) return { value: null };
    const origin = estimate ? `from Cockcroft-Gault ${estimate.detail}` : "as given";
    const cap = filtration > GFR_CAP ? `, capped at ${GFR_CAP}` : "";
    return {
      value: targetAuc * (Math.min(filtration, GFR_CAP) + 25),
      detail: `AUC ${targetAuc}; GFR ${Number(filtration.toFixed(1))} mL/min ${origin}${cap}`,
      cautions: [
        ...(estimate?.cautions ?? []),
        ...(filtration < LOWEST_GFR ? ["The formula is not established under 15 mL/min."] : []),
      ],
    };
  },
  outside: outsideSteadyAdults,
});
