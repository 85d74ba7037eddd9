import { checkBiomarkers } from "../applicability/biomarkers.js";
import { type Check, conflictIn } from "../applicability/check.js";
import { fitScore } from "../applicability/fit.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import { settingOf } from "../applicability/setting.js";
import type { Concept } from "../domain/vocabulary.js";
import { type Offer, offersIn } from "./offers.js";
import { componentsOf, specificity } from "./therapy-phrases.js";

export interface Passage {
  title: string;
  headings: readonly string[];
  text: string;
}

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

/** What the patient has had is not offered again. A new combination that keeps part of it only ranks lower. */
function checkHistory(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): Check[] {
  const had = facts.therapies.filter(
    ({ status }) => status === "progressed" || (status === "received" && settingOf(facts) === "laterLine"),
  );
  const hadIds = componentsOf(had.flatMap(({ id }) => vocabulary.get(id) ?? []));
  const components = componentsOf(concepts);
  const isSurgery = (id: string): boolean => vocabulary.isA(id, "surgery");
  if (settingOf(facts) === "adjuvant" && facts.resection === "resected" && components.every(isSurgery)) {
    return [
      {
        aspect: "history",
        verdict: "conflict",
        requires: "a tumour still in place",
        found: "this one has been resected",
      },
    ];
  }
  if (facts.resection === "unresectable" && components.every(isSurgery)) {
    return [
      {
        aspect: "history",
        verdict: "conflict",
        requires: "patients who can have surgery",
        found: "this case is inoperable",
      },
    ];
  }
  const repeated = components.filter((id) => hadIds.includes(id) && vocabulary.get(id)?.kind === "drug");
  if (repeated.length === 0) return [];
  const fresh = components.filter((id) => !repeated.includes(id) && vocabulary.get(id)?.kind === "drug");
  const found = `this patient has had ${repeated.map((id) => vocabulary.get(id)?.name).join(" and ")}`;
  return [
    {
      aspect: "history",
      verdict: fresh.length > 0 ? "unknown" : "conflict",
      requires: "patients who have not had it",
      found,
    },
  ];
}

/** What holds of a therapy for this patient, whatever passage offers it. */
export function checkTherapy(concepts: readonly Concept[], fit: PatientFit): Check[] {
  return concepts.length === 0 ? [] : [...checkTargets(concepts, fit), ...checkHistory(concepts, fit)];
}

function modalityBonus(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): number {
  const uses = (root: string): boolean => concepts.some(({ id }) => vocabulary.isA(id, root));
  if (concepts.every(({ id }) => vocabulary.isA(id, "supportive-care"))) return -0.8;
  const asked = ASKED_FOR.filter(([pattern]) => pattern.test(facts.question.text)).map(([, root]) => root);
  // Spread disease is treated through the bloodstream, unless the question asks for something else.
  if (facts.metastatic && facts.resection !== "resectable") asked.push("systemic-therapy");
  return asked.length === 0 || asked.some(uses) ? 0 : -0.6;
}

/** Every offer of a passage with its checks, those that conflict included. Best first. */
export function optionsIn(passage: Passage, fit: PatientFit): Option[] {
  const sectionChecks = fit.ofHeadings(passage.headings);
  const options = offersIn(passage, fit.vocabulary).map((offer): Option => {
    const words = ({ start, end }: Offer["claim"]): string => passage.text.slice(start, end);
    const own = [...offer.context, offer.claim].flatMap((span) =>
      offer.kind === "listed" ? fit.ofHeadings([words(span)]) : fit.ofSentence(words(span)),
    );
    const given = offer.kind === "against" ? [] : checkTherapy(offer.concepts, fit);
    const checks = [...sectionChecks, ...own, ...given];
    // Headings say whom a section is for. A sentence may name a kind of patient in passing, and counts for less.
    const fitness = 0.4 * fitScore(sectionChecks) + 0.6 * fitScore(checks);
    const merit = fitness + offer.strength + 0.2 * specificity(offer.concepts) + modalityBonus(offer.concepts, fit);
    const key = `${offer.kind === "against" ? "no " : ""}${componentsOf(offer.concepts).join()}`;
    return { ...offer, key, checks, merit };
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
