import type { Routing, Tier } from "../domain/consultation/consultation.js";
import type { Retrieval } from "../domain/consultation/retrieval.js";
import { hasNoAnswer, reasonsToHoldPanels } from "./declining.js";
import { type State, written } from "./state.js";
import { toolFlags } from "./tool-findings.js";

/** Both thresholds are those of the published OncoAgent framework. */
const TIER_2_FROM = 0.5;
const REVIEW_BELOW_CONFIDENCE = 0.3;

/** The search and the model then disagree, and either may be wrong. So the quotes are neither dropped nor released. */
export const MODEL_DECLINED = "it found that the passages do not answer this case.";

export function route(complexity: Pick<Routing, "score" | "factors">, override: Tier | null): Routing {
  return { ...complexity, tier: override ?? (complexity.score >= TIER_2_FROM ? 2 : 1), override };
}

/** Why an answer must wait for a clinician. Choosing Tier 1 never removes a review that the score requires. */
function reviewReasons(routing: Routing, { confidence, flags }: Pick<Retrieval, "confidence" | "flags">): string[] {
  const reasons = [
    routing.score >= TIER_2_FROM && `It is a complex case: it scores ${routing.score.toFixed(2)}.`,
    routing.score < TIER_2_FROM && routing.tier === 2 && "Tier 2 was asked for.",
    confidence < REVIEW_BELOW_CONFIDENCE && `Its confidence is low: ${confidence.toFixed(2)}.`,
  ];
  return [...reasons.filter((reason) => reason !== false), ...flags];
}

/** The reasons of the routing and the search, and those of the tools and the critic. */
export function reasonsToHold(state: State): string[] {
  if (hasNoAnswer(state)) return reasonsToHoldPanels(state);
  const { routing, retrieval, critiques, failover } = state;
  return [
    ...toolFlags(state),
    ...reviewReasons(written(routing), written(retrieval)),
    ...(failover === MODEL_DECLINED ? [`The model declined: ${MODEL_DECLINED}`] : []),
    ...(critiques.at(-1)?.flags ?? []),
  ];
}
