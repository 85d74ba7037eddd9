import { describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS } from "../../../test/fixtures/library/read.js";
import { workbench } from "../../../test/fixtures/library/workbench.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Progress } from "../../domain/progress.js";
import { addFiles } from "./add.js";
import { reindex } from "./reindex.js";

const FINISHED = { reading: [], missingVectors: 0 };

const numbered = (folder: string, count: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}/${folder}${at}.md`, `${folder} ${at}.`]));

/** Adds a folder with an embedder that is down for the texts that hold `word`. */
async function addFailing({ at, indexing }: ReturnType<typeof workbench>, name: string, word: string) {
  const embed = async (texts: readonly string[]) => {
    if (texts.join().includes(word)) throw new OncoAgentError("model_unavailable", "The model is down.");
    return indexing.embedder.embed(texts);
  };
  const adding = addFiles([at(name)], DEFAULT_CHUNKS, { ...indexing, embedder: { ...indexing.embedder, embed } });
  await expect(adding).rejects.toMatchObject({ code: "model_unavailable" });
}

describe("an embedder that fails", () => {
  it("leaves a new library's text and the vectors so far, and the same addition embeds only the rest", async () => {
    const long = Array.from({ length: 300 }, (_, at) => `## Part ${at}\nWords.`).join("\n");
    const bench = workbench({ "a.md": long, "b.md": "Last." });
    const { store, embedder } = bench.indexing;
    await addFailing(bench, ".", "Last");
    expect(Object.keys(await bench.held())).toEqual(["a.md", "b.md"]);
    expect(await store.unfinished()).toEqual({ reading: [], missingVectors: 45 });
    expect(await bench.add()).toEqual({ "a.md": "unchanged", "b.md": "unchanged" });
    expect(await store.unfinished()).toEqual(FINISHED);
    expect(embedder.embedded).toHaveLength(301);
  });

  it.each([
    ["one new file", 1, {}],
    ["a few new files", 2, {}],
    ["updated files", 0, { "old/old0.md": "new first.", "old/old1.md": "new second." }],
  ])("leaves a library of twenty as it was, at %s", async (_, count, changed) => {
    const bench = workbench(numbered("old", 20));
    await bench.add();
    const before = await bench.held();
    for (const [name, text] of Object.entries({ ...numbered("new", count), ...changed })) bench.write(name, text);
    await addFailing(bench, ".", "new");
    expect([await bench.held(), await bench.indexing.store.unfinished()]).toEqual([before, FINISHED]);
  });

  it("is not waited for by an upload, which goes in whole", async () => {
    const bench = workbench({ ...numbered("many", 2), "upload.md": "Sent." });
    await addFailing(bench, "many", "many");
    expect(await bench.add(["upload.md"])).toEqual({ "upload.md": "added" });
    expect((await bench.indexing.store.unfinished()).missingVectors).toBe(2);
  });
});

describe("an addition that is stopped while it reads", () => {
  async function stopped() {
    const bench = workbench({ ...numbered("many", 3), "other.md": "Other." });
    const onProgress = ({ label }: Progress): void => {
      if (label.startsWith("Reading 2")) throw new OncoAgentError("cancelled", "Stopped.");
    };
    await expect(addFiles([bench.at("many")], DEFAULT_CHUNKS, { ...bench.indexing, onProgress })).rejects.toThrow();
    expect(await bench.indexing.store.unfinished()).toEqual({ reading: [[bench.at("many")]], missingVectors: 2 });
    return bench;
  }

  it.each(["many", "."])("ends when %j is added", async (name) => {
    const { add, indexing } = await stopped();
    expect(await add([name])).toMatchObject({ "many/many1.md": "unchanged", "many/many2.md": "added" });
    expect(await indexing.store.unfinished()).toEqual(FINISHED);
  });

  it("does not end when something else is added", async () => {
    const { add, at, indexing } = await stopped();
    await add(["other.md", "many/many0.md"]);
    expect(await indexing.store.unfinished()).toEqual({ reading: [[at("many")]], missingVectors: 0 });
  });

  it("is given up by a reindex", async () => {
    const { held, indexing } = await stopped();
    await reindex(indexing);
    expect(Object.keys(await held())).toHaveLength(2);
    expect(await indexing.store.unfinished()).toEqual(FINISHED);
  });
});
