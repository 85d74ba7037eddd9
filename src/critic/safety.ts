import { conflictIn } from "../applicability/check.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { Recommendation } from "../domain/consultation/answer.js";
import type { Evidence } from "../domain/library/evidence.js";
import { isDiagnosticSurgery } from "../options/diagnostic-tests.js";
import { checkTherapy } from "../options/patient/therapy-checks.js";
import { therapyPhrases } from "../options/therapies/therapy-phrases.js";

/** Why an option must not be offered to this patient, or null. It goes by the name shown, whoever drafted it. */
export function safetyProblem(
  { name, text, citations }: Recommendation,
  evidence: readonly Evidence[],
  fit: PatientFit,
): string | null {
  if (answerKind(fit.facts) === "factual" || /^No /.test(name)) return null;
  const concepts = therapyPhrases(name, fit.vocabulary).flatMap((phrase) => phrase.concepts);
  if (!fit.facts.confirmed) {
    const treats = concepts.some(({ id }) => !(fit.vocabulary.isA(id, "surgery") && isDiagnosticSurgery(text)));
    return treats ? "It is a treatment, and no pathology confirms the diagnosis." : null;
  }
  const headings = evidence.filter(({ id }) => citations.includes(id)).flatMap((passage) => fit.ofPassage(passage));
  const conflict = conflictIn([...headings, ...checkTherapy(concepts, fit)]);
  return conflict ? `It is for ${conflict.requires}; ${conflict.found}.` : null;
}
