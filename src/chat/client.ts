import type { ClientOptions, OpenAI } from "openai";
import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import type { Prompt, ToolPrompt } from "../domain/models/chat.js";
import { systemCode } from "../models/faults.js";
import { createGuardedFetch } from "../network/guarded-fetch.js";
import { CHECK_ADDRESS, CHECK_SERVER, EndpointFault, statusFault } from "./faults.js";
import { type ChatServer, servedName } from "./settings.js";

const countSchema = z.int().min(0);

const messageSchema = z.object({
  content: z.string().nullish(),
  tool_calls: z.array(z.object({ function: z.object({ name: z.string(), arguments: z.string() }) })).nullish(),
});

const completionSchema = z.object({
  choices: z.array(z.object({ message: messageSchema, finish_reason: z.string().nullish() })),
  usage: z.object({ prompt_tokens: countSchema, completion_tokens: countSchema }).nullish(),
});

export type Completion = z.infer<typeof completionSchema>;

/** One request. It fails with an `EndpointFault`, on the signal too. */
type Send = (prompt: Prompt | ToolPrompt, mostTokens: number, signal: AbortSignal) => Promise<Completion>;

function jsonSchema(shape: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(shape);
  return schema;
}

function replyFormat(
  prompt: Prompt | ToolPrompt,
): Pick<OpenAI.ChatCompletionCreateParams, "tools" | "response_format"> {
  if ("tools" in prompt) {
    const functions = prompt.tools.map((tool) => ({ ...tool, parameters: jsonSchema(tool.parameters) }));
    return { tools: functions.map((offered) => ({ type: "function", function: offered })) };
  }
  const schema = jsonSchema(prompt.constraint);
  return { response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } } };
}

type Messages = [{ role: "system"; content: string }, { role: "user"; content: string }];

export function messagesOf({ instructions, data }: Prompt | ToolPrompt): Messages {
  return [
    { role: "system", content: instructions },
    { role: "user", content: data },
  ];
}

export function createSend(server: ChatServer, env: NodeJS.ProcessEnv): Send {
  const model = servedName(server);
  // Ollama ignores chat_template_kwargs and reads this instead. A server that refuses it is not sent it again.
  let effort: { reasoning_effort?: "none" } = server.thinking ? {} : { reasoning_effort: "none" };

  return async function send(prompt, mostTokens, signal): Promise<Completion> {
    const { APIError, OpenAI } = await import("openai");
    const client = withoutCustomHeaders(() => new OpenAI(clientOptions(server, env)));
    const body = {
      model,
      messages: messagesOf(prompt),
      ...replyFormat(prompt),
      max_tokens: mostTokens,
      temperature: 0,
      chat_template_kwargs: { enable_thinking: server.thinking },
      ...effort,
    } satisfies OpenAI.ChatCompletionCreateParamsNonStreaming & { chat_template_kwargs: object };

    let text: string;
    try {
      text = await (await client.chat.completions.create(body, { signal }).asResponse()).text();
    } catch (error) {
      if (!(error instanceof APIError) || error.status === undefined) throw connectionFault(error);
      if (body.reasoning_effort && [400, 422].includes(error.status) && error.message.includes("reasoning_effort")) {
        effort = {};
        return send(prompt, mostTokens, signal);
      }
      if ("tools" in prompt && [400, 422].includes(error.status))
        throw new EndpointFault("unusable", "refused tool calls", "Turn them on in the server, or remove toolCalls");
      throw statusFault(error.status, error.headers, model);
    }
    try {
      return completionSchema.parse(JSON.parse(text));
    } catch {
      throw new EndpointFault("unusable", "did not answer with a chat completion", CHECK_ADDRESS);
    }
  };
}

/** Sets each option that would otherwise come from an OPENAI_ variable, and sends none of the library's headers. */
function clientOptions(server: ChatServer, env: NodeJS.ProcessEnv): ClientOptions {
  const guardedFetch = createGuardedFetch({ endpoint: server.endpoint, outsideSite: server.outsideSite });
  const headers = { "content-type": "application/json", ...authorization(server, env) };
  return {
    baseURL: server.endpoint.replace(/(\/chat\/completions)?\/*$/, ""),
    apiKey: "unsent",
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: "off",
    maxRetries: 0,
    fetch: (address, request) =>
      guardedFetch(String(address), {
        method: "POST",
        headers,
        body: String(request?.body),
        signal: request?.signal ?? undefined,
      }),
  };
}

/** No option stops the library's constructor from reading this variable, and a malformed one makes it throw. */
function withoutCustomHeaders<Client>(construct: () => Client): Client {
  const { OPENAI_CUSTOM_HEADERS } = process.env;
  if (OPENAI_CUSTOM_HEADERS === undefined) return construct();
  delete process.env.OPENAI_CUSTOM_HEADERS;
  try {
    return construct();
  } finally {
    Object.assign(process.env, { OPENAI_CUSTOM_HEADERS });
  }
}

function authorization({ apiKeyVariable }: ChatServer, env: NodeJS.ProcessEnv): Record<string, string> {
  if (apiKeyVariable === undefined) return {};
  const key = env[apiKeyVariable]?.trim() ?? "";
  if (/^[ -~]+$/.test(key)) return { authorization: `Bearer ${key}` };
  // The variable goes unnamed, since a key may have been written in its place.
  const mend = "Set the environment variable that apiKeyVariable names to the key, on one line";
  throw new EndpointFault("unusable", "was not asked, for want of its key", mend);
}

function connectionFault(error: unknown): EndpointFault {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  if (cause instanceof OncoAgentError) {
    return new EndpointFault("unusable", "cannot be used", cause.message.replace(/\.$/, ""));
  }
  return new EndpointFault("down", `did not answer (${systemCode(cause)})`, CHECK_SERVER);
}
