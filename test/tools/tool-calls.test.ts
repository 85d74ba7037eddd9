import { expect, it } from "vitest";
import { type ScriptedReply, serveChat } from "../support/chat-server.js";
import { BLADDER, bladderHomes, bladderReply } from "../support/model-tiers.js";

const open = bladderHomes();
const CASE = `Weighs 176 lb, height 180 cm. ${BLADDER}`;

const calling = (...calls: [string, unknown][]): ScriptedReply => ({
  finish_reason: "tool_calls",
  tool_calls: calls.map(([name, given]) => ({ function: { name, arguments: JSON.stringify(given) } })),
});

async function consult(rounds: (round: number) => ScriptedReply, toolCalls = true) {
  const server = await serveChat((request, index) => (request.body.tools ? rounds(index) : bladderReply(request)));
  const { agent } = await open({ tier1: { endpoint: server.url, model: "small", toolCalls }, judge: false });
  const consultation = await agent.ask(CASE);
  expect(consultation.answer?.author?.kind).toBe("model");
  const asked = consultation.toolResults.filter(({ askedByModel }) => askedByModel);
  return { consultation, asked, requests: server.requests };
}

it("runs what a model asks for on the case's own values, and refuses what it invents", async () => {
  const first = calling(
    ["calculate", { calculator: "adjusted-weight", inputs: { weight: "80 kg", sex: "male" } }],
    ["calculate", { calculator: "corrected-calcium", inputs: { calcium: 13, albumin: "Zenobia" } }],
    ["calculate", { calculator: "ckd-epi", inputs: { creatinine: 0.9 } }],
    ["look_up_concept", { term: "bladder cancer" }],
  );
  const { asked, requests } = await consult(() => first);
  expect(asked).toMatchObject([
    {
      tool: "adjusted-weight",
      status: "ok",
      inputs: expect.arrayContaining([expect.objectContaining({ words: expect.stringContaining("176 lb") })]),
    },
    { tool: "corrected-calcium", status: "failed" },
    { tool: "ckd-epi", status: "failed", summary: expect.stringContaining("the case does not state (Creatinine)") },
    { title: "Concept look-up", summary: expect.stringMatching(/^bladder cancer \(cancer\)/) },
  ]);
  expect(JSON.stringify(asked)).not.toContain("Zenobia");
  expect(requests.at(-1)?.data).toContain(asked[0]?.summary);
});

it.each([
  ["two rounds", calling(["look_up_concept", { term: "osimertinib" }]), 2],
  ["four calls", calling(...Array<[string, unknown]>(50).fill(["erase", {}])), 1],
])("stops a model that keeps asking after %s", async (_, reply, rounds) => {
  const { asked, requests } = await consult(() => reply);
  expect(asked).toEqual([]);
  expect(requests.filter(({ body }) => body.tools)).toHaveLength(rounds);
});

it.each<[string, ScriptedReply, RegExp]>([
  ["refuses tools", { status: 400 }, /remove toolCalls/],
  ["garbles a call", { tool_calls: [{ function: { name: "calculate", arguments: "{" } }] }, /cannot be read/],
])("drafts all the same where the endpoint %s", async (_, reply, fault) => {
  const { consultation } = await consult(() => reply);
  expect(consultation.modelCalls?.[0]).toMatchObject({ role: "tools", fault: expect.stringMatching(fault) });
});

it("offers no tool unless the endpoint's settings say so", async () => {
  const { requests } = await consult(() => calling(), false);
  expect(requests).toHaveLength(1);
});
