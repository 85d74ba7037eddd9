import type { ToolCallStore } from "../../domain/stores/tool-store.js";
import type { CalledWeights } from "../../domain/stores/trust-store.js";
import { mean } from "../../fusion/numbers.js";
import { healthOf } from "../../tools/health.js";
import type { HealthPoint, Span, WeightPoint } from "../types/trust.js";

const MOST_POINTS = 60;
/** Fewer than the failures that raise an alert, so that an outage is not averaged away in a long history. */
const MOST_IN_LATEST = 20;

/** Stretches of equally many calls, so that a quiet week leaves no gap. Only the oldest and the latest may be shorter. */
function bucketed<Call extends { at: string }, Point>(
  calls: readonly Call[],
  describe: (stretch: Call[]) => Point,
): (Span & Point)[] {
  const latest = Math.min(MOST_IN_LATEST, Math.ceil(calls.length / MOST_POINTS));
  const earlier = Math.ceil((calls.length - latest) / (MOST_POINTS - 1));
  const points: (Span & Point)[] = [];
  for (let end = calls.length, size = latest; end > 0; end -= size, size = earlier) {
    const stretch = calls.slice(Math.max(0, end - size), end);
    const times = stretch.map(({ at }) => at).sort();
    points.unshift({ from: times[0] ?? "", to: times.at(-1) ?? "", calls: stretch.length, ...describe(stretch) });
  }
  return points;
}

export async function healthHistory(store: ToolCallStore, tool: string): Promise<HealthPoint[]> {
  return bucketed(await store.latest(tool, Number.MAX_SAFE_INTEGER), (calls) => {
    const { successRate, medianMilliseconds, meanConfidence } = healthOf(calls);
    return { successRate: successRate ?? 0, medianMilliseconds: medianMilliseconds ?? 0, meanConfidence };
  });
}

export function weightHistory(
  weighings: readonly { at: string; weights: CalledWeights }[],
  tool: string,
): WeightPoint[] {
  const called = weighings.filter(({ weights }) => Object.hasOwn(weights, tool));
  return bucketed(called, (stretch) => ({
    weight: mean(stretch.map(({ weights }) => weights[tool] ?? 0)),
    successRate: mean(stretch.map(({ weights }) => Number(weights[tool] !== null))),
  }));
}
