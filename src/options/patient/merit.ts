import { type Check, matchesTarget } from "../../applicability/check.js";
import { fitScore } from "../../applicability/fit.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import type { Offer, Passage } from "../offers/offer.js";
import { specificity } from "../therapies/therapy-phrases.js";
import { OF_NEW_CLASS } from "./sequence.js";

/** What a question may ask for, by the root of the vocabulary that answers it. */
const ASKED_FOR: readonly [RegExp, string][] = [
  [/\b(?:systemic|regimen|drugs?|chemo\w*|targeted|immunotherapy|agents?|TKI)\b/i, "systemic-therapy"],
  [/\b(?:surgery|surgical|operation|resect\w*)\b/i, "surgery"],
  [/\b(?:radiation|radiotherapy|RT)\b/, "radiation-therapy"],
];

const LOCAL = ["surgery", "radiation-therapy", "local-therapy", "transplant"];

/** `Any liver-directed option?`, `Does local treatment make sense?` */
const ASKS_FOR_LOCAL =
  /\b(?:(?:liver|metastasis)-directed|(?:local|locoregional) (?:treatment|therapy|option|approach)|tratamiento local)|局部治疗/i;

/** The class in `Which endocrine therapy?`. "Which chemo" often means any drug, and so is left to `ASKED_FOR`. */
function classesAsked(question: string, vocabulary: Vocabulary): string[] {
  return vocabulary
    .find(question)
    .filter(({ concept }) => concept.kind === "drugClass" && specificity([concept]) > 0)
    .filter(({ start }) => /\b(?:which|what|best|want an?) $/i.test(question.slice(0, start)))
    .map(({ concept }) => concept.id);
}

function modalityBonus(concepts: readonly Concept[], { facts, vocabulary }: PatientFit): number {
  const uses = (root: string): boolean => concepts.some(({ id }) => vocabulary.isA(id, root));
  if (concepts.length > 0 && concepts.every(({ id }) => vocabulary.isA(id, "supportive-care"))) return -0.8;
  // Whatever kind of treatment is asked for, one without symptoms may need none.
  if (uses("observation") && facts.qualifiers.includes("asymptomatic")) return 0;
  // To watch a high-risk cancer that is still in place is the exception, though a list by stage may open with it.
  if (uses("observation") && facts.qualifiers.includes("high-risk") && facts.therapies.length === 0 && !facts.resection)
    return -0.9;
  if (ASKS_FOR_LOCAL.test(facts.question.text)) return concepts.length === 0 || LOCAL.some(uses) ? 0 : -1.8;
  const classes = classesAsked(facts.question.text, vocabulary);
  if (classes.length > 0) return concepts.length === 0 || classes.some(uses) ? 0 : -0.9;
  const asked = ASKED_FOR.filter(([pattern]) => pattern.test(facts.question.text)).map(([, root]) => root);
  // Spread disease is treated through the bloodstream, unless the question asks for something else.
  const isLimited = facts.resection === "resectable" || facts.qualifiers.includes("oligometastatic");
  if (facts.metastatic && !isLimited) asked.push("systemic-therapy");
  return asked.length === 0 || concepts.length === 0 || asked.some(uses) ? 0 : -0.9;
}

/** Radiation or surgery to relieve a symptom is not the treatment of the cancer, unless relief is what is asked for. */
function palliationPenalty(
  { concepts, about }: Offer,
  headings: readonly string[],
  { facts, vocabulary }: PatientFit,
): number {
  const isLocal = !concepts.some(({ id }) => vocabulary.isA(id, "systemic-therapy"));
  const relieves = [...headings, ...about].some((words) => /palliat/i.test(words));
  return isLocal && relieves && !/palliat|symptom|pain|bleed|obstruct|swallow|dysphagia/i.test(facts.question.text)
    ? 0.9
    : 0;
}

/** A named drug says more than its class, and that more than a kind of treatment. To advise none is as exact. */
function precision({ kind, concepts }: Offer, { facts, vocabulary }: PatientFit): number {
  const isExact = concepts.some(
    ({ id, kind: own }) => ["drug", "regimen"].includes(own) || vocabulary.isA(id, "observation"),
  );
  if (isExact || (kind === "against" && specificity(concepts) < 2)) return 0.85;
  // "Surgery" says enough for a tumour that has not spread, where "chemotherapy" never does.
  const isLocalCure = !facts.metastatic && (specificity(concepts) === 2 || concepts.some(({ id }) => id === "surgery"));
  return isLocalCure ? 0.55 : 0.2 * specificity(concepts);
}

/** The source states it for this stage or line, and nothing counts against it. */
export function isPlaced({ checks }: { checks: readonly Check[] }): boolean {
  const isStated = checks.some(
    ({ aspect, verdict }) => verdict === "match" && (aspect === "state" || aspect === "setting"),
  );
  return isStated && !checks.some(({ verdict }) => verdict === "unlikely");
}

export function isTargeted({ checks }: { checks: readonly Check[] }): boolean {
  return checks.some(matchesTarget);
}

/** Only its target speaks for it: the source neither prefers it, nor gives it a trial that it won, nor a stage or line. */
export function isTentative(option: Pick<Offer, "kind"> & { checks: readonly Check[] }): boolean {
  return isTargeted(option) && !isPlaced(option) && ["allows", "reported", "listed"].includes(option.kind);
}

/** How well an offer suits, by its fit and by how firmly the source stands behind it. */
export function meritOf(
  offer: Offer & { checks: readonly Check[] },
  passage: Passage,
  headings: readonly Check[],
  fit: PatientFit,
): number {
  // Headings say whom a section is for. A sentence may name a kind of patient in passing, and counts for less.
  // A drug's own target counts in full, wherever it is said.
  const targeted = offer.checks.filter(matchesTarget);
  const fitness = 0.4 * fitScore([...headings, ...targeted]) + 0.6 * fitScore(offer.checks);
  const purpose = modalityBonus(offer.concepts, fit) - palliationPenalty(offer, passage.headings, fit);
  // A target is no reason to come first once a drug of the class has failed against it.
  const isSpent = isTargeted(offer) && offer.checks.some(({ requires }) => requires === OF_NEW_CLASS);
  return fitness + offer.strength + precision(offer, fit) + purpose - (isSpent ? 1.2 : isTentative(offer) ? 0.8 : 0);
}
