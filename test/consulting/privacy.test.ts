import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { Consultation } from "../../src/index.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { serve } from "../fixtures/models/loopback-server.js";
import { serveChat } from "../support/chat-server.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { expectFault, Home, SAMPLE_LIBRARY, sampleHomes } from "../support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, PANCREAS } from "../support/invented-patients.js";

const sampleHome = sampleHomes();

/** The model alone finds Adeyemi. The later texts name people without a cue, so that only the thread's memory does. */
const CASE = `${IDENTIFIED} Yesterday Ngozi Adeyemi asked about her scan in Toledo. ${PANCREAS}`;
const FOLLOW_UP = "quillfeather progressed on FOLFIRINOX, says Dr. Marrowby (pager 70419235). And second line?";
const COMMENT = "marrowby and zenobia are told. She agrees to treatment. Call 614-555-0142.";
const PLANTED = new RegExp(`${IDENTIFIER.source}|Ngozi|Adeyemi|Toledo|Marrowby|70419235|555-0142|Thackleby`, "i");

it("lets no identifier of a case, its file's name, a follow-up or a comment reach a disk, a log or a request", async () => {
  const home = new Home();
  const endpoint = await useEndpoint(home);
  // Each writes its prompt into its draft, so whatever reached a model would reach the disk too.
  const echo = ({ data }: { data: string }): string => {
    const cited = { citations: ["E1"], text: /<(?:case|query)>([^<]*)/.exec(data)?.[1] ?? "" };
    if (data.includes("<case>"))
      return JSON.stringify({ options: [{ name: cited.text, ...cited }], conclusion: cited });
    return JSON.stringify(data.includes("<passage") ? { relevant: true } : { text: "treatment" });
  };
  const tiers = [await serveChat(echo), await serveChat(echo)];
  const [tier1, tier2] = tiers.map(({ url }) => ({ endpoint: url, model: "scripted" }));
  const settings = JSON.parse(readFileSync(join(home.folder, "settings.json"), "utf8"));
  home.configure({ ...settings, chat: { tier1, tier2, grade: true, rewrite: true, hyde: true } });
  const tracer = await serve((_, response) => response.end("{}"));
  for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
    for (const name of ["TRACING", "TRACING_V2", "VERBOSE"]) home.env[`${prefix}_${name}`] = "true";
    home.env[`${prefix}_ENDPOINT`] = tracer.address;
    home.env[`${prefix}_API_KEY`] = "invented";
  }
  // A trace would otherwise be sent in the background, and could be lost at the exit.
  home.env.LANGCHAIN_CALLBACKS_BACKGROUND = "false";
  home.env.TMPDIR = temporaryFolder();
  await home.succeed(["library", "add", SAMPLE_LIBRARY]);
  const requestsOfIndexing = endpoint.requests.length;

  const lines = [JSON.stringify({ ref: 1, text: `${IDENTIFIED} ${COLON}` }), IDENTIFIED];
  const inputs = temporaryFolder({ "Thackleby_note.txt": CASE, "cases.jsonl": lines.join("\n") });
  const asked = await home.succeed(["ask", "--json", "--file", join(inputs, "Thackleby_note.txt")]);
  const { id, patient, fileName } = JSON.parse(asked.stdout) as Consultation;
  const runs = [
    asked,
    await home.succeed(["ask", "--patient", patient], { input: FOLLOW_UP }),
    await home.succeed(["review", "approve", id, "--comment", COMMENT]),
    await home.succeed(["ask", "--batch", join(inputs, "cases.jsonl")]),
    await home.succeed(["search", `${IDENTIFIED} ${COLON}`]),
    await home.succeed(["patients", "show", patient, "--json"]),
  ];

  const stored = home.bytes();
  const kept = [PANCREAS, "[NAME] progressed on FOLFIRINOX", "[NAME 3] and [NAME] are told. She agrees to treatment."];
  expect(kept.filter((text) => !stored.includes(text))).toEqual([]);
  expect(fileName).toBe("[REMOVED] note.txt");
  expect(JSON.stringify(endpoint.requests.slice(requestsOfIndexing))).toMatch(/pancrea/i);
  expect(tracer.requests).toEqual([]);
  const prompts = tiers.map(({ requests, recounts }) => JSON.stringify([requests, recounts]));
  expect(prompts).toEqual([expect.stringContaining(COLON), expect.stringMatching(/earlier_turn.*progressed on/)]);

  const written = [home.env.ONCOAGENT_CACHE, home.env.TMPDIR].map((folder = "") => new Home(folder).bytes());
  const places = [stored, ...written, ...prompts, JSON.stringify(runs), JSON.stringify(endpoint.requests)];
  expect(places.map((bytes) => PLANTED.exec(bytes)?.[0])).toEqual(places.map(() => undefined));
});

it("neither consults nor records a comment while the redactor cannot run", async () => {
  const home = sampleHome();
  const { id } = await home.ask(PANCREAS);
  home.configure({ models: { names: { folder: temporaryFolder() } } });
  for (const words of [
    ["ask", `${IDENTIFIED} ${COLON}`],
    ["search", COLON],
    ["redact", IDENTIFIED],
    ["review", "approve", id, "--comment", IDENTIFIED],
  ]) {
    expectFault(await home.run(words), 1, /config\.json/);
  }
  expect(await home.json(["patients", "list"])).toHaveLength(1);
  expect(await home.json(["review", "list"])).toMatchObject([{ id }]);
  expect(home.bytes().match(IDENTIFIER)?.[0]).toBeUndefined();
});

it.each<[string, string[], 1 | 2]>([
  ["a case without a command", [IDENTIFIED], 2],
  ["an unquoted case without a command", ["Quillfeather", "has", "colon", "cancer"], 2],
  ["a case that opens with a dash", ["ask", `- ${IDENTIFIED}\n- O'Quillfeather's note`], 2],
  ["a name as an option", ["ask", "--Quillfeather"], 2],
  ["a name as the tier", ["ask", "--tier", "Quillfeather", COLON], 2],
  ["a surplus argument", ["patients", "list", "Quillfeather"], 2],
  ["a name as the patient", ["ask", "--patient", "Quillfeather", COLON], 2],
  ["a name as the review", ["review", "approve", "Quillfeather"], 2],
  ["a case as the batch file", ["ask", "--batch", IDENTIFIED], 1],
  ["a case as the file", ["redact", "--file", IDENTIFIED], 1],
  ["a long case as the batch file", ["ask", "--batch", "Quillfeather ".repeat(40)], 1],
])("does not repeat %s", async (_, words, status) => {
  const run = await new Home().run(words);
  expectFault(run, status, /./);
  expect(run.stderr).not.toMatch(IDENTIFIER);
});
