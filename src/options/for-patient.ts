import { checkBiomarkers } from "../applicability/biomarkers.js";
import { type Check, conflictIn } from "../applicability/check.js";
import { fitScore } from "../applicability/fit.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import type { Concept } from "../domain/vocabulary.js";
import { checkHistory } from "./history.js";
import type { Offer, Passage } from "./offer.js";
import { offersIn } from "./offers.js";
import { componentsOf, specificity } from "./therapy-phrases.js";

/** An offer, held against one patient. */
export interface Option extends Offer {
  /** Equal for the same therapy in other words. */
  key: string;
  checks: Check[];
  /** How well it suits, by its fit and by how firmly the source stands behind it. */
  merit: number;
}

/** What a question may ask for, by the root of the vocabulary that answers it. */
const ASKED_FOR: readonly [RegExp, string][] = [
  [/\b(?:systemic|regimen|drugs?|chemo\w*|targeted|immunotherapy|agents?|TKI)\b/i, "systemic-therapy"],
  [/\b(?:surgery|surgical|operation|resect\w*)\b/i, "surgery"],
  [/\b(?:radiation|radiotherapy|RT)\b/, "radiation-therapy"],
];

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
    return checks.map((check): Check => (check.verdict === "unknown" ? { ...check, aspect: "history" } : check));
  });
}

/** What holds of a therapy for this patient, whatever passage offers it. */
export function checkTherapy(concepts: readonly Concept[], fit: PatientFit): Check[] {
  return concepts.length === 0 ? [] : [...checkTargets(concepts, fit), ...checkHistory(concepts, fit)];
}

function modalityBonus(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): number {
  const uses = (root: string): boolean => concepts.some(({ id }) => vocabulary.isA(id, root));
  if (concepts.length > 0 && concepts.every(({ id }) => vocabulary.isA(id, "supportive-care"))) return -0.8;
  const asked = ASKED_FOR.filter(([pattern]) => pattern.test(facts.question.text)).map(([, root]) => root);
  // Spread disease is treated through the bloodstream, unless the question asks for something else.
  if (facts.metastatic && facts.resection !== "resectable") asked.push("systemic-therapy");
  return asked.length === 0 || asked.some(uses) ? 0 : -0.9;
}

/** Advice against that hangs on a condition, which we cannot tell to hold: `not indicated until`, `in patients who`. */
const CONDITIONAL =
  /\b(?:until|if|when|(?:in|for) (?:\w+ )?(?:patients|those|women|men|children|cases) (?:with|who|whose))\b/i;

function checkWording(offer: Offer, { background }: Passage, headings: readonly Check[], fit: PatientFit): Check[] {
  const own = offer.about.flatMap((words) =>
    offer.kind === "listed" ? fit.ofHeadings([words]) : fit.ofSentence(words, headings),
  );
  const isBiomarker = ({ aspect }: Check): boolean => aspect === "biomarker";
  if ([...headings, ...own].some(isBiomarker)) return own;
  // A section may name its biomarker once, in its first sentence, and never again.
  const inherited = background.sections.map((words) => fit.ofSentence(words, headings).filter(isBiomarker));
  return [...own, ...(inherited.find((checks) => checks.length > 0) ?? [])];
}

/** Advice against is shown only where it is plainly about this patient, and about something otherwise open to them. */
function isPlainlyAgainst(offer: Offer, headings: readonly Check[], own: readonly Check[], fit: PatientFit): boolean {
  const matchesState = (checks: readonly Check[]): boolean =>
    checks.some(({ aspect, verdict }) => aspect === "state" && verdict === "match");
  const isConditional = offer.about.some((words) => CONDITIONAL.test(words));
  return matchesState(isConditional ? own : headings) && !conflictIn(checkTherapy(offer.concepts, fit));
}

/** Every offer of a passage with its checks, those that conflict included. Best first. */
export function optionsIn(passage: Passage, fit: PatientFit): Option[] {
  const headings = fit.ofHeadings(passage.headings);
  const options = offersIn(passage, fit.vocabulary).flatMap((offer): Option[] => {
    const own = checkWording(offer, passage, headings, fit);
    const isAgainst = offer.kind === "against";
    if (isAgainst && !isPlainlyAgainst(offer, headings, own, fit)) return [];
    const checks = [...headings, ...own, ...(isAgainst ? [] : checkTherapy(offer.concepts, fit))];
    // Headings say whom a section is for. A sentence may name a kind of patient in passing, and counts for less.
    const fitness = 0.4 * fitScore(headings) + 0.6 * fitScore(checks);
    const precision = 0.2 * (isAgainst ? 2 : specificity(offer.concepts));
    const merit = fitness + offer.strength + precision + modalityBonus(offer.concepts, fit);
    const key = `${isAgainst ? "no " : ""}${componentsOf(offer.concepts).join() || offer.name.toLowerCase()}`;
    return [{ ...offer, key, checks, merit }];
  });
  return options.sort((a, b) => b.merit - a.merit);
}

export function applies(option: Option): boolean {
  return conflictIn(option.checks) === undefined;
}

/** The biomarker result that an option waits for, if any. */
export function awaited(option: Option): Check | undefined {
  return option.checks.find(({ aspect, verdict }) => aspect === "biomarker" && verdict === "unknown");
}
