import type { Check, Verdict } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { settingOf } from "../../applicability/setting.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { componentsOf } from "../therapies/therapy-phrases.js";

/** What a check requires where the patient has had treatment of the kind, though not this one. */
export const NOT_YET_GIVEN = "patients who have not had such treatment";

export function historyCheck(verdict: Verdict, requires: string, found: string): Check[] {
  return [{ aspect: "history", verdict, requires, found }];
}

function checkSurgery(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const operates = concepts.map(({ id }) => vocabulary.isA(id, "surgery"));
  if (!operates.includes(true)) return [];
  const had = facts.therapies.filter(({ id }) => id !== "surgery" && vocabulary.isA(id, "surgery"));
  // An endoscopic resection leaves the organ in place, and its findings may call for an operation.
  const isEndoscopic = ({ id }: { id: string }): boolean => vocabulary.isA(id, "endoscopic-resection");
  if (had.length > 0 && had.every(isEndoscopic) && !concepts.some(isEndoscopic) && facts.resection === "resected")
    return [];
  // "Surgery followed by chemotherapy" still has something to offer after the operation, and the reverse does not.
  if (
    facts.resection === "resected" &&
    (settingOf(facts) === "adjuvant" || !(facts.recurrent || facts.metastatic)) &&
    operates.at(-1)
  ) {
    return historyCheck("conflict", "a tumour still in place", "this one has been resected");
  }
  // What follows a lumpectomy is not for one who has had a mastectomy.
  const [operation] = concepts;
  const isKin = ({ id }: { id: string }): boolean =>
    vocabulary.isA(id, operation?.id ?? "") || vocabulary.isA(operation?.id ?? "", id);
  if (settingOf(facts) === "adjuvant" && operates[0] && had.length > 0 && !had.some(isKin))
    return historyCheck("unlikely", `patients who have had ${operation?.name}`, "");
  const isRepeated = facts.metastatic && concepts.length === 1 && operation?.id !== "surgery" && had.some(isKin);
  if (isRepeated) return historyCheck("unlikely", `patients who have not had ${operation?.name}`, "");
  const isInoperable = facts.resection === "unresectable" && !operates.includes(false);
  return isInoperable ? historyCheck("conflict", "patients who can have surgery", "this case is inoperable") : [];
}

/** A case may say that the patient is unfit for one thing, such as `cisplatin-ineligible` or `transplant-ineligible`. */
export function checkEligibility(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const barred = facts.qualifiers.flatMap((id) => /^(.+)-ineligible$/.exec(id)?.[1] ?? []);
  const needed = barred.find((id) => componentsOf(concepts).some((own) => vocabulary.isA(own, id)));
  return needed
    ? historyCheck("conflict", `patients who can have ${needed}`, `this patient is not eligible for ${needed}`)
    : [];
}

/** A cancer that is called resistant to a class, as in `platinum-resistant`, seldom answers to another drug of it. */
function checkResistance(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const resisted = facts.qualifiers
    .flatMap((id) => /^(.+)-resistant$/.exec(id)?.[1] ?? [])
    .find((id) => componentsOf(concepts).some((own) => vocabulary.isA(own, id)));
  return resisted ? historyCheck("unlikely", `disease that is not ${resisted}-resistant`, "") : [];
}

/** What is given beside a drug, and is no treatment to fail or to start anew. */
function isCompanion(id: string, vocabulary: Vocabulary): boolean {
  return id === "leucovorin" || vocabulary.isA(id, "corticosteroid") || !vocabulary.isA(id, "systemic-therapy");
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
  const drugs = components.filter((id) => vocabulary.get(id)?.kind === "drug" && !isCompanion(id, vocabulary));
  const repeated = drugs.filter((id) => failed.includes(id));
  // A new regimen may keep the old one's backbone, as FOLFIRI keeps fluorouracil.
  if (
    repeated.length < drugs.length &&
    repeated.length === 1 &&
    repeated.every((id) => vocabulary.isA(id, "chemotherapy"))
  )
    return [];
  if (repeated.length > 0) {
    const found = `this patient has had ${repeated.map((id) => vocabulary.get(id)?.name).join(" and ")}`;
    return historyCheck(
      repeated.length < drugs.length ? "unlikely" : "conflict",
      "patients who have not had it",
      found,
    );
  }
  // A course that is over, such as chemoradiation, is seldom what the question is after, whatever its drugs were.
  const modalities = (id: string): string[] =>
    ["chemotherapy", "radiation-therapy"].filter((modality) => vocabulary.isA(id, modality));
  // Any other drug that was begun before an operation may go on after it.
  const goesOn = components.every((id) => drugs.includes(id) && modalities(id).length === 0);
  if (goesOn && settingOf(facts) === "adjuvant") return [];
  const isDone = (id: string): boolean =>
    received.includes(id) ||
    (modalities(id).length > 0 &&
      modalities(id).every((modality) => received.some((own) => vocabulary.isA(own, modality))));
  return !facts.recurrent && !facts.metastatic && components.every(isDone)
    ? historyCheck("unlikely", NOT_YET_GIVEN, "")
    : [];
}

/** Holds a therapy against what the patient has had, or cannot have. */
export function checkHistory(concepts: readonly Concept[], fit: PatientFit): Check[] {
  return [
    ...checkSurgery(concepts, fit),
    ...checkEligibility(concepts, fit),
    ...checkResistance(concepts, fit),
    ...checkRepetition(concepts, fit),
  ];
}
