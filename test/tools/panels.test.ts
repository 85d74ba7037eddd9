import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { neutralPolicy } from "../../src/fusion/policy.js";
import { Random } from "../../src/fusion/random.js";
import { openOncoAgent } from "../../src/index.js";
import { type Answer, serve } from "../fixtures/models/loopback-server.js";
import { expectFault, Home, sampleHomes } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";
import { answering, caseOf, toolboxOf, toolsIn } from "../support/panels.js";

const sampleHome = sampleHomes();
const CLASSES = ["sepsis", "no sepsis"];
const saying = (sepsis: number) => answering({ sepsis, "no sepsis": 1 - sepsis });
const hanging: Answer = () => {};
let [folder, policy] = ["", ""];

/** `sharp` is right nine times in ten, and `noise` is as sure and knows nothing. The headings are spelled as people do. */
function inventedLog(): string {
  const random = new Random(1);
  const rows = Array.from({ length: 400 }, () => {
    const isSepsis = random.chance(0.5);
    const cells = [isSepsis === random.chance(0.9), random.chance(0.5)].flatMap((says) => {
      const chance = says ? random.between(0.7, 0.99) : random.between(0.01, 0.3);
      return random.chance(0.1) ? ["", ""] : [1 - chance, chance];
    });
    return [isSepsis ? "Sepsis" : "No sepsis", ...cells, random.below(60) + 30].join();
  });
  const tools = ["Sharp", "Noise"].flatMap((tool) => [`tool:${tool}:No sepsis`, `tool:${tool}:Sepsis`]);
  return [["truth", ...tools, "context:Age"].join(), ...rows].join("\n");
}

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "oncoagent-panel-"));
  policy = join(folder, "policy.json");
  writeFileSync(join(folder, "log.csv"), inventedLog());
  await new Home(folder).succeed(["fusion", "train", "--log", join(folder, "log.csv"), "--out", policy]);
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function site(sharp: Answer, noise: Answer, panel: object = { policy }) {
  const servers = { sharp: await serve(sharp), noise: await serve(noise) };
  const http = Object.entries(servers).map(([name, { address }]) => ({
    name,
    endpoint: address,
    returns: "probabilities",
    classes: CLASSES,
    inputs: [name === "sharp" ? "heartRate" : "temperature"],
    timeoutSeconds: [sharp, noise].includes(hanging) ? 0.5 : 5,
  }));
  return {
    servers,
    tools: { http, panels: [{ name: "sepsis", title: "Sepsis", tools: ["sharp", "noise"], ...panel }] },
  };
}

const run = (toolbox: ReturnType<typeof toolboxOf>, text = "58F, HR 118, temp 38.7.") =>
  toolbox.run("sepsis", { patient: caseOf(text) });

describe("a site's own panel", () => {
  it.each([
    [0.95, "Sepsis"],
    [0.05, "No sepsis"],
  ])("follows the tool that its log showed to be right, and stops there", async (chance, decision) => {
    const { tools, servers } = await site(saying(chance), saying(1 - chance));
    const report = await run(toolboxOf(tools));
    expect(report.result).toMatchObject({
      status: "ok",
      panel: { decision, policy: { trainedOn: [{ source: "log" }] } },
    });
    expect(report).toMatchObject({ flags: [], weighed: { group: "sepsis", context: { Age: 58 }, decision } });
    expect(servers.sharp.requests.map(({ body }) => JSON.parse(body))).toEqual([{ inputs: { heartRate: 118 } }]);
    expect([toolsIn(report).noise?.status, servers.noise.requests]).toEqual(["not_called", []]);
  });

  it.each<[string, Answer, RegExp]>([
    ["hangs", hanging, /in time/],
    ["sends a page", (_, response) => response.end("<html>Sign in</html>"), /wrong shape/],
    ["gives a probability of 7", saying(7), /wrong shape/],
    ["gives other classes", answering({ cat: 0.5, dog: 0.5 }), /wrong shape/],
  ])("cannot tell, and is held, where its one good tool %s", async (_, answer, note) => {
    const report = await run(toolboxOf((await site(answer, saying(0.99))).tools));
    expect(toolsIn(report)).toMatchObject({
      sharp: { status: "failed", notes: [expect.stringMatching(note)] },
      noise: { status: "answered", weight: 1 },
    });
    expect(report).toMatchObject({ result: { panel: { decision: null } }, flags: ["Sepsis cannot tell."] });
  });

  it("fails where no tool answers, and asks for what no tool can do without", async () => {
    const toolbox = toolboxOf((await site(saying(7), saying(7))).tools);
    const failed = { status: "failed", panel: { probabilities: null } };
    expect(await run(toolbox)).toMatchObject({
      result: failed,
      flags: ["Sepsis cannot tell."],
      weighed: { weights: {} },
    });
    expect(toolsIn(await run(toolbox, "HR 118.")).noise).toMatchObject({ status: "no_input" });
    expect((await run(toolbox, "58F.")).result).toMatchObject({ missing: ["Heart rate", "Temperature"] });
  });

  it("weighs its tools alike without a policy, says so, and is held", async () => {
    const report = await run(toolboxOf((await site(saying(0.9), saying(0.8), {})).tools));
    expect(report.weighed).toMatchObject({ decision: "sepsis", weights: { sharp: 0.5, noise: 0.5 } });
    expect(report.flags).toEqual([expect.stringContaining("no trained policy")]);
  });

  it("calls every tool by fixed rules where the policy is set aside, or is of other tools", async () => {
    const { tools } = await site(saying(0.99), saying(0.45));
    const ofOthers = neutralPolicy({ tools: [{ name: "retired", group: "sepsis" }], classes: CLASSES });
    for (const standing of [{ setAside: "A weight collapsed" }, { policy: ofOthers }]) {
      const { result, flags } = await run(toolboxOf(tools, standing));
      expect(result.panel).toMatchObject({
        fixedRules: true,
        decision: null,
        tools: [{ weight: 0.5 }, { weight: 0.5 }],
      });
      expect(flags[0]).toContain("fixed, conservative rules");
    }
  });

  it("runs on its own phrases, where it has any", async () => {
    const toolbox = toolboxOf((await site(saying(0.9), saying(0.9), { when: ["rigors"] })).tools);
    const ranOn = async (text: string) => (await toolbox.forCase(caseOf(text), {})).map(({ result }) => result.tool);
    expect([await ranOn("HR 118, temp 37."), await ranOn("Rigors. HR 118.")]).toEqual([[], ["sepsis"]]);
  });

  it.each<[object, object, RegExp]>([
    [{ tools: ["sharp"] }, {}, /at least two tools/],
    [{ tools: ["sharp", "shrap"] }, {}, /shrap is not a tool of tools.http/],
    [{ tools: ["sharp", "sharp"] }, {}, /sharp is named twice/],
    [{}, { classes: ["well", "ill"] }, /must have the same classes/],
    [{}, { returns: "number", range: [0, 1], classes: undefined }, /noise returns number/],
    [{ name: "pneumonia" }, {}, /tools.panels: another tool is called pneumonia/],
    [{ policy: "policy.json" }, {}, /full path/],
    [{ tools: ["sharp", "newer"] }, { name: "newer" }, /knows no tool newer, only Sharp, Noise/],
  ])("refuses the settings %j, with %j", async (panel, change, cause) => {
    const { tools } = await site(hanging, hanging, { policy, ...panel });
    const http = JSON.parse(JSON.stringify([tools.http[0], { ...tools.http[1], ...change }]));
    expect(() => toolboxOf({ ...tools, http })).toThrow(cause);
  });

  it("refuses a policy of other classes, and one that is missing", async () => {
    const { tools } = await site(hanging, hanging);
    const http = tools.http.map((service) => ({ ...service, classes: ["well", "ill"] }));
    expect(() => toolboxOf({ ...tools, http })).toThrow(/classes are No sepsis, Sepsis, and its tools' are well, ill/);
    const home = new Home();
    home.configure({ tools: (await site(hanging, hanging, { policy: join(folder, "gone.json") })).tools });
    expectFault(await home.run(["tools", "list"]), 1, /tools\.panels, sepsis: .*gone\.json cannot be read/);
  });
});

it("holds a consultation for the pneumonia panel, and calls a panel's tools only through it", async () => {
  const { tools, servers } = await site(saying(0.95), saying(0.5));
  const home = sampleHome();
  home.configure({ tools });
  const agent = await openOncoAgent({ home: home.folder });
  onTestFinished(() => agent.close());
  const calm = await agent.ask(`HR 80, temp 36.8. ${COLON}`);
  expect(calm.status).toBe("answered");
  expect(calm.toolResults.map(({ tool }) => tool).filter((tool) => /^(se|sh|no|pn)/.test(tool))).toEqual(["sepsis"]);
  expect([servers.sharp.requests.length, servers.noise.requests.length]).toEqual([1, 0]);

  const ill = `Fever, rigors and an RLL infiltrate. CXR model: bacterial 0.7, viral 0.1, atypical 0.1, none 0.1. ${COLON}`;
  const held = await agent.ask(ill);
  expect(held.status).toBe("needs_review");
  expect(held.review?.reasons.join()).toContain("trained only in simulation");
  expect(held.toolResults.find(({ tool }) => tool === "pneumonia")?.panel?.decision).toBe("bacterial");
  const { stdout } = await home.succeed(["review", "show", held.id]);
  expect(stdout).toMatch(/Imaging model, as typed in: weight 0\.\d\d; bacterial 0\.70/);
  expect((await agent.ask(ill, { audience: "patient" })).toolResults.filter(({ panel }) => panel)).toEqual([]);
});
