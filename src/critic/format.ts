import { answerKind } from "../domain/case/case-facts.js";
import { type Answer, statementsOf } from "../domain/consultation/answer.js";
import type { Grounds, Objection } from "../domain/consultation/specialist.js";

/** The five parts are there, and every sentence rests on the case, on a tool that ran, or on a passage that exists. */
export function checkFormat(draft: Answer, { facts, retrieval: { evidence }, toolResults = [] }: Grounds): Objection[] {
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
    ...statementsOf(draft).flatMap((statement) =>
      statement.basis === "passage" ? [{ subject: null, citations: statement.citations }] : [],
    ),
  ];
  for (const { subject, citations } of cited) {
    if (citations.length > 0 && citations.every((id) => evidence.some((passage) => passage.id === id))) continue;
    objections.push({ check: "format", subject, problem: "It cites no passage, or one that was not retrieved." });
  }
  for (const statement of statementsOf(draft)) {
    if (statement.basis !== "tool" || toolResults.some(({ tool }) => tool === statement.tool)) continue;
    objections.push({ check: "format", subject: null, problem: "It rests on a tool that gave no result." });
  }
  return objections;
}
