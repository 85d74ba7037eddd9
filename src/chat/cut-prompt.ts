import type { Prompt, ToolPrompt } from "../domain/models/chat.js";
import type { FencedText } from "../domain/models/fenced-text.js";
import type { Completion } from "./client.js";
import { EndpointFault } from "./faults.js";
import { fewestTokens } from "./prompt-size.js";

/** Contexts are set in multiples of this, so each multiple is a place where the server's may end. */
const CONTEXT_STEP = 512;
/** A cut prompt is counted as the context (Ollama 0.24), as one less, or as half and two more (its later sources). */
const NEAR = 3;
const BEYOND = 8;

type Usage = Completion["usage"];

/** Sends a prompt for a reply of one token, to have it counted. */
type Count = (prompt: Prompt | ToolPrompt) => Promise<Usage>;

/**
 * Ollama drops the front of a prompt that is too long, or that the reply pushes out, and still answers 200.
 * Its context may be smaller than the setting says, and a count alone cannot show a small cut. So where prompt and reply
 * reach a possible end, the prompt is padded to pass it and counted again: only a server with room counts the padding.
 */
export function createCutCheck(contextTokens: number) {
  let passed = 0;

  return async function refuseCut(prompt: Prompt | ToolPrompt, usage: Usage, count: Count): Promise<void> {
    if (!usage) {
      const mend = "Use a server that reports `usage`";
      throw new EndpointFault("unusable", "did not count the prompt's tokens, so it may have cut the prompt", mend);
    }
    const read = usage.prompt_tokens;
    const cut = (tokens: number) =>
      new EndpointFault(
        "unusable",
        `cut the prompt, or had no room for the reply, at about ${tokens} tokens`,
        `Give the server a larger context, and set contextTokens (now ${contextTokens}) to no more than that`,
      );
    const used = read + usage.completion_tokens;
    if (read < fewestTokens(prompt)) throw cut(read);
    if (used + 2 * BEYOND > contextTokens) throw cut(used);

    const end = Math.floor((used + 1) / CONTEXT_STEP) * CONTEXT_STEP;
    const looksCut = read > NEAR && (read + NEAR) % CONTEXT_STEP <= 2 * NEAR;
    if (!looksCut && (end < read || end <= passed)) return;
    const padding = " x".repeat(Math.max(end - read, 0) + BEYOND);
    const padded = await count({ ...prompt, data: `${prompt.data}${padding}` as FencedText });
    const counted = padded?.prompt_tokens ?? 0;
    if (counted <= Math.max(end, read) + NEAR) throw cut(counted);
    passed = Math.max(passed, end);
  };
}
