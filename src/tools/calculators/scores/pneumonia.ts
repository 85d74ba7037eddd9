import type { Charted } from "../../../domain/case/chart.js";
import type { Occasion } from "../calculator.js";
import { yesNo } from "../fields.js";
import { childCaution, denied, everHad, isNeutropenic, present, said, suspected } from "./history.js";
import { cancerKind } from "./own-cancer.js";

export const CONFUSION = yesNo(
  "New confusion",
  (patient) => said(true, present(patient, "confusion")) ?? said(false, denied(patient, "confusion")),
);

export function hasPneumonia({ patient }: Pick<Occasion, "patient">): boolean {
  return (present(patient, "pneumonia") ?? suspected(patient, "pneumonia")) !== undefined;
}

export function isImmunosuppressed(patient: Charted): boolean {
  const kind = cancerKind(patient);
  const hasBloodCancer = kind === "leukaemia" || kind === "lymphoma" || kind === "otherBlood";
  return hasBloodCancer || everHad(patient, "immunosuppression", "aids") !== undefined;
}

/** Both scores were made for community-acquired pneumonia in adults with normal immunity. */
export function outsidePneumonia({ age }: { age?: number | undefined }, patient: Charted | null) {
  if (!patient) return [childCaution(age, patient)];
  const understates = "and may understate the risk. A low score does not show that the patient is safe at home.";
  return [
    childCaution(age, patient),
    !hasPneumonia({ patient }) && "It was made for pneumonia, which the case does not establish.",
    present(patient, "inpatient") && "It was made for pneumonia that began outside hospital.",
    isNeutropenic(patient)
      ? `It was not made for patients with neutropenia, ${understates}`
      : (isImmunosuppressed(patient) || patient.facts.priorTherapy) &&
        `It was not made for patients whose immunity is lowered by a disease or its treatment, ${understates}`,
  ];
}
