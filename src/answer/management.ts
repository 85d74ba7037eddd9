import type { PatientFit } from "../applicability/patient-fit.js";
import type { Recommendation, Statement } from "../domain/answer.js";
import type { Evidence } from "../domain/evidence.js";
import type { Retrieval } from "../domain/retrieval.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { isDoubtful, isFragmentOf, type Option, optionsIn } from "../options/for-patient.js";
import { isResult, type OfferKind } from "../options/offer.js";
import { isOpen } from "../options/ruled-out.js";
import { componentsOf, specificity } from "../options/therapy-phrases.js";
import { recommendationOf } from "./quoting.js";

const MOST_OPTIONS = 5;
const ENOUGH_OPTIONS = 3;

/** A passage's further options are offered only if they are nearly as good as its first. */
const MERIT_GAP = 0.6;

type Sourced = Option & { passage: Evidence };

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
  const isFull = new Set(firsts.map(({ key }) => key)).size >= ENOUGH_OPTIONS && fit.facts.metastatic;
  const all = [...firsts, ...rest.filter(({ kind }) => !(isFull && kind === "listed"))];
  const isForLater = ({ checks }: Option): boolean =>
    checks.some(({ aspect, verdict }) => aspect === "setting" && verdict === "unlikely");
  return all.sort((a, b) => Number(isForLater(a)) - Number(isForLater(b)));
}

/** Whether each part of the first is in the second, itself or by one of its kind: chemotherapy, in FOLFOX. */
function covers(general: Option, particular: Option, vocabulary: Vocabulary): boolean {
  const parts = [...particular.concepts.map(({ id }) => id), ...componentsOf(particular.concepts)];
  return (
    general.concepts.length > 0 &&
    componentsOf(general.concepts).every((id) => parts.some((part) => vocabulary.isA(part, id)))
  );
}

/** Of advice for and against one therapy, only the better ranked stands, so that an answer never says both. */
function withoutContradictions(ranked: readonly Sourced[], vocabulary: Vocabulary): Sourced[] {
  const kept: Sourced[] = [];
  for (const option of ranked) {
    const opposes = (other: Sourced): boolean => {
      const [against, offered] = option.kind === "against" ? [option, other] : [other, option];
      return against.kind === "against" && offered.kind !== "against" && covers(against, offered, vocabulary);
    };
    if (!kept.some(opposes)) kept.push(option);
  }
  return kept;
}

/** Leaves out the doubtful beside the certain, and the vague beside the named: "chemotherapy" beside FOLFOX. */
function worthOffering(ranked: readonly Sourced[], vocabulary: Vocabulary): Sourced[] {
  const decided = ranked.some((option) => !isDoubtful(option))
    ? ranked.filter((option) => !isDoubtful(option))
    : ranked;
  // An overview's list of all that is ever used is no option beside those that the source states for this stage.
  const isStated = ({ checks }: Option): boolean =>
    checks.some(({ aspect, verdict }) => aspect !== "cancer" && (verdict === "match" || verdict === "likely"));
  const hasStated = decided.some(isStated);
  const options = withoutContradictions(
    decided.filter((option, rank) => isStated(option) || !hasStated || rank === 0),
    vocabulary,
  );
  const isRestated = (option: Sourced, other: Sourced): boolean => {
    const isPreferredSurgery =
      option.key === "surgery" && options.some(({ key, kind }) => key === "surgery" && kind === "prefers");
    const isVague = !isPreferredSurgery && option.concepts.some((concept) => specificity([concept]) < 2);
    const isNoWider = other.concepts.length <= option.concepts.length || specificity(option.concepts) < 2;
    return isVague && isNoWider && covers(option, other, vocabulary) && !covers(other, option, vocabulary);
  };
  const offered = options.filter(({ kind }) => kind !== "against");
  const named = new Set(offered.filter(({ concepts }) => specificity(concepts) === 2).map(({ key }) => key));
  return options.filter((option, rank) => {
    if (option.kind === "against") return true;
    const isBareClass =
      option.concepts.length === 1 && option.concepts[0]?.kind === "drugClass" && option.kind !== "prefers";
    if (isBareClass && rank > 0 && named.size > 1) return false;
    return (
      !offered.some((other) => isRestated(option, other)) &&
      !options.slice(0, rank).some((other) => isFragmentOf(option, other))
    );
  });
}

/** Whom the source means, where the case does not show that the patient is one of them. The nearest statement counts. */
function conditionOf({ checks }: Option): string | null {
  const open = checks.filter(
    ({ verdict, requires }) =>
      ["unknown", "unlikely", "likely"].includes(verdict) && !requires.startsWith("patients who have not had"),
  );
  const conditions = new Set(new Map(open.map(({ aspect, requires }) => [aspect, requires])).values());
  return conditions.size > 0 ? `For ${[...conditions].join("; ")}` : null;
}

/** One option in the source's words: what it says of the therapy, and then the study behind that. */
function recommend(lead: Sourced, group: readonly Sourced[]): { recommendation: Recommendation; kind: OfferKind } {
  const byStrength = group.toSorted((a, b) => b.strength - a.strength);
  const result = byStrength.find(({ kind }) => isResult(kind));
  const advice = byStrength.find(({ kind }) => !isResult(kind) && !(result && kind === "listed"));
  const name =
    lead.kind === "against"
      ? `No ${lead.name.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}`
      : lead.name;
  const recommendation = recommendationOf(
    name,
    [advice, result].filter((option) => option !== undefined),
  );
  const kind = advice && (advice.kind === "prefers" || result?.kind !== "won") ? advice.kind : (result ?? lead).kind;
  return {
    recommendation: {
      ...recommendation,
      levelOfEvidence: result?.level ?? advice?.level ?? null,
      condition: conditionOf(lead),
    },
    kind,
  };
}

const REASONS: Record<Exclude<OfferKind, "against">, string> = {
  prefers: "the source calls it standard or preferred",
  won: "it did better than its comparator in the study quoted",
  noninferior: "it was no worse than its comparator in the study quoted",
  ahead: "it had the better result in the study quoted",
  approved: "the source notes that it is approved",
  listed: "the source lists it for this situation",
  allows: "the source gives it as an option",
  reported: "the source reports its results",
};

function conclude(first: Recommendation, kind: OfferKind, hasAlternatives: boolean): Statement {
  const level = first.levelOfEvidence ? ` (level of evidence ${first.levelOfEvidence})` : "";
  const sentences = [
    kind === "against"
      ? `For a case like this, the source advises against ${first.name.replace(/^No /, "")}${level}.`
      : `${first.name} is the closest match for this case: ${REASONS[kind]}${level}.`,
    first.condition && `${first.condition} only.`,
    hasAlternatives &&
      "The options are in order of fit and strength of evidence, which is not a comparison between them.",
  ];
  return { text: sentences.filter(Boolean).join(" "), basis: "passage", citations: first.citations };
}

/** The management options and the final recommendation. */
export function managementOptions(
  retrieval: Retrieval,
  fit: PatientFit,
  isRefused: (name: string) => boolean,
): { recommendations: Recommendation[]; conclusion: Statement | null } {
  const options = worthOffering(rankedOptions(retrieval, fit), fit.vocabulary);
  const offered = options
    .filter((option) => options.find(({ key }) => key === option.key) === option)
    .map((lead) =>
      recommend(
        lead,
        options.filter(({ key }) => key === lead.key),
      ),
    )
    .filter(({ recommendation }) => !isRefused(recommendation.name))
    .slice(0, MOST_OPTIONS);
  const [first] = offered;
  return {
    recommendations: offered.map(({ recommendation }) => recommendation),
    conclusion: first ? conclude(first.recommendation, first.kind, offered.length > 1) : null,
  };
}
