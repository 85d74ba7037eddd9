import type { ToolCall, ToolHealth } from "../domain/tools/tools.js";

const FAILURES_TO_PAUSE = 3;
const PAUSE_MILLISECONDS = 30_000;
const FAILING_BELOW = 0.9;

/**
 * The circuit breaker. It is read off the recorded calls, so it holds across processes and restarts.
 * After the pause, one success closes it and one failure opens it again.
 */
export function isPaused(calls: readonly ToolCall[], now = Date.now()): boolean {
  const failures = calls.slice(-FAILURES_TO_PAUSE).filter(({ fault }) => fault !== null);
  const since = now - Date.parse(failures.at(-1)?.at ?? "");
  return failures.length === FAILURES_TO_PAUSE && since >= 0 && since < PAUSE_MILLISECONDS;
}

function statusOf(calls: readonly ToolCall[], successRate: number): ToolHealth["status"] {
  if (calls.length === 0) return "unused";
  if (isPaused(calls)) return "paused";
  return successRate < FAILING_BELOW || calls.at(-1)?.fault ? "failing" : "healthy";
}

/** `calls` are oldest first. */
export function healthOf(calls: readonly ToolCall[]): ToolHealth {
  const answered = calls.filter(({ fault }) => fault === null);
  const successRate = answered.length / calls.length;
  const times = calls.map(({ milliseconds }) => milliseconds).sort((first, second) => first - second);
  const confidence = answered.reduce((sum, call) => sum + call.confidence, 0);
  return {
    status: statusOf(calls, successRate),
    calls: calls.length,
    successRate: calls.length > 0 ? successRate : null,
    medianMilliseconds: times[Math.floor(times.length / 2)] ?? null,
    meanConfidence: answered.length > 0 ? confidence / answered.length : null,
    lastCallAt: calls.at(-1)?.at ?? null,
    lastFault: calls.findLast(({ fault }) => fault !== null)?.fault ?? null,
  };
}
