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
    const ruledOut = targets.flatMap((name) => checkBiomarkers([{ name, status: "positive" }], facts, vocabulary));
    return checks.map(
      (check): Check =>
        check.verdict === "unknown" ? (conflictIn(ruledOut) ?? { ...check, aspect: "history" }) : check,
    );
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
  const all = offer.about.flatMap((words, index) => {
    if (offer.kind === "listed") return fit.ofHeadings([words]);
    // Past the claim and the study's opening, a report speaks of every phase of its treatment.
    return fit.ofSentence(words, headings).filter(({ verdict }) => index < 2 || verdict !== "unlikely");
  });
  const isInSetting = all.some(({ aspect, verdict }) => aspect === "setting" && verdict === "match");
  const own = all.filter(({ aspect, verdict }) => !(isInSetting && aspect === "setting" && verdict === "unlikely"));
  // A section may name its biomarker or its line once, at its start, and never again.
  const openings = background.sections.map((words) => fit.ofSentence(words, headings));
  const inherited = (["biomarker", "setting"] as const).flatMap((aspect) => {
    const of = (checks: readonly Check[]): Check[] => checks.filter((check) => check.aspect === aspect);
    return of([...headings, ...own]).length > 0 ? [] : (openings.map(of).find((checks) => checks.length > 0) ?? []);
  });
  return [...own, ...inherited];
}

/** Advice against is shown only where it is plainly about this patient, and about something otherwise open to them. */
function isPlainlyAgainst(offer: Offer, headings: readonly Check[], own: readonly Check[], fit: PatientFit): boolean {
  const matchesState = (checks: readonly Check[]): boolean =>
    checks.some(({ aspect, verdict }) => aspect === "state" && verdict === "match");
  const isConditional = offer.about.some((words) => CONDITIONAL.test(words));
  return matchesState(isConditional ? own : headings) && !conflictIn(checkTherapy(offer.concepts, fit));
}

/** A sentence that is silent on a biomarker or the line is taken to mean what its passage says elsewhere of the therapy. */
function borrowed(own: readonly Check[], others: readonly Check[]): Check[] {
  const isSilent = (aspect: Check["aspect"]): boolean => !own.some((check) => check.aspect === aspect);
  const matchesElsewhere = (aspect: Check["aspect"]): boolean =>
    others.some((check) => check.aspect === aspect && check.verdict === "match");
  return others.filter(
    ({ aspect }) => (aspect === "biomarker" || aspect === "setting") && isSilent(aspect) && !matchesElsewhere(aspect),
  );
}

function keyOf({ kind, concepts, name }: Offer): string {
  return `${kind === "against" ? "no " : ""}${componentsOf(concepts).join() || name.toLowerCase()}`;
}

/** Every offer of a passage with its checks, those that conflict included. Best first. */
export function optionsIn(passage: Passage, fit: PatientFit): Option[] {
  const headings = fit.ofHeadings(passage.headings);
  const offers = offersIn(passage, fit.vocabulary).map((offer) => ({
    offer,
    key: keyOf(offer),
    own: checkWording(offer, passage, headings, fit),
  }));
  const options = offers.flatMap(({ offer, key, own }): Option[] => {
    const isAgainst = offer.kind === "against";
    if (isAgainst && !isPlainlyAgainst(offer, headings, own, fit)) return [];
    const elsewhere = offers.filter((other) => other.key === key).flatMap((other) => other.own);
    const stated = [...headings, ...own];
    const checks = [...stated, ...borrowed(stated, elsewhere), ...(isAgainst ? [] : checkTherapy(offer.concepts, fit))];
    // Headings say whom a section is for. A sentence may name a kind of patient in passing, and counts for less.
    const fitness = 0.4 * fitScore(headings) + 0.6 * fitScore(checks);
    const precision = 0.2 * (isAgainst ? 2 : specificity(offer.concepts));
    return [
      { ...offer, key, checks, merit: fitness + offer.strength + precision + modalityBonus(offer.concepts, fit) },
    ];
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
