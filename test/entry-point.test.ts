import { expect, it, onTestFinished } from "vitest";
import type * as EntryPoint from "../src/index.js";
import { firstOptions, sampleHomes } from "./support/home.js";
import { COLON, LUNG, PANCREAS } from "./support/invented-patients.js";

const built: typeof EntryPoint = await import(new URL("../dist/index.js", import.meta.url).href);
const sampleHome = sampleHomes();

async function open(options: EntryPoint.OpenOptions): Promise<EntryPoint.OncoAgent> {
  const agent = await built.openOncoAgent(options);
  onTestFinished(() => agent.close());
  return agent;
}

it("exports one function and one error", () => {
  expect(Object.keys(built).sort()).toEqual(["OncoAgentError", "openOncoAgent"]);
});

it("answers two cases at once, each with its own steps and patient", async () => {
  const agent = await open({ home: sampleHome().folder, user: "fellow" });
  const steps: string[] = [];
  const [lung, colon] = await Promise.all([
    agent.ask(LUNG, { onStep: ({ name }) => steps.push(name) }),
    agent.ask(COLON),
  ]);
  expect(firstOptions(lung)).toMatch(/osimertinib/i);
  expect(colon).toMatchObject({ owner: "fellow", case: { stage: "III", biomarkers: [] } });
  expect(steps.filter((name) => ["ingestion", "formatter"].includes(name))).toEqual(["ingestion", "formatter"]);
  expect(await agent.patients.thread(colon.patient)).toEqual([colon]);
  await expect(agent.reviews.approve(lung.id)).rejects.toMatchObject({ code: "unknown_review" });
});

it("shares a home with the command line, whose user can be the second person", async () => {
  const home = sampleHome();
  home.configure({ review: { secondPerson: true } });
  const agent = await open({ home: home.folder, user: "invented-fellow" });
  const held = await agent.ask(PANCREAS);
  expect(agent.reviews.mayApprove(held)).toBe(false);
  await expect(agent.reviews.approve(held.id)).rejects.toBeInstanceOf(built.OncoAgentError);
  await home.succeed(["review", "approve", held.id]);
  expect(await agent.reviews.get(held.id)).toMatchObject({ status: "answered", answer: held.answer });
});

it("stores nothing of a cancelled turn, and keeps the thread that it followed", async () => {
  const agent = await open({ home: sampleHome().folder });
  const { patient } = await agent.ask(COLON);
  for (const followed of [undefined, patient]) {
    const cancellation = new AbortController();
    const asking = agent.ask(COLON, {
      patient: followed,
      signal: cancellation.signal,
      onStep: ({ name }) => name === "correctiveRag" && cancellation.abort(),
    });
    await expect(asking).rejects.toMatchObject({ code: "cancelled" });
  }
  expect(await agent.patients.list()).toMatchObject([{ id: patient, turns: 1 }]);
});
