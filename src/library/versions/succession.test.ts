import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { shelve, statuses } from "../../../test/fixtures/library/shelved.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { restoreDocument, setDocument, withdrawDocument } from "./revising.js";
import { lineOf, versionsOf } from "./succession.js";

async function twoEditions(): Promise<LibraryStore> {
  const store = scratchHome().library;
  await shelve(store, "old", "Old.", { date: "2014" });
  await shelve(store, "new", "New.", { date: "2021" });
  return store;
}

describe("editions under other names", () => {
  it("end with the newest alone in use, in whatever order they come", async () => {
    const years = fc.shuffledSubarray(["2010", "2014", "2018", "2021"], { minLength: 2 });
    await fc.assert(
      fc.asyncProperty(years, async (order) => {
        const store = scratchHome().library;
        for (const date of order) await shelve(store, date, `Of ${date}.`, { date });
        const documents = await store.documents();
        const newestFirst = order.toSorted().reverse();
        expect(documents.filter(({ status }) => status === "current")).toMatchObject([{ id: newestFirst[0] }]);
        for (const document of documents) {
          expect(lineOf(document, documents).at(-1)?.id).toBe(newestFirst[0]);
          expect(versionsOf(document, documents).map(({ id }) => id)).toEqual(newestFirst);
        }
      }),
      { seed: 8, numRuns: 12 },
    );
  });

  it.each([
    [{ date: null }, "a date is missing"],
    [{ date: "2014-06" }, "their dates are the same"],
    [{ date: "2021", publisher: "Another" }, "their publishers differ"],
  ])("both stay in use with %o, until the operator says", async (about, doubt) => {
    const store = scratchHome().library;
    await shelve(store, "old", "Old.", { date: "2014" });
    const { remarks } = await shelve(store, "new", "New.", about);
    expect(remarks).toEqual([expect.stringMatching(`${doubt}.*library set new --supersedes old`)]);
    expect(await statuses(store)).toEqual({ old: "current", new: "current" });
    await setDocument(store, "new", { supersedes: "old" });
    await shelve(store, "old", "Old.", { date: "2014", chunking: "2" });
    expect(await statuses(store)).toEqual({ old: "superseded", new: "current" });
  });

  it("are put in order by a date that is set, and again by its correction", async () => {
    const store = scratchHome().library;
    await shelve(store, "a", "A.", { date: "2014" });
    await shelve(store, "b", "B.");
    await setDocument(store, "b", { date: "2012" });
    expect(await statuses(store)).toEqual({ a: "current", b: "superseded" });
    await setDocument(store, "b", { date: "2021" });
    expect(await statuses(store)).toEqual({ a: "superseded", b: "current" });
  });

  it("can be turned round, without a circle", async () => {
    const store = await twoEditions();
    await setDocument(store, "old", { supersedes: "new" });
    expect(await store.documents()).toMatchObject([
      { id: "new", status: "superseded", supersededBy: "old" },
      { id: "old", status: "current", supersededBy: null },
    ]);
    await expect(setDocument(store, "old", { supersedes: "old" })).rejects.toMatchObject({ code: "invalid_argument" });
  });

  it.each<[string, (store: LibraryStore) => Promise<unknown>]>([
    ["withdrawn", (store) => withdrawDocument(store, "new")],
    ["removed", (store) => store.remove(["new"])],
  ])("do not come back when the newest is %s, nor with an edit", async (_name, end) => {
    const store = await twoEditions();
    await end(store);
    await shelve(store, "old", "Old, mended.", { date: "2014" });
    await setDocument(store, "old", { date: "2015" });
    expect(Object.values(await statuses(store))).not.toContain("current");
    await restoreDocument(store, "old");
    expect(await statuses(store)).toMatchObject({ old: "current" });
  });

  it("give way again when the newest is restored", async () => {
    const store = await twoEditions();
    expect((await restoreDocument(store, "old")).remarks).toEqual([expect.stringContaining("library withdraw new")]);
    await shelve(store, "new", "New, mended.", { date: "2021" });
    expect(await statuses(store)).toMatchObject({ old: "current", new: "current" });
    await withdrawDocument(store, "new");
    await restoreDocument(store, "new");
    expect(await statuses(store)).toMatchObject({ old: "superseded", new: "current" });
  });
});

describe("new text in one file", () => {
  it("takes the id, and the earlier text can be put back in use", async () => {
    const store = scratchHome().library;
    await shelve(store, "a", "One.");
    const { superseded } = await shelve(store, "a", "Two.");
    expect(await statuses(store)).toEqual({ a: "current", "a@One.": "superseded" });
    await restoreDocument(store, superseded[0]?.id ?? "");
    await setDocument(store, superseded[0]?.id ?? "", { supersedes: "a" });
    await shelve(store, "a", "Two.", { chunking: "2" });
    expect(await statuses(store)).toEqual({ a: "superseded", "a@One.": "current" });
    await shelve(store, "a", "Three.");
    expect(await statuses(store)).toEqual({ a: "current", "a@One.": "superseded", "a@Two.": "superseded" });
    const documents = await store.documents();
    expect(documents.map((document) => lineOf(document, documents).at(-1)?.id)).toEqual(["a", "a", "a"]);
  });

  it("is held once when the file goes back to it", async () => {
    const store = scratchHome().library;
    for (const text of ["One.", "Two.", "One."]) await shelve(store, "a", text);
    expect(await statuses(store)).toEqual({ a: "current", "a@Two.": "superseded" });
  });

  it("stays in use when the file goes back to the text that was restored", async () => {
    const store = scratchHome().library;
    await shelve(store, "a", "One.");
    const { superseded } = await shelve(store, "a", "Two.");
    await withdrawDocument(store, "a");
    await restoreDocument(store, superseded[0]?.id ?? "");
    await shelve(store, "a", "One.");
    expect(await statuses(store)).toEqual({ a: "current", "a@Two.": "withdrawn" });
    await shelve(store, "a", "Two.");
    expect(await statuses(store)).toEqual({ a: "withdrawn", "a@One.": "superseded" });
  });

  it("is no new version where only the bytes differ", async () => {
    const store = scratchHome().library;
    await shelve(store, "a", "One.");
    expect(await shelve(store, "a", "One.", { version: "other" })).toMatchObject({ superseded: [], remarks: [] });
    expect(await store.documents()).toMatchObject([{ version: "other" }]);
  });
});

describe("a withdrawn document", () => {
  const url = "https://example.org/gastric";

  it.each([
    ["cut again", "a", "One.", { chunking: "2" }, "withdrawn"],
    ["updated", "a", "Two.", { date: "2025" }, "withdrawn"],
    ["copied", "b", "One.", { url: null }, "withdrawn"],
    ["copied with other line endings", "b", "One.", { url: null, version: "other" }, "withdrawn"],
    ["saved again from its page", "b", "One, saved again.", {}, "withdrawn"],
    ["met in an older edition", "b", "Zero.", { date: "2010" }, "superseded"],
    ["followed by a new edition in another file", "b", "Two.", { date: "2025" }, "current"],
  ])("%s", async (_name, id, text, about, status) => {
    const store = scratchHome().library;
    await shelve(store, "a", "One.", { url, date: "2020" });
    await withdrawDocument(store, "a");
    await shelve(store, id, text, { url, date: "2020", ...about });
    expect(await statuses(store)).toMatchObject({ a: "withdrawn", [id]: status });
  });
});

describe("the operator's settings", () => {
  const SET = { publisher: "North", date: "2020-05", licence: "Ours", authority: 0, kind: "label" } as const;

  it("outlive new text, and go back to what the file now says", async () => {
    const store = scratchHome().library;
    await shelve(store, "a", "One.", { publisher: "First" });
    await setDocument(store, "a", SET);
    expect((await shelve(store, "a", "Two.", { publisher: "Second" })).document).toMatchObject(SET);
    const { document } = await setDocument(store, "a", { publisher: null, authority: null });
    expect(document).toMatchObject({ ...SET, publisher: "Second", authority: null });
  });

  it("yield only the date, and only to a new version's own", async () => {
    const store = scratchHome().library;
    await shelve(store, "a", "One.", { date: "2019" });
    await setDocument(store, "a", SET);
    expect((await shelve(store, "a", "Two.", { date: "2019" })).document).toMatchObject(SET);
    expect((await shelve(store, "a", "Three.", { date: "2024" })).document).toMatchObject({ ...SET, date: "2024" });
  });

  it.each([
    { date: "2025-02-30" },
    { date: "3/4/2025" },
    { date: "2025-13" },
    { authority: 1.5 },
    { authority: Number.NaN },
    { publisher: " " },
    { licence: "a\nb" },
    {},
  ])("refuse %o", async (changes) => {
    const store = await twoEditions();
    const before = await store.documents();
    await expect(setDocument(store, "new", changes)).rejects.toMatchObject({ code: "invalid_argument" });
    expect(await store.documents()).toEqual(before);
  });
});
