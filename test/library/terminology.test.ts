import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import type { Diagnosis } from "../../src/app/doctor.js";
import type { LinkedText } from "../../src/app/types/terminology.js";
import { openSqliteHome } from "../../src/storage/sqlite/open.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { serve } from "../fixtures/models/loopback-server.js";
import { SAMPLES, sample } from "../fixtures/terminology/scratch.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { expectFault, firstOptions, Home } from "../support/home.js";

const OBO = join(SAMPLES, "diseases.obo");
const GUIDELINE = `# Small Cell Lung Cancer Treatment

Updated: 2025-01-31

## Treatment of Extensive-Stage Small Cell Lung Cancer

Carboplatin plus etoposide is the standard first-line treatment for patients with extensive-stage small cell lung cancer.

## Other conditions

Marrowby fever is seldom seen, and needs no treatment.
`;

async function rarityOf(home: Home, concept: string): Promise<number | undefined> {
  const stores = openSqliteHome(home.folder);
  return (await stores.annotations.rarity([concept]).finally(() => stores.close())).get(concept);
}

it("updates the fingerprints without embedding, and answers a case that uses imported or local words", async () => {
  const home = new Home();
  const { requests } = await useEndpoint(home);
  await home.succeed(["library", "add", temporaryFolder({ "guideline.md": GUIDELINE })]);
  const embedded = requests.length;
  expect(await rarityOf(home, "DOID:903")).toBeUndefined();

  await home.succeed(["terminology", "import", OBO]);
  expect(await rarityOf(home, "DOID:903")).toBeGreaterThan(0);
  expect(requests).toHaveLength(embedded);

  writeFileSync(
    join(home.folder, "terminology.yaml"),
    "rewrites:\n  XSD: extensive-stage\n  MRN: number\n  WFN: warfarin\n",
  );
  const consultation = await home.ask("MRN 48291736. 64M with XSD oat grain growth, untreated. First-line treatment?");
  expect(consultation.case).toMatchObject({
    cancer: { id: "extensive-stage-small-cell-lung-cancer" },
    text: expect.stringContaining("extensive-stage"),
  });
  expect(firstOptions(consultation)).toMatch(/carboplatin/i);
  expect(home.bytes()).not.toContain("48291736");
  const checked = await home.succeed([
    "tools",
    "run",
    "interactions",
    "--case",
    "Takes WFN. Can I start capecitabine?",
  ]);
  expect(checked.stdout).toMatch(/capecitabine and warfarin/i);

  await home.succeed(["terminology", "remove", "diseases.obo"]);
  expect(await rarityOf(home, "DOID:903")).toBeUndefined();
});

it("imports a folder, and shows it", async () => {
  const home = new Home();
  const folder = temporaryFolder({
    "MRCONSO.RRF": sample("MRCONSO.RRF"),
    "a/b.obo": sample("diseases.obo"),
    README: "Notes",
  });
  const { stderr } = await home.succeed(["terminology", "import", folder, "--languages", "ENG, SPA"]);
  expect(stderr).toMatch(/Skipped .*README.*Import MRSTY/s);
  expect((await home.succeed(["terminology", "list"])).stdout).toMatch(/MRCONSO.RRF +UMLS MRCONSO .*languages ENG,SPA/);
  expect((await home.succeed(["terminology", "lookup", "tessel", "tumor"])).stdout).toMatch(/Is a +sarcoma of Quillar/);
  const { mentions } = await home.json<LinkedText>(["terminology", "link"], { input: "\r\nNo Marrowby fever." });
  expect(mentions).toMatchObject([{ start: 5, end: 19, text: "Marrowby fever", id: "DOID:903", negated: true }]);
  expectFault(await home.run(["terminology", "remove", "b.obo", "c.obo"]), 2, /"c.obo".*terminology list/);
  expect(await home.json(["terminology", "list"])).toHaveLength(2);
});

it.each<[string[], 1 | 2, RegExp]>([
  [["import", "no-such-file"], 1, /no such file/],
  [["import", join(SAMPLES, "../README.md")], 1, /is not UMLS/],
  [["lookup", "xyzzy"], 1, /No concept has/],
  [["fetch", "umls"], 2, /doid, oncotree/],
])("refuses %j in one line", async (words, status, message) => {
  expectFault(await new Home().run(["terminology", ...words]), status, message);
});

it("keeps the old terminology when an import is killed", async () => {
  const home = new Home();
  await home.succeed(["terminology", "import", join(SAMPLES, "MRCONSO.RRF")]);
  const before = await home.json(["terminology", "list"]);
  const long = "x".repeat(400);
  const rows = Array.from(
    { length: 300_000 },
    (_, row) => `C${1_000_000 + row}|ENG|P|L|PF|S|Y|A||||NCI|PT|C${row}|${long} ${row}|0|N||\n`,
  );
  const importing = home.startInBackground([
    "terminology",
    "import",
    temporaryFolder({ "MRCONSO.RRF": rows.join("") }),
  ]);
  // The log grows only once the import has outgrown its cache, and so has written to the disk.
  const log = join(home.folder, "terminology.db-wal");
  await vi.waitFor(() => expect(existsSync(log) && statSync(log).size > 2 ** 20).toBe(true), { timeout: 120_000 });
  importing.child.kill("SIGKILL");
  expect((await importing.finished).status).toBeNull();
  expect(await home.json(["terminology", "list"])).toEqual(before);
  expect(await home.json(["terminology", "lookup", "Zorvexa"])).toMatchObject([{ cui: "C9000003" }]);
});

describe("fetch", () => {
  const FILES: Record<string, string | Uint8Array> = {
    "/open/doid.obo": sample("diseases.obo"),
    "/open/Core_MEDRT_XML.zip": zipSync({ "Core_MEDRT_XML.xml": Buffer.from(sample("medrt.xml")) }),
  };

  it("announces each download, and imports all or nothing", async () => {
    const { address, requests } = await serve(({ path }, response) =>
      response.writeHead(FILES[path] ? 200 : 404).end(FILES[path]),
    );
    const home = new Home();
    const fetch = (offline: string, ...sources: string[]) =>
      home.run(["terminology", "fetch", ...sources, "--mirror", `${address}/open/`], {
        env: { ONCOAGENT_OFFLINE: offline },
      });

    expectFault(await fetch("1", "doid"), 1, /ONCOAGENT_OFFLINE.*terminology import/);
    expect(requests).toEqual([]);
    expect(await fetch("0", "doid", "oncotree")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/oncotree.json .* 404/),
    });
    expect(await home.json(["terminology", "list"])).toEqual([]);
    expect(await fetch("0", "doid", "medrt")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(`Downloading ${address}/open/doid.obo (CC0)`),
    });
    expect(await home.json(["terminology", "list"])).toMatchObject([{ format: "MED-RT" }, { format: "OBO" }]);
  });
});

it.each([
  ["terminology.yaml", "synonyms: [", "site names", "fault", "Correct the file"],
  ["terminology.yaml", "synonyms:\n  DOID:1: a name", "site names", "warning", "DOID:1, which no imported file has"],
  ["terminology.db", "This is not a database, and never was.", "terminology", "fault", "is damaged"],
])("doctor reports a %s that holds %j", async (file, content, subject, status, detail) => {
  const { stdout } = await new Home(temporaryFolder({ [file]: content })).run(["doctor", "--json"]);
  const diagnoses: Diagnosis[] = JSON.parse(stdout);
  expect(diagnoses).toContainEqual({ subject, status, detail: expect.stringContaining(detail) });
});
