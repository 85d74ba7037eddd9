import { type Check, conflictIn, matchesTarget } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { isResult, type Offer, type Passage } from "../offers/offer.js";
import { componentsOf, therapiesIn } from "../therapies/therapy-phrases.js";
import { checkCategories } from "../tumour-categories.js";
import { stanceWording } from "../wording.js";
import { checkAgeLimit } from "./age-limits.js";
import { AS_QUOTED, checkCondition, namesPatients } from "./conditions.js";
import { checkEnrolment, enrolmentOf } from "./enrolment.js";
import { checkExclusions, checkPregnancy, checkProhibitions } from "./exclusions.js";
import { checkLine } from "./line-numbers.js";
import { checkOperated, checkPrerequisites } from "./prerequisites.js";
import { checkTherapy } from "./therapy-checks.js";

/** Advice against that hangs on a condition, which we cannot tell to hold: `not indicated until`, `in patients who`. */
const CONDITIONAL =
  /\b(?:until|if|when|(?:in|for) (?:\w+ )?(?:patients|those|women|men|children|cases) (?:with|who|whose))\b/i;

const OF_ONE_DRUG = /\b(?:monotherapy|single[- ]agent)\b/i;

const NEGATION = /\b(?:not|no|resistan\w+|insensitive|exclud\w+)\b/i;

/** Harm from a treatment, and not the poor outlook that calls for one. */
const HARMED_BY = /\b(?:worse|inferior|poorer|shorter)(?: \w+)? (?:when|if|with the addition)\b/i;

/** A condition that the case reader has no fact for: `If the cervix is involved`, `for patients who cannot have surgery`. */
const OWN_CONDITION =
  /^(?:If|When)(?! not fit| unfit)\b|^For such\b|\bif present\b|\bwhen [^,;]{3,70} is (?:\w+ )?(?:unsuitable|not suitable)|\bin selected\b|\b(?:patients|those|women|men) (?:who (?:cannot|decline|refuse|are (?:not|unable))|(?:unsuitable|ineligible|unfit) for|with (?:medical )?contraindications|with [^,;.]{3,80} (?:unsuitable|ineligible|unfit) for \w+-based)/;

/** `is only used in patients with an AFP of 400 or higher`. It holds for the whole section that it opens. */
const ONLY_FOR = /\b(?:only (?:used|indicated|given)|(?:used|indicated|given) only) (?:in|for) /i;

/** Such an offer is marked, and ranks lower, unless the case says that the patient is unfit for the usual treatment. */
function unreadCondition(about: readonly string[], { facts }: PatientFit): Check[] {
  const isUnfit =
    facts.resection === "unresectable" || facts.qualifiers.some((id) => id === "frail" || id.endsWith("-ineligible"));
  const conditions = about.flatMap((words) => (OWN_CONDITION.exec(words) ?? ONLY_FOR.exec(words))?.[0] ?? []);
  if (conditions.every((condition) => isUnfit && /^(?:patients|those|women|men)/.test(condition))) return [];
  return [{ aspect: "qualifier", verdict: "unlikely", requires: AS_QUOTED, found: "" }];
}

/** Silence on a gene is mostly no doubt. Where advice is for wild-type tumours, the test comes before the drug. */
function untestedWildType(claim: string, fit: PatientFit): Check[] {
  if (!/\bwild[- ]type\b/i.test(claim) || !stanceWording("gives-advice").test(claim)) return [];
  const checks = fit.ofHeadings([claim]).filter(({ aspect }) => aspect === "biomarker");
  const isUntested = checks.every(({ verdict }) => verdict === "neutral");
  return isUntested ? checks.map((check) => ({ ...check, verdict: "unknown" })) : [];
}

/** A study's report names categories and conditions in passing. Advice is given for them. */
function checkAdvice({ kind, about, isCriterion }: Offer, titles: readonly string[], fit: PatientFit): Check[] {
  const [claim = ""] = about;
  if (kind === "listed") return [];
  // Under a heading on patients, a stage that the case lacks is asked for there.
  const stages = namesPatients(titles, fit)
    ? []
    : fit.ofHeadings([claim]).filter(({ aspect, verdict }) => aspect === "state" && verdict === "unknown");
  if (isResult(kind)) return stages;
  return [
    ...stages,
    ...untestedWildType(claim, fit),
    ...checkCategories(claim, fit.facts),
    ...(isCriterion
      ? [{ aspect: "qualifier", verdict: "likely", requires: AS_QUOTED, found: "" } as const]
      : checkCondition(claim, titles, fit)),
  ];
}

/** "Tumours with a KRAS variant are not sensitive", or "do worse when it is added", names the patients that it is not for. */
function checkOpening(words: string, { concepts }: Offer, headings: readonly Check[], fit: PatientFit): Check[] {
  const warns =
    HARMED_BY.test(words) && therapiesIn(words, fit.vocabulary).some((id) => componentsOf(concepts).includes(id));
  return fit.ofSentence(words, headings).flatMap((check): Check[] => {
    if (!warns) return check.verdict === "match" && NEGATION.test(words) ? [] : [check];
    if (!matchesTarget(check)) return [];
    const found = `the source warns of harm in ${check.requires}`;
    return [{ aspect: "biomarker", verdict: "conflict", requires: "others", found }];
  });
}

/** Holds the sentences that say whom an offer is for against the patient. */
export function checkWording(offer: Offer, passage: Passage, headings: readonly Check[], fit: PatientFit): Check[] {
  const { background, headings: titles } = passage;
  const all = offer.about.flatMap((words, index) => {
    if (offer.kind === "listed") return fit.ofHeadings([words]);
    // Past the claim and the study's opening, a report speaks of every phase of its treatment.
    return fit
      .ofSentence(words, headings)
      .filter(({ aspect, verdict }) => index < 2 || verdict !== "unlikely" || aspect === "state");
  });
  const isInSetting = all.some(({ aspect, verdict }) => aspect === "setting" && verdict === "match");
  const own = all.filter(({ aspect, verdict }) => !(isInSetting && aspect === "setting" && verdict === "unlikely"));
  // A section may name its biomarker or its line once, at its start, and never again.
  const isOfOffer = (words: string): boolean => offer.concepts.length < 2 || !OF_ONE_DRUG.test(words);
  const openings = background.sections.filter(isOfOffer).map((words) => checkOpening(words, offer, headings, fit));
  const inherited = (["biomarker", "setting"] as const).flatMap((aspect) => {
    const of = (checks: readonly Check[]): Check[] => checks.filter((check) => check.aspect === aspect);
    return of([...headings, ...own]).length > 0 ? [] : (openings.map(of).find((checks) => checks.length > 0) ?? []);
  });
  const limits = background.sections.filter((words) => ONLY_FOR.test(words));
  return [
    ...own,
    ...inherited,
    ...checkEnrolment(enrolmentOf(offer, passage, fit.vocabulary), { headings, own }, fit),
    ...checkPrerequisites(titles, fit),
    ...offer.about.slice(0, isResult(offer.kind) ? 2 : 1).flatMap((words) => checkOperated(words, fit)),
    ...unreadCondition([...offer.about, ...limits], fit),
    ...checkAdvice(offer, titles, fit),
    ...checkLine(titles, fit.facts),
    ...checkExclusions(offer.about, fit),
    ...checkPregnancy(offer.about, fit),
    ...checkProhibitions(offer.prohibitions ?? [], fit),
    ...titles.flatMap((title) => checkAgeLimit(title, fit.facts.age, "conflict")),
    // A trial's age limit says whom it happened to enrol, and an order's says who may be treated so.
    ...offer.about.flatMap((words) =>
      checkAgeLimit(words, fit.facts.age, isResult(offer.kind) ? "unlikely" : "conflict"),
    ),
  ];
}

export function isConditional({ about }: Offer): boolean {
  return about.some((words) => CONDITIONAL.test(words));
}

/** Advice against is shown only where it is plainly about this patient, and about something otherwise open to them. */
export function isPlainlyAgainst(
  offer: Offer,
  headings: readonly Check[],
  own: readonly Check[],
  fit: PatientFit,
): boolean {
  const matchesState = (checks: readonly Check[]): boolean =>
    checks.some(({ aspect, verdict }) => aspect === "state" && verdict === "match");
  // Of the many drugs that are not advised, none is news. That a whole kind of treatment can be spared is.
  const isDrug = offer.concepts.some(({ kind }) => kind === "drug");
  return (
    !isDrug && matchesState(isConditional(offer) ? own : headings) && !conflictIn(checkTherapy(offer.concepts, fit))
  );
}

/** Where no heading gives a stage, a sentence without one is for the stages that the rest of its passage names. */
export function stagesAround(own: readonly Check[], others: readonly (readonly Check[])[]): Check[] {
  const ofStage = (checks: readonly Check[]): Check[] => checks.filter(({ aspect }) => aspect === "state");
  const stated = others.map(ofStage).filter((checks) => checks.length > 0);
  const [first] = stated.flat();
  const isAgreed = stated.length > 1 && stated.flat().every(({ verdict }) => verdict === first?.verdict);
  return first && isAgreed && first.verdict !== "match" && ofStage(own).length === 0 ? [first] : [];
}

/** A sentence that is silent on a biomarker, the line or the spread is taken to mean what its passage says elsewhere of the therapy. */
export function borrowed(own: readonly Check[], others: readonly Check[]): Check[] {
  const isSilent = (aspect: Check["aspect"]): boolean => !own.some((check) => check.aspect === aspect);
  const matchesElsewhere = (aspect: Check["aspect"]): boolean =>
    others.some((check) => check.aspect === aspect && check.verdict === "match");
  const needsSpread = ({ verdict, requires }: Check): boolean =>
    verdict === "conflict" &&
    requires === "metastatic disease" &&
    own.some((check) => check.verdict === "match" && check.requires === "recurrent disease");
  return others.filter(
    (check) =>
      needsSpread(check) ||
      (check.aspect === "qualifier" &&
        check.verdict === "conflict" &&
        isSilent("qualifier") &&
        !matchesElsewhere("qualifier")) ||
      (["biomarker", "setting"].includes(check.aspect) && isSilent(check.aspect) && !matchesElsewhere(check.aspect)),
  );
}
