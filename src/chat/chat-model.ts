import { hasCode } from "../domain/errors.js";
import type { ChatModel } from "../domain/models/chat.js";
import { createEndpoint } from "./endpoint.js";
import type { ChatEndpoint } from "./settings.js";

/** It holds its endpoints' circuit breakers, so keep one for the life of the process. Making it sends nothing. */
export function createChatModel({ second, ...first }: ChatEndpoint, options: { env: NodeJS.ProcessEnv }): ChatModel {
  const own = createEndpoint("first", first, options.env);
  if (!second) return own;
  const standIn = createEndpoint("second", second, options.env);
  return {
    callsTools: own.callsTools || standIn.callsTools,
    async complete(request, calling) {
      try {
        return await own.complete(request, calling);
      } catch (error) {
        if (!hasCode(error, "model_unavailable", "model_reply_invalid")) throw error;
        return standIn.complete(request, calling);
      }
    },
  };
}
