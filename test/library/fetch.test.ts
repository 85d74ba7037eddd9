import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { LibraryDocument } from "../../src/domain/library/document.js";
import { openOncoAgent } from "../../src/index.js";
import type { FetchReport } from "../../src/library/fetch/report.js";
import type { Answer } from "../fixtures/models/loopback-server.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { expectFault, Home } from "../support/home.js";
import {
  ADULT_INDEX,
  ANAL_PATH,
  COLON_PATH,
  civicTable,
  colonPage,
  EVIDENCE_PATH,
  INDEX,
  indexPage,
  inventedPages,
  LYNCH_PATH,
  label,
  labelPath,
  SET_IDS,
  startMirror,
  summaryPage,
  webPage,
} from "../support/mirror.js";
import { startServer } from "../support/server.js";
import { HAS_SCRIPT, KEYS, onTerminal } from "../support/terminal.js";

const PATIENCE = { timeout: 120_000 };

/** No command of these tests can turn to a publisher, since the home's environment names the mirror. */
async function setUp(options: { validators?: boolean; stalls?: (body: string) => boolean } = {}) {
  const home = new Home();
  await useEndpoint(home, options.stalls);
  const mirror = await startMirror(inventedPages(), options);
  home.env.ONCOAGENT_FETCH_BASE_URL = mirror.address;
  return { home, mirror, pages: mirror.pages };
}

/** The same, in this process, and with the summaries fetched. */
async function fetched() {
  const { home, ...rest } = await setUp();
  for (const name of ["ONCOAGENT_CACHE", "ONCOAGENT_FETCH_BASE_URL"]) vi.stubEnv(name, home.env[name]);
  const agent = await openOncoAgent({ home: home.folder });
  onTestFinished(() => agent.close().finally(() => vi.unstubAllEnvs()));
  const { library } = agent;
  await library.fetch("pdq");
  const update = async (options = {}) => (await library.update(options))[0] as FetchReport;
  return { home, library, update, ...rest };
}

const pageAt = ({ pages }: FetchReport, path: string) => pages.find(({ url }) => url.endsWith(path));
const outcomes = ({ pages }: FetchReport) => pages.map(({ outcome }) => outcome).sort();
const documentsOf = (home: Home) => home.json<LibraryDocument[]>(["library", "list"]);
const status =
  (code: number, headers = {}): Answer =>
  (_, response) =>
    response.writeHead(code, headers).end();

describe("the command", () => {
  it("finds the summaries, announces them, and then downloads only what has changed", async () => {
    const { home, mirror, pages } = await setUp();
    const first = await home.succeed(["library", "fetch", "pdq", "--base-url", `${mirror.address}/`]);
    expect(first.stdout).toBe("pdq: 3 added.\n");
    expect(first.stderr).toContain(`from ${mirror.address}.`);
    expect(mirror.requests.map(({ path }) => path).sort()).toEqual(
      ["/robots.txt", INDEX, ADULT_INDEX, COLON_PATH, ANAL_PATH, LYNCH_PATH].sort(),
    );
    expect(await documentsOf(home)).toContainEqual(
      expect.objectContaining({ url: `https://www.cancer.gov${COLON_PATH}`, date: "2025-05-02" }),
    );
    const ledger = readFileSync(join(home.folder, "documents/fetched/pdq/.fetched.json"), "utf8");
    expect(JSON.parse(ledger).mirror).toBe(mirror.address);

    mirror.sent.length = 0;
    pages.set(COLON_PATH, colonPage({ regimen: "CAPOX", date: "06/01/2025" }));
    pages.delete(ANAL_PATH);
    const second = await home.run(["library", "update"]);
    expect(second).toMatchObject({ status: 1, stdout: "pdq: 1 updated, 1 unchanged, 1 kept. No document was lost.\n" });
    expect(second.stderr).toContain(
      `Kept the earlier version of https://www.cancer.gov${ANAL_PATH}: the server answered 404.`,
    );
    expect(mirror.sent).toEqual([COLON_PATH]);
    expect((await home.succeed(["search", "adjuvant therapy for stage III colon cancer"])).stdout).toContain("CAPOX");
  });

  it("refuses before it asks for anything", async () => {
    const { home, mirror } = await setUp();
    const fetch = (...words: string[]) => home.run(["library", "fetch", ...words]);
    expectFault(
      await home.run(["library", "fetch", "pdq"], { env: { ONCOAGENT_OFFLINE: "1" } }),
      1,
      /ONCOAGENT_OFFLINE/,
    );
    expectFault(await fetch("nccn"), 2, /pdq, labels, civic/);
    expectFault(await fetch("labels", "Ann Okafor, 67, has lung cancer"), 2, /^(?!.*Okafor).*set id/);
    expectFault(
      await fetch("pdq", "--base-url", mirror.address.replace("//", "//me:secret@")),
      2,
      /without a password/,
    );
    expect((await home.succeed(["library", "update"])).stdout).toContain("library fetch pdq");
    expect(mirror.requests).toEqual([]);
  });

  it("goes on after a kill while downloading, and after one while indexing", async () => {
    let stalling = true;
    const isLate = (body: string) => stalling && body.includes("Colon Cancer");
    let hasStalled = false;
    const { home, mirror, pages } = await setUp({ validators: false, stalls: (body) => (hasStalled = isLate(body)) });
    const killed = async (isTime: () => boolean) => {
      const { child, finished } = home.startInBackground(["library", "fetch", "pdq"]);
      await vi.waitFor(() => expect(isTime()).toBe(true), PATIENCE);
      child.kill("SIGKILL");
      await finished;
    };
    const lynch = pages.get(LYNCH_PATH) ?? "";
    pages.set(LYNCH_PATH, (_, response) => response.write("<html>"));
    await killed(() => mirror.requests.some(({ path }) => path === LYNCH_PATH));
    pages.set(LYNCH_PATH, lynch);
    await killed(() => hasStalled);
    stalling = false;
    expect((await home.json<FetchReport[]>(["library", "update"]))[0]?.complete).toBe(true);
    expect(await documentsOf(home)).toHaveLength(3);
    expect(mirror.sent.filter((path) => path === COLON_PATH)).toHaveLength(1);
  });

  it("takes two runs at once in turn", async () => {
    const { home, mirror } = await setUp();
    const reports = await Promise.all([1, 2].map(() => home.json<FetchReport>(["library", "fetch", "pdq"])));
    expect(reports.map((report) => outcomes(report).join()).sort()).toEqual([
      "added,added,added",
      "unchanged,unchanged,unchanged",
    ]);
    expect(mirror.sent).toHaveLength(5);
  });

  it("is named by an unattended first start, which downloads nothing", async () => {
    const { home, mirror } = await setUp();
    const server = await startServer(home);
    await vi.waitFor(() => expect(server.log).toContain("oncoagent library fetch pdq"), PATIENCE);
    expect(await server.stop()).toMatchObject({ status: 0 });
    expect(mirror.requests).toEqual([]);
  });

  it.skipIf(!HAS_SCRIPT)("is offered on a terminal", async () => {
    const { home } = await setUp();
    const terminal = onTerminal(home, ["serve", "--port", "0"]);
    await terminal.answer("[y/N]", `y${KEYS.enter}`);
    await terminal.answer("pdq: 3 added.", KEYS.controlC);
    expect(await terminal.status()).toBe(0);
  });
});

describe("an update", () => {
  it("keeps the earlier version of a page that fails or looks wrong", async () => {
    const { library, pages, update } = await fetched();
    const before = await library.list();
    const wrongPages: [string | Answer, string][] = [
      [status(404), "answered 404"],
      [status(500), "answered 500"],
      ["", "cut off"],
      [colonPage().slice(0, -400), "cut off"],
      [webPage("<h1>Just a moment…</h1><p>Checking your browser.</p>"), "another page came"],
      [
        webPage("<h1>Colon Cancer Treatment (PDQ®)</h1><p>We are down for maintenance.</p>"),
        "none of a summary's sections",
      ],
      [colonPage().replace("Health Professional", "Patient"), "for patients"],
      [colonPage({ stages: 1 }), "% of its earlier text"],
      [colonPage({ date: "01/01/2020" }), "dated 2020-01-01"],
      [summaryPage(COLON_PATH, "Penile Cancer"), "reads as another document"],
      [status(301, { location: ANAL_PATH }), "leads to another document"],
    ];
    for (const [page, reason] of wrongPages) {
      pages.set(COLON_PATH, page);
      const report = await update();
      expect(pageAt(report, COLON_PATH)).toMatchObject({ outcome: "kept", note: expect.stringContaining(reason) });
      expect(report.complete).toBe(false);
      expect(await library.list()).toEqual(before);
    }
    pages.set(COLON_PATH, colonPage({ stages: 1 }));
    expect(pageAt(await update({ acceptChanges: true }), COLON_PATH)?.outcome).toBe("updated");
  });

  it("makes no version of a new frame, and follows a page that is renamed or moved", async () => {
    const { library, pages, update } = await fetched();
    const before = await library.list();
    pages.set(COLON_PATH, colonPage({ footer: "A new banner" }));
    expect(outcomes(await update())).toEqual(["unchanged", "unchanged", "unchanged"]);
    expect(await library.list()).toEqual(before);

    const [redirected, relisted] = ["/types/colon/hp/treatment-pdq", "/types/anus/hp/treatment-pdq"];
    pages.set(COLON_PATH, status(301, { location: redirected }));
    pages.set(redirected, colonPage().replace(COLON_PATH, redirected).replace("<h1>Colon", "<h1>Adult Colon"));
    pages.delete(ANAL_PATH);
    pages.set(relisted, summaryPage(relisted, "Anal Cancer"));
    pages.set(ADULT_INDEX, indexPage([redirected, relisted]));
    expect(outcomes(await update())).toEqual(["unchanged", "updated", "updated"]);
    expect((await library.list()).map(({ id }) => id).sort()).toEqual(before.map(({ id }) => id).sort());
    expect(await update()).toMatchObject({ complete: true, pages: [{ note: null }, { note: null }, { note: null }] });
  });

  it("loses nothing to an index that lists fewer, lists nothing or is gone", async () => {
    const { library, mirror, pages, update } = await fetched();
    pages.set(ADULT_INDEX, indexPage([COLON_PATH]));
    expect(pageAt(await update(), ANAL_PATH)).toMatchObject({
      outcome: "unchanged",
      note: expect.stringContaining("no index leads"),
    });
    pages.set(ADULT_INDEX, webPage("<p>We have redesigned this page.</p>"));
    pages.delete(INDEX);
    expect(await update()).toMatchObject({
      complete: false,
      problems: [expect.stringContaining("404"), expect.stringContaining("lists nothing")],
    });
    await mirror.stop();
    expect(outcomes(await update())).toEqual(["kept", "kept", "kept"]);
    expect(await library.list()).toHaveLength(3);
  });

  it("leaves out what was withdrawn or removed, and replaces a file that was deleted", async () => {
    const { home, library, pages, update } = await fetched();
    const documents = await library.list();
    const [colon, anal, lynch] = [COLON_PATH, ANAL_PATH, LYNCH_PATH].map((path) =>
      documents.find(({ url }) => url?.endsWith(path)),
    ) as [LibraryDocument, LibraryDocument, LibraryDocument];
    await home.succeed(["library", "withdraw", colon.id]);
    await library.remove([anal.id]);
    rmSync(lynch.path);
    pages.set(COLON_PATH, colonPage({ regimen: "CAPOX" }));
    expect(await update()).toMatchObject({ complete: true });
    expect(await library.list()).toHaveLength(2);
    expect(readFileSync(lynch.path, "utf8")).toContain("aspirin");
    const report = await library.fetch("pdq");
    expect([COLON_PATH, ANAL_PATH, LYNCH_PATH].map((path) => pageAt(report, path))).toMatchObject([
      { outcome: "skipped", note: "it is withdrawn" },
      { outcome: "added" },
      { outcome: "unchanged", note: null },
    ]);
    expect(await library.list()).toContainEqual({ ...colon, status: "withdrawn" });
  });

  it("opens at most four connections, names files safely, and stops when it is told to", async () => {
    const { home, library, pages } = await fetched();
    const paths = [..."abcdefghi"].map((letter) => `/types/${letter}/hp/..%2F..%2F${letter.repeat(300)}`);
    const open = { now: 0, most: 0 };
    for (const path of paths) {
      pages.set(path, (_, response) => {
        open.most = Math.max(open.most, ++open.now);
        setTimeout(() => response.end(summaryPage(path, `Tumor ${path[7]}`), () => open.now--), 200);
      });
    }
    pages.set(ADULT_INDEX, indexPage(paths));
    const stopping = new AbortController();
    const onProgress = ({ label }: { label: string }) => label.startsWith("Reading 2") && stopping.abort();
    await expect(library.update({ signal: stopping.signal, onProgress })).rejects.toMatchObject({ code: "cancelled" });
    expect(open.most).toBeLessThanOrEqual(4);
    await library.update();
    expect(await library.list()).toHaveLength(12);
    expect(readdirSync(join(home.folder, "documents/fetched/pdq"))).toHaveLength(13);
  });

  it("names a damaged record of the downloads, and loses nothing without it", async () => {
    const { home, library, pages } = await fetched();
    const ledger = join(home.folder, "documents/fetched/pdq/.fetched.json");
    writeFileSync(ledger, "{");
    await expect(library.update()).rejects.toThrow(`${ledger} is damaged`);
    rmSync(ledger);
    const before = await library.list();
    pages.set(COLON_PATH, colonPage({ stages: 1 }));
    await library.fetch("pdq");
    expect(await library.list()).toEqual(before);
  });
});

it("fetches labels by name, by set id or all, and keeps one that comes wrong", async () => {
  const { library, pages } = await fetched();
  const [velotinib, oldamycin] = [labelPath(SET_IDS.velotinib), labelPath(SET_IDS.oldamycin)];
  const biosimilar = await library.fetch("labels", { names: ["Copyvel", "nosuchmab"] });
  expect(biosimilar).toMatchObject({
    pages: [{ outcome: "failed" }],
    problems: [expect.stringContaining("nosuchmab")],
  });
  expect(outcomes(await library.fetch("labels", { names: ["Velotinib"] }))).toEqual(["added"]);
  expect(outcomes(await library.fetch("labels", { names: [SET_IDS.velotinib.toUpperCase()] }))).toEqual(["unchanged"]);
  expect((await library.update())[1]?.pages).toHaveLength(1);
  expect(outcomes(await library.fetch("labels"))).toEqual(["added", "unchanged"]);

  pages.set(velotinib, label("velotinib", { dose: "40 mg", day: "20250601" }));
  for (const wrong of [label("velotinib"), label("oldamycin").slice(0, -40), webPage("Down for maintenance")]) {
    pages.set(oldamycin, wrong);
    expect(pageAt((await library.update())[1] as FetchReport, oldamycin)?.outcome).toBe("kept");
  }
  const labels = (await library.list()).filter(({ kind }) => kind === "label");
  expect(labels.map(({ date, status }) => `${date} ${status}`).sort()).toEqual([
    "2025-03-01 current",
    "2025-06-01 current",
  ]);
});

it("fetches CIViC's tables, and keeps one that has lost rows", async () => {
  const { library, pages } = await fetched();
  expect(outcomes(await library.fetch("civic"))).toEqual(["added", "added"]);
  const tables = [
    [civicTable("evidence", 7), "kept"],
    [civicTable("evidence", 12).slice(0, -70), "kept"],
    [civicTable("assertion", 12), "kept"],
    [civicTable("evidence", 12), "updated"],
  ] as const;
  for (const [table, outcome] of tables) {
    pages.set(EVIDENCE_PATH, table);
    expect(pageAt(await library.fetch("civic"), EVIDENCE_PATH)?.outcome).toBe(outcome);
  }
});
