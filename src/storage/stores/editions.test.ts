import { describe, expect, it } from "vitest";
import { documentOf, putTexts, vectorAt } from "../../../test/fixtures/homes/records.js";
import { scratchFolder, scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { lacksPostgres, migratedDatabase, scratchPostgres } from "../../../test/support/postgres.js";
import type { LibraryStore, StoredDocument } from "../../domain/stores/library-store.js";
import type { Stores } from "./stores.js";

const REAL = { sample: false };

async function twoOnSqlite(): Promise<[Stores, Stores]> {
  const folder = scratchFolder();
  return [scratchHome(folder), scratchHome(folder)];
}

async function twoOnPostgres(): Promise<[Stores, Stores]> {
  const url = await migratedDatabase();
  return [await scratchPostgres(url), await scratchPostgres(url)];
}

async function oneOnSqlite(): Promise<[Stores, Stores]> {
  const stores = scratchHome();
  return [stores, stores];
}

/** The ids of the chunks that each search finds, and of the sections. Here a document has one of each. */
async function seen(store: LibraryStore): Promise<number[][]> {
  const found = [
    await store.searchText(["folfox"], REAL, 10),
    await store.searchVectors(vectorAt(0), REAL, 10),
    await store.sections(["colon", "rectum"]),
  ];
  const { among } = await store.findPhrase(["folfox"], REAL, [1, 2, 3, 4]);
  return [...found.map((hits) => hits.map(({ id }) => id)), among];
}

const everywhere = (ids: number[]): number[][] => [ids, ids, ids, ids];

const CHANGES: Omit<StoredDocument, "id"> = {
  path: "/elsewhere.md",
  version: "2",
  chunking: "2",
  series: "series",
  kind: "label",
  licence: "",
  authority: 0.5,
  status: "withdrawn",
  supersededBy: "rectum",
  earlierVersionOf: "rectum",
  asRead: { publisher: null },
  fromBackup: true,
  title: "Guideline\0 anew",
  url: "https://example.org/",
  publisher: "Example",
  date: null,
  sample: true,
  passages: 2,
  addedAt: "2026-01-01T00:00:00.000Z",
};

describe.each([
  { name: "the same SQLite connection", open: oneOnSqlite, skip: false },
  { name: "another SQLite connection", open: twoOnSqlite, skip: false },
  { name: "another PostgreSQL connection", open: twoOnPostgres, skip: lacksPostgres },
])("a store that has searched, after a change by $name", ({ open, skip }) => {
  it.skipIf(skip)("sees each text come, be replaced under the same record, and go", async () => {
    const [{ library: reader }, { library: writer }] = await open();
    const steps: [() => Promise<void>, number[]][] = [
      [() => putTexts(writer, "colon", ["FOLFOX."]), [1]],
      [() => putTexts(writer, "rectum", ["FOLFOX."]), [1, 2]],
      [() => putTexts(writer, "rectum", ["FOLFOX."]), [1, 3]],
      [() => writer.remove(["colon"]), [3]],
      [() => writer.remove(["rectum"]), []],
    ];
    for (const [change, ids] of steps) {
      await change();
      expect(await seen(reader)).toEqual(everywhere(ids));
    }
  });

  it.skipIf(skip)("sees a change of any one thing that is said of a document", async () => {
    const [{ library: reader }, { library: writer }] = await open();
    await putTexts(writer, "colon", ["FOLFOX."]);
    let document = documentOf("colon");
    for (const [name, value] of Object.entries(CHANGES)) {
      expect(await reader.documents()).toEqual([document]);
      document = { ...document, [name]: value };
      await writer.revise(document);
    }
    expect(await reader.documents()).toEqual([document]);
  });

  it.skipIf(skip)("sees whom a section is about, once that is known", async () => {
    const [reader, writer] = await open();
    await putTexts(writer.library, "colon", ["FOLFOX."]);
    expect(await reader.library.sections(["colon"])).toMatchObject([{ about: [] }]);
    const about = [{ cancers: ["colon"], ages: [], states: [], settings: [], biomarkers: [], qualifiers: [] }];
    await writer.annotations.put({ documentId: "colon", version: "1", sections: [{ id: 1, about }], chunks: [] });
    expect(await reader.library.sections(["colon"])).toMatchObject([{ about }]);
  });

  it.skipIf(skip)("keeps nothing of work that was undone", async () => {
    const [{ library: reader }, { library: writer }] = await open();
    await putTexts(writer, "colon", ["FOLFOX."]);
    const undone = writer.together(async (store) => {
      expect(await seen(store)).toEqual(everywhere([1]));
      await putTexts(store, "rectum", ["FOLFOX."]);
      expect(await seen(store)).toEqual(everywhere([1, 2]));
      throw new Error("Undone");
    });
    await expect(undone).rejects.toThrow("Undone");
    expect(await seen(reader)).toEqual(everywhere([1]));
  });
});
