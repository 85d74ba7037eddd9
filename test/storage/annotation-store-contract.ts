import { expect, it } from "vitest";
import type { Population } from "../../src/domain/library/population.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { chunkOf, documentOf, EMBEDDER, vectorAt } from "../fixtures/homes/records.js";

type Opened = Pick<Stores, "library" | "annotations">;

const REAL = { sample: false };

const STAGE_THREE: Population = {
  cancers: ["colon-cancer"],
  ages: [],
  states: [{ stage: "III" }],
  settings: ["adjuvant"],
  biomarkers: [{ name: "MSI-H", status: "negative" }],
  qualifiers: [],
};

/** Stores a document with a chunk for each list of concepts, and gives the annotations that go with it. */
async function putDocument({ library }: Opened, id: string, concepts: string[][]) {
  const chunks = concepts.map((own) => chunkOf(own.join(" "), ["Treatment"]));
  await library.put(
    documentOf(id),
    chunks,
    chunks.map((_, index) => vectorAt(index)),
    EMBEDDER,
  );
  const sections = await library.sections([id]);
  const stored = await library.chunksOf(sections.map((section) => section.id));
  return {
    documentId: id,
    version: "1",
    sections: sections.map((section) => ({ id: section.id, about: [STAGE_THREE] })),
    chunks: stored.map((chunk, index) => ({
      id: chunk.id,
      about: [STAGE_THREE],
      concepts: new Map(concepts[index]?.map((concept) => [concept, 1])),
    })),
  };
}

/** What every `AnnotationStore` must do. `open` gives empty stores, and cleans up when the running test ends. */
export function annotationStoreContract(open: () => Promise<Opened>): void {
  async function annotated(concepts: string[][]) {
    const stores = await open();
    const made = await putDocument(stores, "colon", concepts);
    await stores.annotations.put(made);
    await stores.annotations.weigh();
    return { ...stores, ids: made.chunks.map(({ id }) => id) };
  }

  it("holds a document as outdated until it has annotations of the version asked for", async () => {
    const stores = await open();
    const made = await putDocument(stores, "colon", [["folfox"]]);
    expect(await stores.annotations.outdated("1")).toEqual(["colon"]);
    await stores.annotations.put(made);
    expect([await stores.annotations.outdated("1"), await stores.annotations.outdated("2")]).toEqual([[], ["colon"]]);
  });

  it("gives populations back with their sections and chunks", async () => {
    const { library, ids } = await annotated([["folfox"]]);
    expect(await library.sections(["colon"])).toMatchObject([{ about: [STAGE_THREE] }]);
    expect(await library.chunks(ids)).toMatchObject([{ about: [STAGE_THREE] }]);
  });

  it("takes annotations in the write that stores their document", async () => {
    const { library, annotations } = await open();
    const passages = [{ section: [STAGE_THREE, STAGE_THREE], about: [STAGE_THREE], concepts: new Map([["a", 2]]) }];
    await library.put(documentOf("colon"), [chunkOf("A.", ["Treatment"])], null, EMBEDDER, { version: "1", passages });
    await annotations.weigh();
    const found = await annotations.search(new Map([["a", 1]]), REAL, 10);
    expect(await annotations.outdated("1")).toEqual([]);
    expect(await library.sections(["colon"])).toMatchObject([{ about: [STAGE_THREE, STAGE_THREE] }]);
    expect(await library.chunks(found.map(({ id }) => id))).toMatchObject([{ text: "A.", about: [STAGE_THREE] }]);
  });

  it("ignores the annotations of a document that was replaced meanwhile", async () => {
    const stores = await open();
    const stale = await putDocument(stores, "colon", [["folfox"]]);
    await putDocument(stores, "colon", [["capox"]]);
    await stores.annotations.put(stale);
    expect(await stores.annotations.outdated("1")).toEqual(["colon"]);
  });

  it("scores by weighted Jaccard overlap", async () => {
    const { annotations, ids } = await annotated([["a"], ["a", "b"], ["b"], ["c"]]);
    const found = await annotations.search(new Map([["a", 1]]), REAL, 10);
    expect(found.map(({ id }) => id)).toEqual(ids.slice(0, 2));
    expect(found.map(({ score }) => score)).toEqual([1, expect.closeTo(0.5 / 1.5)]);
    expect(await annotations.search(new Map([["a", 1]]), { sample: true }, 10)).toEqual([]);
  });

  it("keeps the ten concepts of a chunk that are rarest in the library", async () => {
    const { annotations, ids } = await annotated([["common", ..."abcdefghij"], ["common"]]);
    const found = await annotations.search(new Map([["common", 1]]), REAL, 10);
    expect(found.map(({ id }) => id)).toEqual([ids[1]]);
  });

  it("weighs a small addition, and leaves the rarities that it hardly moves", async () => {
    const stores = await annotated(Array.from({ length: 60 }, () => ["common"]));
    const before = await stores.annotations.rarity(["common"]);
    const added = await putDocument(stores, "lung", [["new"]]);
    await stores.annotations.put(added);
    await stores.annotations.weigh();
    expect(await stores.annotations.rarity(["common"])).toEqual(before);
    expect(await stores.annotations.search(new Map([["new", 1]]), REAL, 10)).toEqual([
      { id: added.chunks[0]?.id, score: 1 },
    ]);
  });

  it("weighs an older chunk again once an addition has made its concept common", async () => {
    const stores = await annotated([["a", "b"], ["c"]]);
    await stores.annotations.put(await putDocument(stores, "lung", [["a"], ["a"], ["a"], ["a"]]));
    await stores.annotations.weigh();
    const share = Math.log(1 + 6) / (Math.log(1 + 6) + Math.log(1 + 6 / 5));
    expect(await stores.annotations.search(new Map([["b", 1]]), REAL, 10)).toEqual([
      { id: stores.ids[0], score: expect.closeTo(share / (2 - share)) },
    ]);
  });

  it("forgets a concept that a chunk's new annotations lack", async () => {
    const stores = await annotated([["a", "b"]]);
    const [section] = await stores.library.sections(["colon"]);
    const chunks = stores.ids.map((id) => ({ id, about: [], concepts: new Map([["b", 1]]) }));
    const sections = [{ id: section?.id ?? 0, about: [] }];
    await stores.annotations.put({ documentId: "colon", version: "2", sections, chunks });
    await stores.annotations.weigh();
    expect(await stores.annotations.search(new Map([["a", 1]]), REAL, 10)).toEqual([]);
    expect(await stores.annotations.search(new Map([["b", 1]]), REAL, 10)).toMatchObject([{ score: 1 }]);
  });

  it("weighs again after a document is removed", async () => {
    const { annotations, library } = await annotated([["a"]]);
    await putDocument({ annotations, library }, "lung", [["b"]]);
    expect([...(await annotations.rarity(["a", "unknown"])).keys()]).toEqual(["a"]);
    await library.remove(["colon"]);
    await annotations.weigh();
    expect(await annotations.rarity(["a"])).toEqual(new Map());
  });
}
