import type { Charted } from "../../../domain/case/chart.js";
import { once } from "../../../domain/once.js";
import { readCoreCancers } from "../../../terminology/core-vocabulary.js";
import type { Reading, Value } from "../calculator.js";
import { fromFact } from "../fields.js";

type CancerKind = "solid" | "leukaemia" | "lymphoma" | "otherBlood" | "uncounted";

/** The first that fits. Charlson counts polycythaemia vera as a leukaemia, and myeloma as a lymphoma. */
const KINDS: [CancerKind, string[]][] = [
  [
    "uncounted",
    [
      "breast-fibroadenoma",
      "ductal-carcinoma-in-situ",
      "vaginal-intraepithelial-neoplasia",
      "vulvar-intraepithelial-neoplasia",
      "hydatidiform-mole",
      "infantile-hemangioma",
      "laryngeal-papillomatosis",
      "meningioma",
      "pituitary-tumor",
      "skin-cancer",
      "multiple-endocrine-neoplasia",
      "rhabdoid-tumor-predisposition-syndrome",
      "monoclonal-gammopathy-of-undetermined-significance",
    ],
  ],
  ["leukaemia", ["leukemia", "polycythemia-vera", "myelodysplastic-myeloproliferative-neoplasm"]],
  ["lymphoma", ["lymphoma", "multiple-myeloma"]],
  [
    "otherBlood",
    [
      "myelodysplastic-syndrome",
      "myeloproliferative-neoplasm",
      "myeloid-proliferation-associated-with-down-syndrome",
      "plasma-cell-neoplasm",
      "systemic-mastocytosis",
      "blastic-plasmacytoid-dendritic-cell-neoplasm",
      "langerhans-cell-histiocytosis",
      "castleman-disease",
    ],
  ],
];

/** A calculator is given a chart and no vocabulary, so the cancers' tree is read here. */
const parents = once(() => new Map(readCoreCancers().map(({ id, parents }) => [id, parents])));

function isA(id: string, ancestors: readonly string[]): boolean {
  return ancestors.includes(id) || (parents().get(id) ?? []).some((parent) => isA(parent, ancestors));
}

export function cancerIs(patient: Charted | null, ...ancestors: string[]): boolean {
  const cancer = patient?.facts.cancer;
  return Boolean(cancer && isA(cancer.id, ancestors));
}

/** Null where no cancer is confirmed, or where only an imported terminology knows it. */
export function cancerKind(patient: Charted | null): CancerKind | null {
  const facts = patient?.facts;
  if (!facts?.cancer || !facts.confirmed || !parents().get(facts.cancer.id)) return null;
  const kind = KINDS.find(([, ancestors]) => cancerIs(patient, ...ancestors))?.[0] ?? "solid";
  return kind === "uncounted" && facts.metastatic ? "solid" : kind;
}

export function hasCancer(patient: Charted | null): boolean {
  return Boolean(patient?.facts.cancer && patient.facts.confirmed) && cancerKind(patient) !== "uncounted";
}

export function byCancer<const Of extends Value>(patient: Charted, value: Of): Reading<Of> | null {
  return fromFact(patient, "cancer", value);
}
