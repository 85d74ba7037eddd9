import { rmSync } from "node:fs";
import { expect, it } from "vitest";
import { EMBEDDER, OTHER_EMBEDDER, putTexts } from "../../../test/fixtures/homes/records.js";
import { scriptedEmbedder, workbench } from "../../../test/fixtures/library/workbench.js";
import { reindex } from "./reindex.js";

const SECTIONS = 300;
const LONG_DOCUMENT = Array.from({ length: SECTIONS }, (_, index) => `## Part ${index}\nText.`).join("\n");

it("says that an empty library is empty", async () => {
  await expect(reindex(workbench({}).indexing)).rejects.toMatchObject({ code: "empty_library" });
});

it("embeds the same texts without the files, and goes back from the cache", async () => {
  const { add, at, indexing } = workbench({ "a.md": "## One\nText." });
  await add();
  rmSync(at("a.md"));
  const embedder = scriptedEmbedder(OTHER_EMBEDDER);
  await reindex({ ...indexing, embedder });
  expect(embedder.embedded).toEqual(indexing.embedder.embedded);
  expect((await indexing.store.index())?.embedder).toEqual(OTHER_EMBEDDER);

  await reindex(indexing);
  expect((await indexing.store.index())?.embedder).toEqual(EMBEDDER);
  expect(indexing.embedder.embedded).toHaveLength(1);
});

it("keeps the old index when it is stopped, and goes on from where it was", async () => {
  const { add, indexing } = workbench({ "a.md": LONG_DOCUMENT });
  await add();
  const embedder = scriptedEmbedder(OTHER_EMBEDDER);
  const embed = async (texts: readonly string[]) => {
    if (embedder.embedded.length > 270) throw new Error("Stopped");
    return embedder.embed(texts);
  };
  await expect(reindex({ ...indexing, embedder: { ...embedder, embed } })).rejects.toThrow("Stopped");
  expect((await indexing.store.index())?.embedder).toEqual(EMBEDDER);

  await reindex({ ...indexing, embedder });
  expect((await indexing.store.index())?.embedder).toEqual(OTHER_EMBEDDER);
  expect(embedder.embedded).toHaveLength(SECTIONS);
});

it("takes in a document that is added meanwhile", async () => {
  const { add, indexing } = workbench({ "a.md": "Text." });
  await add();
  const embedder = scriptedEmbedder(OTHER_EMBEDDER);
  const embed = async (texts: readonly string[]) => {
    if (embedder.embedded.length === 0) await putTexts(indexing.store, "late", ["Late."]);
    return embedder.embed(texts);
  };
  await reindex({ ...indexing, embedder: { ...embedder, embed } });
  expect(embedder.embedded).toEqual(["a\nText.", "Guideline > Treatment\nLate."]);
});
