import { reviewReasons } from "../agent/review-policy.js";
import { type State, written } from "../agent/state.js";
import { REVIEW_NOTICE } from "../domain/answer.js";
import type { Consultation, Versions } from "../domain/consultation.js";

/** The part of a consultation that a review changes. */
export function resultOf({
  outcome,
  drafts,
}: State): Pick<Consultation, "status" | "answer" | "references" | "declined"> {
  if (!outcome) return { status: "needs_review", answer: written(drafts.at(-1)), references: [], declined: null };
  return { status: outcome.declined ? "declined" : "answered", ...outcome };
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
  return {
    ...about,
    createdAt: new Date().toISOString(),
    status,
    case: { text: written(state.turn).text, ...written(state.facts) },
    routing,
    confidence: retrieval.confidence,
    alerts: [],
    toolResults: [],
    ...result,
    evidence: retrieval.evidence,
    review: state.outcome
      ? null
      : { reasons: reviewReasons(routing, retrieval), decision: null, followedByLaterTurn: false },
    notice: REVIEW_NOTICE,
    versions: { ...versions, documents: Array.from(documents, ([id, version]) => ({ id, version })) },
  };
}
