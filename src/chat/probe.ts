import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import type { ChatRequest } from "../domain/models/chat.js";
import { fenced } from "../domain/models/fenced-text.js";
import type { EndpointPlace } from "../domain/models/model-call.js";
import { createEndpoint } from "./endpoint.js";
import { type ChatEndpoint, serversInTurn } from "./settings.js";

interface ChatProbe {
  place: EndpointPlace;
  ok: boolean;
  /** Whole sentences. For a fault, they end with the mend. */
  detail: string;
}

/** The prompt does not show the shape, so only a server that keeps to the schema can give it. */
const shape = z.strictObject({ status: z.enum(["ready"]) });

const REQUEST: ChatRequest<z.infer<typeof shape>> = {
  role: "judge",
  prompts: [
    { instructions: "Reply in JSON.", data: fenced([{ tag: "query", text: "Are you there?" }]), constraint: shape },
  ],
  mostTokens: 64,
  reply: shape,
};

/** Makes one short call, with no case text, to each endpoint. */
export function probeChat(setting: ChatEndpoint, options: { env: NodeJS.ProcessEnv }): Promise<ChatProbe[]> {
  return Promise.all(
    serversInTurn(setting).map(async ([place, server]) => {
      try {
        const { model } = await createEndpoint(place, server, options.env).complete(REQUEST);
        return { place, ok: true, detail: `${model} at ${server.endpoint} answers, and keeps to a JSON schema.` };
      } catch (error) {
        if (!(error instanceof OncoAgentError)) throw error;
        return { place, ok: false, detail: error.message };
      }
    }),
  );
}
