import type { Check, Verdict } from "../applicability/check.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import { settingOf } from "../applicability/setting.js";
import type { Concept } from "../domain/vocabulary.js";
import { componentsOf } from "./therapy-phrases.js";

function check(verdict: Verdict, requires: string, found: string): Check[] {
  return [{ aspect: "history", verdict, requires, found }];
}

function checkSurgery(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const operates = concepts.map(({ id }) => vocabulary.isA(id, "surgery"));
  if (!operates.includes(true)) return [];
  // "Surgery followed by chemotherapy" still has something to offer after the operation, and the reverse does not.
  if (settingOf(facts) === "adjuvant" && facts.resection === "resected" && operates.at(-1)) {
    return check("conflict", "a tumour still in place", "this one has been resected");
  }
  const isInoperable = facts.resection === "unresectable" && !operates.includes(false);
  return isInoperable ? check("conflict", "patients who can have surgery", "this case is inoperable") : [];
}

/** What has failed is not offered again. A new combination that keeps part of it only ranks lower. */
function checkRepetition(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const given = (statuses: readonly string[]): string[] =>
    componentsOf(
      facts.therapies.filter(({ status }) => statuses.includes(status)).flatMap(({ id }) => vocabulary.get(id) ?? []),
    );
  const components = componentsOf(concepts);
  const received = given(["progressed", "received"]);
  const failed = settingOf(facts) === "laterLine" ? received : given(["progressed"]);
  const drugs = components.filter((id) => vocabulary.get(id)?.kind === "drug");
  const repeated = drugs.filter((id) => failed.includes(id));
  if (repeated.length > 0) {
    const found = `this patient has had ${repeated.map((id) => vocabulary.get(id)?.name).join(" and ")}`;
    return check(repeated.length < drugs.length ? "unlikely" : "conflict", "patients who have not had it", found);
  }
  // A course that is over, such as chemoradiation, is seldom what the question is after, whatever its drugs were.
  const modalities = (id: string): string[] =>
    ["chemotherapy", "radiation-therapy"].filter((modality) => vocabulary.isA(id, modality));
  const isDone = (id: string): boolean =>
    received.includes(id) ||
    (modalities(id).length > 0 &&
      modalities(id).every((modality) => received.some((own) => vocabulary.isA(own, modality))));
  return !facts.recurrent && !facts.metastatic && components.every(isDone)
    ? check("unlikely", "patients who have not had it", "")
    : [];
}

/** Holds a therapy against what the patient has had, or cannot have. */
export function checkHistory(concepts: readonly Concept[], fit: PatientFit): Check[] {
  return [...checkSurgery(concepts, fit), ...checkRepetition(concepts, fit)];
}
