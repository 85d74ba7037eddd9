import { checkBiomarkers } from "../../applicability/biomarkers.js";
import { type Check, conflictIn } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Concept } from "../../domain/library/vocabulary.js";
import { componentsOf } from "../therapies/therapy-phrases.js";
import { checkHistory } from "./history.js";

/** An agent that acts on an alteration does nothing without it, whether or not the sentence says so. */
function checkTargets(concepts: readonly Concept[], fit: PatientFit): Check[] {
  const { facts, vocabulary } = fit;
  return componentsOf(concepts).flatMap((id) => {
    const targets = (vocabulary.get(id)?.targets ?? []).map((target) => vocabulary.get(target)?.name ?? target);
    const checks = checkBiomarkers(
      targets.map((name) => ({ name, status: "positive" })),
      facts,
      vocabulary,
    );
    // A cancer may imply its target, as chronic myeloid leukaemia does, so an unstated one is only a doubt.
    const ruledOut = targets.flatMap((name) => checkBiomarkers([{ name, status: "positive" }], facts, vocabulary));
    return checks.map(
      (check): Check =>
        check.verdict === "unknown" ? (conflictIn(ruledOut) ?? { ...check, aspect: "history" }) : check,
    );
  });
}

/** What holds of a therapy for this patient, whatever passage offers it. */
export function checkTherapy(concepts: readonly Concept[], fit: PatientFit): Check[] {
  return concepts.length === 0 ? [] : [...checkHistory(concepts, fit), ...checkTargets(concepts, fit)];
}
