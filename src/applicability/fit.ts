import type { CaseFacts } from "../domain/case/case-facts.js";
import type { Population } from "../domain/library/population.js";
import type { Concept, Vocabulary } from "../domain/library/vocabulary.js";
import { checkBiomarkers } from "./biomarkers.js";
import { bestVerdict, type Check, matchesTarget, type Verdict } from "./check.js";
import { checkStates } from "./disease-state.js";
import { checkSettings } from "./setting.js";

/** A case that does not mention one of these is taken not to have it. */
const NEVER_LEFT_UNSAID = ["pregnant", "hiv", "down-syndrome"];

const ONLY_AFTER_TREATMENT = /-(?:resistant|refractory|unresponsive)$/;

const SITES_OF_SPREAD = ["liver-metastases", "lung-metastases", "bone-metastases", "peritoneal-metastases"];

function qualifierVerdict(required: Concept, facts: CaseFacts, vocabulary: Vocabulary): Verdict {
  if (facts.qualifiers.some((own) => vocabulary.isA(own, required.id))) {
    // A section on one site of spread is about treating that site, which suits few of the patients who have it.
    const isLimited = facts.resection === "resectable" || facts.qualifiers.includes("oligometastatic");
    if (!SITES_OF_SPREAD.includes(required.id) || isLimited) return "match";
    return facts.qualifiers.filter((own) => SITES_OF_SPREAD.includes(own)).length > 1 ? "unlikely" : "neutral";
  }
  // The trials of less intensive treatment take patients from 75 years, of ECOG 3 and worse, or unfit for transplant.
  if (
    required.id === "frail" &&
    ((facts.age ?? 0) >= 75 ||
      (facts.performanceStatus ?? 0) >= 3 ||
      facts.qualifiers.includes("transplant-ineligible"))
  )
    return "match";
  if (SITES_OF_SPREAD.includes(required.id) && facts.recurrent && facts.qualifiers.includes("localized"))
    return "conflict";
  if (NEVER_LEFT_UNSAID.includes(required.id) || (ONLY_AFTER_TREATMENT.test(required.id) && !facts.priorTherapy))
    return "conflict";
  if (required.id === "postmenopausal" && facts.qualifiers.includes("pregnant")) return "conflict";
  const rivals = facts.qualifiers.filter(
    (own) => required.axis !== null && vocabulary.get(own)?.axis === required.axis,
  );
  if (rivals.some((own) => !vocabulary.isA(required.id, own))) return "conflict";
  const isEarliest = /^I[A-C]?$/.test(facts.stage ?? "") && facts.qualifiers.includes("node-negative");
  if (required.id === "high-risk" && isEarliest) return "unlikely";
  return required.axis === null ? "unlikely" : "unknown";
}

function checkQualifiers(required: readonly Concept[], facts: CaseFacts, vocabulary: Vocabulary): Check[] {
  return [...new Set(required.map(({ axis }) => axis))].map((axis) => {
    const group = required.filter((concept) => concept.axis === axis);
    const verdict = bestVerdict(group.map((concept) => qualifierVerdict(concept, facts, vocabulary)));
    const names = group.map(({ name }) => name).join(" or ");
    const own = facts.qualifiers
      .flatMap((id) => vocabulary.get(id) ?? [])
      .find((concept) => axis && concept.axis === axis);
    const found = verdict === "conflict" ? `this case is ${own?.name ?? "not"}` : `Whether the case is ${names}`;
    return { aspect: "qualifier", verdict, requires: `${names} cases`, found };
  });
}

function cancerVerdict(required: Concept, facts: CaseFacts, vocabulary: Vocabulary): Verdict {
  const own = facts.cancer?.id ?? "";
  if (vocabulary.isA(own, required.id)) return "match";
  // A subtype such as mCRPC is its parent cancer with a qualifier, which the case may state apart from the name.
  const lineage = vocabulary.lineage(required.id).flatMap((id) => vocabulary.get(id) ?? []);
  const qualifiers = lineage.filter(({ kind }) => kind === "qualifier");
  const verdicts = qualifiers.map((qualifier) => qualifierVerdict(qualifier, facts, vocabulary));
  const sibling =
    qualifiers.length > 0 &&
    required.parents.some((parent) => vocabulary.get(parent)?.kind === "cancer" && vocabulary.isA(own, parent));
  if (!sibling && !vocabulary.isA(required.id, own)) return "conflict";
  if (verdicts.includes("conflict")) return "conflict";
  return verdicts.length > 0 && verdicts.every((verdict) => verdict === "match") ? "match" : "unknown";
}

function checkCancers(required: readonly Concept[], facts: CaseFacts, vocabulary: Vocabulary): Check[] {
  if (required.length === 0 || !facts.cancer) return [];
  const verdict = bestVerdict(required.map((cancer) => cancerVerdict(cancer, facts, vocabulary)));
  const found = verdict === "conflict" ? `this is ${facts.cancer.name}` : "The exact subtype";
  return [{ aspect: "cancer", verdict, requires: required.map(({ name }) => name).join(" or "), found }];
}

/** Holds a population against a patient. */
export function checkPopulation(population: Population, facts: CaseFacts, vocabulary: Vocabulary): Check[] {
  const concepts = (ids: readonly string[]): Concept[] => ids.flatMap((id) => vocabulary.get(id) ?? []);
  return [
    ...checkCancers(concepts(population.cancers), facts, vocabulary),
    ...checkStates(population.states, facts),
    ...checkSettings(population.settings, facts),
    ...checkQualifiers(concepts(population.qualifiers), facts, vocabulary),
    ...checkBiomarkers(population.biomarkers, facts, vocabulary),
  ];
}

/**
 * What a match is worth. A biomarker picks out the fewest patients, and so says the most. The cancer counts for
 * little here because it has chosen the documents already.
 */
const MATCH_WEIGHTS: Record<Check["aspect"], number> = {
  biomarker: 0.7,
  state: 1,
  qualifier: 0.7,
  setting: 0.5,
  cancer: 0.2,
  history: 0.6,
};

/** On top of that, for an alteration that the patient has. As a doubt, for one that was not tested. */
const SELECTIVE = 1.1;

const LIKELY = 0.7;

const DOUBTS: Partial<Record<Verdict, number>> = { unknown: 0.4, unlikely: 0.9 };

/** Above zero where a source is about patients like this one. An aspect counts once, however often it is repeated. */
export function fitScore(checks: readonly Check[]): number {
  const matched = new Set(checks.filter(({ verdict }) => verdict === "match").map(({ aspect }) => aspect));
  const doubts = new Map<Check["aspect"], number>();
  for (const { aspect, verdict, selective } of checks) {
    const doubt =
      (DOUBTS[verdict] ?? 0) + (aspect === "biomarker" && selective && verdict === "unknown" ? SELECTIVE : 0);
    doubts.set(aspect, Math.max(doubts.get(aspect) ?? 0, doubt));
  }
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  // The right alteration at the wrong time, as maintenance is for one who has had nothing, is no reason to come first.
  const selects = !doubts.get("setting") && checks.some(matchesTarget);
  const likely =
    !matched.has("state") && checks.some(({ aspect, verdict }) => aspect === "state" && verdict === "likely")
      ? LIKELY
      : 0;
  return (
    likely +
    (selects ? SELECTIVE : 0) +
    sum([...matched].map((aspect) => MATCH_WEIGHTS[aspect])) -
    sum([...doubts.values()])
  );
}
