import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { z } from "zod";
import { createChatModel } from "../../src/chat/chat-model.js";
import { probeChat } from "../../src/chat/probe.js";
import { estimatedTokens } from "../../src/chat/prompt-size.js";
import { chatEndpointSchema } from "../../src/chat/settings.js";
import { fenced } from "../../src/domain/models/fenced-text.js";
import type { ModelCall } from "../../src/domain/models/model-call.js";
import { hasOllama, startOllama } from "../support/ollama.js";

/** Small, so that a prompt that overflows it is read quickly. The setting keeps its default of 8,192. */
const SERVER_CONTEXT = 512;
const shape = z.strictObject({ cites: z.enum(["E7", "E9"]) });

describe.skipIf(!hasOllama)("a real Ollama", () => {
  let ollama: Awaited<ReturnType<typeof startOllama>>;
  beforeAll(async () => {
    ollama = await startOllama({ contextTokens: SERVER_CONTEXT });
  });
  afterAll(() => ollama?.stop());

  const setting = (more: object = {}) =>
    chatEndpointSchema.parse({ endpoint: ollama.url, model: ollama.model, timeoutSeconds: 280, ...more });
  const promptOf = (text: string) => ({
    instructions: "Cite.",
    data: fenced([{ tag: "query", text }]),
    constraint: shape,
  });
  const ask = (text: string, mostTokens = 64, onCall?: (call: ModelCall) => void) =>
    createChatModel(setting(), { env: {} }).complete(
      { role: "specialist", prompts: [promptOf(text)], mostTokens, reply: shape },
      { onCall },
    );

  it("keeps to an enumeration that the prompt does not show, and counts no more than the estimate", async () => {
    const text = "58M, pT3N1M0, KRAS G12C. Oxaliplatin 85 mg/m2 (HR, 0.77; 95% CI, 0.65–0.91; P = .002).";
    const calls: ModelCall[] = [];
    const { reply } = await ask(text, 64, (call) => calls.push(call));
    expect(["E7", "E9"]).toContain(reply.cites);
    expect(calls[0]?.completionTokens).toBeGreaterThan(0);
    expect(calls[0]?.promptTokens).toBeLessThanOrEqual(estimatedTokens(promptOf(text)));
  });

  it("has a reply refused that ran out of tokens", async () => {
    await expect(ask("Which?", 3)).rejects.toMatchObject({ code: "model_reply_invalid" });
  });

  it.each([
    ["before it is read", 495],
    ["while the reply is written", 483],
  ])("has a prompt refused that loses a few tokens %s", async (_, words) => {
    await expect(ask(" the".repeat(words))).rejects.toMatchObject({
      code: "model_unavailable",
      message: expect.stringContaining("cut the prompt, or had no room for the reply, at about 512 tokens"),
    });
  });

  it("passes the probe, but not without /v1 or with another model's name", async () => {
    const probe = (more?: object) => probeChat(setting(more), { env: {} });
    expect(await probe()).toMatchObject([{ ok: true }]);
    const mend = [{ ok: false, detail: expect.stringMatching(/404.*\/v1.*model of that name/) }];
    expect(await probe({ endpoint: ollama.url.replace("/v1", "") })).toMatchObject(mend);
    expect(await probe({ model: "absent" })).toMatchObject(mend);
  });
});
