import type { Answer } from "../domain/answer.js";
import { answerKind, type CaseFacts } from "../domain/case-facts.js";
import type { Evidence } from "../domain/evidence.js";
import type { Objection } from "../domain/specialist.js";

/** The five parts are there, and every citation names a passage that exists. */
export function checkFormat(draft: Answer, facts: CaseFacts, evidence: readonly Evidence[]): Objection[] {
  const { findings, validation, staging, recommendations } = draft;
  const conclusion = draft.conclusion ? [draft.conclusion] : [];
  const parts =
    answerKind(facts) === "factual"
      ? { recommendations }
      : { findings, validation, staging, recommendations, conclusion };
  const objections = Object.entries(parts)
    .filter(([, statements]) => statements.length === 0)
    .map(([part]): Objection => ({ check: "format", subject: null, problem: `The answer has no ${part}.` }));

  const cited = [
    ...recommendations.map(({ name, citations }) => ({ subject: name, citations })),
    ...[...findings, ...validation, ...staging, ...conclusion].flatMap((statement) =>
      statement.basis === "passage" ? [{ subject: null, citations: statement.citations }] : [],
    ),
  ];
  for (const { subject, citations } of cited) {
    if (citations.length > 0 && citations.every((id) => evidence.some((passage) => passage.id === id))) continue;
    objections.push({ check: "format", subject, problem: "It cites no passage, or one that was not retrieved." });
  }
  return objections;
}
