import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Retrieval } from "../../domain/consultation/retrieval.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isDoubtful, isForOthers, isFragmentOf, type Option, optionsIn } from "../../options/patient/for-patient.js";
import { isTargeted } from "../../options/patient/merit.js";
import { isOpen } from "../../options/patient/ruled-out.js";
import { covers, rulesOut } from "../../options/therapies/therapy-names.js";
import { specificity } from "../../options/therapies/therapy-phrases.js";

const ENOUGH_OPTIONS = 3;

/** A passage's further options are offered only if they are nearly as good as its first. */
const MERIT_GAP = 0.6;

export type Sourced = Option & { passage: Evidence };

function therapyCount(options: readonly Option[]): number {
  return new Set(options.map(({ key }) => key)).size;
}

function isForLater({ checks }: Option): boolean {
  return checks.some(({ aspect, verdict }) => aspect === "setting" && verdict === "unlikely");
}

/** The best option of each passage, in the passages' order, and then the rest by merit. What is for another phase comes last. */
function rankedOptions({ evidence, ruledOut }: Retrieval, fit: PatientFit): Sourced[] {
  const perPassage = evidence.map((passage) => {
    const options = optionsIn(passage, fit).filter((option) => isOpen(option, ruledOut));
    const floor = (options[0]?.merit ?? 0) - MERIT_GAP;
    return options.filter(({ merit }) => merit >= floor).map((option) => ({ ...option, passage }));
  });
  const firsts = perPassage.flatMap((options) => options.slice(0, 1));
  const rest = perPassage.flatMap((options) => options.slice(1)).sort((a, b) => b.merit - a.merit);
  // A list names everything that was ever used. It fills an answer out, and does not pad a full one.
  const isFull = therapyCount(firsts) >= ENOUGH_OPTIONS && fit.facts.metastatic;
  const all = [...firsts, ...rest.filter(({ kind }) => !(isFull && kind === "listed"))];
  return all.sort((a, b) => Number(isForLater(a)) - Number(isForLater(b)));
}

/** Of advice for and against one therapy, only the better ranked stands, so that an answer never says both. */
function withoutContradictions(ranked: readonly Sourced[], vocabulary: Vocabulary): Sourced[] {
  const kept: Sourced[] = [];
  for (const option of ranked) {
    const opposes = (other: Sourced): boolean => {
      const [against, offered] = option.kind === "against" ? [option, other] : [other, option];
      return against.kind === "against" && offered.kind !== "against" && rulesOut(against, offered, vocabulary);
    };
    if (!kept.some(opposes)) kept.push(option);
  }
  return kept;
}

/** What is probably for other patients only fills out an answer that would otherwise leave no choice. */
function withoutUnlikely(ranked: readonly Sourced[], { facts }: PatientFit): readonly Sourced[] {
  // A drug's target that was never tested is a doubt of the kind "history".
  const isUntested = ({ aspect, verdict }: Check): boolean => verdict === "unknown" && aspect === "history";
  const sound = ranked.filter((option) => !isForOthers(option) && !option.checks.some(isUntested));
  // Where an operation is still to come, what follows it is part of the plan.
  const isOperable = !facts.metastatic && facts.resection !== "unresectable";
  const timely = sound.filter((option) => isOperable || !isForLater(option) || isTargeted(option));
  return therapyCount(timely) >= ENOUGH_OPTIONS ? timely : therapyCount(sound) > 1 ? sound : ranked;
}

/** An overview's list of all that is ever used is no option beside those that the source states for this stage. */
function withoutUnstated(decided: readonly Sourced[], vocabulary: Vocabulary): Sourced[] {
  const isStated = ({ checks }: Option): boolean =>
    checks.some(({ aspect, verdict }) => aspect !== "cancer" && (verdict === "match" || verdict === "likely"));
  const hasStated = decided.some(isStated);
  const isOfStatedClass = (option: Sourced): boolean =>
    decided.some((other) => other.kind === "prefers" && isStated(other) && covers(other, option, vocabulary));
  const leadsWithDrug = decided[0]?.concepts.every(({ id }) => vocabulary.isA(id, "systemic-therapy"));
  const isRival = ({ kind, checks }: Option): boolean =>
    Boolean(leadsWithDrug) &&
    (kind === "won" || kind === "prefers") &&
    checks.every(({ verdict }) => verdict === "match");
  // An operation that leads is often all that is needed, and the drugs beside it are for when it fails.
  const leadsWithSurgery = decided[0]?.concepts.every(({ id }) => vocabulary.isA(id, "surgery"));
  const isBesideFirst = ({ passage, checks }: Sourced): boolean =>
    !leadsWithSurgery &&
    passage.headings.join() === decided[0]?.passage.headings.join() &&
    checks.every(({ verdict }) => verdict === "match" || verdict === "neutral");
  return decided.filter(
    (option, rank) =>
      isStated(option) ||
      !hasStated ||
      rank === 0 ||
      isRival(option) ||
      isOfStatedClass(option) ||
      isBesideFirst(option),
  );
}

/** Leaves out the doubtful beside the certain, and the vague beside the named: "chemotherapy" beside FOLFOX. */
function worthOffering(ranked: readonly Sourced[], fit: PatientFit): Sourced[] {
  const { vocabulary } = fit;
  const decided = ranked.some((option) => !isDoubtful(option))
    ? ranked.filter((option) => !isDoubtful(option))
    : ranked;
  const options = withoutContradictions(withoutUnlikely(withoutUnstated(decided, vocabulary), fit), vocabulary);
  const isRestated = (option: Sourced, other: Sourced): boolean => {
    const isPreferredSurgery =
      option.key === "surgery" && options.some(({ key, kind }) => key === "surgery" && kind === "prefers");
    const isVague = !isPreferredSurgery && option.concepts.some((concept) => specificity([concept]) < 2);
    const isNoWider = other.concepts.length <= option.concepts.length || specificity(option.concepts) < 2;
    return isVague && isNoWider && covers(option, other, vocabulary) && !covers(other, option, vocabulary);
  };
  const offered = options.filter(({ kind }) => kind !== "against");
  const named = therapyCount(offered.filter(({ concepts }) => specificity(concepts) === 2));
  return options.filter((option, rank) => {
    if (option.kind === "against") return true;
    const isBareClass =
      option.concepts.length === 1 && option.concepts[0]?.kind === "drugClass" && option.kind !== "prefers";
    if (isBareClass && rank > 0 && named > 1) return false;
    return (
      !offered.some((other) => isRestated(option, other)) &&
      !options.slice(0, rank).some((other) => isFragmentOf(option, other))
    );
  });
}

/** The options of the evidence that are worth a clinician's reading, best first. A therapy may stand more than once. */
export function shortlist(retrieval: Retrieval, fit: PatientFit): Sourced[] {
  return worthOffering(rankedOptions(retrieval, fit), fit);
}
