import type { PatientFit } from "../applicability/patient-fit.js";
import type { Recommendation, Statement } from "../domain/answer.js";
import type { Evidence } from "../domain/evidence.js";
import { applies, awaited, type Option, optionsIn } from "../options/for-patient.js";
import { componentsOf, specificity } from "../options/therapy-phrases.js";
import { quotesOf, recommendationOf } from "./quoting.js";

const MOST_OPTIONS = 5;

/** A passage's further options are offered only if they are nearly as good as its first. */
const MERIT_GAP = 0.6;

interface Sourced {
  option: Option;
  evidence: Evidence;
}

/** The best option of each passage, in the passages' order, and then the rest by merit. */
function rankedOptions(evidence: readonly Evidence[], fit: PatientFit): Sourced[] {
  const perPassage = evidence.map((passage) => {
    const options = optionsIn(passage, fit).filter(applies);
    const floor = (options[0]?.merit ?? 0) - MERIT_GAP;
    return options.filter(({ merit }) => merit >= floor).map((option) => ({ option, evidence: passage }));
  });
  const firsts = perPassage.flatMap((options) => options.slice(0, 1));
  const rest = perPassage.flatMap((options) => options.slice(1)).sort((a, b) => b.option.merit - a.option.merit);
  return [...firsts, ...rest];
}

/** Leaves out "chemotherapy" beside a named regimen, what awaits a test beside what does not, and what is advised against. */
function worthOffering(all: readonly Sourced[], { vocabulary }: PatientFit): Sourced[] {
  const options = all.map(({ option }) => option);
  const covers = (general: Option, particular: Option): boolean =>
    componentsOf(general.concepts).every((id) =>
      componentsOf(particular.concepts).some((other) => vocabulary.isA(other, id)),
    );
  const isDecided = options.some((option) => !awaited(option));
  return all.filter(({ option }) => {
    if (option.kind === "against") return true;
    if (isDecided && awaited(option)) return false;
    if (option.kind === "listed" && options.some(({ key }) => key === `no ${option.key}`)) return false;
    const isVague = specificity(option.concepts) < 2 && option.concepts.length === 1;
    return (
      !isVague ||
      !options.some((other) => other.kind !== "against" && specificity(other.concepts) === 2 && covers(option, other))
    );
  });
}

/** One option in the source's words: what it says of the therapy, and then the trial behind that. */
function recommend(group: readonly Sourced[], evidence: readonly Evidence[]): Recommendation {
  const isResult = ({ option }: Sourced): boolean => option.kind === "won" || option.kind === "reported";
  const byStrength = group.toSorted((a, b) => b.option.strength - a.option.strength);
  const result = byStrength.find(isResult);
  const advice = byStrength.find((sourced) => !isResult(sourced) && !(result && sourced.option.kind === "listed"));
  const quotes = [advice, result].flatMap((sourced) => {
    if (!sourced) return [];
    const { context, claim, caveat } = sourced.option;
    return quotesOf(sourced.evidence, [...context, claim, ...(caveat ? [caveat] : [])]);
  });
  const distinct = quotes.filter(
    (quote, index) =>
      quotes.findIndex((other) => other.evidence === quote.evidence && other.start === quote.start) === index,
  );
  const { option } = group[0] as Sourced;
  const name =
    option.kind === "against"
      ? `No ${option.name.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}`
      : option.name;
  const conditions = option.checks.filter(({ aspect, verdict }) => verdict === "unknown" && aspect !== "history");
  const condition = [...new Set(conditions.map(({ requires }) => requires))].join("; ");
  return { ...recommendationOf(name, distinct, evidence), condition: condition ? `For ${condition}` : null };
}

const REASONS: Record<Option["kind"], string> = {
  prefers: "the source names it as standard or preferred",
  won: "it did better than its comparator in the study quoted",
  approved: "the source notes its regulatory approval",
  listed: "the source lists it for this situation",
  allows: "the source gives it as an option",
  reported: "the source reports its results, without a comparison",
  against: "the source advises so",
};

function conclude([first, ...others]: readonly Recommendation[], lead: readonly Sourced[]): Statement | null {
  const [kind] = (Object.keys(REASONS) as Option["kind"][]).filter((candidate) =>
    lead.some(({ option }) => option.kind === candidate),
  );
  if (!first || !kind) return null;
  const level = first.levelOfEvidence ? ` (level of evidence ${first.levelOfEvidence})` : "";
  const rest =
    others.length > 0
      ? " The order of the options is by fit to the case and strength of evidence, not a comparison between them."
      : "";
  return {
    text: `${first.name} fits this case best: ${REASONS[kind]}${level}.${rest}`,
    basis: "passage",
    citations: first.citations,
  };
}

/** The management options and the final recommendation. */
export function managementOptions(
  evidence: readonly Evidence[],
  fit: PatientFit,
  isRefused: (name: string) => boolean,
): { recommendations: Recommendation[]; conclusion: Statement | null } {
  const groups = new Map<string, Sourced[]>();
  for (const sourced of worthOffering(rankedOptions(evidence, fit), fit)) {
    groups.set(sourced.option.key, [...(groups.get(sourced.option.key) ?? []), sourced]);
  }
  const offered = [...groups.values()]
    .map((group) => ({ group, recommendation: recommend(group, evidence) }))
    .filter(({ recommendation }) => !isRefused(recommendation.name))
    .slice(0, MOST_OPTIONS);
  const recommendations = offered.map(({ recommendation }) => recommendation);
  return { recommendations, conclusion: conclude(recommendations, offered[0]?.group ?? []) };
}
