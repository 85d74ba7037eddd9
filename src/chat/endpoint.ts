import { OncoAgentError } from "../domain/errors.js";
import type { ChatModel, ChatReply, ChatRequest, Prompt, ToolPrompt } from "../domain/models/chat.js";
import type { Calling, EndpointPlace, ModelCall } from "../domain/models/model-call.js";
import { createSend } from "./client.js";
import { createCutCheck } from "./cut-prompt.js";
import { cancelled, EndpointFault } from "./faults.js";
import { createPersist } from "./persistence.js";
import { firstThatFits } from "./prompt-size.js";
import { readReply, readToolCalls } from "./reply.js";
import { type ChatServer, servedName } from "./settings.js";

/** Thinking is paid for out of the reply's tokens, so a model that thinks is given these besides. */
const THINKING_TOKENS = 2048;

/** The model behind one endpoint. */
export function createEndpoint(place: EndpointPlace, server: ChatServer, env: NodeJS.ProcessEnv): ChatModel {
  const model = servedName(server);
  const send = createSend(server, env);
  const persist = createPersist(server.timeoutSeconds);
  const refuseCut = createCutCheck(server.contextTokens);

  async function ask<Reply>(request: ChatRequest<Reply>, call: ModelCall, cancel: AbortSignal | undefined) {
    const mostTokens = request.mostTokens + (server.thinking ? THINKING_TOKENS : 0);
    const index = firstThatFits(request.prompts, server.contextTokens - mostTokens);
    const prompt = request.prompts[index];
    if (!prompt) {
      const reason = `was not asked, since the prompt and its reply do not fit in ${server.contextTokens} tokens`;
      throw new EndpointFault("unusable", reason, "Give the server a larger context, and raise contextTokens");
    }
    if ("tools" in prompt && !server.toolCalls)
      throw new EndpointFault("unusable", "was not offered the tools", "If it supports them, set toolCalls");
    async function counted(sent: Prompt | ToolPrompt, tokens: number, signal: AbortSignal) {
      const completion = await send(sent, tokens, signal);
      if (completion.usage) {
        call.promptTokens = (call.promptTokens ?? 0) + completion.usage.prompt_tokens;
        call.completionTokens = (call.completionTokens ?? 0) + completion.usage.completion_tokens;
      }
      return completion;
    }
    const completion = await persist(async (signal) => {
      const answered = await counted(prompt, mostTokens, signal);
      await refuseCut(prompt, answered.usage, async (padded) => (await counted(padded, 1, signal)).usage);
      return answered;
    }, cancel);
    const read = "tools" in prompt ? readToolCalls : readReply;
    return { reply: read(completion, request.reply), prompt: index };
  }

  function told(error: unknown): unknown {
    if (!(error instanceof EndpointFault)) return error;
    const code = error.kind === "invalid_reply" ? "model_reply_invalid" : "model_unavailable";
    return new OncoAgentError(code, `The chat endpoint ${server.endpoint} ${error.message}`);
  }

  return {
    callsTools: server.toolCalls === true,
    async complete<Reply>(request: ChatRequest<Reply>, { signal, onCall }: Calling = {}): Promise<ChatReply<Reply>> {
      if (signal?.aborted) throw cancelled();
      const started = performance.now();
      const call: ModelCall = {
        role: request.role,
        model,
        endpoint: place,
        promptTokens: null,
        completionTokens: null,
        milliseconds: 0,
        fault: null,
      };
      try {
        return { ...(await ask(request, call, signal)), model, endpoint: place };
      } catch (error) {
        const fault = told(error);
        call.fault = fault instanceof OncoAgentError ? fault.message : "The call failed inside OncoAgent.";
        throw fault;
      } finally {
        onCall?.({ ...call, milliseconds: Math.round(performance.now() - started) });
      }
    },
  };
}
