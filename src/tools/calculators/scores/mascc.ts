import type { Charted } from "../../../domain/case/chart.js";
import { FEVER } from "../../../domain/case/quantities.js";
import { defineCalculator } from "../calculator.js";
import { AGE, choice, yesNo } from "../fields.js";
import { childCaution, denied, everHad, history, isNeutropenic, latest, present, said, suspected } from "./history.js";
import { byCancer, cancerIs, cancerKind } from "./own-cancer.js";
import { askedFor, byChoice, partOf, type Tally, tally, worth } from "./points.js";

const LOW_RISK = 21;

const BURDEN = choice("Burden of illness", ["none or mild", "moderate", "severe"], (patient) =>
  latest(
    said("severe", present(patient, "severe-symptoms")),
    said("moderate", present(patient, "moderate-symptoms")),
    said("none or mild", present(patient, "mild-symptoms")),
  ),
);

const HYPOTENSION = yesNo("Hypotension (systolic 90 mmHg or less)", (patient) => {
  const { systolic } = patient.chart.values;
  const pressure =
    systolic && !systolic.past && !systolic.outdated ? { ...systolic, value: systolic.value <= 90 } : undefined;
  if (pressure?.value) return pressure;
  return said(true, present(patient, "hypotension")) ?? pressure ?? said(false, denied(patient, "hypotension"));
});

const SOLID_TUMOUR = yesNo("Solid tumour", (patient) => {
  const kind = cancerKind(patient);
  return kind && byCancer(patient, kind === "solid" && !everHad(patient, "leukaemia", "lymphoma"));
});

const FUNGAL_INFECTION = yesNo(
  "Previous fungal infection",
  (patient) => said(true, everHad(patient, "fungal-infection")) ?? said(false, denied(patient, "fungal-infection")),
);

const DEHYDRATION = yesNo(
  "Dehydration that needs intravenous fluid",
  (patient) => said(true, present(patient, "dehydration")) ?? said(false, denied(patient, "dehydration")),
);

const OUTPATIENT = yesNo(
  "Outpatient when the fever began",
  (patient) => said(false, present(patient, "inpatient")) ?? said(true, present(patient, "outpatient")),
);

const isAbsent = (value: boolean): boolean => !value;

const fields = {
  burden: byChoice(BURDEN, { "none or mild": 5, moderate: 3, severe: 0 }),
  hypotension: worth(5, HYPOTENSION, isAbsent),
  copd: worth(4, history("Chronic obstructive pulmonary disease", "copd"), isAbsent),
  solidTumour: partOf("cancer", worth(4, SOLID_TUMOUR)),
  fungalInfection: partOf("cancer", worth(4, FUNGAL_INFECTION, isAbsent)),
  dehydration: worth(3, DEHYDRATION, isAbsent),
  outpatient: worth(3, OUTPATIENT),
  age: worth(2, AGE, (age) => age < 60),
};

/** Points here mean safety, and an unstated item may be the one sign that matters, so only a whole score is low risk. */
function riskOf({ most, missing }: Tally, isUnwell: boolean): string {
  if (most < LOW_RISK) return "high risk";
  if (isUnwell) return "high risk whatever the score, with hypotension or severe symptoms";
  return missing.length > 0 ? "not settled: count the risk as high until the missing items are known" : "low risk";
}

function hasFever(patient: Charted): boolean {
  const { temperature } = patient.chart.values;
  const isMeasured = temperature !== undefined && !temperature.past && temperature.value >= FEVER;
  return isMeasured || (present(patient, "fever") ?? suspected(patient, "fever")) !== undefined;
}

export const MASCC = defineCalculator({
  name: "mascc",
  title: "MASCC risk index",
  source: "Klastersky et al., J Clin Oncol 2000;18:3038",
  unit: "points",
  fields,
  askedBy: askedFor("mascc(?![ /-]{1,3}(?:esmo|isoo|guideline|antiemetic))"),
  bearsOn: ({ patient }) => hasFever(patient) && isNeutropenic(patient),
  compute(values) {
    const sum = tally(fields, values);
    const isUnwell = values.hypotension === true || values.burden === "severe";
    return { value: sum.least, detail: riskOf(sum, isUnwell), missing: sum.missing };
  },
  outside: ({ age }, patient) => [
    childCaution(age, patient),
    patient &&
      !(isNeutropenic(patient) && hasFever(patient)) &&
      "It was made for fever with neutropenia, which the case does not establish.",
    // Taplitz et al., J Clin Oncol 2018;36:1443.
    (cancerIs(patient, "acute-myeloid-leukemia", "acute-lymphoblastic-leukemia", "mixed-phenotype-acute-leukemia") ||
      patient?.facts.therapies.some(({ id, status }) => status !== "planned" && id.includes("cell-transplant"))) &&
      "In acute leukaemia and after a stem cell transplant, the risk is high whatever the score.",
  ],
});
