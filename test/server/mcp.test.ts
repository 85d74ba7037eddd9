import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { expect, onTestFinished, test, vi } from "vitest";
import type { z } from "zod";
import type { Desk } from "../../src/app/types/desk.js";
import type { Site } from "../../src/app/types/site.js";
import type { outcomeShape } from "../../src/server/mcp/outcome.js";
import { serveChat } from "../support/chat-server.js";
import { COMMAND, expectFault, Home, sampleHomes } from "../support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, OFF_TOPIC, PANCREAS } from "../support/invented-patients.js";
import { startServer } from "../support/server.js";
import { Client as ApiClient } from "../support/server-client.js";
import { bytesOf, deskOf, withoutModels } from "../support/site.js";

type Outcome = z.output<typeof outcomeShape>;

const sampleHome = sampleHomes();
const EMERGENCY = "Now fever 39.2 C, ANC 0.3.";

/** The SDK's client, which holds each result to its tool's output schema once it has listed the tools. */
async function connected(transport: Transport) {
  const client = new Client({ name: "test", version: "1" });
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name: string, given: Record<string, unknown>, options?: RequestOptions) =>
    client.callTool({ name, arguments: given }, undefined, options);
  return {
    tools,
    errors,
    call,
    async result<Result = Outcome>(...parts: Parameters<typeof call>): Promise<Result> {
      const { structuredContent, content } = await call(...parts);
      expect(content).toEqual([{ type: "text", text: expect.stringMatching(/^{/) }]);
      return structuredContent as Result;
    },
    fault: (...parts: Parameters<typeof call>) =>
      call(...parts).then(({ isError, content }) => (isError ? JSON.stringify(content) : "no fault"), String),
  };
}

type Model = Awaited<ReturnType<typeof connected>>;

/** Its language model fails, so that answers are quoted, and never answers on a lung cancer. */
async function hospital() {
  const chat = await serveChat(({ data }) =>
    data.includes("67F") ? { delay: Number.POSITIVE_INFINITY } : { status: 404 },
  );
  const home = sampleHome();
  home.configure({ chat: { tier1: { endpoint: chat.url, model: "scripted" }, judge: false } });
  const site = await withoutModels(home);
  const [ana, reviewer] = [await deskOf(site, "ana", "clinician"), await deskOf(site, "rui", "reviewer", "admin")];
  return { home, site, chat, ana, reviewer, token: await ana.createToken("model") };
}

async function expectLookUps({ tools, result }: Model): Promise<void> {
  const writing = tools.filter(({ annotations }) => !annotations?.readOnlyHint).map(({ name }) => name);
  expect([tools.length, writing]).toEqual([6, ["consult"]]);
  const { passages } = await result<{ passages: { reference: string }[] }>("search", { text: COLON });
  expect(passages[0]?.reference).toMatch(/colon/i);
  const { concepts } = await result<{ concepts: { name: string }[] }>("look_up_concept", { term: "Tagrisso" });
  expect(concepts[0]?.name).toMatch(/osimertinib/i);
  expect(await result("calculate", { tool: "bsa", inputs: { weight: "154 lb", height: 170 } })).toMatchObject({
    value: expect.closeTo(1.82, 1),
  });
  const text = "Takes Coumadin. Can I give capecitabine?";
  expect((await result("calculate", { tool: "interactions", text })).alerts).toMatchObject([{ severity: "major" }]);
  const claim = { claim: "Osimertinib is given at 160 mg daily.", passage: "Osimertinib is given at 80 mg daily." };
  expect(await result("check_claim", claim)).toMatchObject({
    supported: false,
    reasons: [expect.stringMatching(/160/)],
  });
}

async function expectGate({ result }: Model, reviewer: Desk): Promise<void> {
  const steps: unknown[] = [];
  const onprogress: RequestOptions["onprogress"] = ({ message }) => steps.push(message);
  const first = await result("consult", { text: `${IDENTIFIED} ${COLON}` }, { onprogress });
  expect(first).toMatchObject({ status: "answered", case: { stage: "III" } });
  expect(first.answer?.report).toMatch(/FOLFOX[\s\S]+REFERENCES/);
  expect(first.answer?.passages.map(({ id }) => id)).toContain(first.answer?.recommendations[0]?.citations[0]);
  expect(JSON.stringify(first)).not.toMatch(IDENTIFIER);
  expect(steps).toContain("Searching the guidelines");

  const held = await result("consult", {
    text: `Takes warfarin. ${EMERGENCY} Adjuvant therapy?`,
    patient: first.patient,
  });
  expect(held).toMatchObject({ patient: first.patient, status: "needs_review", answer: null });
  expect(held.alerts.map(({ kind }) => kind)).toEqual(["emergency"]);
  const { consultation } = held;
  const draft = await reviewer.consultation(consultation);
  const OF_DRAFT = /folfox|capox|capecitabine|fluorouracil|oxaliplatin/i;
  for (const part of [draft.answer, draft.alerts, draft.review?.reasons])
    expect(JSON.stringify(part)).toMatch(OF_DRAFT);
  expect(JSON.stringify(held)).not.toMatch(OF_DRAFT);
  expect(await result("get_consultation", { consultation })).toEqual(held);

  await reviewer.approve(consultation);
  const released = await result("get_consultation", { consultation });
  expect(released.answer?.report).toContain("Approved by rui");
  expect(released.alerts.map(({ kind }) => kind)).toContain("interaction");
}

async function expectSilentFaults({ fault }: Model): Promise<void> {
  const name = "Quillfeather";
  for (const [tool, given, cause] of [
    [name, {}, /no such tool/],
    ["consult", { text: COLON, [name]: name }, /has a key that is not known/],
    ["consult", { text: COLON, audience: name }, /audience: Invalid option/],
    ["consult", { text: COLON, patient: name }, /unknown_patient/],
    ["consult", { text: name.repeat(5000) }, /text: Too big/],
    ["consult", { text: " " }, /empty_case/],
    ["consult", name as never, /expected record/],
    ["get_consultation", { consultation: name }, /unknown_review/],
    ["calculate", { tool: "pneumonia", text: name }, /tool: Invalid option/],
    ["calculate", { tool: "bsa", inputs: { [name]: "1" } }, /takes only these inputs: .*weight/],
    ["calculate", { tool: "bsa", inputs: { [name]: [name] } }, /inputs: Invalid input/],
    ["calculate", { tool: "bsa", inputs: { weight: name } }, /weight must be one number/],
  ] as const) {
    const said = await fault(tool, given);
    expect.soft(said).toMatch(cause);
    expect.soft(said).not.toMatch(IDENTIFIER);
  }
}

async function expectCancelling({ call }: Model, chat: Awaited<ReturnType<typeof serveChat>>): Promise<void> {
  const cancelling = new AbortController();
  const text = "67F, lung adenocarcinoma with bone mets, EGFR exon 19 deletion, untreated. First line?";
  const abandoned = call("consult", { text }, { signal: cancelling.signal });
  const stalled = () => chat.requests.find(({ data }) => data.includes("67F"));
  await vi.waitUntil(stalled, { timeout: 120_000 });
  cancelling.abort();
  await expect(abandoned).rejects.toThrow();
  await stalled()?.closed;
}

async function askers(site: Site): Promise<string[]> {
  const entries = await site.as(site.soleUser).audit({ limit: 200 });
  return entries.filter(({ action }) => action === "consultation.asked").map(({ actor, via }) => `${actor} by ${via}`);
}

test("over standard input, a model acts as its token's account, and sees no draft", async () => {
  const { home, site, chat, ana, reviewer, token } = await hospital();
  const env = { ...home.env, ONCOAGENT_TOKEN: token.secret };
  const model = await connected(new StdioClientTransport({ command: process.execPath, args: [COMMAND, "mcp"], env }));
  await expectLookUps(model);
  await expectSilentFaults(model);
  await expectGate(model, reviewer);
  await expectCancelling(model, chat);
  expect(await model.result("consult", { text: OFF_TOPIC })).toMatchObject({ status: "declined", answer: null });
  expect(new Set(await askers(site))).toEqual(new Set(["ana by token"]));
  expect(bytesOf(home)).not.toMatch(IDENTIFIER);
  // Any other line on standard output would be one.
  expect(model.errors).toEqual([]);

  await ana.revokeToken(token.id);
  expect(await model.fault("search", { text: COLON })).toMatch(/not_signed_in/);
});

test("standard input that is no message is not repeated, and a wrong token stops the start", async () => {
  const home = new Home();
  expect(await home.run(["mcp"], { input: `${IDENTIFIED}\n` })).toEqual({
    status: 0,
    stdout: "",
    stderr: expect.stringMatching(/^oncoagent: a message was not understood[^:]+$/),
  });
  expectFault(await home.run(["mcp"], { env: { ONCOAGENT_TOKEN: "wrong" } }), 1, /ONCOAGENT_TOKEN/);
});

test("over HTTP, the same holds behind the server's tokens and guards", async () => {
  const { home, site, chat, reviewer, token } = await hospital();
  const server = await startServer(home);
  const as = ({ secret }: { secret: string }) =>
    connected(
      new StreamableHTTPClientTransport(new URL("/mcp", server.url), {
        requestInit: { headers: { authorization: `Bearer ${secret}` } },
      }),
    );
  const model = await as(token);
  await expectLookUps(model);
  await expectSilentFaults(model);
  await expectGate(model, reviewer);
  await expectCancelling(model, chat);

  const { consultation, patient } = await model.result("consult", { text: `Takes warfarin. ${PANCREAS}` });
  const reviewing = await as(await reviewer.createToken("model"));
  expect(await reviewing.result("get_consultation", { consultation })).toMatchObject({ answer: null, alerts: [] });
  expect(await reviewing.fault("consult", { text: COLON })).toMatch(/forbidden/);
  const stranger = await as(await (await deskOf(site, "eva", "clinician")).createToken("model"));
  expect(await stranger.fault("get_consultation", { consultation })).toMatch(/unknown_review/);
  expect(await stranger.fault("consult", { text: COLON, patient })).toMatch(/unknown_patient/);
  await home.succeed(["review", "reject", consultation]);
  expect(await model.result("get_consultation", { consultation })).toMatchObject({ status: "declined", alerts: [] });

  const nobody = await ApiClient.of(server);
  const user = nobody.with({ authorization: `Bearer ${token.secret}`, accept: "application/json, text/event-stream" });
  const ping = { jsonrpc: "2.0", id: 1, method: "ping" };
  for (const [client, body, outcome] of [
    [user, ping, "200"],
    [nobody, ping, "401 not_signed_in"],
    [user.with({ origin: "https://other.example" }), ping, "403 wrong_origin"],
    [user.with({ host: "other.example" }), ping, "403 wrong_host"],
    [user, [ping, ping], "400 invalid_argument"],
    [user, IDENTIFIED, "400 invalid_argument"],
    [user, { ...ping, params: { text: "a".repeat(600_000) } }, "413 body_too_large"],
  ] as const)
    expect.soft(await client.outcome("POST /mcp", body)).toBe(outcome);
  expect(server.log).toContain('"tool":"consult"');
  expect(server.log).not.toMatch(IDENTIFIER);
});
