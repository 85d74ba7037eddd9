import type { Check, Verdict } from "../applicability/check.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import { settingOf } from "../applicability/setting.js";
import type { Concept } from "../domain/vocabulary.js";
import { componentsOf, isTherapy, specificity } from "./therapy-phrases.js";

function check(verdict: Verdict, requires: string, found: string): Check[] {
  return [{ aspect: "history", verdict, requires, found }];
}

function checkSurgery(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const operates = concepts.map(({ id }) => vocabulary.isA(id, "surgery"));
  if (!operates.includes(true)) return [];
  // "Surgery followed by chemotherapy" still has something to offer after the operation, and the reverse does not.
  if (
    facts.resection === "resected" &&
    (settingOf(facts) === "adjuvant" || !(facts.recurrent || facts.metastatic)) &&
    operates.at(-1)
  ) {
    return check("conflict", "a tumour still in place", "this one has been resected");
  }
  const isInoperable = facts.resection === "unresectable" && !operates.includes(false);
  return isInoperable ? check("conflict", "patients who can have surgery", "this case is inoperable") : [];
}

/** A case may say that the patient is unfit for one thing, such as `cisplatin-ineligible` or `transplant-ineligible`. */
function checkEligibility(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const barred = facts.qualifiers.flatMap((id) => /^(.+)-ineligible$/.exec(id)?.[1] ?? []);
  const needed = barred.find((id) => componentsOf(concepts).some((own) => vocabulary.isA(own, id)));
  return needed
    ? check("conflict", `patients who can have ${needed}`, `this patient is not eligible for ${needed}`)
    : [];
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
  return [...checkSurgery(concepts, fit), ...checkEligibility(concepts, fit), ...checkRepetition(concepts, fit)];
}

/** The words before what a source's patients had: `after prior`, `progressed on`, `previously treated with`. */
const BEFORE_EARLIER_THERAPY =
  /\b(?:after|following|prior|previous\w*|progress\w+|refractory|resistan\w+|intoleran\w+|fail\w+|had received)\b[^.;]{0,60}$/i;
const AFTER_EARLIER_THERAPY = /^[-– ](?:resistant|refractory|pretreated|resistance)/i;

function classesOf(id: string, { vocabulary }: PatientFit): string[] {
  const isNarrow = (parent: string): boolean =>
    specificity([vocabulary.get(parent)].filter((concept) => concept !== undefined)) === 1;
  return (vocabulary.get(id)?.parents ?? []).filter(
    (parent) => isNarrow(parent) && !vocabulary.isA(parent, "chemotherapy"),
  );
}

/**
 * Whether a source places a therapy after what this patient progressed on. Where it does not, another drug of the
 * class that failed is in doubt, and one that it places after something else, such as chemotherapy, is out.
 */
export function checkSequence(concepts: readonly Concept[], wording: readonly string[], fit: PatientFit): Check[] {
  const { facts, vocabulary } = fit;
  const progressedOn = facts.therapies.filter(({ status }) => status === "progressed");
  const failed = componentsOf(progressedOn.flatMap(({ id }) => vocabulary.get(id) ?? []));
  if (failed.length === 0) return [];
  const [only, other] = concepts;
  const ofClass =
    only?.kind === "drugClass" && !other ? failed.find((id) => classesOf(id, fit).includes(only.id)) : undefined;
  if (ofClass)
    return check(
      "conflict",
      "patients who have not had a drug of its class",
      `this patient progressed on ${vocabulary.get(ofClass)?.name}`,
    );
  const earlier = wording.flatMap((words) =>
    vocabulary
      .find(words)
      .filter(
        ({ start, end }) =>
          BEFORE_EARLIER_THERAPY.test(words.slice(0, start)) || AFTER_EARLIER_THERAPY.test(words.slice(end)),
      )
      .map(({ concept }) => concept)
      .filter((concept) => isTherapy(concept, vocabulary) && !concepts.includes(concept)),
  );
  const placedAfter = failed.filter((id) =>
    earlier.some((concept) => specificity([concept]) > 0 && vocabulary.isA(id, concept.id)),
  );
  const ownClasses = componentsOf(concepts).flatMap((id) => classesOf(id, fit));
  const sibling = failed.find(
    (id) => !placedAfter.includes(id) && classesOf(id, fit).some((own) => ownClasses.includes(own)),
  );
  if (sibling && placedAfter.length === 0 && concepts.length === 1) {
    return check(
      earlier.length > 0 ? "conflict" : "unlikely",
      "patients who have not had a drug of its class",
      `this patient progressed on ${vocabulary.get(sibling)?.name}`,
    );
  }
  return placedAfter.length > 0 ? check("match", "patients who have had what this one has", "") : [];
}
