import type { ChatSettings } from "../../app/chat-models.js";
import { packageVersion } from "../../app/version.js";
import { createChatModel } from "../../chat/chat-model.js";
import { servedName } from "../../chat/settings.js";
import type { Tier } from "../../domain/consultation/answer.js";
import { hasCode, OncoAgentError } from "../../domain/errors.js";
import type { ChatRequest } from "../../domain/models/chat.js";

export interface MeasuredModel {
  /** For a run's record. */
  setup: Record<"oncoagent" | "model" | "tier" | "thinking", string>;
  /** Null where the reply is unusable. Any other fault ends the run. */
  ask<Reply>(request: ChatRequest<Reply>): Promise<{ reply: Reply; prompt: number } | null>;
}

/** A tier's own endpoint. Its second one is never asked, or a run would mix two models. */
export function measuredModel(chat: ChatSettings, asked: `${Tier}` | undefined, env: NodeJS.ProcessEnv): MeasuredModel {
  const tier = asked ?? "1";
  const endpoint = chat[`tier${tier}`];
  if (!endpoint)
    throw new OncoAgentError(
      "invalid_settings",
      `This needs a language model, and Tier ${tier} has none. Set chat.tier${tier} in settings.json (see docs/models.md), or choose another with --tier.`,
    );
  const { second: _second, ...server } = endpoint;
  const model = createChatModel(server, { env });
  return {
    setup: { oncoagent: packageVersion(), model: servedName(server), tier, thinking: String(server.thinking) },
    async ask(request) {
      try {
        return await model.complete(request);
      } catch (error) {
        if (hasCode(error, "model_reply_invalid")) return null;
        if (!(error instanceof OncoAgentError)) throw error;
        throw new OncoAgentError(error.code, `${error.message} The same command goes on from here.`);
      }
    },
  };
}
