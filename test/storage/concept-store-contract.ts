import { expect, it } from "vitest";
import type { ConceptBatch, ConceptStore, ConceptWriter } from "../../src/domain/stores/concept-store.js";

const named = (key: string, code: string) => ({ key, code, written: "", preferred: true });

const FEVER: Partial<ConceptBatch> = {
  terms: [
    { code: "A:1", name: "red fever", kind: "finding", synonyms: { es: ["fiebre roja"] }, crossReferences: ["B:1"] },
    { code: "A:2", name: "fever", malignant: false, semanticTypes: ["T047"] },
  ],
  names: [named("red fever", "A:1"), named("fever", "A:2")],
  relations: [{ subject: "A:1", relation: "isA", object: "A:2" }],
  equivalences: [{ code: "A:1", other: "B:1" }],
};

function write(writer: ConceptWriter, name: string, ...parts: Partial<ConceptBatch>[]) {
  async function* batches() {
    for (const part of parts) yield { terms: [], names: [], relations: [], equivalences: [], ...part };
  }
  return writer.put({ name, format: "test", filters: "", importedAt: "2025-01-01T12:00:00.000Z" }, batches());
}

export function conceptStoreContract(open: () => Promise<ConceptStore>): void {
  async function withFever(): Promise<ConceptStore> {
    const store = await open();
    await store.change((writer) => write(writer, "a", FEVER));
    return store;
  }

  it("is empty at first", async () => {
    const store = await open();
    expect([await store.version(), await store.sources(), await store.findDamage()]).toEqual([null, [], null]);
    expect(await store.probe(["fever"])).toEqual({ names: [], continued: [] });
    expect((await store.concepts(["A:1"])).size).toBe(0);
  });

  it("gives back what was put", async () => {
    const store = await withFever();
    expect(await store.sources()).toMatchObject([{ name: "a", terms: 2, names: 2, relations: 1 }]);
    expect(await store.details(["A:1"], 10)).toEqual({ terms: [FEVER.terms?.[0]], relations: FEVER.relations });
    expect(await store.details(["A:2"], 10)).toEqual({ terms: [FEVER.terms?.[1]], relations: FEVER.relations });
    expect(await store.equivalents("B:1")).toEqual(["A:1"]);
    expect([...(await store.concepts(["A:1", "B:1"]))]).toEqual([
      ["A:1", { id: "A:1", codes: ["A:1"], terms: [{ code: "A:1", name: "red fever", kind: "finding" }] }],
    ]);
    expect([...(await store.parents(["A:1", "A:2", "A:1"]))]).toEqual([["A:1", ["A:2"]]]);
  });

  it("tells a name from the first words of one, and takes keys as text", async () => {
    const store = await withFever();
    expect(await store.probe(["red", "re", "fever", "red f", "%", "r_d", "' OR 1=1 --", '"', "\\", "\uD83D"])).toEqual({
      names: [named("fever", "A:2")],
      continued: ["red"],
    });
  });

  it("replaces a source, removes one, and keeps what another says too", async () => {
    const store = await withFever();
    const first = await store.version();
    await store.change(async (writer) => {
      await write(writer, "b", { relations: FEVER.relations });
      await write(writer, "a", { terms: [{ code: "A:3", name: "chill" }] });
    });
    expect(await store.version()).not.toBe(first);
    expect((await store.probe(["fever"])).names).toEqual([]);
    expect(await store.equivalents("B:1")).toEqual([]);
    expect(await store.details(["A:1"], 10)).toEqual({ terms: [], relations: FEVER.relations });
    const removed = await store.change(async (writer) => [
      await writer.remove("a"),
      await writer.remove("b"),
      await writer.remove("a"),
    ]);
    expect(removed).toEqual([true, true, false]);
    expect(await store.version()).toBeNull();
  });

  it("shows nothing of a change before its end, and keeps nothing of one that fails", async () => {
    const store = await withFever();
    const state = async () => [await store.version(), await store.sources(), await store.probe(["fever"])];
    const before = await state();
    const failing = store.change(async (writer) => {
      await write(writer, "a", { terms: [{ code: "A:3", name: "chill" }] });
      expect(await state()).toEqual(before);
      throw new Error("a bad row");
    });
    await expect(failing).rejects.toThrow("a bad row");
    expect(await state()).toEqual(before);
  });

  it("refuses a second change while one is under way", async () => {
    const store = await withFever();
    await store.change(() => expect(store.change(async () => {})).rejects.toThrow(/Another import/));
  });

  it("reads merged codes as one concept, until the next merge", async () => {
    const store = await withFever();
    await store.change(async (writer) => {
      await write(writer, "b", { terms: [{ code: "B:1", name: "Rubra" }] });
      await writer.merge([["B:1", "A:1"]]);
    });
    const merged = {
      id: "B:1",
      codes: ["B:1", "A:1"],
      terms: [{ name: "Rubra" }, { name: "red fever" }],
    };
    expect([...(await store.concepts(["A:1", "B:1"])).values()]).toMatchObject([merged, merged]);
    await store.change((writer) => writer.merge([]));
    expect((await store.concepts(["A:1"])).get("A:1")?.id).toBe("A:1");
  });

  it("offers only the equivalences that can join something", async () => {
    const store = await withFever();
    const pairs = ["C:1 B:1", "C:2 A:2", "C:3 A:2", "C:4 W:1", "C:5 X:1", "C:6 X:1"].map((pair) => pair.split(" "));
    const offered = await store.change(async (writer) => {
      await write(writer, "c", { equivalences: pairs.map(([code = "", other = ""]) => ({ code, other })) });
      return writer.equivalences(["W:1"]);
    });
    expect(offered.sort((one, other) => one.code.localeCompare(other.code))).toEqual([
      { code: "A:1", other: "B:1", contested: false, codeName: "red fever", otherName: null },
      { code: "C:1", other: "B:1", contested: false, codeName: null, otherName: null },
      { code: "C:2", other: "A:2", contested: true, codeName: null, otherName: "fever" },
      { code: "C:3", other: "A:2", contested: true, codeName: null, otherName: "fever" },
      { code: "C:4", other: "W:1", contested: false, codeName: null, otherName: null },
    ]);
  });

  it("limits each kind of relation by itself", async () => {
    const store = await open();
    const relations = (["isA", "mayTreat"] as const).flatMap((relation) =>
      ["A:2", "A:3", "A:4"].map((subject) => ({ subject, relation, object: "A:1" })),
    );
    await store.change((writer) => write(writer, "a", { relations }));
    const kinds = (await store.details(["A:1"], 2)).relations.map(({ relation }) => relation);
    expect(kinds.sort()).toEqual(["isA", "isA", "mayTreat", "mayTreat"]);
  });
}
