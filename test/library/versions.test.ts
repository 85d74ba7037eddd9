import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openOncoAgent } from "../../src/app/oncoagent.js";
import type { DocumentAsRead, LibraryStatus } from "../../src/domain/library/library-status.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { COLON_PROTOCOL } from "../support/documents.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { expectFault, firstOptions, Home } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";

const DATA = process.env.ONCOAGENT_TEST_DATA;
const NEXT_EDITION = COLON_PROTOCOL.replace("FOLFOX", "CAPOX")
  .replace("2024-06-01", "2025-02-01")
  .replaceAll("Hospital", "Hospital (2nd edition)");

it("answers from the newest edition, and lists who cited the last", async () => {
  const home = new Home();
  const agent = await openOncoAgent({ home: home.folder, user: "fellow" });
  onTestFinished(() => agent.close());
  const { library } = agent;
  const folder = temporaryFolder({ "colon.md": COLON_PROTOCOL });
  await library.add([folder]);
  const first = await agent.ask(COLON);

  writeFileSync(join(folder, "next.md"), NEXT_EDITION);
  expect((await home.succeed(["library", "add", folder])).stderr).toMatch(
    /^Added .*next.md: it supersedes "Colon.*2024-06-01/m,
  );
  const second = await agent.ask(COLON);
  expect([firstOptions(second), ...second.evidence.map(({ date }) => date)]).toEqual([
    expect.stringMatching(/CAPOX/),
    "2025-02-01",
  ]);
  expect(await agent.patients.thread(first.patient)).toEqual([first]);
  expect((await library.status()).touched.consultations).toMatchObject([
    { id: first.id, patient: first.patient, citations: [{ evidence: "E1", change: "superseded" }] },
  ]);
  const { touched } = await home.json<LibraryStatus>(["library", "status"]);
  expect(touched).toEqual({ total: 1, consultations: [{ id: first.id, createdAt: first.createdAt }] });

  expect((await home.succeed(["library", "withdraw", "2nd edition"])).stdout).toMatch(
    /stays out of use.*\n2 consultations cited/,
  );
  expect(await library.add([folder])).toMatchObject([
    { note: null },
    { note: expect.stringContaining("stays withdrawn") },
  ]);
  await expect(agent.ask(COLON)).rejects.toMatchObject({ code: "empty_library" });
  await library.restore("colon.md");
  expect(firstOptions(await agent.ask(COLON))).toMatch(/FOLFOX/);
  await library.set("colon.md", { authority: 1, licence: "Typed words" });
  expect((await home.succeed(["library", "list"])).stdout).toMatch(/current +guideline.*\n.*withdrawn +guideline/);

  const entries = (await home.succeed(["audit", "export"])).stdout;
  expect(entries.match(/(?<="library\.)\w+/g)).toEqual([
    "added",
    "added",
    "superseded",
    "withdrawn",
    "restored",
    "set",
  ]);
  expect(entries).not.toContain("Typed words");
});

it("shows a document as it was read, with whom each part applies to", async () => {
  const home = new Home();
  await useEndpoint(home);
  const folder = temporaryFolder({ "colon.md": COLON_PROTOCOL, "other.md": "# Colon care\nRest." });
  await home.succeed(["library", "add", folder]);
  await home.succeed(["library", "set", "example hosp", "--date", "2012", "--publisher", "North\u202E"]);
  const { stdout } = await home.succeed(["library", "show", join(folder, "colon.md")]);
  expect(stdout).toMatch(/publisher +North +\(set\)\n +date +2012 \(set\)/);
  expect(stdout).toContain("Outline\n  Stage III colon cancer\n    Adjuvant chemotherapy (1 passage)\n");
  expect(stdout).toContain("Applies to: colon cancer; stage III; adjuvant\n");
  expect((await home.succeed(["library", "status"])).stdout).toMatch(
    /Over 5 years old\n.*2012.*\n\nUndated.*\n.*Colon care/,
  );
  expectFault(await home.run(["library", "show", "colon"]), 2, /fits "Colon.*Give the id/);
});

it.skipIf(!DATA)("takes a folder of NCI's pages as a browser saves them", async () => {
  const home = new Home();
  await useEndpoint(home);
  const folder = temporaryFolder({ "Liver - NCI_files/frame.html": "<p>An advert." });
  cpSync(join(DATA ?? "", "library/html/pdq-childhood-liver-professional.html"), join(folder, "Liver - NCI.html"));
  cpSync(join(DATA ?? "", "library/html/pdq-patient-page.html"), join(folder, "For patients - NCI.htm"));
  expect((await home.succeed(["library", "add", folder])).stdout).toBe("2 added. The library has 2 documents.\n");
  const shown = await home.json<DocumentAsRead>(["library", "show", "childhood liver"]);
  expect(shown).toMatchObject({
    publisher: "National Cancer Institute",
    date: expect.stringMatching(/^20/),
    kind: "guideline",
  });
  expect(
    shown.sections.some(({ appliesTo }) => appliesTo.includes("children") && appliesTo.includes("hepatoblastoma")),
  ).toBe(true);
});

it.skipIf(!DATA)("uses the 2021 gastric cancer guideline, though the 2014 one is added after it", async () => {
  const home = new Home();
  await useEndpoint(home);
  const edition = (year: number): string => join(DATA ?? "", `library/pdf/jgca-gastric-${year}.pdf`);
  await home.succeed(["library", "add", edition(2021)]);
  expect(await home.succeed(["library", "add", edition(2014)])).toMatchObject({
    stdout: "1 added. The library has 1 document in use, and 1 superseded or withdrawn.\n",
    stderr: expect.stringMatching(/it is superseded by "Japanese.*2021/),
  });
});
