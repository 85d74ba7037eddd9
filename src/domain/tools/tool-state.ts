import { DAY_MS } from "../day.js";
import type { SelfRating, ToolCall, ToolState } from "./tools.js";

export const CALLS_REMEMBERED = 100;
export const RECENT_CALLS = 10;

/** The order of a state vector. A policy file depends on it. */
export const STATE_FEATURES = [
  "answered",
  "confidence",
  "fit",
  "completeness",
  "freshness",
  "latency",
  "successRate",
  "recentSuccessRate",
  "meanLatency",
  "slowLatency",
  "meanConfidence",
  "experience",
] as const satisfies readonly (keyof ToolState)[];

type PastCall = Pick<ToolCall, "milliseconds" | "fault" | "confidence">;

export const NO_RATING: SelfRating = { confidence: 0, fit: 0, completeness: 0, freshness: 0 };

function mean(numbers: readonly number[], ofNone: number): number {
  return numbers.length === 0 ? ofNone : numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** `rating` is null for a call that failed. `earlier` is oldest first. */
export function toolState(
  call: { rating: SelfRating | null; milliseconds: number },
  earlier: readonly PastCall[],
  limitMilliseconds: number,
): ToolState {
  const calls = earlier.slice(-CALLS_REMEMBERED);
  const share = ({ milliseconds }: { milliseconds: number }): number => Math.min(1, milliseconds / limitMilliseconds);
  const successes = calls.map(({ fault }) => Number(fault === null));
  const latencies = calls.map(share).sort((first, second) => first - second);
  const confidences = calls.filter(({ fault }) => fault === null).map(({ confidence }) => confidence);
  return {
    answered: Number(call.rating !== null),
    ...(call.rating ?? NO_RATING),
    latency: share(call),
    successRate: mean(successes, 1),
    recentSuccessRate: mean(successes.slice(-RECENT_CALLS), 1),
    meanLatency: mean(latencies, 0),
    slowLatency: latencies[Math.floor(latencies.length * 0.95)] ?? 0,
    meanConfidence: mean(confidences, 0.5),
    experience: calls.length / CALLS_REMEMBERED,
  };
}

/** A classifier's: 1 less its entropy over the greatest possible. */
export function entropyConfidence(probabilities: readonly number[]): number {
  const entropy = probabilities.reduce((sum, chance) => sum - (chance > 0 ? chance * Math.log(chance) : 0), 0);
  return probabilities.length < 2 ? 1 : Math.max(0, 1 - entropy / Math.log(probabilities.length));
}

/** A retriever's: how far its best score stands above the mean of the rest, as a share of their range. */
export function spreadConfidence(scores: readonly number[]): number {
  const [best = 0, ...rest] = [...scores].sort((first, second) => second - first);
  const range = best - (rest.at(-1) ?? best);
  return range === 0
    ? 0
    : mean(
        rest.map((score) => (best - score) / range),
        0,
      );
}

/** A lookup's: it halves with every `halfLifeDays` since its data were `updated`. */
export function freshnessOf(updated: string, halfLifeDays: number, now = Date.now()): number {
  return 0.5 ** (Math.max(0, now - Date.parse(updated)) / DAY_MS / halfLifeDays);
}
