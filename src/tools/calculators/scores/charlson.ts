import type { Charted } from "../../../domain/case/chart.js";
import { defineCalculator } from "../calculator.js";
import { AGE, choice, fromFact, yesNo } from "../fields.js";
import { childCaution, denied, everHad, HEART_FAILURE, history, inferred, ruledOut, STROKE, said } from "./history.js";
import { byCancer, cancerKind } from "./own-cancer.js";
import { askedFor, byChoice, classed, graded, tally, worth } from "./points.js";

const OWN_CANCER = "Every cancer is counted. Many cancer studies leave out the one that is being treated.";

const LIVER_DISEASE = choice(
  "Liver disease",
  ["none", "mild", "moderate or severe"],
  (patient) =>
    said("moderate or severe", everHad(patient, "severe-liver-disease")) ??
    inferred(
      said("moderate or severe", everHad(patient, "cirrhosis") && everHad(patient, "ascites", "encephalopathy")),
    ) ??
    inferred(said("mild", everHad(patient, "cirrhosis", "liver-disease"))) ??
    said("none", ruledOut(patient, "liver-disease", "cirrhosis")),
);

const DIABETES = choice(
  "Diabetes",
  ["none or on diet alone", "uncomplicated", "with organ damage"],
  (patient) =>
    said("with organ damage", everHad(patient, "diabetes") && everHad(patient, "diabetic-organ-damage")) ??
    said("none or on diet alone", everHad(patient, "diet-controlled-diabetes")) ??
    inferred(said("uncomplicated", everHad(patient, "diabetes"))) ??
    said("none or on diet alone", ruledOut(patient, "diabetes")),
);

/** Chronic kidney disease of no stated stage counts, as in the coding of Quan et al., Med Care 2005;43:1130. */
const KIDNEY_DISEASE = yesNo(
  "Moderate or severe kidney disease",
  (patient) =>
    said(true, everHad(patient, "dialysis")) ??
    said(false, everHad(patient, "mild-kidney-disease")) ??
    inferred(said(true, everHad(patient, "chronic-kidney-disease"))) ??
    said(false, ruledOut(patient, "chronic-kidney-disease")),
);

const SOLID_TUMOUR = choice("Solid tumour", ["none", "localised", "metastatic", "unstaged"], (patient) => {
  const { facts } = patient;
  if (cancerKind(patient) === "solid") {
    if (facts.metastatic) return fromFact(patient, "metastatic", "metastatic");
    if (facts.stage) return byCancer(patient, "localised");
    return seemsConfined(patient) ? inferred(byCancer(patient, "localised")) : byCancer(patient, "unstaged");
  }
  if (facts.cancer && cancerKind(patient) === null) return null;
  const tumour = everHad(patient, "solid-tumour");
  return (
    said("metastatic", tumour || !facts.cancer ? everHad(patient, "metastatic-tumour") : undefined) ??
    (tumour?.state === "past" ? inferred(said("localised", tumour)) : said("unstaged", tumour)) ??
    said("none", ruledOut(patient, "solid-tumour") ?? neverHadCancer(patient))
  );
});

function seemsConfined(patient: Charted): boolean {
  const { qualifiers, resection, recurrent } = patient.facts;
  if (qualifiers.includes("localized") || qualifiers.includes("in-remission")) return true;
  return denied(patient, "metastatic-tumour") !== undefined || (resection === "resected" && !recurrent);
}

function neverHadCancer(patient: Charted) {
  return ruledOut(patient, "neoplastic-disease");
}

function bloodCancer(label: string, kind: "leukaemia" | "lymphoma") {
  return yesNo(label, (patient) => {
    const own = cancerKind(patient) === kind ? byCancer(patient, true) : null;
    // The reader of cancers can take a late entry in a denied list for a diagnosis.
    const denial = denied(patient, kind);
    if (own && !(denial?.turn === own.turn && denial?.words === own.words)) return own;
    return said(true, everHad(patient, kind)) ?? said(false, ruledOut(patient, kind) ?? neverHadCancer(patient));
  });
}

const fields = {
  age: graded(AGE, [0, 4], (age) => [50, 60, 70, 80].filter((decade) => age >= decade).length),
  myocardialInfarction: worth(1, history("Myocardial infarction", "myocardial-infarction")),
  heartFailure: worth(1, HEART_FAILURE),
  peripheralVascularDisease: worth(1, history("Peripheral vascular disease", "peripheral-artery-disease")),
  stroke: worth(1, STROKE),
  dementia: worth(1, history("Dementia", "dementia")),
  lungDisease: worth(1, history("Chronic lung disease", "copd", "chronic-lung-disease")),
  connectiveTissueDisease: worth(1, history("Connective tissue disease", "connective-tissue-disease")),
  pepticUlcer: worth(1, history("Peptic ulcer disease", "peptic-ulcer")),
  liverDisease: byChoice(LIVER_DISEASE, { none: 0, mild: 1, "moderate or severe": 3 }),
  diabetes: byChoice(DIABETES, { "none or on diet alone": 0, uncomplicated: 1, "with organ damage": 2 }),
  hemiplegia: worth(2, history("Hemiplegia", "hemiplegia")),
  kidneyDisease: worth(2, KIDNEY_DISEASE),
  solidTumour: byChoice(SOLID_TUMOUR, { none: 0, localised: 2, metastatic: 6, unstaged: [2, 6] }),
  leukaemia: worth(2, bloodCancer("Leukaemia", "leukaemia")),
  lymphoma: worth(2, bloodCancer("Lymphoma or myeloma", "lymphoma")),
  aids: worth(6, history("AIDS", "aids")),
};

/** The four groups of the first paper. */
function classOf(points: number): string {
  if (points === 0) return "lowest risk";
  if (points <= 2) return "low risk";
  return points <= 4 ? "moderate risk" : "high risk";
}

export const CHARLSON = defineCalculator({
  name: "charlson",
  title: "Charlson comorbidity index, with age",
  source: "Charlson et al., J Chronic Dis 1987;40:373, and J Clin Epidemiol 1994;47:1245",
  unit: "points",
  fields,
  askedBy: askedFor("charlson|cci|查尔森|comorbidity (?:index|score|burden)"),
  compute: (values) => ({
    ...classed(tally(fields, values), classOf),
    cautions: (values.solidTumour ?? "none") !== "none" || values.leukaemia || values.lymphoma ? [OWN_CANCER] : [],
  }),
  outside: ({ age }, patient) => [childCaution(age, patient)],
});
