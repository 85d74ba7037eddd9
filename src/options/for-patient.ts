import { type Check, conflictIn } from "../applicability/check.js";
import { fitScore } from "../applicability/fit.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import type { Concept } from "../domain/vocabulary.js";
import { NOT_YET_GIVEN } from "./history.js";
import type { Offer, Passage } from "./offer.js";
import { offersIn } from "./offers.js";
import { checkSequence } from "./sequence.js";
import { checkTherapy } from "./therapy-checks.js";
import { isPartOf } from "./therapy-names.js";
import { componentsOf, specificity } from "./therapy-phrases.js";
import { borrowed, checkWording, isPlainlyAgainst } from "./wording-checks.js";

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

function modalityBonus(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): number {
  const uses = (root: string): boolean => concepts.some(({ id }) => vocabulary.isA(id, root));
  if (concepts.length > 0 && concepts.every(({ id }) => vocabulary.isA(id, "supportive-care"))) return -0.8;
  const asked = ASKED_FOR.filter(([pattern]) => pattern.test(facts.question.text)).map(([, root]) => root);
  // Spread disease is treated through the bloodstream, unless the question asks for something else.
  const isLimited = facts.resection === "resectable" || facts.qualifiers.includes("oligometastatic");
  if (facts.metastatic && !isLimited) asked.push("systemic-therapy");
  return asked.length === 0 || asked.some(uses) ? 0 : -0.9;
}

/** Radiation or surgery to relieve a symptom is not the treatment of the cancer, unless relief is what is asked for. */
function palliationPenalty(
  { concepts, about }: Offer,
  headings: readonly string[],
  { facts, vocabulary }: PatientFit,
): number {
  const isLocal = !concepts.some(({ id }) => vocabulary.isA(id, "systemic-therapy"));
  const relieves = [...headings, ...about].some((words) => /palliat/i.test(words));
  return isLocal && relieves && !/palliat|symptom|pain|bleed|obstruct/i.test(facts.question.text) ? 0.9 : 0;
}

function keyOf({ kind, concepts, name }: Offer): string {
  return `${kind === "against" ? "no " : ""}${componentsOf(concepts).join() || name.toLowerCase()}`;
}

/** More of a kind of treatment is in doubt, unless the source gives it for what the first course left behind. */
function checkCourse({ concepts, about }: Offer, wording: readonly string[], fit: PatientFit): Check[] {
  const isForResidue = about.some((words) => /\bresidual (?:\w+ )?(?:disease|cancer|tumou?r|mass)/i.test(words));
  const own = checkTherapy(concepts, fit).filter(({ requires }) => !(isForResidue && requires === NOT_YET_GIVEN));
  return [...own, ...checkSequence(concepts, wording, fit)];
}

/** Rows for different patients, whom nothing that we read tells apart. The first is the usual case, and the rest its exceptions. */
function withoutRivalRows(options: readonly Option[]): Option[] {
  const verdicts = ({ checks }: Option): string => checks.map(({ verdict, requires }) => verdict + requires).join();
  const whom = ({ about }: Option): string => about.slice(0, -2).join();
  return options.filter((option) => {
    const first = option.isRow ? options.find((other) => other.isRow && verdicts(other) === verdicts(option)) : option;
    return whom(first ?? option) === whom(option);
  });
}

/** Every offer of a passage with its checks, those that conflict included. Best first. */
export function optionsIn(passage: Passage, fit: PatientFit): Option[] {
  const headings = fit.ofPassage(passage);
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
    // A row's cells may be abbreviations that only the table explains. One that we cannot place is for somebody else.
    if (offer.isRow && !stated.some(({ aspect, verdict }) => verdict === "match" && aspect !== "cancer")) return [];
    const wording = [...passage.headings, ...offer.about, ...passage.background.sections];
    const checks = [...stated, ...borrowed(stated, elsewhere), ...(isAgainst ? [] : checkCourse(offer, wording, fit))];
    // Headings say whom a section is for. A sentence may name a kind of patient in passing, and counts for less.
    // A drug's own target counts in full, wherever it is said.
    const targeted = checks.filter(({ selective, verdict }) => selective && verdict === "match");
    const fitness = 0.4 * fitScore([...headings, ...targeted]) + 0.6 * fitScore(checks);
    // "Surgery" says enough for a tumour that has not spread, where "chemotherapy" never does.
    const isPlainEnough = isAgainst || (!fit.facts.metastatic && offer.concepts.some(({ id }) => id === "surgery"));
    const precision = 0.2 * (isPlainEnough ? 2 : specificity(offer.concepts));
    const purpose = modalityBonus(offer.concepts, fit) - palliationPenalty(offer, passage.headings, fit);
    return [{ ...offer, key, checks, merit: fitness + offer.strength + precision + purpose }];
  });
  return withoutRivalRows(options).sort((a, b) => b.merit - a.merit);
}

export function applies(option: Option): boolean {
  return conflictIn(option.checks) === undefined;
}

/** It waits for a biomarker result, or is for a stage that the case gives no sign of. */
export function isDoubtful({ checks }: Option): boolean {
  const has = (aspect: Check["aspect"], verdict: Check["verdict"]): boolean =>
    checks.some((check) => check.aspect === aspect && check.verdict === verdict);
  return has("biomarker", "unknown") || (has("state", "unlikely") && !has("state", "match"));
}

/** A drug by itself, beside a combination that holds it. Unless it is called so, it is mostly that combination's short name. */
export function isFragmentOf(option: Option, other: Option): boolean {
  const isBare =
    option.concepts.length === 1 &&
    option.concepts[0]?.kind === "drug" &&
    !/alone|monotherapy|single-agent/i.test(option.name);
  return (
    isBare &&
    option.kind !== "prefers" &&
    other.kind !== "against" &&
    other.key !== option.key &&
    isPartOf(option, other)
  );
}

/** The source states it for this stage or line, and nothing counts against it. */
export function isPlaced({ checks }: Option): boolean {
  const isStated = checks.some(
    ({ aspect, verdict }) => verdict === "match" && (aspect === "state" || aspect === "setting"),
  );
  return isStated && !checks.some(({ verdict }) => verdict === "unlikely");
}
