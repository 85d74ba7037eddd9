import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { importInto } from "../../../test/fixtures/terminology/scratch.js";
import { SqliteConceptStore } from "../../storage/sqlite/concepts.js";
import { NO_SITE_FILE } from "../site-file.js";
import { MergedTerminology } from "../terminology.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";

describe.skipIf(data === "")("the publishers' own files (set ONCOAGENT_TEST_DATA)", () => {
  let folder: string;
  let store: SqliteConceptStore;
  let terminology: MergedTerminology;
  let skipped: string[];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "oncoagent-terminology-"));
    store = new SqliteConceptStore(join(folder, "terminology.db"));
    terminology = new MergedTerminology(store, NO_SITE_FILE);
    ({ skipped } = await importInto(store, join(data, "terminology"), {}, terminology.coreCodes()));
  }, 120_000);

  afterAll(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });

  it("are all recognised", () => {
    expect(skipped.filter((path) => !path.includes("LICENSE"))).toEqual([]);
  });

  it.each([
    ["DOID:3910", "lung-adenocarcinoma"],
    ["MONDO:0005061", "lung-adenocarcinoma"],
    ["ONCOTREE:LUAD", "lung-adenocarcinoma"],
    ["C0007131", "non-small-cell-lung-cancer"],
    ["MESH:D002289", "non-small-cell-lung-cancer"],
    ["CGP57148B", "imatinib"],
    ["Neoplastic Process", "STY:T191"],
  ])("lead from %s to %s", async (term, id) => {
    expect((await terminology.lookUp(term))[0]?.id).toBe(id);
  });

  it.each([
    ["myeloid leukemia", "chronic-myeloid-leukemia"],
    ["Testicular Choriocarcinoma", "gestational-trophoblastic-neoplasia"],
  ])("do not take %s for %s", async (term, id) => {
    const entries = await terminology.lookUp(term);
    expect(entries.length).toBeGreaterThan(0);
    expect(entries.map((entry) => entry.id)).not.toContain(id);
  });

  it("give a concept that the core lacks its CUI and its codes", async () => {
    expect((await terminology.lookUp("DOID:1485"))[0]).toMatchObject({
      cui: "C0010674",
      codes: expect.arrayContaining(["NCIT:C2975", "MONDO:0009061", "MESH:D003550"]),
    });
  });
});
