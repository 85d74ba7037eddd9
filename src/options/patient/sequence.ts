import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { settingOf } from "../../applicability/setting.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { componentsOf, isTherapy, specificity } from "../therapies/therapy-phrases.js";
import { historyCheck } from "./history.js";

/** The words before what a source's patients had: `after prior`, `progressed on`, `previously treated with`. */
const BEFORE_EARLIER_THERAPY =
  /\b(?:after(?! a median)|following|prior|previous\w*|progress(?:ed|ing|ion)(?!-free)|refractory|resistan\w+|intoleran\w+|fail\w+|had received)\b(?:(?!\b(?:compared|assigned|randomi[sz]ed|to receive)\b)[^.;]){0,70}$/i;
const AFTER_EARLIER_THERAPY = /^[-– ](?:resistant|refractory|pretreated|resistance)/i;

/** `What is best after it has not been determined` places nothing after it. */
const LEAVES_OPEN =
  /\b(?:not (?:yet |been |well ){0,2}(?:determined|established|studied|defined|known)|no (?:\w+ )?(?:data|consensus|standard)|is (?:unknown|unclear))\b/i;

export const OF_NEW_CLASS = "patients who have not had a drug of its class";

/** Cytotoxic classes are left out, since one taxane or platinum is often given after another. */
function classesOf(id: string, vocabulary: Vocabulary): string[] {
  // Antibodies to PD-1 and to PD-L1 block one pathway.
  if (vocabulary.isA(id, "checkpoint-inhibitor") && !vocabulary.isA(id, "ctla-4-inhibitor"))
    return ["checkpoint-inhibitor"];
  const parents = (vocabulary.get(id)?.parents ?? []).flatMap((parent) => vocabulary.get(parent) ?? []);
  return parents
    .filter((parent) => specificity([parent]) === 1 && !vocabulary.isA(parent.id, "chemotherapy"))
    .map((parent) => parent.id);
}

function earlierTherapies(words: string, offered: readonly Concept[], vocabulary: Vocabulary): Concept[] {
  return vocabulary
    .find(words)
    .filter(
      ({ start, end }) =>
        BEFORE_EARLIER_THERAPY.test(words.slice(0, start)) || AFTER_EARLIER_THERAPY.test(words.slice(end)),
    )
    .map(({ concept }) => concept)
    .filter((concept) => isTherapy(concept, vocabulary) && !offered.includes(concept));
}

/**
 * Whether a source places a therapy after what this patient has had. Where it does not, another drug of the class that
 * failed is in doubt, and one that it places after something else, such as chemotherapy, is out.
 */
export function checkSequence(
  concepts: readonly Concept[],
  wording: readonly string[],
  { facts, vocabulary }: PatientFit,
): Check[] {
  const given = facts.therapies.filter(({ status }) => status !== "planned");
  const had = componentsOf(given.flatMap(({ id }) => vocabulary.get(id) ?? []));
  // An order that opens "After alectinib" is for those who have had it.
  const required = wording
    .filter((words) => /^After [^,]{3,60}$/.test(words))
    .flatMap((words) => earlierTherapies(words, concepts, vocabulary));
  if (required.length > 0 && !componentsOf(required).some((needed) => had.some((id) => vocabulary.isA(id, needed)))) {
    return historyCheck("conflict", `patients who have had ${required[0]?.name}`, "this patient has not");
  }
  if (settingOf(facts) !== "laterLine" || had.length === 0) return [];
  const bySentence = wording
    .filter((words) => !LEAVES_OPEN.test(words))
    .map((words) => ({ words, earlier: earlierTherapies(words, concepts, vocabulary) }));
  const earlier = bySentence.flatMap((sentence) => sentence.earlier);
  const placedAfter = had.filter((id) =>
    earlier.some((concept) => specificity([concept]) > 0 && vocabulary.isA(id, concept.id)),
  );

  // A partner that is only called "chemotherapy" makes no new treatment of the drug beside it.
  const [only, other] = concepts.filter(({ id }) => id !== "chemotherapy");
  const hasFailed = ({ id, kind }: Concept): boolean =>
    kind === "drugClass" && !vocabulary.isA(id, "chemotherapy") && had.some((own) => vocabulary.isA(own, id));
  if (other && concepts.every(hasFailed))
    return historyCheck("conflict", "patients who have not had these classes", "this patient has had each");
  // One pair of inhibitors of a pathway does nothing where another has failed.
  const likeFailed = concepts.filter(
    ({ id }) =>
      !had.includes(id) &&
      had.some(
        (own) => !placedAfter.includes(own) && classesOf(own, vocabulary).some((kind) => vocabulary.isA(id, kind)),
      ),
  );
  if (likeFailed.length > 1 && likeFailed.some(({ targets }) => targets.length > 0))
    return historyCheck(
      "conflict",
      "patients who have not had these classes",
      "this patient has had drugs of the same classes",
    );
  const ownClasses = !only || other ? [] : only.kind === "drugClass" ? [only.id] : classesOf(only.id, vocabulary);
  // A bare "immunotherapy" means a checkpoint inhibitor.
  const isAllItSays = (id: string): boolean =>
    ownClasses.includes("immunotherapy") && vocabulary.isA(id, "checkpoint-inhibitor");
  const sibling = had.find(
    (id) =>
      !placedAfter.includes(id) &&
      (classesOf(id, vocabulary).some((own) => ownClasses.includes(own)) || isAllItSays(id)),
  );
  if (sibling) {
    const verdict = earlier.length > 0 || only?.kind === "drugClass" ? "conflict" : "unlikely";
    return historyCheck(verdict, OF_NEW_CLASS, `this patient has had ${vocabulary.get(sibling)?.name}`);
  }
  // "After oxaliplatin and irinotecan" asks for both.
  const listsAll = bySentence.filter(
    (sentence) =>
      sentence.earlier.length > 1 && !/\bor\b/.test(sentence.words) && /receiv|refractory/.test(sentence.words),
  );
  const lacking = listsAll
    .flatMap((sentence) => sentence.earlier)
    .find(({ id, kind }) => kind === "drug" && !had.includes(id));
  if (lacking) return historyCheck("unlikely", `patients who have had ${lacking.name}`, "");
  if (placedAfter.length > 0) return historyCheck("match", "patients who have had what this one has", "");
  // Any cytotoxic drug may stand in for the class that a trial asked for, but none at all may not.
  const cytotoxic = bySentence
    .filter(({ words }) => !/\b(?:no|not|or|without|up to)\b/.test(words))
    .flatMap((sentence) => sentence.earlier)
    .find((concept) => specificity([concept]) === 1 && vocabulary.isA(concept.id, "chemotherapy"));
  if (cytotoxic && !had.some((id) => vocabulary.isA(id, "chemotherapy")))
    return historyCheck("unlikely", `patients who have had ${cytotoxic.name}`, "");
  const [needed] = earlier;
  return needed && earlier.every(({ kind }) => kind === "drug")
    ? historyCheck("unlikely", `patients who have had ${needed.name}`, "")
    : [];
}
