import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { moveHome } from "../../src/app/backup/database-move.js";
import { openOncoAgent } from "../../src/app/oncoagent.js";
import { verifyChain } from "../../src/domain/stores/audit-chain.js";
import { tablesOf } from "../../src/storage/postgres/copy-tables.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { putTexts } from "../fixtures/homes/records.js";
import { scratchHome } from "../fixtures/homes/scratch.js";
import { importInto, SAMPLES } from "../fixtures/terminology/scratch.js";
import { expectFault, Home, homeOfFormat } from "../support/home.js";
import { lacksPostgres, migratedDatabase, scratchDatabase, scratchPostgres } from "../support/postgres.js";
import { queryDatabase } from "../support/postgres-server.js";

async function everythingIn(stores: Stores) {
  const { library, consultations, threads, access, concepts } = stores;
  const patients = await consultations.patients();
  const codes = (await concepts.probe(["lung cancer", "cancer"])).names.map(({ code }) => code);
  return {
    secret: stores.secret(),
    library: [await library.documents(), await library.index(), await library.vectors([1, 2, 3])],
    found: (await library.searchText(["folfox", "stage"], { sample: false }, 9)).map(({ id }) => id),
    turns: await Promise.all(
      patients.map(({ id }) => Promise.all([consultations.thread(id), consultations.memory(id)])),
    ),
    threads: [await threads.summariesFor("fellow"), await threads.allFeedback({ limit: 9, offset: 0 })],
    access: [await access.accounts(), await access.tokens()],
    tools: [
      await stores.toolCalls.latest("bsa", 9),
      await stores.interactions.tables(),
      await stores.trust.state("retrievers"),
    ],
    sources: await concepts.sources(),
    concepts: [await concepts.version(), await concepts.concepts(codes), await concepts.details(codes, 5)],
    calibration: await stores.values.list("calibration"),
  };
}

it("asks for the database and for a home", async () => {
  expectFault(await new Home().run(["database", "move"]), 2, /Set ONCOAGENT_DATABASE_URL/);
  const databaseUrl = "postgres://127.0.0.1/unused";
  await expect(moveHome({ home: new Home().folder, databaseUrl })).rejects.toThrow(/holds no oncoagent.db/);
});

describe.skipIf(lacksPostgres)("moving a home", () => {
  it("has a place for every table and column", async () => {
    const home = new Home();
    await scratchHome(home.folder).concepts.change(async () => {});
    const query =
      "SELECT table_name || '.' || column_name AS name FROM information_schema.columns WHERE table_schema = 'public'";
    const columns = (await queryDatabase(await migratedDatabase(), query)).map(({ name }) => name);
    for (const file of ["oncoagent.db", "terminology.db"]) {
      const source = new Database(join(home.folder, file));
      const namesOf = source.prepare("SELECT @table || '.' || name FROM pragma_table_info(@table)").pluck();
      const names = tablesOf(source).flatMap((table) => namesOf.all({ table }));
      source.close();
      expect(names.length).toBeGreaterThan(20);
      expect(names.filter((name) => !columns.includes(name))).toEqual([]);
    }
  });

  it.each([1, 7])("takes all of format %i, whose held review is then finished there", async (format) => {
    const [{ folder }, databaseUrl] = [homeOfFormat(format), await migratedDatabase()];
    const source = scratchHome(folder);
    await importInto(source.concepts, SAMPLES);
    await source.values.put("calibration", "site", { floor: 0.2 });
    const [before, { head }] = [await everythingIn(source), await verifyChain(source.audit)];
    await source.close();

    expect(await moveHome({ home: folder, databaseUrl })).toMatchObject({ patients: before.turns.length });
    const target = await scratchPostgres(databaseUrl);
    expect(await everythingIn(target)).toEqual(before);
    expect([before.found.length, before.sources.length]).not.toContain(0);

    const agent = await openOncoAgent({ home: new Home().folder, databaseUrl, user: "attending" });
    onTestFinished(() => agent.close());
    const [held] = await agent.reviews.list();
    expect(await agent.reviews.approve(held?.id ?? "")).toMatchObject({ status: "answered", answer: held?.answer });
    expect((await verifyChain(target.audit, head ?? undefined)).isWhole).toBe(true);
    await agent.patients.delete(held?.patient ?? "");
    expect(await queryDatabase(databaseUrl, "SELECT 1 FROM langgraph.checkpoint_blobs")).toEqual([]);
  });

  it("takes the home's files, and lets their documents follow them", async () => {
    const [folder, databaseUrl] = [realpathSync(new Home().folder), await migratedDatabase()];
    const path = join(folder, "documents", "fetched", "colon.md");
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, "FOLFOX.");
    const source = scratchHome(folder);
    await putTexts(source.library, "colon", ["FOLFOX."], { path });
    await putTexts(source.library, "lung", ["Osimertinib."]);
    await source.close();

    await moveHome({ home: folder, databaseUrl });
    const { library, shared } = await scratchPostgres(databaseUrl);
    const paths = (await library.documents()).map((document) => document.path);
    expect(paths).toEqual(["/database/documents/fetched/colon.md", "/guidelines/lung.md"]);
    expect(String(await shared.files.read("documents/fetched/colon.md"))).toBe("FOLFOX.");
    await putTexts(library, "rectum", ["FOLFOX."]);
    expect(await library.searchText(["folfox"], { sample: false }, 9)).toMatchObject([{ id: 1 }, { id: 3 }]);
  });

  it("refuses a home that is in use", async () => {
    const home = new Home();
    await scratchHome(home.folder).consultations.patients();
    await expect(moveHome({ home: home.folder, databaseUrl: await scratchDatabase() })).rejects.toThrow(/is in use/);
  });

  it("leaves nothing when it fails at its last step, and then moves once", async () => {
    const [home, databaseUrl] = [homeOfFormat(7), await migratedDatabase()];
    const failing = moveHome({
      home: home.folder,
      databaseUrl,
      onProgress({ label }) {
        if (label === "Indexing the vectors") throw new Error("A power cut");
      },
    });
    await expect(failing).rejects.toThrow("A power cut");
    expect(await queryDatabase(databaseUrl, "SELECT 1 FROM langgraph.checkpoints UNION SELECT 1 FROM audit")).toEqual(
      [],
    );

    const env = { ONCOAGENT_DATABASE_URL: databaseUrl };
    expect((await home.succeed(["database", "move"], { env })).stdout).toMatch(/1 patient, 2 consultations/);
    expectFault(await home.run(["database", "move"], { env }), 2, /is not empty/);
    expectFault(await home.run(["backup", join(home.folder, "backup.tar.gz")], { env }), 2, /pg_dump/);
  });
});
