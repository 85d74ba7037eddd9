import type { Terminology } from "../../domain/library/terminology.js";
import type { Concept } from "../../domain/library/vocabulary.js";
import type { ClaimVerdict } from "../../domain/models/claims.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import type { Token } from "../reading/tokens.js";
import { wording } from "../reading/wording.js";

const isDisorder = ({ kind }: Concept) => kind === "cancer" || kind === "finding";

/** The pairs of which a sentence says outright that one treats the other. */
function treatmentsIn({ tokens, text }: Sentence): { agent: Token; target: Token }[] {
  const concepts = tokens.filter(({ concept, aside }) => concept && concept.kind !== "qualifier" && !aside);
  return concepts.slice(1).flatMap((second, index) => {
    const first = concepts[index] as Token;
    const between = text.slice(first.end, second.start);
    // In `EGFR-mutated cancer` and `surgery for colon cancer is`, the name next to the verb is not the one meant.
    const isModifier = /^(?:-| (?!(?:in|and|or|with|after|that|when)\b)\w)/.test(text.slice(second.end));
    const isSubject = !/\b(?:for|in|of|with|after|on) (?:[\w-]+ ){0,4}$/i.test(text.slice(0, first.start));
    if (isModifier || !isSubject) return [];
    if (wording("treats").test(between)) return { agent: first, target: second };
    return wording("treated-with").test(between) ? { agent: second, target: first } : [];
  });
}

/** Sources of `may_treat` lag behind practice, so a pair that they lack is only noted. */
async function unknownPairs({ claim, subject, vocabulary }: Comparison, terminology: Terminology): Promise<string[]> {
  const ofKind = (tokens: readonly Token[], kind: string) =>
    tokens.flatMap(({ concept }) => (concept?.kind === kind ? concept : []));
  const cancers = ofKind(claim.tokens, "cancer");
  const drugs = ofKind([...claim.tokens, ...subject], "drug");
  if (cancers.length === 0 || drugs.length === 0) return [];
  const entries = await terminology.entries([...new Set(drugs.map(({ id }) => id))]);
  return entries.flatMap(({ name, neighbours }) => {
    const treated = neighbours.filter(({ relation, inverse }) => relation === "mayTreat" && !inverse);
    const isKnown = cancers.some((cancer) =>
      treated.some(({ id }) => vocabulary.isA(cancer.id, id) || vocabulary.isA(id, cancer.id)),
    );
    // Without any such relation for the drug, the terminology has no view.
    return treated.length === 0 || isKnown
      ? []
      : `The terminology does not list ${name} as a treatment of ${cancers[0]?.name}.`;
  });
}

/** What is said to treat is a drug or a procedure, and what it treats is a disorder. */
export async function checkTreatments(comparison: Comparison, terminology: Terminology): Promise<ClaimVerdict> {
  const reasons = treatmentsIn(comparison.claim).flatMap(({ agent, target }) => [
    ...(agent.group === "therapy"
      ? []
      : [`"${agent.text}" is said to treat, and is no drug or therapeutic procedure.`]),
    ...(target.concept && isDisorder(target.concept)
      ? []
      : [`"${target.text}" is said to be treated, and is no disorder.`]),
  ]);
  return {
    faults: reasons.map((reason) => ({ kind: "semanticType", reason })),
    notes: await unknownPairs(comparison, terminology),
  };
}
