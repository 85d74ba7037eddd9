import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import type { AddedFile } from "../../src/domain/library/added-file.js";
import type { LibraryDocument } from "../../src/domain/library/document.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { COLON_PROTOCOL } from "../support/documents.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { expectFault, firstOptions, Home, SAMPLE_LIBRARY, sampleHomes } from "../support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, LUNG } from "../support/invented-patients.js";

const sampleHome = sampleHomes();
const PATIENCE = { timeout: 120_000 };

const documentsOf = (home: Home) => home.json<LibraryDocument[]>(["library", "list"]);
const sizes = (documents: LibraryDocument[]) => new Map(documents.map(({ path, passages }) => [path, passages]));

it("sets the sample aside for a real document, and keeps what was cited once that is removed", async () => {
  const home = sampleHome();
  const folder = temporaryFolder({ "colon.md": COLON_PROTOCOL });
  expect((await home.succeed(["library", "add", folder])).stdout).toBe("1 added. The library has 1 document.\n");
  const consultation = await home.ask(COLON);
  expect(consultation.evidence).toMatchObject([{ sample: false, text: expect.stringContaining("FOLFOX") }]);
  expect(consultation.answer?.warnings.join()).not.toContain("sample");
  expect(await home.ask(LUNG)).toMatchObject({ status: "declined" });

  await home.succeed(["library", "remove", join(folder, "colon.md")]);
  expect((await home.succeed(["library", "list"])).stdout).toContain("[sample]");
  expect(await home.json(["patients", "show", consultation.patient])).toEqual([consultation]);
});

it("takes two first starts at once", async () => {
  const home = new Home(join(temporaryFolder(), "new"));
  const add = ["library", "add", SAMPLE_LIBRARY];
  await Promise.all([home.succeed(add), home.succeed(add)]);
  expect(sizes(await documentsOf(home))).toEqual(sizes(await documentsOf(sampleHome())));
});

it("answers while another process fills in the vectors, says so, and resumes once that one is killed", async () => {
  const home = new Home();
  let stalling = true;
  const isLateDocument = (body: string): boolean => body.includes("Small Cell Lung Cancer Treatment > Extensive");
  const endpoint = await useEndpoint(home, (body) => stalling && isLateDocument(body));
  const adding = home.startInBackground(["library", "add", SAMPLE_LIBRARY]);
  await vi.waitFor(() => expect(endpoint.requests.some(({ body }) => isLateDocument(body))).toBe(true), PATIENCE);

  const early = await home.ask(LUNG);
  expect(firstOptions(early)).toMatch(/osimertinib/i);
  expect(early.status).toBe("needs_review");
  expect(early.review?.reasons).toEqual([expect.stringContaining("The library is still being indexed")]);
  expect(early.answer?.warnings.join()).toContain("still being indexed");
  adding.child.kill("SIGKILL");
  expect((await adding.finished).status).toBeNull();
  stalling = false;
  const toFinish = /vectors missing.*oncoagent library reindex/s;
  expect((await home.succeed(["library", "status"])).stdout).toMatch(toFinish);
  expect(JSON.stringify(await home.json(["doctor"]))).toMatch(toFinish);
  expectFault(await home.run(["backup", "--library", join(temporaryFolder(), "library.tar.gz")]), 2, toFinish);

  const rerun = await home.json<AddedFile[]>(["library", "add", SAMPLE_LIBRARY]);
  expect(new Set(rerun.map(({ outcome }) => outcome))).toEqual(new Set(["unchanged"]));
  expect(sizes(await documentsOf(home))).toEqual(sizes(await documentsOf(sampleHome())));
  expect((await home.ask(LUNG)).status).toBe("answered");
});

describe("an endpoint as the embedder", () => {
  it("needs a reindex, sees no identifier, and holds the answer once it is down", async () => {
    const home = sampleHome();
    const endpoint = await useEndpoint(home);
    expectFault(await home.run(["ask", LUNG]), 1, /word-vectors.*oncoagent library reindex/);
    expect(await home.json(["patients", "list"])).toEqual([]);

    await home.succeed(["library", "reindex"]);
    const answered = await home.ask(`${IDENTIFIED} ${LUNG}`);
    expect(answered).toMatchObject({ status: "answered", versions: { embedder: { name: "word-vectors" } } });
    expect(JSON.stringify(endpoint.requests).match(IDENTIFIER)?.[0]).toBeUndefined();

    await endpoint.stop();
    const held = await home.ask(LUNG);
    expect(held.status).toBe("needs_review");
    expect(held.answer?.warnings.join()).toContain("embedder was down");
    expect(held.review?.reasons.join()).toContain("embedder was down");
    expect(await home.run(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining(endpoint.address) });
  });

  it("is abandoned at Ctrl-C, which leaves no patient", async () => {
    const home = new Home();
    const isCase = (body: string): boolean => /EGFR/.test(body);
    const endpoint = await useEndpoint(home, isCase);
    await home.succeed(["library", "add", temporaryFolder({ "colon.md": COLON_PROTOCOL })]);
    const asking = home.startInBackground(["ask", LUNG]);
    await vi.waitFor(() => expect(endpoint.requests.some(({ body }) => isCase(body))).toBe(true), PATIENCE);
    asking.child.kill("SIGINT");
    expectFault(await asking.finished, 1, /cancelled/);
    expect(await home.json(["patients", "list"])).toEqual([]);
    expect(home.bytes().includes("exon 19")).toBe(false);
  });
});
