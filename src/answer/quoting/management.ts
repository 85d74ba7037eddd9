import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Recommendation, Statement, Strength } from "../../domain/consultation/answer.js";
import type { Retrieval } from "../../domain/consultation/retrieval.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { gradeText } from "../../domain/library/grade-text.js";
import { isResult, type OfferKind } from "../../options/offers/offer.js";
import type { Option } from "../../options/patient/for-patient.js";
import { spelledOut } from "../../options/therapies/therapy-names.js";
import { withBothSides } from "./both-sides.js";
import { harmsOf } from "./harms.js";
import { lineFor, linesNamed } from "./lines.js";
import { recommendationOf, rejectionOf } from "./quoting.js";
import { type Sourced, shortlist } from "./shortlist.js";

const MOST_OPTIONS = 5;

/** Whom the source means, where the case does not show that the patient is one of them. The nearest statement counts. */
function conditionOf({ checks }: Option): string | null {
  const open = checks.filter(
    ({ verdict, requires }) =>
      ["unknown", "unlikely", "likely"].includes(verdict) && !requires.startsWith("patients who have not had"),
  );
  const conditions = new Set(new Map(open.map(({ aspect, requires }) => [aspect, requires])).values());
  return conditions.size > 0 ? `For ${[...conditions].join("; ")}` : null;
}

/** A result or an approval is no advice: only the source's own word for it makes an option recommended. */
const STRENGTHS: Partial<Record<OfferKind, Strength>> = { prefers: "recommended", against: "notRecommended" };

/** One option in the source's words: what it says of the therapy, and then the study behind that. */
function recommend(
  lead: Sourced,
  group: readonly Sourced[],
  evidence: readonly Evidence[],
  { facts, vocabulary }: PatientFit,
): { recommendation: Recommendation; kind: OfferKind } {
  const byStrength = group.toSorted((a, b) => b.strength - a.strength);
  const result = lead.kind === "won" ? lead : byStrength.find(({ kind }) => isResult(kind));
  const advice = byStrength.find(({ kind }) => !isResult(kind) && !(result && kind === "listed"));
  const name = lead.kind === "against" ? rejectionOf(lead.name) : spelledOut(lead, vocabulary);
  const grounds = [advice, result].filter((option) => option !== undefined);
  const harms = harmsOf(lead, evidence, facts, vocabulary);
  const recommendation = recommendationOf(name, [...grounds.slice(0, 1), ...harms, ...grounds.slice(1)]);
  const kind = advice && (advice.kind === "prefers" || result?.kind !== "won") ? advice.kind : (result ?? lead).kind;
  return {
    recommendation: {
      ...recommendation,
      levelOfEvidence: advice?.level ?? result?.level ?? null,
      condition: conditionOf(lead),
      strength: STRENGTHS[kind] ?? "mayBeConsidered",
      line: lineFor(linesNamed(lead.about, lead.passage, vocabulary), facts),
      contraindications: [...new Set(group.flatMap(({ prohibitions = [] }) => prohibitions))],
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

function conclude(
  first: Recommendation,
  kind: OfferKind,
  hasAlternatives: boolean,
  { disagreements = [] }: Retrieval,
): Statement {
  const disputed = disagreements.flatMap(({ sides }) => sides);
  const level = first.levelOfEvidence ? ` (${gradeText(first.levelOfEvidence)})` : "";
  const sentences = [
    kind === "against"
      ? `For a case like this, the source advises against ${first.name.replace(/^No /, "")}${level}.`
      : `${first.name} is the closest match for this case: ${REASONS[kind]}${level}.`,
    first.condition && `${first.condition} only.`,
    disputed.length > 0 && "The sources disagree, and both sides are shown: a clinician must weigh them.",
    hasAlternatives &&
      "The options are in order of fit and strength of evidence, which is not a comparison between them.",
  ];
  const [own, ...others] = first.citations;
  const more = new Set([...others, ...disputed.map(({ evidence }) => evidence)].filter((id) => id !== own));
  return { text: sentences.filter(Boolean).join(" "), basis: "passage", citations: [own, ...more] };
}

/** The management options and the final recommendation. */
export function managementOptions(
  retrieval: Retrieval,
  fit: PatientFit,
  isRefused: (name: string) => boolean,
): { recommendations: Recommendation[]; conclusion: Statement | null } {
  const options = shortlist(retrieval, fit);
  const offered = options
    .filter((option) => options.find(({ key }) => key === option.key) === option)
    .map((lead) =>
      recommend(
        lead,
        options.filter(({ key }) => key === lead.key),
        retrieval.evidence,
        fit,
      ),
    )
    .filter(({ recommendation }) => !isRefused(recommendation.name))
    .slice(0, MOST_OPTIONS);
  const [first] = offered;
  const recommendations = offered.map(({ recommendation }) => recommendation);
  return {
    recommendations: withBothSides(recommendations, retrieval, true).filter(({ name }) => !isRefused(name)),
    conclusion: first ? conclude(first.recommendation, first.kind, offered.length > 1, retrieval) : null,
  };
}
