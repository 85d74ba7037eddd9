import { z } from "zod";
import type { ToolCallStore } from "../domain/stores/tool-store.js";
import { CALLS_REMEMBERED, toolState } from "../domain/tools/tool-state.js";
import type { SelfRating, ToolCall, ToolFault, ToolHealth } from "../domain/tools/tools.js";
import { healthOf, isPaused } from "./health.js";
import { ratingShape } from "./shapes.js";
import type { Tool, ToolOutcome } from "./tool.js";

type Attempt<Output> =
  { fault: null; output: Output; rating: SelfRating } | { fault: ToolFault; output: null; rating: null };

const failed = (fault: ToolFault): Attempt<never> => ({ fault, output: null, rating: null });

/** It does not wait for a tool that ignores its signal. The tool's error is dropped, since it may quote the case. */
async function attempt<Input, Output>(
  tool: Tool<Input, Output>,
  input: Input,
  cancel: AbortSignal | undefined,
): Promise<Attempt<Output>> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  const stopped = new Promise<never>((_, reject) => stopping.signal.addEventListener("abort", reject));
  const timer = setTimeout(stop, tool.timeoutSeconds * 1000);
  cancel?.addEventListener("abort", stop);
  try {
    const output = tool.reply.parse(await Promise.race([tool.run(input, stopping.signal), stopped]));
    return { fault: null, output, rating: ratingShape.parse(tool.rate(output, input)) };
  } catch (error) {
    cancel?.throwIfAborted();
    if (stopping.signal.aborted) return failed("timeout");
    return failed(error instanceof z.ZodError || error instanceof SyntaxError ? "invalid" : "error");
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", stop);
  }
}

/** The one wrapper: a time limit, a checked reply, a circuit breaker, and the state vector of each call. */
export class ToolRunner {
  /** One write for each consultation costs less than one for each call. */
  private unsaved: ToolCall[] = [];

  constructor(private readonly store: ToolCallStore) {}

  /** A tool's fault is an outcome. Only a cancellation is thrown. */
  async call<Input, Output>(
    tool: Tool<Input, Output>,
    input: Input,
    cancel?: AbortSignal,
  ): Promise<ToolOutcome<Output>> {
    const earlier = await this.callsOf(tool.name);
    cancel?.throwIfAborted();
    const started = performance.now();
    const { rating, ...outcome } =
      !tool.neverPaused && isPaused(earlier) ? failed("paused") : await attempt(tool, input, cancel);
    const milliseconds = Number((performance.now() - started).toFixed(1));
    const { fault } = outcome;
    const at = new Date().toISOString();
    if (fault !== "paused")
      this.unsaved.push({ tool: tool.name, at, milliseconds, fault, confidence: rating?.confidence ?? 0 });
    return { ...outcome, state: toolState({ rating, milliseconds }, earlier, tool.timeoutSeconds * 1000) };
  }

  async health(tool: string): Promise<ToolHealth> {
    return healthOf(await this.callsOf(tool));
  }

  /** Shares the calls made so far with the home's other processes. */
  async save(): Promise<void> {
    const calls = this.unsaved.splice(0);
    if (calls.length > 0) await this.store.add(calls);
  }

  private async callsOf(tool: string): Promise<ToolCall[]> {
    const saved = await this.store.latest(tool, CALLS_REMEMBERED);
    return [...saved, ...this.unsaved.filter((call) => call.tool === tool)].slice(-CALLS_REMEMBERED);
  }
}
