import { inspect } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { type ScriptedReply, serveChat } from "../../test/support/chat-server.js";
import type { Prompt } from "../domain/models/chat.js";
import { fenced } from "../domain/models/fenced-text.js";
import type { ModelCall } from "../domain/models/model-call.js";
import { createChatModel } from "./chat-model.js";
import { probeChat } from "./probe.js";
import { chatEndpointSchema } from "./settings.js";

const CITES = '{"cites":"E1"}';
const KEY = "key-of-the-ward";
const UNAVAILABLE = { code: "model_unavailable" };
const saying = (words: string, code = "model_unavailable") => ({ code, message: expect.stringContaining(words) });

const promptOf = (text: string): Prompt => ({
  instructions: "Cite.",
  data: fenced([{ tag: "query", text }]),
  constraint: z.strictObject({ cites: z.enum(["E1", "E2"]) }),
});
/** The scripted server counts nine tokens besides the words. */
const promptOfTokens = (tokens: number): Prompt => promptOf("word ".repeat(tokens - 9));

function open(endpoint: string, more: object = {}, env: NodeJS.ProcessEnv = { CHAT_KEY: KEY }) {
  const model = createChatModel(chatEndpointSchema.parse({ endpoint, model: "small", ...more }), { env });
  const calls: ModelCall[] = [];
  const ask = ({ prompts = [promptOf("private words")], signal }: { prompts?: Prompt[]; signal?: AbortSignal } = {}) =>
    model.complete(
      { role: "specialist", prompts, mostTokens: 100, reply: z.object({ cites: z.string() }) },
      { signal, onCall: (call) => calls.push(call) },
    );
  return { ask, calls };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe("a request", () => {
  it("holds the schema, turns thinking off, and is counted", async () => {
    const { url, requests } = await serveChat(() => CITES);
    const { ask, calls } = open(`${url}/`, { apiKeyVariable: "CHAT_KEY" });
    expect(await ask()).toEqual({ reply: { cites: "E1" }, prompt: 0, model: "small", endpoint: "first" });
    expect(requests).toMatchObject([
      {
        instructions: "Cite.",
        data: "<query>\nprivate words\n</query>",
        schema: { properties: { cites: { enum: ["E1", "E2"] } }, additionalProperties: false },
        headers: { authorization: `Bearer ${KEY}` },
        body: { max_tokens: 100, chat_template_kwargs: { enable_thinking: false }, reasoning_effort: "none" },
      },
    ]);
    expect(calls).toMatchObject([{ role: "specialist", promptTokens: 11, completionTokens: 9, fault: null }]);
  });

  it("asks for the adapter, and gives a thinking model room, but reads only its reply", async () => {
    const { url, requests } = await serveChat(() => ({ content: CITES, reasoning_content: '{"cites":"E2"}' }));
    const answer = await open(url, { adapter: "onco", thinking: true }).ask();
    expect(answer).toMatchObject({ reply: { cites: "E1" }, model: "onco" });
    const body = requests[0]?.body;
    expect(body).toMatchObject({ model: "onco", max_tokens: 2148, chat_template_kwargs: { enable_thinking: true } });
    expect(body).not.toHaveProperty("reasoning_effort");
  });

  it("drops reasoning_effort for a server that refuses it", async () => {
    const refusal = { status: 400, body: '{"error":{"message":"reasoning_effort should be low, medium or high"}}' };
    const { url, requests } = await serveChat(({ body }) => (body.reasoning_effort ? refusal : CITES));
    const { ask } = open(url);
    await ask();
    await ask();
    expect(requests.map(({ body }) => body.reasoning_effort)).toEqual(["none", undefined, undefined]);
  });

  it.each(["x-extra: stray", "not a header: stray"])("takes nothing from OPENAI_ variables (%s)", async (header) => {
    const [own, other] = [await serveChat(() => CITES), await serveChat(() => CITES)];
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "stray");
    vi.stubEnv("OPENAI_BASE_URL", other.url).stubEnv("OPENAI_LOG", "debug").stubEnv("OPENAI_CUSTOM_HEADERS", header);
    const logs = (["debug", "info", "warn", "error"] as const).map((level) => vi.spyOn(console, level));
    await open(own.url, {}, process.env).ask();
    expect(JSON.stringify(own.requests[0]?.headers)).not.toMatch(/stray|authorization/);
    expect(other.requests).toEqual([]);
    for (const log of logs) expect(log).not.toHaveBeenCalled();
    expect(process.env.OPENAI_CUSTOM_HEADERS).toBe(header);
  });

  it.each([undefined, "", "private\nkey"])("is not sent with the key %j", async (CHAT_KEY) => {
    const { url, requests } = await serveChat(() => CITES);
    const asked = open(url, { apiKeyVariable: "CHAT_KEY" }, { CHAT_KEY }).ask();
    await expect(asked).rejects.toMatchObject(saying("apiKeyVariable"));
    expect(requests).toEqual([]);
  });

  it("is not redirected to another origin", async () => {
    const other = await serveChat(() => CITES);
    const own = await serveChat(() => ({ status: 307, headers: { location: `${other.url}/chat/completions` } }));
    await expect(open(own.url).ask()).rejects.toMatchObject(saying("not a configured address"));
    expect([own.requests.length, other.requests.length]).toEqual([1, 0]);
  });
});

describe("a fault", () => {
  it.each<[string, ScriptedReply, string]>([
    ["empty", { content: " " }, "model_reply_invalid"],
    ["empty", { content: null, reasoning_content: CITES }, "model_reply_invalid"],
    ["cut off", { content: CITES, finish_reason: "length" }, "model_reply_invalid"],
    ["cut off", { content: CITES, finish_reason: null }, "model_reply_invalid"],
    ["not JSON", { content: `private words ${CITES}` }, "model_reply_invalid"],
    ["thinking", { content: `<think>private words</think>${CITES}` }, "model_reply_invalid"],
    ["thinking", { content: '{"cites":"\\u003cthink>private"}' }, "model_reply_invalid"],
    ["another shape", { content: '{"private":"words"}' }, "model_reply_invalid"],
    ["did not count", { content: CITES, usage: null }, "model_unavailable"],
    ["chat completion", { body: "<html>private words</html>" }, "model_unavailable"],
    ["answered 400", { status: 400 }, "model_unavailable"],
    ["Check the key", { status: 401 }, "model_unavailable"],
    ["ends in /v1, and that the server has a model of that name", { status: 404 }, "model_unavailable"],
  ])("says %j for %j, quotes nothing, and is not retried", async (words, reply, code) => {
    const { url, requests } = await serveChat(() => reply);
    const { ask, calls } = open(url, { apiKeyVariable: "CHAT_KEY" });
    const error = await ask().catch((thrown) => thrown);
    expect(error).toMatchObject(saying(words, code));
    expect(error.message).toContain(url);
    expect(inspect([error, calls], { depth: null })).not.toMatch(new RegExp(`private|${KEY}`));
    expect(calls).toMatchObject([{ fault: error.message, promptTokens: code === "model_reply_invalid" ? 11 : null }]);
    expect(requests).toHaveLength(1);
  });

  it("names an address that lacks /v1", async () => {
    const address = (await serveChat(() => CITES)).url.replace("/v1", "");
    await expect(open(address).ask()).rejects.toMatchObject(saying(`${address} answered 404 for small`));
  });
});

describe("the context", () => {
  it("takes the fullest prompt that fits each endpoint", async () => {
    const [first, second] = [await serveChat(() => ({ status: 400 })), await serveChat(() => CITES)];
    const prompts = [9000, 2100, 700, 100].map(promptOfTokens);
    const { ask } = open(first.url, { second: { endpoint: second.url, model: "other", contextTokens: 1024 } });
    expect(await ask({ prompts })).toMatchObject({ prompt: 2 });
    expect([first.requests[0]?.data, second.requests[0]?.data]).toEqual([prompts[1]?.data, prompts[2]?.data]);
  });

  it("sends nothing where no prompt leaves room for the reply", async () => {
    const { url, requests } = await serveChat(() => CITES);
    const asked = open(url, { contextTokens: 1024 }).ask({ prompts: [promptOfTokens(950)] });
    await expect(asked).rejects.toMatchObject(saying("do not fit"));
    expect(requests).toEqual([]);
  });

  it.each([
    ["by half", 2100],
    ["by one token", 1025],
    ["while the reply was written", 1019],
  ])("refuses a prompt that a smaller server cut %s, but not one of that size that was whole", async (_, tokens) => {
    const small = await serveChat(() => CITES, { contextTokens: 1024 });
    const large = await serveChat(() => CITES);
    const prompts = [promptOfTokens(tokens)];
    await expect(open(small.url).ask({ prompts })).rejects.toMatchObject(saying("cut the prompt"));
    await expect(open(large.url).ask({ prompts })).resolves.toMatchObject({ prompt: 0 });
  });

  it("refuses a count that passes contextTokens", async () => {
    const { url } = await serveChat(() => ({ content: CITES, usage: { prompt_tokens: 8150, completion_tokens: 90 } }));
    await expect(open(url).ask()).rejects.toMatchObject(saying("cut the prompt"));
  });

  it("counts again once for room that a reply needs, and always for a count that looks cut", async () => {
    const { url, recounts } = await serveChat(() => CITES);
    const { ask, calls } = open(url);
    for (const tokens of [900, 1019, 1019, 1024, 1024]) await ask({ prompts: [promptOfTokens(tokens)] });
    expect(recounts).toHaveLength(3);
    expect(calls.map(({ promptTokens }) => promptTokens)).toEqual([900, 2051, 1019, 2056, 2056]);
  });
});

describe("an endpoint in trouble", () => {
  it("is retried, within one call", async () => {
    const replies: ScriptedReply[] = [{ status: 503 }, { content: CITES, midway: "drop" }];
    const { url, requests } = await serveChat((_, index) => replies[index] ?? CITES);
    const { ask, calls } = open(url);
    await ask();
    expect(requests).toHaveLength(3);
    expect(calls).toMatchObject([{ fault: null }]);
  });

  it("is given the pause that it asks for", async () => {
    const { url } = await serveChat((_, index) => (index ? CITES : { status: 429, headers: { "retry-after": "2" } }));
    const { ask, calls } = open(url);
    await ask();
    expect(calls[0]?.milliseconds).toBeGreaterThan(1900);
  });

  it.each(["300", new Date(Date.now() + 3_600_000).toUTCString()])(
    "is left alone after a long pause %#",
    async (pause) => {
      const { url, requests } = await serveChat(() => ({ status: 429, headers: { "retry-after": pause } }));
      const { ask } = open(url);
      await expect(ask()).rejects.toMatchObject(saying("answered 429"));
      await expect(ask()).rejects.toMatchObject(saying("pause"));
      expect(requests).toHaveLength(1);
    },
  );

  it.each<ScriptedReply>([{ delay: Number.POSITIVE_INFINITY }, { midway: "stall" }])("times out: %o", async (reply) => {
    const { url } = await serveChat(() => reply);
    await expect(open(url, { timeoutSeconds: 0.5 }).ask()).rejects.toMatchObject(saying("within 0.5 s"));
  });

  it("has its circuit broken after three calls, and is tried again later", async () => {
    const { url, requests } = await serveChat((_, index) => (index < 9 ? { status: 500 } : CITES));
    const { ask } = open(url);
    for (let call = 0; call < 3; call++) await expect(ask()).rejects.toMatchObject(UNAVAILABLE);
    await expect(ask()).rejects.toMatchObject(saying("left alone for 30 s. It answered 500"));
    expect(requests).toHaveLength(9);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31_000 });
    await expect(ask()).resolves.toMatchObject({ endpoint: "first" });
  });

  it("is not given up for bad replies", async () => {
    const { url } = await serveChat((_, index) => (index < 4 ? "{}" : CITES));
    const { ask } = open(url);
    for (let call = 0; call < 4; call++) await expect(ask()).rejects.toMatchObject({ code: "model_reply_invalid" });
    await expect(ask()).resolves.toMatchObject({ endpoint: "first" });
  });

  it("gives way to the second, which does not get its key", async () => {
    const [first, second] = [await serveChat(() => CITES), await serveChat(() => CITES)];
    await first.close();
    const { ask, calls } = open(first.url, {
      apiKeyVariable: "CHAT_KEY",
      second: { endpoint: second.url, model: "other" },
    });
    expect(await ask()).toMatchObject({ endpoint: "second", model: "other" });
    expect(calls).toMatchObject([
      { endpoint: "first", promptTokens: null, fault: expect.stringContaining("ECONNREFUSED") },
      { endpoint: "second", fault: null },
    ]);
    expect(second.requests[0]?.headers).not.toHaveProperty("authorization");
  });

  it("fails as the last endpoint did", async () => {
    const [invalid, missing] = [await serveChat(() => "{}"), await serveChat(() => ({ status: 404 }))];
    const inTurn = (first: string, endpoint: string) => open(first, { second: { endpoint, model: "other" } }).ask();
    await expect(inTurn(invalid.url, missing.url)).rejects.toMatchObject(UNAVAILABLE);
    await expect(inTurn(missing.url, invalid.url)).rejects.toMatchObject({ code: "model_reply_invalid" });
  });
});

describe("cancelling", () => {
  it.each<[string, ScriptedReply]>([
    ["a request", { delay: Number.POSITIVE_INFINITY }],
    ["a reply that has begun", { midway: "stall" }],
    ["a pause", { status: 429, headers: { "retry-after": "290" } }],
  ])("ends %s, and the second endpoint is not asked", { timeout: 60_000 }, async (_, reply) => {
    const cancel = new AbortController();
    const second = await serveChat(() => CITES);
    const first = await serveChat(() => {
      setTimeout(() => cancel.abort(), 100);
      return reply;
    });
    const { ask, calls } = open(first.url, { timeoutSeconds: 300, second: { endpoint: second.url, model: "other" } });
    await expect(ask({ signal: cancel.signal })).rejects.toMatchObject({ code: "cancelled" });
    await first.requests[0]?.closed;
    await expect(ask({ signal: cancel.signal })).rejects.toMatchObject({ code: "cancelled" });
    expect([first.requests.length, second.requests.length]).toEqual([1, 0]);
    expect(calls).toMatchObject([{ fault: expect.stringContaining("cancelled") }]);
  });
});

it("probes each endpoint, even where the first is sound", async () => {
  const [first, second] = [await serveChat(() => '{"status":"ready"}'), await serveChat(() => "Yes, I am.")];
  const setting = { endpoint: first.url, model: "small", second: { endpoint: second.url, model: "other" } };
  expect(await probeChat(chatEndpointSchema.parse(setting), { env: {} })).toEqual([
    { place: "first", ok: true, detail: expect.stringContaining(`small at ${first.url}`) },
    { place: "second", ok: false, detail: expect.stringContaining("keeps to a JSON schema") },
  ]);
});

it.each([
  { endpoint: "http://user:secret@127.0.0.1/v1" },
  { endpoint: "127.0.0.1:8000" },
  { apiKey: "secret" },
  { apiKeyVariable: "sk-secret" },
  { timeoutSeconds: 301 },
  { contextTokens: 100 },
  { second: { model: "other" } },
])("refuses the setting %j", (wrong) => {
  const sound = { endpoint: "http://127.0.0.1/v1", model: "small" };
  expect(chatEndpointSchema.parse(sound)).toEqual({
    ...sound,
    timeoutSeconds: 120,
    contextTokens: 8192,
    thinking: false,
  });
  expect(chatEndpointSchema.safeParse({ ...sound, ...wrong }).success).toBe(false);
});
