import { z } from "zod";
import type { EndpointPlace } from "../domain/models/model-call.js";
import { serviceSchema } from "../models/settings.js";

export const DEFAULT_CONTEXT_TOKENS = 8192;

const serverSchema = serviceSchema.extend({
  model: z.string().min(1),
  /** The name under which the server offers the model with a LoRA adapter. It is asked for in the model's place. */
  adapter: z.string().min(1).optional(),
  /** For one call, retries included. Node's fetch waits no longer than 300 s for a response to begin. */
  timeoutSeconds: z.number().positive().max(300).default(120),
  /** What the server holds of one prompt and its reply together. */
  contextTokens: z.int().min(512).default(DEFAULT_CONTEXT_TOKENS),
  thinking: z.boolean().default(false),
  /** Says that the server and its model support tool calls. */
  toolCalls: z.boolean().optional(),
});

/** The second endpoint inherits nothing, so that no key or permission passes from one server to another. */
export const chatEndpointSchema = serverSchema.extend({ second: serverSchema.optional() });

export type ChatEndpoint = z.infer<typeof chatEndpointSchema>;
export type ChatServer = z.infer<typeof serverSchema>;

export function serversInTurn({ second, ...first }: ChatEndpoint): [EndpointPlace, ChatServer][] {
  const servers: [EndpointPlace, ChatServer][] = [["first", first]];
  return second ? [...servers, ["second", second]] : servers;
}

export function servedName({ adapter, model }: ChatServer): string {
  return adapter ?? model;
}
