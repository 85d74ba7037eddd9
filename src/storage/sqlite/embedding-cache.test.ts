import { expect, it } from "vitest";
import { EMBEDDER, OTHER_EMBEDDER } from "../../../test/fixtures/homes/records.js";
import { scratchFolder } from "../../../test/fixtures/homes/scratch.js";
import { openEmbeddingCache } from "./embedding-cache.js";

it("keeps a vector by embedder and text, from one run to the next", () => {
  const folder = scratchFolder();
  const partOfBatch = Float32Array.of(1, 2, 3, 4).subarray(1, 3);
  const first = openEmbeddingCache(folder);
  first.set(EMBEDDER, new Map([["HER2+", partOfBatch]]));
  first.close();

  const cache = openEmbeddingCache(folder);
  expect(cache.get(EMBEDDER, "HER2+")).toEqual(Float32Array.of(2, 3));
  expect(cache.get(EMBEDDER, "HER2-")).toBeUndefined();
  expect(cache.get(OTHER_EMBEDDER, "HER2+")).toBeUndefined();
  cache.close();
});
