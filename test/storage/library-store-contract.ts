import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chunksOfDocument, type LibraryStore } from "../../src/domain/stores/library-store.js";
import type { Scope } from "../../src/domain/stores/scope.js";
import { searchTerms } from "../../src/domain/text/search-terms.js";
import { chunkOf, documentOf, EMBEDDER, OTHER_EMBEDDER, putTexts, vectorAt } from "../fixtures/homes/records.js";

const REAL: Scope = { sample: false };
const SAMPLES: Scope = { sample: true };

async function textsOf(store: LibraryStore, hits: readonly { id: number }[]): Promise<(string | undefined)[]> {
  const chunks = await store.chunks(hits.map(({ id }) => id));
  return hits.map((hit) => chunks.find(({ id }) => id === hit.id)?.text);
}

async function found(store: LibraryStore, words: string, scope = REAL) {
  return textsOf(store, await store.searchText(searchTerms(words), scope, 10));
}

async function nearest(store: LibraryStore, angle: number, scope = REAL) {
  return textsOf(store, await store.searchVectors(vectorAt(angle), scope, 10));
}

/** What every `LibraryStore` must do. `open` gives an empty store, and cleans up when the running test ends. */
export function libraryStoreContract(open: () => Promise<LibraryStore>): void {
  describe("documents", () => {
    it("starts empty", async () => {
      const store = await open();
      expect([await store.documents(), await store.index(), await found(store, "any")]).toEqual([[], null, []]);
    });

    it("gives back a document, and its sections and chunks in order", async () => {
      const store = await open();
      const document = documentOf("colon", { url: "https://example.org/", publisher: "Example", passages: 3 });
      const chunks = [
        { ...chunkOf("1.5 × 10⁹/L, 结肠癌", ["Z", "Y"]), levelOfEvidence: "A1", citedYear: 2018 },
        { ...chunkOf("Second.", ["Z", "Y"]), works: [{ text: "Ash.", pmid: "1", citedBy: [{ start: 0, end: 7 }] }] },
        chunkOf("Third.", []),
      ];
      await store.put(document, chunks, [0, 1, 2].map(vectorAt), EMBEDDER);
      const sections = await store.sections(["colon"]);
      expect(await store.documents()).toEqual([document]);
      expect(sections.map(({ headings }) => headings)).toEqual([["Z", "Y"], []]);
      expect(await store.chunksOf(sections.map(({ id }) => id))).toMatchObject(chunks);
    });

    it("stores nothing of a document that fails halfway", async () => {
      const store = await open();
      const put = store.put(documentOf("colon"), [chunkOf("FOLFOX."), chunkOf("CAPOX.")], [vectorAt(0)], EMBEDDER);
      await expect(put).rejects.toThrow();
      expect([await store.documents(), await store.index(), await found(store, "FOLFOX")]).toEqual([[], null, []]);
    });

    it("keeps the old version where the new one fails", async () => {
      const store = await open();
      await putTexts(store, "colon", ["FOLFOX."]);
      await expect(store.put(documentOf("colon"), [chunkOf("CAPOX.")], [], EMBEDDER)).rejects.toThrow();
      expect(await found(store, "FOLFOX CAPOX")).toEqual(["FOLFOX."]);
    });

    it("replaces a document, and never gives an old chunk's id to a new one", async () => {
      const store = await open();
      await putTexts(store, "colon", ["FOLFOX."]);
      const old = await store.searchText(["folfox"], REAL, 10);
      await putTexts(store, "colon", ["CAPOX."], { version: "2" });
      expect(await store.documents()).toMatchObject([{ version: "2" }]);
      expect(await found(store, "FOLFOX CAPOX")).toEqual(["CAPOX."]);
      expect(await nearest(store, 0)).toEqual(["CAPOX."]);
      expect(await textsOf(store, old)).toEqual([undefined]);
    });

    it("takes a removed document out of both indexes", async () => {
      const store = await open();
      await putTexts(store, "colon", ["FOLFOX."]);
      await putTexts(store, "lung", ["Osimertinib."]);
      await store.remove(["colon", "unknown"]);
      expect(await found(store, "FOLFOX osimertinib")).toEqual(["Osimertinib."]);
      expect(await store.findPhrase(["folfox"], REAL)).toEqual({ count: 0, among: [] });
      expect(await nearest(store, 0)).toEqual(["Osimertinib."]);
    });
  });

  describe("versions", () => {
    it("sets a text aside under another id, where it is still found", async () => {
      const store = await open();
      await putTexts(store, "colon", ["Old FOLFOX."]);
      await store.together(async (own) => {
        await own.setAside("colon", documentOf("earlier", { status: "superseded", supersededBy: "colon" }));
        await putTexts(own, "colon", ["New FOLFOX."], { version: "2" });
      });
      expect(await found(store, "FOLFOX", { ...REAL, without: ["colon"] })).toEqual(["Old FOLFOX."]);
      expect(await nearest(store, 0, { ...REAL, without: ["earlier"] })).toEqual(["New FOLFOX."]);
    });

    it("revises what is said of a document, lists by title, and takes any character", async () => {
      const store = await open();
      for (const title of ["b", "C", "a"]) await putTexts(store, title, ["A NUL \0."], { title });
      await store.setGate(EMBEDDER, 0.5);
      const revised = documentOf("a", { title: "a\0", authority: 0.1, status: "withdrawn" });
      await store.revise(revised);
      expect(await store.documents()).toMatchObject([{ id: "C" }, revised, { id: "b" }]);
      expect([(await store.index())?.gate, (await found(store, "NUL"))[0]]).toEqual([null, "A NUL \0."]);
    });
  });

  describe("search", () => {
    it("keeps samples and real documents apart", async () => {
      const store = await open();
      await putTexts(store, "sample", ["Sample FOLFOX."], { sample: true });
      await putTexts(store, "real", ["Real FOLFOX."]);
      for (const [scope, text] of [
        [REAL, "Real FOLFOX."],
        [SAMPLES, "Sample FOLFOX."],
      ] as const) {
        expect(await found(store, "FOLFOX", scope)).toEqual([text]);
        expect(await nearest(store, 0, scope)).toEqual([text]);
        expect((await store.findPhrase(["folfox"], scope)).count).toBe(1);
      }
    });

    it("looks only in the sections that are named", async () => {
      const store = await open();
      await putTexts(store, "colon", ["FOLFOX for the colon."]);
      await putTexts(store, "rectum", ["FOLFOX for the rectum."]);
      const scope = { sample: false, sectionIds: (await store.sections(["rectum"])).map(({ id }) => id) };
      expect(await found(store, "FOLFOX", scope)).toEqual(["FOLFOX for the rectum."]);
      expect(await nearest(store, 0, scope)).toEqual(["FOLFOX for the rectum."]);
      expect(await found(store, "FOLFOX", { sample: false, sectionIds: [] })).toEqual([]);
    });

    it("ranks HER2+ and HER2- as opposites", async () => {
      const store = await open();
      await putTexts(store, "breast", ["HER2-positive tumors.", "HER2-negative tumors.", "Surgery.", "Radiation."]);
      expect((await found(store, "HER2+"))[0]).toBe("HER2-positive tumors.");
      expect((await found(store, "HER2-"))[0]).toBe("HER2-negative tumors.");
    });

    it("finds a chunk by its title, its headings, and another form of a word", async () => {
      const store = await open();
      await putTexts(store, "colon", ["Resected tumors."], { title: "Colon" });
      for (const words of ["colon", "treatment", "tumour"]) expect(await found(store, words)).toHaveLength(1);
    });

    it("orders by cosine distance, up to the limit", async () => {
      const store = await open();
      await putTexts(store, "colon", ["Zero.", "One.", "Two."]);
      const hits = await store.searchVectors(vectorAt(2), REAL, 2);
      expect(await textsOf(store, hits)).toEqual(["Two.", "One."]);
      expect(hits[1]?.distance).toBeCloseTo(1 - Math.cos(1));
    });

    it("finds a phrase only where its words stand in a row", async () => {
      const store = await open();
      await putTexts(store, "lung", ["Small cell cancer.", "A small cell.", "The cell is small."]);
      const ids = (await store.searchVectors(vectorAt(0), REAL, 3)).map(({ id }) => id);
      expect(await store.findPhrase(["small", "cell"], REAL, ids.slice(1))).toEqual({ count: 2, among: [ids[1]] });
    });

    it("takes any text as words, and never as a query's syntax", async () => {
      const store = await open();
      await putTexts(store, "colon", ["FOLFOX."]);
      const longNote = Array.from({ length: 3000 }, (_, index) => `w${index}`).join(" ");
      const property = fc.asyncProperty(fc.oneof(fc.string(), fc.string({ unit: "binary" })), async (text) => {
        expect(await found(store, `${text} FOLFOX`)).toEqual(["FOLFOX."]);
        expect((await store.findPhrase(searchTerms(text), REAL)).count).toBeLessThanOrEqual(1);
      });
      await fc.assert(property, { seed: 1, examples: [['" NOT (a* OR body:b NEAR ^c'], ["\0"], [""], [longNote]] });
    });
  });

  describe("an addition", () => {
    it("stores text without vectors, counts them as they come, and keeps no gate until all have", async () => {
      const store = await open();
      await putTexts(store, "lung", ["Osimertinib."]);
      await store.setGate(EMBEDDER, 0.5);
      await store.put(documentOf("colon"), [chunkOf("FOLFOX."), chunkOf("CAPOX.")], null, EMBEDDER);
      expect(await found(store, "CAPOX")).toEqual(["CAPOX."]);
      for (const [done, { id }] of (await store.chunksWithoutVector(EMBEDDER, 0, 10)).entries()) {
        await store.stageVectors(OTHER_EMBEDDER, new Map([[id, vectorAt(0)]]));
        await store.setGate(EMBEDDER, 0.5);
        expect([(await store.unfinished()).missingVectors, (await store.index())?.gate]).toEqual([2 - done, null]);
        expect(await nearest(store, 0)).toHaveLength(1 + done);
        await store.stageVectors(EMBEDDER, new Map([[id, vectorAt(1 + done)]]));
      }
      expect(await store.unfinished()).toEqual({ reading: [], missingVectors: 0 });
      expect(await nearest(store, 0)).toEqual(["Osimertinib.", "FOLFOX.", "CAPOX."]);
    });

    it("keeps the order of more chunks and sections than one statement takes", async () => {
      const store = await open();
      const chunks = Array.from({ length: 150 }, (_, at) => chunkOf(`Text ${at}.`, [`Part ${Math.floor(at / 2)}`]));
      await store.put(documentOf("colon"), chunks, null, EMBEDDER);
      expect(await chunksOfDocument(store, "colon")).toMatchObject(chunks);
      expect(await found(store, "149")).toEqual(["Text 149."]);
    });

    it("records each reading until it ends, or the library is emptied", async () => {
      const store = await open();
      for (const paths of [["/a", "/b"], ["/c"], ["/c"]]) await store.beginReading(paths);
      await store.endReading(["/a", "/b"]);
      for (const id of ["colon", "lung"]) await putTexts(store, id, ["Text."]);
      await store.remove(["colon"]);
      expect(await store.unfinished()).toEqual({ reading: [["/c"]], missingVectors: 0 });
      await store.remove(["lung"]);
      expect((await store.unfinished()).reading).toEqual([]);
    });

    it("tells which documents were stored since a mark", async () => {
      const store = await open();
      expect(await store.storedSince(0)).toEqual({ documents: [], mark: 0 });
      for (const id of ["colon", "lung"]) await putTexts(store, id, ["Text."]);
      const { documents, mark } = await store.storedSince(0);
      expect([documents.length, (await store.storedSince(mark)).documents]).toEqual([2, []]);
      await putTexts(store, "lung", ["New."], { version: "2" });
      expect((await store.storedSince(mark)).documents).toMatchObject([{ id: "lung", version: "2" }]);
    });

    it("gives the documents that are named, with all that have a history", async () => {
      const store = await open();
      const histories = {
        named: {},
        plain: {},
        restored: { earlierVersionOf: "named" },
        successor: {},
        superseded: { status: "superseded", supersededBy: "successor" },
        withdrawn: { status: "withdrawn" },
      } as const;
      for (const [id, history] of Object.entries(histories)) await putTexts(store, id, ["Text."], history);
      const ids = (await store.withAllVersions(["named"])).map(({ id }) => id);
      expect(ids.sort()).toEqual(["named", "restored", "successor", "superseded", "withdrawn"]);
    });
  });

  describe("the embedder", () => {
    it("refuses another embedder's vectors until the library is empty", async () => {
      const store = await open();
      const putOther = () => store.put(documentOf("lung"), [chunkOf("Text.")], [vectorAt(0)], OTHER_EMBEDDER);
      await putTexts(store, "colon", ["FOLFOX."]);
      await expect(putOther()).rejects.toMatchObject({ code: "embedder_changed" });
      await store.remove(["colon"]);
      expect(await store.index()).toBeNull();
      await putOther();
      expect(await store.index()).toEqual({ embedder: OTHER_EMBEDDER, gate: null });
    });

    it("keeps a gate only for the vectors that it was measured on", async () => {
      const store = await open();
      await putTexts(store, "colon", ["FOLFOX."]);
      await store.setGate(EMBEDDER, 0.5);
      await store.setGate(OTHER_EMBEDDER, 0.9);
      expect((await store.index())?.gate).toBe(0.5);
      await putTexts(store, "lung", ["Osimertinib."]);
      expect((await store.index())?.gate).toBeNull();
      await store.setGate(EMBEDDER, 0.5);
      await store.remove(["lung"]);
      expect((await store.index())?.gate).toBeNull();
    });

    it("serves the old vectors until every chunk has a new one", async () => {
      const store = await open();
      await putTexts(store, "colon", ["Zero.", "One."]);
      const [zero = 0, one = 0] = (await store.chunksWithoutVector(OTHER_EMBEDDER, 0, 10)).map(({ id }) => id);
      expect(await store.chunksWithoutVector(OTHER_EMBEDDER, zero, 10)).toMatchObject([{ id: one }]);

      await store.stageVectors(OTHER_EMBEDDER, new Map([[one, vectorAt(0)]]));
      expect(await store.chunksWithoutVector(OTHER_EMBEDDER, 0, 10)).toMatchObject([{ id: zero }]);
      expect(await store.switchEmbedder(OTHER_EMBEDDER)).toBe(false);
      await store.stageVectors(OTHER_EMBEDDER, new Map([[zero, vectorAt(1)]]));
      expect(await nearest(store, 0)).toEqual(["Zero.", "One."]);

      expect(await store.switchEmbedder(OTHER_EMBEDDER)).toBe(true);
      expect(await nearest(store, 0)).toEqual(["One.", "Zero."]);
      expect(await store.index()).toEqual({ embedder: OTHER_EMBEDDER, gate: null });
      expect(await store.chunksWithoutVector(EMBEDDER, 0, 10)).toHaveLength(2);
    });

    it("passes over the vector of a chunk that has gone", async () => {
      const store = await open();
      await expect(store.stageVectors(OTHER_EMBEDDER, new Map([[7, vectorAt(0)]]))).resolves.toBeUndefined();
    });
  });
}
