import { expect, it, onTestFinished } from "vitest";
import { openOncoAgent } from "../../src/app/oncoagent.js";
import type { Consultation } from "../../src/index.js";
import { scratchHome } from "../fixtures/homes/scratch.js";
import { homeOfFormat } from "../support/home.js";
import { PASSWORD, withoutModels } from "../support/site.js";

/** Each was made by the release that brought in its format, and is never made again. */
const FORMATS = [1, 3, 5, 6, 7, 8];

it.each(FORMATS)("a home of format %i opens whole, and its held review can be finished", async (format) => {
  const home = homeOfFormat(format);
  expect(await home.json(["library", "list"])).toMatchObject([
    { title: "Invented colon cancer guideline", date: "2025-03-31" },
  ]);
  const [held] = await home.json<Consultation[]>(["review", "list"]);
  const [answered] = await home.json<Consultation[]>(["patients", "show", held?.patient ?? ""]);
  expect(answered).toMatchObject({
    status: "answered",
    owner: "fellow",
    evidence: [{ text: expect.stringContaining("FOLFOX") }],
    versions: { embedder: { name: expect.stringContaining("MiniLM") }, documents: [expect.anything()] },
  });

  const approved = await home.json<Consultation>(["review", "approve", held?.id ?? ""]);
  expect(approved).toMatchObject({ status: "answered", answer: held?.answer, references: [{ id: "E1" }] });
  const followUp = await home.ask("--patient", held?.patient ?? "", "What is the treatment again?");
  expect(followUp.case).toMatchObject({ cancer: { name: "colon cancer" }, stage: "IV" });
  expect(followUp.answer?.recommendations[0]?.name).toMatch(/FOLFIRI/);
});

it.each(FORMATS)("a site lists, shows and reports the threads of format %i", async (format) => {
  const site = await withoutModels(homeOfFormat(format));
  const fellow = site.as({ ...site.soleUser, name: "fellow" });
  const [held] = await fellow.held();
  expect(held).toMatchObject({ label: "58M, colon cancer IV", owner: "fellow", tier: 2 });
  const [answered] = (await fellow.thread(held?.patient ?? "")).consultations;
  expect((await fellow.report(answered?.id ?? "")).text).toContain("FOLFOX");
  expect(await fellow.figures()).toMatchObject({ consultations: 2, held: 1, documents: 1 });
  expect((await fellow.verifyAudit()).isWhole).toBe(true);
});

it.each(FORMATS)("what the consultations of format %i cited is known when its source is withdrawn", async (format) => {
  const agent = await openOncoAgent({ home: homeOfFormat(format).folder, user: "fellow" });
  onTestFinished(() => agent.close());
  expect((await agent.library.status()).touched.total).toBe(0);
  await agent.library.withdraw("invented colon");
  const touched = { citations: [{ evidence: "E1", change: "withdrawn", title: "Invented colon cancer guideline" }] };
  expect((await agent.library.status()).touched.consultations).toMatchObject([touched, touched]);
});

it("a home of format 5 keeps its accounts, tokens, shares, feedback and audit record", async () => {
  const site = await withoutModels(homeOfFormat(5));
  const resident = site.as((await site.signIns.withPassword("resident", PASSWORD, "127.0.0.1")).actor);
  expect(await resident.tokens()).toMatchObject([{ label: "chart" }]);
  const [shared] = await resident.patients();
  const [answered] = (await resident.thread(shared?.id ?? "")).consultations;
  expect(answered?.feedback).toEqual({ rating: "helpful", comment: "Clear." });
  const recorded = await site.as(site.soleUser).audit({ limit: 100 });
  expect(recorded.filter(({ action }) => action === "consultation.asked")).toHaveLength(2);
});

it("a home of format 6 keeps its documents' settings and earlier versions", async () => {
  const agent = await openOncoAgent({ home: homeOfFormat(6).folder, user: "fellow" });
  onTestFinished(() => agent.close());
  const [current, earlier] = await agent.library.versions("invented colon");
  expect(current).toMatchObject({ status: "current", publisher: "Example Cancer Network", authority: 0.9 });
  expect(earlier).toMatchObject({ status: "superseded", date: "2023-01-15", supersededBy: current?.id });
  await agent.library.withdraw("invented colon");
  await agent.library.restore(earlier?.id ?? "");
  expect(await agent.search("Stage III colon cancer: adjuvant therapy?")).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining("capecitabine") }),
  );
});

it("a home of format 7 keeps its alerts, its tools' health, its interaction table and its promoted policy", async () => {
  const agent = await openOncoAgent({ home: homeOfFormat(7).folder, user: "fellow" });
  onTestFinished(() => agent.close());
  const [held] = await agent.reviews.list();
  expect(held?.alerts[0]).toMatchObject({ severity: "major", drugs: ["fluorouracil", "warfarin"] });
  expect((await agent.tools.list()).find(({ name }) => name === "bsa")?.health.status).toBe("healthy");
  const { alerts } = await agent.tools.run("site-interactions", { text: "Takes metformin. Can I give irinotecan?" });
  expect(alerts).toMatchObject([{ severity: "major" }]);
  expect(await agent.trust.group("retrievers")).toMatchObject({
    policy: { trainedOn: [{ source: "log" }] },
    setAside: null,
  });
});

it("a home of format 8 keeps its record keys, named values and feedback on cards", async () => {
  const { threads, values, cardFeedback } = scratchHome(homeOfFormat(8).folder);
  expect(await threads.ofRecord("a-record-key")).toMatchObject([{ turns: 2 }]);
  expect(await values.get("example", "kept")).toEqual({ count: 1 });
  expect(await cardFeedback.latest(9)).toMatchObject([{ card: "a-card", outcome: "overridden" }]);
});
