import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { deleteThread } from "../../src/app/deletion.js";
import { diagnose } from "../../src/app/doctor.js";
import { Home as OpenHome } from "../../src/app/home.js";
import { recordWeighings } from "../../src/app/trust/recording.js";
import type { GroupStatus } from "../../src/app/types/trust.js";
import type { Consultation } from "../../src/domain/consultation/consultation.js";
import { neutralPolicy, type PolicyShape } from "../../src/fusion/policy.js";
import { HOME_DATABASE } from "../../src/storage/home-parts.js";
import { serve } from "../fixtures/models/loopback-server.js";
import { expectFault, Home, sampleHomes } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";
import { APPROVAL } from "../support/scripted-parts.js";
import { fails, pass } from "../support/site.js";

const sampleHome = sampleHomes();
const FEBRILE = "Fever, rigors and an RLL infiltrate. CXR model: bacterial 0.97, viral 0.01, atypical 0.01, none 0.01.";
const CLASSES = ["sepsis", "no sepsis"];
const TOOLS = ["Sharp", "Second_Model"].map((name) => ({ name, group: "sepsis" }));

/** What one process has open. */
async function open({ folder }: Home) {
  const opened = await OpenHome.open({ home: folder, user: "operator" });
  onTestFinished(() => opened.close());
  const audited = async () =>
    (await opened.stores.audit.after(undefined, 1000)).filter(({ action }) => action.startsWith("policy."));
  return { opened, audited, trust: opened.trust(opened.operator), tools: opened.tools(opened.operator) };
}

function inDatabase<Result>({ folder }: Home, work: (database: Database.Database) => Result): Result {
  const database = new Database(join(folder, HOME_DATABASE));
  onTestFinished(() => void database.close());
  return work(database);
}

async function homeWithPanel() {
  const reply = JSON.stringify({ probabilities: { sepsis: 0.9, "no sepsis": 0.1 } });
  const answering = () => serve((_, response) => response.end(reply));
  const servers = { sharp: await answering(), "second-model": await answering() };
  const about = { returns: "probabilities", classes: CLASSES, inputs: ["heartRate"] };
  const http = Object.entries(servers).map(([name, { address }]) => ({ name, endpoint: address, ...about }));
  const home = new Home();
  home.configure({ tools: { http, panels: [{ name: "sepsis", tools: Object.keys(servers) }] } });
  return { home, servers, ...(await open(home)) };
}

function policyFile({ folder }: Home, shape: Partial<PolicyShape> = {}): string {
  const path = join(folder, `${randomUUID()}.json`);
  writeFileSync(path, JSON.stringify(neutralPolicy({ tools: TOOLS, classes: CLASSES, context: ["age"], ...shape })));
  return path;
}

/** Copies of a real consultation, of which clinicians accept those that the search by words alone had backed. */
async function judgeCopies({ stores, parts }: OpenHome, original: Consultation, count: number): Promise<void> {
  const [{ weighed } = expect.unreachable()] = await stores.trust.judged("retrievers");
  const earlier = await stores.consultations.thread(original.patient);
  for (let index = 0; index < count; index += 1) {
    const id = randomUUID();
    const byWords = index % 2;
    const support = { "search-text": byWords, "search-vector": 1 - byWords, "search-concepts": 1 - byWords };
    const turn = earlier.length + index + 1;
    await stores.consultations.add({ ...original, id, status: "needs_review", case: { ...original.case, turn } });
    await recordWeighings(stores, parts.trust, [{ weighed: { ...weighed, support } }], id);
    await stores.consultations.claim(id, { ...APPROVAL, verdict: byWords ? "approved" : "rejected" });
  }
}

describe("learning from clinicians", () => {
  it("trains a candidate, keeps it in shadow, promotes it on its record, and rolls it back", async () => {
    const home = sampleHome();
    const { opened, trust, audited } = await open(home);
    const ask = (text = COLON) => opened.consultations(opened.operator).ask(text);
    const lastWeighing = async () => (await opened.stores.trust.judged("retrievers")).at(-1);
    const first = await ask();
    const neutral = (await trust.group("retrievers")).policy.version;
    await opened.stores.threads.putFeedback(first.id, "asker", { rating: "helpful", comment: null });
    const held = await ask(`${FEBRILE} ${COLON}`);
    expect(await trust.group("retrievers")).toMatchObject({ cases: 2, rated: 1 });
    await opened.reviews(opened.operator).decide(held.id, "rejected");
    expect(await lastWeighing()).toMatchObject({ review: "rejected", ratings: [] });
    expect(await opened.stores.trust.judged("pneumonia")).toMatchObject([
      { review: "rejected", weighed: { weights: { rules: expect.any(Number), imaging: expect.any(Number) } } },
    ]);
    await expect(trust.trainCandidate("retrievers")).rejects.toThrow(/needs 30 consultations .* has 2\./);

    await judgeCopies(opened, first, 30);
    const { candidate } = await home.json<GroupStatus>(["fusion", "learn", "retrievers"]);
    const version = candidate?.version ?? "";
    expect(candidate).toMatchObject({ trainedOn: [{ source: "feedback", episodes: 32 }], record: { cases: 0 } });
    await expect(trust.promote("retrievers", version)).rejects.toThrow(/too short: 0 rated cases of the 30/);
    expect((await ask()).evidence).toEqual(first.evidence);
    expect(await lastWeighing()).toMatchObject({ weighed: { policy: neutral } });

    await judgeCopies(opened, first, 30);
    const { stdout } = await home.succeed(["fusion", "promote", "retrievers"]);
    expect(stdout).toMatch(/31 consultations since .* 30 judged.*Better than the policy in force.*promoted/s);
    await ask();
    const { policy, weights = {} } = (await lastWeighing())?.weighed ?? {};
    expect(policy).toBe(version);
    expect(weights["search-text"]).toBeGreaterThan(0.34);
    expect(await trust.rollBack("retrievers")).toMatchObject({ policy: { version: neutral }, canRollBack: false });
    expect(await audited()).toMatchObject([
      { action: "policy.learned", subject: "retrievers" },
      { action: "policy.promoted", detail: { policy: version, forced: false } },
      { action: "policy.rolled_back", detail: { policy: neutral } },
    ]);

    await deleteThread(opened.stores, opened.operator, first.patient);
    expect(await trust.group("retrievers")).toMatchObject({ cases: 3, rated: 1 });
    inDatabase(home, (database) => database.exec("DROP TABLE weighings; DROP TABLE tool_groups"));
    expect(await ask()).toMatchObject({ status: "answered", evidence: first.evidence });
  });
});

describe("a site's own panel", () => {
  const PULSE = { inputs: { heartRate: "118" } };

  it("is set aside when a tool stops answering, in every process, until it is resumed", async () => {
    const { home, servers, trust, tools, audited } = await homeWithPanel();
    const other = (await open(home)).tools;
    await fails(trust.resume("sepsis"), "already_decided");
    await tools.run("sepsis", PULSE);
    await servers.sharp.stop();
    for (let run = 0; run < 35; run += 1)
      expect(await (run % 2 ? tools : other).run("sepsis", PULSE)).toMatchObject({ panel: { fixedRules: false } });
    expect(await other.run("sepsis", PULSE)).toMatchObject({ panel: { fixedRules: true, decision: null } });
    expect(await trust.group("sepsis")).toMatchObject({ cases: 0, alerts: [{ kind: "silent", tool: "sharp" }] });
    expect((await home.succeed(["fusion", "status"])).stdout).toMatch(
      /Set aside +The tool sharp has stopped answering/,
    );
    // Without models, the check has none to load.
    vi.stubEnv("ONCOAGENT_CACHE", new Home().folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await diagnose({ home: home.folder })).toContainEqual({
      subject: "policies",
      status: "warning",
      detail: expect.stringContaining("sharp has stopped answering"),
    });

    const [sharp] = (await trust.history("sepsis")).tools;
    expect(sharp?.weights.map(({ weight }) => weight)).toEqual([0.5, ...Array(36).fill(0)]);
    expect(sharp?.health.map(({ successRate }) => successRate).slice(0, 3)).toEqual([1, 0, 0]);
    expect(await trust.resume("Sepsis ")).toMatchObject({ setAside: null });
    for (let run = 0; run < 30; run += 1) await tools.run("sepsis", PULSE);
    expect(await audited()).toMatchObject([{ action: "policy.set_aside", actor: "(monitor)" }, { actor: "operator" }]);
    const points = (await trust.history("sepsis")).tools[0]?.weights ?? [];
    expect(points.map(({ calls }) => calls)).toEqual([1, ...Array(33).fill(2)]);
    const kept = inDatabase(home, (database) => database.prepare("SELECT DISTINCT episode FROM weighings").all());
    expect(kept).toEqual([{ episode: null }]);
  });

  it("takes a policy as a log spells it, once, when two operators act together", async () => {
    const { home, trust, tools } = await homeWithPanel();
    const both = [trust, (await open(home)).trust];
    const winners = async (act: (one: typeof trust) => Promise<unknown>) =>
      (await Promise.allSettled(both.map(act))).filter(({ status }) => status === "fulfilled").length;
    const versions: string[] = [];
    for (const context of [["age"], ["sex"]]) {
      const file = policyFile(home, { context });
      const { version = "", since } = (await trust.propose("sepsis", file)).candidate ?? {};
      pass(1);
      expect(await trust.propose("sepsis", file)).toMatchObject({ candidate: { version, since } });
      await fails(trust.promote("sepsis", "another", { force: true }), "already_decided");
      expect(await winners((one) => one.promote("sepsis", version, { force: true }))).toBe(1);
      expect(await tools.run("sepsis", PULSE)).toMatchObject({ panel: { fixedRules: false, policy: { version } } });
      versions.push(version);
    }
    expect(await winners((one) => one.rollBack("sepsis", versions[1]))).toBe(1);
    expect(await trust.group("sepsis")).toMatchObject({ policy: { version: versions[0] } });

    inDatabase(home, (database) => database.exec("UPDATE policies SET content = substr(content, 1, 99)"));
    const later = await open(home);
    expect(await later.tools.run("sepsis", PULSE)).toMatchObject({ status: "ok", panel: { fixedRules: true } });
    expect(await later.trust.group("sepsis")).toMatchObject({
      setAside: expect.stringMatching(/damaged/),
      canResume: false,
    });
    expect(await later.trust.rollBack("sepsis")).toMatchObject({ setAside: null });
    await fails(trust.rollBack("sepsis"), "already_decided");
  });

  it("gives a promoted policy the context that the first did not ask for", async () => {
    const { home, trust, tools } = await homeWithPanel();
    const { candidate } = await trust.propose("sepsis", policyFile(home, { context: ["Age"] }));
    expect(await tools.run("sepsis", PULSE)).toMatchObject({ status: "ok", missing: [] });
    await trust.promote("sepsis", candidate?.version ?? "", { force: true });
    expect(await tools.run("sepsis", PULSE)).toMatchObject({ status: "partial", missing: ["Age"] });
    expect(await tools.run("sepsis", { inputs: { ...PULSE.inputs, age: "71" } })).toMatchObject({ status: "ok" });
  });

  it("refuses a policy of other tools or classes, and a group that there is not", async () => {
    const { home, trust } = await homeWithPanel();
    const proposing = (shape: Partial<PolicyShape>) => expect(trust.propose("sepsis", policyFile(home, shape))).rejects;
    await proposing({ tools: TOOLS.slice(0, 1) }).toThrow("it knows sharp, and not second-model");
    await proposing({ classes: ["0", "1"] }).toThrow("its classes are 0, 1, and the group's are sepsis, no sepsis");
    await proposing({ classes: CLASSES.toReversed() }).toThrow("in the same order");
    await fails(trust.propose("sepsis", join(home.folder, "settings.json")), "unreadable_file");
    expect(await trust.group("sepsis")).toMatchObject({ candidate: null, changes: [] });
    expectFault(await home.run(["fusion", "promote", "sepsys"]), 2, /The groups are retrievers, pneumonia, sepsis/);
  });
});
