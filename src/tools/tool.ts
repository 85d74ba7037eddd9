import type { ZodType } from "zod";
import type { SelfRating, ToolFault, ToolListing, ToolState } from "../domain/tools/tools.js";

/** A local tool or an HTTP one. It is only ever called through a `ToolRunner`. */
export interface Tool<Input, Output>
  extends Pick<ToolListing, "name" | "title" | "group" | "kind" | "place" | "source"> {
  timeoutSeconds: number;
  /** For a tool that must be tried on every case, whatever it did on the last ones. */
  neverPaused?: true;
  run(input: Input, signal: AbortSignal): unknown;
  /** What `run` must give. Anything else is a failure. */
  reply: ZodType<Output>;
  rate(output: Output, input: Input): SelfRating;
}

export type ToolOutcome<Output> =
  { fault: null; output: Output; state: ToolState } | { fault: ToolFault; output: null; state: ToolState };

/** Ends a sentence that begins with the tool's title. */
export const FAULT_WORDS: Record<ToolFault, string> = {
  timeout: "did not answer in time",
  error: "failed",
  invalid: "gave a reply of the wrong shape or range",
  paused: "keeps failing, and is paused",
};

/** Local tools take milliseconds, and a store may wait for another process's write. */
export const LOCAL_TIMEOUT_SECONDS = 10;
