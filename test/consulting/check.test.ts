import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { serveChat } from "../support/chat-server.js";
import { expectFault, Home } from "../support/home.js";
import { IDENTIFIER } from "../support/invented-patients.js";

const passage = "Patients received cisplatin at 75 mg/m2 every 3 weeks. Nausea was common.";

it("checks a batch without a library, and goes on after a bad line", async () => {
  const lines = [
    { ref: 1, claim: "Cisplatin was given at 75 mg/m2 every 3 weeks.", passage },
    { ref: 2, claim: "Cisplatin was given at 7500 mg/m2 every 3 weeks.", passage },
    { ref: 3, claim: "Nausea was common." },
    { ref: 4, claim: " ", passage },
    { ref: 5, claim: "Nausea was common. ".repeat(300), passage },
  ];
  const folder = temporaryFolder({ "claims.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") });
  const { stdout } = await new Home().succeed(["check", "--batch", join(folder, "claims.jsonl")]);
  const results = stdout.trim().split("\n");
  expect(results.map((line) => JSON.parse(line))).toMatchObject([
    { ref: 1, supported: true, reasons: [] },
    { ref: 2, supported: false, reasons: [expect.stringContaining("7500")] },
    { ref: 3, error: { message: expect.stringContaining('"passage"') } },
    { ref: 4, error: { message: "The claim is empty." } },
    { ref: 5, error: { message: expect.stringContaining("4,000") } },
  ]);
});

it("checks one claim, and asks for its passage", async () => {
  const { stdout } = await new Home().succeed(["check", "Nausea was not common.", "--passage", passage]);
  expect(stdout).toMatch(/^Not supported\n {2}- /);
  expectFault(await new Home().run(["check", "Nausea was common."]), 2, /--passage/);
});

it("fails, and gives no verdict, where the entailment model is not installed", async () => {
  const home = new Home();
  home.configure({ models: { entailment: { folder: "no-such-folder" } } });
  expectFault(
    await home.run(["check", "Cisplatin was given at 75 mg/m2 q3w.", "--passage", passage]),
    1,
    /no-such-folder/,
  );
});

it("redacts what it sends to the judge", async () => {
  const server = await serveChat(() => '{"verdict": "SUPPORTED"}');
  const home = new Home();
  home.configure({ chat: { tier1: { endpoint: server.url, model: "small" } } });
  const named = `Mrs. Zenobia Quillfeather, MRN 99887766, took part. ${passage}`;
  await home.succeed(["check", "Cisplatin was given at 75 mg/m2 every 3 weeks.", "--passage", named]);
  expect(server.requests[0]?.data).toContain("75 mg/m2");
  expect(JSON.stringify(server.requests)).not.toMatch(IDENTIFIER);
});
