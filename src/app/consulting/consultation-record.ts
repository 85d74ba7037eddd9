import { hasNoAnswer, panelsAlone } from "../../agent/declining.js";
import { reasonsToHold } from "../../agent/review-policy.js";
import { checkedAnswer, type State, written } from "../../agent/state.js";
import { toolFindings } from "../../agent/tool-findings.js";
import { REVIEW_NOTICE } from "../../domain/consultation/answer.js";
import type { Consultation, DraftCheck, Versions } from "../../domain/consultation/consultation.js";

/** The part of a consultation that a review changes. */
export function resultOf(state: State): Pick<Consultation, "status" | "answer" | "references" | "declined"> {
  const { outcome } = state;
  if (outcome) return { status: outcome.declined ? "declined" : "answered", ...outcome };
  const answer = hasNoAnswer(state) ? panelsAlone(state) : checkedAnswer(state);
  return { status: "needs_review", answer, references: [], declined: null };
}

function checksOf({ drafts, critiques }: State): DraftCheck[] {
  return critiques.map(({ objections, notes = [] }, index) => ({
    author: drafts[index]?.author ?? { kind: "quoting" },
    objections: [...new Map(objections.map(({ check, problem }) => [problem, { check, problem }])).values()],
    notes,
  }));
}

export function recordOf(
  state: State,
  about: Pick<Consultation, "id" | "patient" | "owner">,
  versions: Omit<Versions, "documents">,
): Consultation {
  const retrieval = written(state.retrieval);
  const routing = written(state.routing);
  const documents = new Map(retrieval.evidence.map(({ documentId, documentVersion }) => [documentId, documentVersion]));
  const { status, ...result } = resultOf(state);
  const author = result.answer?.author;
  return {
    ...about,
    createdAt: new Date().toISOString(),
    status,
    case: { text: written(state.turn).text, ...written(state.facts) },
    routing,
    confidence: retrieval.confidence,
    ...toolFindings(state),
    ...result,
    evidence: retrieval.evidence,
    review: state.outcome ? null : { reasons: reasonsToHold(state), decision: null, followedByLaterTurn: false },
    notice: REVIEW_NOTICE,
    versions: {
      ...versions,
      ...(author?.kind === "model" && { specialist: author.model }),
      documents: Array.from(documents, ([id, version]) => ({ id, version })),
    },
    audience: written(state.turn).audience ?? "clinician",
    checks: checksOf(state),
    modelCalls: state.calls,
  };
}
