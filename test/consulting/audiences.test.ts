import { expect, it } from "vitest";
import { serveChat } from "../support/chat-server.js";
import { expectFault } from "../support/home.js";
import { BLADDER, bladderHomes, bladderReply, SOUND_TEXT } from "../support/model-tiers.js";

const open = bladderHomes();

it("gives a clinician the strength, the level of evidence and the contraindications", async () => {
  const { answer, audience } = await (await open()).home.ask(BLADDER);
  expect(audience).toBe("clinician");
  expect(answer?.recommendations).toMatchObject([
    { strength: "recommended", line: "neoadjuvant", contraindications: [expect.stringContaining("hearing loss")] },
    { strength: "mayBeConsidered", levelOfEvidence: "A1" },
  ]);
});

it("gives a patient plain meanings, when to seek care, and no dose", async () => {
  const { stdout } = await (await open()).home.succeed(["ask", "--audience", "patient", BLADDER]);
  expect(stdout).toMatch(/What the words mean.*neoadjuvant.*When to seek care.*38 °C/is);
  expect(stdout).toContain("[dose]");
  expect(stdout).not.toContain("mg/m2");
});

it("refuses a model's draft that gives a patient a dose, true as it is", async () => {
  const text = `${SOUND_TEXT} Cisplatin is given at 75 mg/m2 every 3 weeks.`;
  const server = await serveChat((request, index) => bladderReply(request, index === 0 ? { text } : {}));
  const { agent } = await open({ tier1: { endpoint: server.url, model: "small" }, judge: false });
  const { answer, checks } = await agent.ask(BLADDER, { audience: "patient" });
  expect(checks?.[0]?.objections).toEqual([{ check: "safety", problem: "It gives a patient a dose." }]);
  expect(answer?.author?.kind).toBe("model");
  expect(JSON.stringify(answer)).not.toContain("mg/m2");
});

it("gives a researcher the design, the effect and its interval", async () => {
  const { answer } = await (await open()).home.ask("--audience", "researcher", BLADDER);
  expect(answer?.recommendations[1]?.study).toMatchObject({
    design: expect.stringContaining("phase III"),
    effects: [{ size: "HR, 0.71", interval: "95% CI, 0.55–0.92" }],
  });
});

it("refuses an audience that it does not know", async () => {
  expectFault(await (await open()).home.run(["ask", "--audience", "nurse", BLADDER]), 2, /clinician, patient/);
});
