import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { storeCalibration, storedCalibration } from "../../src/app/calibration.js";
import { diagnose } from "../../src/app/doctor.js";
import { Home as OpenHome } from "../../src/app/home.js";
import { openSite } from "../../src/app/site/site.js";
import { entriesAfter } from "../../src/domain/stores/audit-chain.js";
import { fitSite } from "../../src/evaluation/calibration/fit-site.js";
import { gatherFeedback } from "../../src/evaluation/feedback/gather.js";
import { isRight, type LabelledCase, readLabelledCases } from "../../src/evaluation/runs/labelled-cases.js";
import { loadCalibration } from "../../src/retrieval/confidence/confidence.js";
import { expectFault, type Home } from "../support/home.js";
import { BLADDER, bladderHomes } from "../support/model-tiers.js";
import { deskOf } from "../support/site.js";

const open = bladderHomes();

async function inside({ folder }: Home): Promise<OpenHome> {
  const opened = await OpenHome.open({ home: folder });
  onTestFinished(() => opened.close());
  return opened;
}

async function audited({ stores }: OpenHome, opening: string): Promise<string[]> {
  const actions: string[] = [];
  for await (const { action } of entriesAfter(stores.audit)) actions.push(action);
  return actions.filter((action) => action.startsWith(opening));
}

function casesOf(count: number, question: string, term?: string): LabelledCase[] {
  return Array.from({ length: count }, (_, index) => ({
    turns: [`${50 + index}M, ${question}`],
    expect: term ? "answer" : "decline",
    must: term ? [[term]] : [],
    mustNot: [],
  }));
}

const STAGE_II = "stage II bladder cancer. Treatment?";
const TO_DECLINE = casesOf(5, "how do I bake rye bread?");

it("calibrates a home that another process is using, and goes back", async () => {
  const { home, agent } = await open();
  const opened = await inside(home);
  const file = join(home.folder, "cases.jsonl");
  const cases = [...casesOf(30, STAGE_II, "cisplatin"), ...TO_DECLINE];
  writeFileSync(file, ["{broken", ...cases.map((each) => JSON.stringify(each))].join("\n"));
  expect((await agent.ask(BLADDER)).versions.calibration).toBeUndefined();

  const { stdout, stderr } = await home.succeed(["calibrate", file]);
  expect(stderr).toMatch(/line 1 of/i);
  expect(stdout).toMatch(/Answered rightly +30 +30\n.*Declined rightly +5 +5/s);
  expect(stdout).toContain(`Stored as ${(await agent.ask(BLADDER)).versions.calibration}.`);

  expect(await home.json(["calibrate", "--reset"])).toEqual({ removed: true });
  expect(await storedCalibration(opened.stores.values)).toBeUndefined();
  expect((await agent.ask(BLADDER)).versions.calibration).toBeUndefined();
  expect(await audited(opened, "calibration.")).toEqual(["calibration.fitted", "calibration.reset"]);
});

it("refuses too few cases, repeats among them, and cases for another library", async () => {
  const opened = await inside((await open()).home);
  const fit = (cases: LabelledCase[]) => fitSite(opened, [...cases, ...TO_DECLINE], { familiar: [] });
  const few = casesOf(15, STAGE_II, "cisplatin");
  await expect(fit([...few, ...few])).rejects.toThrow(/there are 15 and 5/);
  await expect(fit(casesOf(30, "stage IV melanoma. Treatment?", "nivolumab"))).rejects.toThrow(/only 0 of the 30/);
});

it("obeys a stored calibration, but for the settings' weights and under another embedder", async () => {
  const { home, agent } = await open();
  home.configure({ retrieval: { vector: 0.5 } });
  const opened = await inside(home);
  const plain = await agent.ask(BLADDER);
  const { embedder, reranker } = plain.versions;
  const site = { version: "a", fittedAt: "2026-01-01", cases: 40, embedder, reranker, weights: { vector: 0 } };
  const store = (change: object, version: string, more = {}) =>
    storeCalibration(opened.stores, opened.operator, {
      ...site,
      calibration: { ...loadCalibration(), ...change },
      version,
      ...more,
    });

  await store({ floor: 0.99 }, "floor");
  expect((await agent.ask(BLADDER)).declined?.code).toBe("low_confidence");
  await store({ gate: 0.01 }, "gate");
  const { declined, case: asked } = await agent.ask(BLADDER);
  expect(declined?.code).toBe("out_of_scope");

  await store({}, "weights");
  const searchesIn = async ({ parts }: OpenHome) => {
    const { weighed } = await (await parts.drafting()).retriever.retrieve(asked.text, asked);
    return weighed?.answers.map(({ tool }) => tool);
  };
  expect(await searchesIn(opened)).toContain("search-vector");
  home.configure({});
  expect(await searchesIn(await inside(home))).toEqual(["search-text", "search-concepts"]);

  await store({ floor: 0.99 }, "outdated", { embedder: { name: "other", version: "other" } });
  const { review, answer, versions } = await agent.ask(BLADDER);
  const warning = expect.stringMatching(/ignored.*another embedder\. Run: oncoagent calibrate/);
  expect([review, versions.calibration]).toEqual([plain.review, undefined]);
  expect(answer?.warnings).toContainEqual(warning);
  expect(await diagnose({ home: home.folder })).toContainEqual({
    subject: "calibration",
    status: "warning",
    detail: warning,
  });
});

it("exports each thread's feedback to one side, for good", async () => {
  const { home } = await open();
  const site = await openSite({ home: home.folder });
  onTestFinished(() => site.close());
  const desk = await deskOf(site, "rey", "clinician", "reviewer");
  const ask = (text = `66M, ${STAGE_II}`, patient?: string) => desk.ask({ text, tier: 2, ...(patient && { patient }) });

  const opening = await ask(`Mr Tobias Quillfeather, 66M, ${STAGE_II}`);
  await desk.approve(opening.id);
  const edited = await ask("Quillfeather asks again: what are the options?", opening.patient);
  const [kept, removed] = edited.answer?.recommendations ?? [];
  if (!kept || !removed) throw new Error("The draft has two options");
  const option = { from: 0, name: kept.name, text: kept.text, citations: kept.citations };
  await desk.edit(edited.id, { recommendations: [option], conclusion: null });
  const rejected = await ask();
  await desk.reject(rejected.id, "Too frail.");
  const approved = await ask();
  await desk.approve(approved.id);
  const rated = await desk.ask({ text: "How do I bake rye bread?" });
  await desk.giveFeedback(rated.id, { rating: "wrong", comment: null });

  const out = join(home.folder, "feedback");
  const own = '{"id": "ours", "turns": ["Gout?"], "expect": "decline"}';
  writeFileSync(join(home.folder, "cases.jsonl"), own);
  expectFault(await home.run(["feedback", "export", "--out", home.folder]), 2, /no export wrote its line 1/);
  expect(readFileSync(join(home.folder, "cases.jsonl"), "utf8")).toBe(own);
  const summary = await home.json<{ leftOut: object }>(["feedback", "export", "--out", out]);
  expect(summary).toMatchObject({ cases: 3, examples: 1 });
  expect(summary.leftOut).toEqual({ "It is approved, but its thread is kept for evaluation.": 1 });
  const written = ["cases.jsonl", "consultations.records.jsonl"].map((name) => readFileSync(join(out, name), "utf8"));
  expect(written.join()).not.toMatch(/Quillfeather|Tobias|\brey\b/);
  expect(written[1]).toContain(approved.id);

  const [ofEdit, ofRejection, ofRating] = readLabelledCases(join(out, "cases.jsonl"));
  if (!ofEdit || !ofRejection) throw new Error("Both were exported");
  expect(ofEdit).toMatchObject({ turns: [opening.case.text, edited.case.text], mustNot: [removed.name.toLowerCase()] });
  expect([isRight(ofEdit, [kept]), isRight(ofEdit, [kept, removed])]).toEqual([true, false]);
  expect(ofRejection).toMatchObject({ must: [], mustNot: [], rejected: [kept.name, removed.name] });
  expect(isRight(ofRejection, [kept, removed])).toBe(false);
  expect(ofRating).toMatchObject({ kind: "rated-wrong", expect: "answer", must: [] });

  await desk.giveFeedback(approved.id, { rating: "wrong", comment: null });
  const opened = await inside(home);
  expect(await audited(opened, "feedback.exported")).toHaveLength(4);
  const again = await gatherFeedback(opened);
  expect([again.cases.length, again.approved]).toEqual([3, []]);
  expect(again.leftOut).toMatchObject({ "It is disputed, but its thread was exported for training before.": 1 });
});
