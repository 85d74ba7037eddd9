import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { expectFault, Home } from "../support/home.js";
import { HAS_SCRIPT, onTerminal } from "../support/terminal.js";

const TEXT = "Mr. Wilms has a Wilms tumour.";
const REDACTED = "Mr. [NAME] has a Wilms tumour.";
const FINDING = { type: "name", start: 4, end: 9 };

const fileOf = (content: string | Uint8Array) => join(temporaryFolder({ file: content }), "file");

it("redacts standard input, with no library, and warns that some may be missed", async () => {
  const { stdout, stderr } = await new Home().succeed(["redact"], { input: TEXT });
  expect(stdout).toBe(`${REDACTED}\n`);
  expect(stderr).toMatch(/Removed 1 identifier.*may be missed/);
});

it("shows what went", async () => {
  const { stdout } = await new Home().succeed(["redact", "--changes", TEXT]);
  expect(stdout).toBe("Mr. [-Wilms-]{+[NAME]+} has a Wilms tumour.\n");
});

it.skipIf(!HAS_SCRIPT)("shows what went by default on a terminal", async () => {
  const terminal = onTerminal(new Home(), ["redact", TEXT]);
  expect(await terminal.status()).toBe(0);
  expect(terminal.screen()).toMatch(/Wilms.{0,4}\[NAME\]/);
});

it.each([
  ["UTF-16", Buffer.from("\ufeffSra. Núñez\r\n", "utf16le")],
  ["Windows-1252", Buffer.from("Sra. Núñez\r\n", "latin1")],
])("reads a file in %s", async (_, bytes) => {
  expect(await new Home().json(["redact", "--file", fileOf(bytes)])).toMatchObject({
    text: "Sra. [NAME]\r\n",
    findings: [{ start: 5, end: 10 }],
  });
});

it("answers each line of a batch apart, by the site's settings, and goes on past a bad one", async () => {
  const home = new Home();
  home.configure({ privacy: { patterns: [{ pattern: "\\bQ\\d{3}Z\\b" }] } });
  const lines = [{ ref: "a", text: TEXT }, { ref: "b" }, { ref: "c", text: "😀 Q447Z, Wilms" }, { ref: "d", text: "" }];
  const batch = fileOf(lines.map((line) => JSON.stringify(line)).join("\n"));
  const { stdout } = await home.succeed(["redact", "--batch", batch]);
  expect(JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`)).toMatchObject([
    { ref: "a", text: REDACTED, findings: [FINDING] },
    { ref: "b", error: { code: "invalid_argument" } },
    { ref: "c", text: "😀 [ID], Wilms", findings: [{ type: "id", start: 3, end: 8 }] },
    { ref: "d", text: "", findings: [] },
  ]);
});

it("refuses what is not a text", async () => {
  const home = new Home();
  expectFault(await home.run(["redact"], { input: " \n" }), 2, /empty/);
  expectFault(await home.run(["redact", "--file", fileOf("%PDF-1.7")]), 1, /not plain text/);
  expectFault(await home.run(["redact", "--file", fileOf(TEXT), TEXT]), 2, /not both/);
});
