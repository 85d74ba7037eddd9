export type ChatRole = "specialist" | "judge" | "grader" | "rewriter" | "hyde" | "tools";

/** Which of a role's endpoints: its own, or the one that stands in for it. */
export type EndpointPlace = "first" | "second";

/** One use of a language model, retries included. It holds nothing of the prompt or the reply. */
export interface ModelCall {
  role: ChatRole;
  model: string;
  endpoint: EndpointPlace;
  /** As the server counted them. Null where it did not answer. */
  promptTokens: number | null;
  completionTokens: number | null;
  milliseconds: number;
  /** Why no reply could be used, with the mend. */
  fault: string | null;
}

export function tokensOf(calls: readonly ModelCall[]): number {
  return calls.reduce((sum, call) => sum + (call.promptTokens ?? 0) + (call.completionTokens ?? 0), 0);
}

/** What goes with every step that may call a model. */
export interface Calling {
  signal?: AbortSignal | undefined;
  onCall?: ((call: ModelCall) => void) | undefined;
}
