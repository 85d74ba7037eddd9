import { join } from "node:path";
import { expect, it } from "vitest";
import type { Consultation } from "../src/index.js";
import { temporaryFolder } from "./fixtures/models/folders.js";
import { serve } from "./fixtures/models/loopback-server.js";
import { expectFault, Home, sampleHomes } from "./support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, PANCREAS } from "./support/invented-patients.js";

const sampleHome = sampleHomes();

it("keeps the identifiers of cases and comments out of the home and the output", async () => {
  const home = sampleHome();
  const lines = [JSON.stringify({ ref: 1, text: `${IDENTIFIED} ${COLON}` }), IDENTIFIED];
  const batch = join(temporaryFolder({ "cases.jsonl": lines.join("\n") }), "cases.jsonl");
  const asked = await home.succeed(["ask", "--json", `${IDENTIFIED} ${PANCREAS}`]);
  const { id, patient } = JSON.parse(asked.stdout) as Consultation;
  const runs = [
    asked,
    await home.succeed(["ask", "--batch", batch]),
    await home.succeed(["review", "approve", id, "--comment", `${IDENTIFIED} She agrees to treatment.`]),
    await home.succeed(["patients", "show", patient]),
  ];
  expect(JSON.stringify(runs)).not.toMatch(IDENTIFIER);
  const stored = home.bytes();
  expect(stored.includes("She agrees to treatment.") && stored.includes(PANCREAS)).toBe(true);
  expect(stored.match(IDENTIFIER)?.[0]).toBeUndefined();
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
  ["a long case as the batch file", ["ask", "--batch", "Quillfeather ".repeat(40)], 1],
])("does not repeat %s", async (_, words, status) => {
  const run = await new Home().run(words);
  expectFault(run, status, /./);
  expect(run.stderr).not.toMatch(IDENTIFIER);
});

it("sends and prints no trace, whatever the LangSmith variables say", async () => {
  const recorder = await serve((_, response) => response.end("{}"));
  const home = sampleHome();
  for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
    for (const name of ["TRACING", "TRACING_V2", "VERBOSE"]) home.env[`${prefix}_${name}`] = "true";
    home.env[`${prefix}_ENDPOINT`] = recorder.address;
    home.env[`${prefix}_API_KEY`] = "invented";
  }
  // A trace would otherwise be sent in the background, and could be lost at the exit.
  home.env.LANGCHAIN_CALLBACKS_BACKGROUND = "false";
  const { id } = await home.ask(PANCREAS);
  expect(await home.json(["review", "approve", id])).toMatchObject({ status: "answered" });
  expect(recorder.requests).toEqual([]);
});
