import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openSite } from "../../src/app/site/site.js";
import type { ToolRun } from "../../src/app/types/tools.js";
import { type Alert, type Consultation, openOncoAgent } from "../../src/index.js";
import { type Answer, serve } from "../fixtures/models/loopback-server.js";
import { expectFault, sampleHomes } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";

const sampleHome = sampleHomes();
const FEBRILE = "61F, thymoma, day 9 after cisplatin. Temp 38.9 C, ANC 0.3.";

async function open(...http: object[]) {
  const home = sampleHome();
  home.configure({ tools: { http } });
  const agent = await openOncoAgent({ home: home.folder });
  onTestFinished(() => agent.close());
  return { home, agent };
}

const resultOf = ({ toolResults }: Consultation, name: string) => toolResults.find(({ tool }) => tool === name);
const majors = ({ alerts }: Pick<Consultation, "alerts">) => alerts.filter(({ severity }) => severity === "major");
const json =
  (body: unknown): Answer =>
  (_, response) =>
    response.end(JSON.stringify(body));

describe("a consultation", () => {
  it("holds capecitabine for a patient on Coumadin, in later turns too, until it is stopped", async () => {
    const { agent, home } = await open();
    const unmedicated = await agent.ask(COLON);
    expect(unmedicated).toMatchObject({ status: "answered", alerts: [] });
    expect(resultOf(unmedicated, "interactions")).toMatchObject({ status: "partial" });

    const held = await agent.ask(`Takes Coumadin for a DVT. ${COLON}`);
    const finding = majors(held).find(({ drugs }) => drugs.includes("capecitabine"));
    expect(finding).toMatchObject({ kind: "interaction", drugs: ["capecitabine", "warfarin"] });
    expect(held.status).toBe("needs_review");
    expect(held.review?.reasons.join()).toContain(finding?.title);
    const option = held.answer?.recommendations.find(({ name }) => finding?.options.includes(name));
    expect(option?.alerts).toContainEqual({ severity: "major", title: finding?.title });
    expect((await home.succeed(["review", "show", held.id])).stdout).toContain(`Major: ${finding?.title}`);

    const { patient } = held;
    expect(majors(await agent.ask("Which adjuvant therapy, then?", { patient }))).toContainEqual(finding);
    expect(majors(await agent.ask("Warfarin has been stopped. Adjuvant therapy?", { patient }))).toEqual([]);
    expect(await agent.reviews.reject(held.id)).toMatchObject({ status: "declined", alerts: held.alerts });
  });

  it("holds a high-risk option once the creatinine has changed to a value that is not given", async () => {
    const { agent } = await open();
    const { patient, status } = await agent.ask(`80 kg, creatinine 1.1. ${COLON}`);
    expect(status).toBe("answered");
    const { review } = await agent.ask("His creatinine has doubled. Which adjuvant therapy now?", { patient });
    expect(review?.reasons).toContainEqual(expect.stringMatching(/high-risk.*Kidney/));
  });

  it("answers a patient whose medicine the library never names", async () => {
    const { agent } = await open();
    expect((await agent.ask(`Takes voriconazole. ${COLON}`)).answer?.recommendations).not.toHaveLength(0);
  });

  it("holds a panel's result for review, even where the library has no answer", async () => {
    const { agent } = await open();
    const held = await agent.ask(
      "64M, thymoma. Fever 39 C, cough and purulent sputum. X-ray: lobar consolidation. Pneumonia?",
    );
    expect(held).toMatchObject({ status: "needs_review", answer: { recommendations: [] } });
    expect(held.review?.reasons).toContainEqual(expect.stringContaining("simulation"));
    const { toolResults } = held;
    expect(await agent.reviews.approve(held.id)).toMatchObject({ status: "declined", answer: null, toolResults });
  });

  it("tells of an emergency before the answer, and keeps it and its results when declined", async () => {
    const { agent } = await open();
    const told: (Alert[] | string)[] = [];
    const question = `${FEBRILE} 70 kg, 165 cm. What is her BSA?`;
    const declined = await agent.ask(question, {
      onAlerts: (alerts) => told.push(alerts),
      onStep: ({ name }) => told.push(name),
    });
    expect(declined).toMatchObject({ status: "declined", alerts: [{ kind: "emergency", severity: "emergency" }] });
    expect(told.slice(-2)).toEqual([declined.alerts, "fallback"]);
    expect(resultOf(declined, "bsa")).toMatchObject({ value: 1.79, inputs: [{ value: 70 }, { value: 165 }] });
    expect(resultOf(await agent.ask(question, { audience: "patient" }), "bsa")).toBeUndefined();
  });

  it("makes a reviewer acknowledge a major finding that their edit brings", async () => {
    const finding = { drugs: ["oxaliplatin"], severity: "major", text: "Out of stock." };
    const findings: object[] = [];
    const { address } = await serve(json({ findings, unknown: [], updated: "2026-01-01" }));
    const home = sampleHome();
    home.configure({ tools: { http: [{ name: "pharmacy", endpoint: address, returns: "findings" }] } });
    const site = await openSite({ home: home.folder });
    onTestFinished(() => site.close());
    const desk = site.as(site.soleUser);
    const held = await desk.ask({ text: COLON, tier: 2 });
    const options = held.answer?.recommendations.map(({ name, text, citations }, from) => ({
      from,
      name,
      text,
      citations,
    }));
    const edit = { recommendations: options?.filter(({ name }) => /FOLFOX/.test(name)) ?? [], conclusion: null };

    findings.push(finding);
    expect(await desk.edit(held.id, edit)).toMatchObject({
      released: false,
      objections: [{ problem: expect.stringContaining("Out of stock") }],
    });
    expect(await desk.edit(held.id, edit, "Oxaliplatin arrives tomorrow.")).toMatchObject({
      consultation: { status: "answered", alerts: [{ title: "Oxaliplatin", text: "Out of stock." }] },
    });
  });
});

describe("a site's HTTP tool", () => {
  it("that hangs, fails or talks nonsense holds the answer, and never reads as nothing found", async () => {
    const faults: Record<string, Answer> = {
      hangs: () => {},
      drops: (_, response) => response.destroy(),
      refuses: (_, response) => response.writeHead(500).end('{"findings":[],"unknown":[],"updated":"2026-01-01"}'),
      page: (_, response) => response.end("<html>Sign in</html>"),
      empty: json({}),
      strays: json({
        findings: [{ drugs: ["aspirin"], severity: "minor", text: "So." }],
        unknown: [],
        updated: "2026-01-01",
      }),
    };
    const { address } = await serve((request, response) => faults[request.path.slice(1)]?.(request, response));
    const names = Object.keys(faults);
    const { agent } = await open(
      ...names.map((name) => ({ name, endpoint: `${address}/${name}`, returns: "findings", timeoutSeconds: 0.5 })),
    );
    const held = await agent.ask(COLON);
    expect(held.status).toBe("needs_review");
    expect(held.alerts.map(({ kind, title }) => `${kind} ${title}`)).toEqual(
      names.map((name) => `check_failed Not checked: ${name}`),
    );
    expect(names.map((name) => resultOf(held, name)?.status)).toEqual(names.map(() => "failed"));
    expect((await agent.tools.list()).find(({ name }) => name === "empty")?.health).toMatchObject({
      successRate: 0,
      lastFault: "invalid",
    });
  });

  it("with stale data holds a high-risk option", async () => {
    const { address } = await serve(json({ findings: [], unknown: [], updated: "2015-01-01" }));
    const { agent } = await open({ name: "pharmacy", endpoint: address, returns: "findings" });
    expect((await agent.ask(COLON)).review?.reasons).toEqual([
      expect.stringMatching(/high-risk.*low confidence: pharmacy/),
    ]);
  });

  it("is sent its inputs alone, where it bears on the case, and its number must be in range", async () => {
    let value = 12;
    const { address, requests } = await serve((request, response) => json({ value })(request, response));
    const service = { endpoint: address, returns: "number", unit: "%", range: [0, 100], inputs: ["age", "weight"] };
    const { agent } = await open(
      { name: "toxicity", ...service, when: ["colon cancer"] },
      { name: "other", ...service, when: ["c++"] },
    );
    expect(resultOf(await agent.ask(COLON), "toxicity")).toMatchObject({ status: "needs_input", missing: ["Weight"] });
    const answered = await agent.ask(`Weighs 80 kg. ${COLON}`);
    expect(resultOf(answered, "toxicity")).toMatchObject({ status: "ok", value: 12, summary: "toxicity: 12 %." });
    expect(requests.map(({ body }) => JSON.parse(body))).toEqual([{ inputs: { age: answered.case.age, weight: 80 } }]);
    value = 140;
    expect(await agent.tools.run("toxicity", { inputs: { age: "60", weight: "80" } })).toMatchObject({
      status: "failed",
    });
  });
});

describe("the tools command", () => {
  it("shows the retrievers' health after a search alone, by another process", async () => {
    const { home, agent } = await open();
    await agent.search(COLON);
    expect((await home.succeed(["tools", "list"])).stdout).toMatch(/search-text +retrievers +healthy +[1-9]/);
  });

  it("runs a calculator on typed values or a case, and shows its health", async () => {
    const home = sampleHome();
    expect((await home.succeed(["tools", "run", "BSA", "weight=154 lb", "Height=5'7\""])).stdout).toContain("1.82 m²");
    expect(await home.json(["tools", "run", "bsa", "height=180", "--case", "Weighs 80 kg, 170 cm."])).toMatchObject({
      value: 2,
    });
    expect((await home.succeed(["tools", "list"])).stdout).toMatch(/bsa +formulas +healthy +2 +100%/);
    expectFault(await home.run(["tools", "run", "bsa", "weight"]), 2, /field=value/);
    expectFault(await home.run(["tools", "run", "tarot"]), 2, /no such tool/);
  });

  it("imports a site's table, which then counts, and removes it", async () => {
    const { home, agent } = await open();
    const file = join(home.folder, "pharmacy.csv");
    writeFileSync(file, "Drug_A,Drug_B,Level\nEloxatin,Metformin,Major\n");
    await home.succeed(["tools", "import", file]);
    const text = "Takes metformin. Can I give oxaliplatin?";
    const run: ToolRun = await agent.tools.run("site-interactions", { text });
    expect(majors(run)).toMatchObject([{ source: expect.stringContaining("pharmacy.csv") }]);
    expect((await agent.ask(`Takes metformin. ${COLON}`)).status).toBe("needs_review");
    await agent.tools.removeTable("pharmacy.csv");
    expect((await agent.ask(`Takes metformin. ${COLON}`)).status).toBe("answered");
  });
});
