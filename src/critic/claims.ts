import { type Answer, statementsOf } from "../domain/consultation/answer.js";
import type { Objection } from "../domain/consultation/specialist.js";
import type { Evidence } from "../domain/library/evidence.js";
import type { ClaimFault, ClaimFaultKind, ClaimSource } from "../domain/models/claims.js";

/** Words of a draft that are no quote, with the passages that they cite. */
export interface Claim {
  /** The option that it stands under. */
  subject: string | null;
  text: string;
  cited: Evidence[];
}

export function claimsOf(draft: Answer, evidence: readonly Evidence[]): Claim[] {
  const worded = [
    ...draft.recommendations.map((option) => ({ ...option, subject: option.name })),
    ...statementsOf(draft).flatMap((said) => (said.basis === "passage" ? [{ ...said, subject: null }] : [])),
  ];
  return worded
    .filter(({ wording }) => wording !== undefined)
    .map(({ subject, text, citations }) => ({
      subject,
      text,
      cited: evidence.filter(({ id }) => citations.includes(id)),
    }));
}

export function sourceOf({ text, title, headings, background }: Evidence): ClaimSource {
  return { text, context: [title, ...headings, ...background.study] };
}

const PROBLEMS: Record<ClaimFaultKind, Pick<Objection, "check" | "problem" | "isFinal">> = {
  quantity: { check: "safety", problem: "A dose, unit, schedule or figure is not its passage's for that therapy." },
  concept: { check: "safety", problem: "It names something that its passage does not." },
  polarity: { check: "safety", problem: "It says the opposite of its passage." },
  certainty: { check: "safety", problem: "It is more or less certain than its passage." },
  population: { check: "safety", problem: "It is about other patients than its passage." },
  semanticType: { check: "safety", problem: "What it says treats is no therapy, or what is treated is no disorder." },
  language: { check: "format", problem: "It is not in English, which is all that the checks read." },
  entailment: { check: "support", problem: "The entailment model finds that its passage does not support it." },
  judge: { check: "support", problem: "The judge finds that its passage does not support it." },
  unchecked: { check: "support", problem: "A model that checks support gave no verdict.", isFinal: true },
};

export function objectionTo({ subject }: Claim, { kind, reason }: ClaimFault): Objection {
  return { ...PROBLEMS[kind], subject, detail: reason };
}
