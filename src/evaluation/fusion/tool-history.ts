import { CALLS_REMEMBERED, NO_RATING, RECENT_CALLS } from "../../domain/tools/tool-state.js";
import type { SelfRating, ToolState } from "../../domain/tools/tools.js";

/** Gives what `toolState` gives, from running totals, for the many thousands of calls of a simulation or a log. */
export class ToolHistory {
  private readonly calls: { success: number; latency: number; confidence: number }[] = [];
  private readonly sortedLatencies: number[] = [];
  private readonly totals = { success: 0, recentSuccess: 0, latency: 0, confidence: 0 };

  /** The state of the next call. `rating` is null where it failed, and `latency` is a share of the time limit. */
  record(rating: SelfRating | null, latency: number): ToolState {
    const { calls, totals, sortedLatencies } = this;
    const count = calls.length;
    const { confidence, fit, completeness, freshness } = rating ?? NO_RATING;
    const state = {
      answered: Number(rating !== null),
      confidence,
      fit,
      completeness,
      freshness,
      latency: Math.min(1, latency),
      successRate: count === 0 ? 1 : totals.success / count,
      recentSuccessRate: count === 0 ? 1 : totals.recentSuccess / Math.min(count, RECENT_CALLS),
      meanLatency: count === 0 ? 0 : totals.latency / count,
      slowLatency: sortedLatencies[Math.floor(count * 0.95)] ?? 0,
      meanConfidence: totals.success === 0 ? 0.5 : totals.confidence / totals.success,
      experience: count / CALLS_REMEMBERED,
    };
    this.remember({ success: state.answered, latency: state.latency, confidence });
    return state;
  }

  private remember(call: ToolHistory["calls"][number]): void {
    const { calls, totals, sortedLatencies } = this;
    totals.recentSuccess += call.success - (calls.at(-RECENT_CALLS)?.success ?? 0);
    calls.push(call);
    sortedLatencies.splice(sortedLatencies.findLastIndex((latency) => latency <= call.latency) + 1, 0, call.latency);
    const forgotten = calls.length > CALLS_REMEMBERED ? calls.shift() : undefined;
    if (forgotten) sortedLatencies.splice(sortedLatencies.indexOf(forgotten.latency), 1);
    totals.success += call.success - (forgotten?.success ?? 0);
    totals.latency += call.latency - (forgotten?.latency ?? 0);
    totals.confidence += call.confidence - (forgotten?.confidence ?? 0);
  }
}
