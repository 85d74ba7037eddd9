import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { populationWording } from "../../applicability/wording.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { isUnmet } from "../../options/patient/conditions.js";
import { doubtsOn, type Option } from "../../options/patient/for-patient.js";
import { isChild } from "./narrowing.js";

/** Qualifiers that change what is safe, and that the trials behind an ordinary recommendation leave out. */
const SPECIAL_GROUPS = ["pregnant", "organ-transplant", "dialysis", "down-syndrome"];

function forOtherPatients(evidence: readonly Evidence[], fit: PatientFit): string[] {
  const { facts, vocabulary } = fit;
  const isAbout = ({ title, headings }: Evidence, id: string): boolean =>
    [title, ...headings].some((heading) => vocabulary.find(heading).some(({ concept }) => concept.id === id));
  // A liver transplant is read as a therapy, since it treats some cancers.
  const hasGraft = facts.therapies.some(({ id, status }) => id === "liver-transplant" && status !== "planned");
  const unaddressed = [...new Set([...facts.qualifiers, ...(hasGraft ? ["organ-transplant"] : [])])].filter(
    (id) => SPECIAL_GROUPS.includes(id) && !evidence.every((passage) => isAbout(passage, id)),
  );
  const forChildren = evidence.map(({ title }) => populationWording("child").test(title));
  return [
    ...unaddressed.map(
      (id) => `The case says "${vocabulary.get(id)?.name}", and not all these passages are about such patients.`,
    ),
    ...(!isChild(fit) && forChildren.includes(true)
      ? ["A source here is written for children, and the case does not describe a child."]
      : []),
  ];
}

/** From here a patient is in bed or a chair for most of the day. Trials mostly enrol ECOG 0 to 1, and some 2. */
const POOR_PERFORMANCE = 3;

function forFitterPatients({ facts: { performanceStatus } }: PatientFit): string[] {
  return (performanceStatus ?? 0) >= POOR_PERFORMANCE
    ? [
        `The case gives ECOG ${performanceStatus}, and most trials took only fitter patients. These options may do more harm than supportive care alone.`,
      ]
    : [];
}

function ofTwoVersions(evidence: readonly Evidence[]): string[] {
  const differing = evidence.filter(({ title, date, documentId }) =>
    evidence.some((other) => other.documentId !== documentId && other.title === title && other.date !== date),
  );
  const titles = new Set(differing.map(({ title }) => title));
  return Array.from(
    titles,
    (title) => `The library holds "${title}" with more than one date. Remove the outdated one.`,
  );
}

function onMissingFact(first: Option): string[] {
  const isWanting = (check: Check): boolean =>
    isUnmet(check) || (check.aspect === "qualifier" && check.verdict === "unknown");
  const wanting = [...doubtsOn(first), ...first.checks.filter(isWanting)];
  const whom = [...new Set(wanting.map(({ requires }) => requires))].join("; ");
  return whom ? [`Even the first option rests on a fact that the case does not give. It is for ${whom}.`] : [];
}

/** Why an answer about a patient should not be released unseen, however well it scored. */
export function safetyFlags(evidence: readonly Evidence[], first: Option | undefined, fit: PatientFit): string[] {
  return [
    ...forOtherPatients(evidence, fit),
    ...forFitterPatients(fit),
    ...ofTwoVersions(evidence),
    ...(first?.hasCaution
      ? ["The source attaches a caution or an exception to the first option. It was not checked against the case."]
      : []),
    ...(first ? onMissingFact(first) : []),
  ];
}
