import type { State } from "./state.js";

const MOST_REDRAFTS = 2;

export function afterRetrieval({ retrieval }: Pick<State, "retrieval">): "specialist" | "fallback" {
  return retrieval?.declined === null ? "specialist" : "fallback";
}

export function afterCritic({ critiques }: Pick<State, "critiques">): "reviewGate" | "specialist" | "fallback" {
  if (critiques.at(-1)?.objections.length === 0) return "reviewGate";
  return critiques.length <= MOST_REDRAFTS ? "specialist" : "fallback";
}

export function afterReview({ decision }: Pick<State, "decision">): "formatter" | "fallback" {
  return decision === undefined || decision.verdict === "approved" ? "formatter" : "fallback";
}
