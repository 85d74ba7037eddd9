import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Patient } from "../../src/domain/stores/consultation-store.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { BINARY, COLON_PROTOCOL } from "../support/documents.js";
import { expectFault, Home, SAMPLE_LIBRARY, sampleHomes } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";

const sampleHome = sampleHomes();

/** Root reads any file, unless it gives up the capabilities to. */
const WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"];
const isRoot = process.getuid?.() === 0;
const canBeRefused = !isRoot || spawnSync("setpriv", [...WITHOUT_PRIVILEGE.slice(1), "true"]).status === 0;

/** No file may grow past this size, which SQLite reports as it does a full disk. */
const limitedTo = (kilobytes: number) => ["bash", "-c", `ulimit -f ${kilobytes} && exec "$@"`, "bash"];

it.each<[string, string[], 1 | 2, RegExp]>([
  ["an empty case", ["ask", " "], 2, /case is empty/],
  ["empty standard input", ["ask"], 2, /case is empty/],
  ["an empty library", ["ask", COLON], 1, /No documents are loaded.*oncoagent library add/],
  ["a search of an empty library", ["search", COLON], 1, /No documents are loaded/],
  ["a follow-up on an unknown patient", ["ask", "--patient", "PT-0000", COLON], 2, /no such patient/],
  ["showing an unknown patient", ["patients", "show", "PT-0000"], 2, /no such patient/],
  ["deleting an unknown patient", ["patients", "delete", "PT-0000"], 2, /no such patient/],
  ["an unknown review", ["review", "reject", "0000"], 2, /no such consultation/],
  ["an unknown document", ["library", "remove", "0000"], 2, /No document has/],
  ["a missing batch file", ["ask", "--batch", "absent.jsonl"], 1, /no such file/],
  ["a folder as a batch file", ["ask", "--batch", SAMPLE_LIBRARY], 1, /is a folder/],
  ["a binary batch file", ["ask", "--batch", process.execPath], 1, /not text/],
  ["a case beside a batch", ["ask", COLON, "--batch", "absent.jsonl"], 2, /not both/],
  ["a missing argument", ["library", "add"], 2, /missing required argument 'paths'/],
  ["a mistyped option", ["ask", "--jsno"], 2, /Did you mean --json\?/],
  ["a mistyped command", ["doctr"], 2, /Did you mean doctor\?/],
  ["a third tier", ["ask", "--tier", "3", COLON], 2, /--tier takes 1 or 2/],
])("refuses %s in one line", async (_, words, status, message) => {
  expectFault(await new Home().run(words), status, message);
});

it("refuses binary and overlong standard input", async () => {
  expectFault(await new Home().run(["ask"], { input: BINARY }), 2, /binary/);
  expectFault(await new Home().run(["ask"], { input: "note ".repeat(200_000) }), 2, /limit of 50,000 characters/);
});

it("prints the usage, as for a wrong call, where there is no command", async () => {
  expect(await new Home().run([])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("Usage:") });
});

it("names a key that the settings do not have", async () => {
  const home = new Home();
  home.configure({ review: { secondPersn: true } });
  expectFault(await home.run(["review", "list"]), 1, /settings\.json.*secondPersn/);
});

it("names a damaged database", async () => {
  const home = new Home(temporaryFolder({ "oncoagent.db": "not a database ".repeat(100) }));
  expectFault(await home.run(["patients", "list"]), 1, /oncoagent\.db is damaged/);
});

describe("library add", () => {
  const refusals = (stderr: string) => stderr.split("\n").filter((line) => line.startsWith("Cannot add"));

  it("gives a missing, a binary and an empty file a line each, and adds the rest", async () => {
    const folder = temporaryFolder({ "a.md": BINARY, "b.txt": "", "c.md": COLON_PROTOCOL });
    const run = await new Home().run(["library", "add", join(folder, "absent.md"), folder]);
    expect(run).toMatchObject({ status: 1, stdout: "1 added, 3 failed. The library has 1 document.\n" });
    expect(refusals(run.stderr)).toEqual([
      expect.stringMatching(/absent\.md: there is no such file/),
      expect.stringMatching(/a\.md: it is a picture/),
      expect.stringMatching(/b\.txt: /),
    ]);
  });

  it.skipIf(!canBeRefused)("gives an unreadable file a line, and adds the rest", async () => {
    const folder = temporaryFolder({ "a.md": "# Locked", "c.md": COLON_PROTOCOL });
    chmodSync(join(folder, "a.md"), 0);
    const run = await new Home().run(["library", "add", folder], { through: isRoot ? WITHOUT_PRIVILEGE : [] });
    expect(run).toMatchObject({ status: 1, stdout: "1 added, 1 failed. The library has 1 document.\n" });
    expect(refusals(run.stderr)).toEqual([expect.stringMatching(/a\.md: you have no permission/)]);
  });
});

describe("a full disk", () => {
  it("stops a first start in one line", async () => {
    expectFault(await new Home().run(["patients", "list"], { through: limitedTo(4) }), 1, /disk .* is full/);
  });

  it("stops an addition, and a rerun with room completes it", async () => {
    const home = new Home();
    // The sample's vectors are in the cache already, so only the home is written to.
    const run = await home.run(["library", "add", SAMPLE_LIBRARY], { through: limitedTo(600) });
    expectFault({ ...run, stderr: run.stderr.replace(/^(?:Reading|Embedding).*\n/gm, "") }, 1, /disk .* is full/);
    expect((await home.succeed(["library", "add", SAMPLE_LIBRARY])).stdout).toMatch(/added, \d+ unchanged/);
  });

  it("stops a consultation in one line, and the home still answers afterwards", async () => {
    const home = sampleHome();
    expectFault(await home.run(["ask", COLON], { through: limitedTo(100) }), 1, /disk .* is full/);
    const { patient } = await home.ask(COLON);
    const patients = await home.json<Patient[]>(["patients", "list"]);
    expect(patients.filter(({ turns }) => turns > 0)).toMatchObject([{ id: patient }]);
  });
});
