import { join } from "node:path";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { chunkOf, documentOf, EMBEDDER, OTHER_EMBEDDER, putTexts } from "../../../test/fixtures/homes/records.js";
import { scratchFolder, scratchHome } from "../../../test/fixtures/homes/scratch.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";
import { bestPlaces } from "../search/best.js";

const REAL: Scope = { sample: false };

function homeAndFile(): { library: LibraryStore; file: Database.Database } {
  const folder = scratchFolder();
  const { library } = scratchHome(folder);
  const file = new Database(join(folder, "oncoagent.db"));
  onTestFinished(() => void file.close());
  return { library, file };
}

it("picks the best scores as a whole sort would", () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -2, max: 5 }), { size: "medium" }),
    fc.nat(8),
    (scores, limit) => {
      const places = [...scores.keys()].filter((place) => Number(scores[place]) > 0);
      const sorted = places.sort((one, other) => Number(scores[other]) - Number(scores[one]));
      expect(bestPlaces(Float64Array.from(scores), 0, limit)).toEqual(sorted.slice(0, limit));
    },
  );
  fc.assert(property, { seed: 1 });
});

it("gives each chunk the score that FTS5 does, however long it is", async () => {
  const { library, file } = homeAndFile();
  const word = fc.constantFrom(..."resected resection tumors cáncer cancer 化疗 the of trial stage iv".split(" "));
  const words = (maxLength: number) => fc.array(word, { minLength: 1, maxLength });
  const texts = fc.sample(words(6), { seed: 1, numRuns: 60 }).map((own) => own.join(" "));
  await putTexts(library, "colon", [...texts, "stage iv ".repeat(100), "trial ".repeat(17_000)]);
  const own = file
    .prepare<[string], [number, number]>("SELECT rowid, -bm25(chunk_terms) FROM chunk_terms WHERE chunk_terms MATCH ?")
    .raw();
  const property = fc.asyncProperty(words(4), words(2), async (single, phrase) => {
    const terms = [...single, phrase.join(" ")];
    const expected = own.all(terms.map((term) => `"${term}"`).join(" OR "));
    const found = await library.searchText(terms, REAL, 99);
    expect(Object.fromEntries(found.map(({ id, score }) => [id, score]))).toEqual(
      Object.fromEntries(expected.map(([id, score]) => [id, expect.closeTo(score, 10)])),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

/** Of unit length, all to one side of zero, and the same for one seed. */
function vectorOf(seed: number): Float32Array {
  const values = Float32Array.from({ length: 64 }, (_, place) => 1 + ((Math.sin(seed * 64 + place) * 1e4) % 1));
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

it("finds the nearest of many vectors by their signs, as documents, late vectors and embedders come", async () => {
  const { library, file } = homeAndFile();
  const ids = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, place) => from + place);
  const put = (id: string, own: number[]) =>
    library.put(
      documentOf(id),
      own.map(() => chunkOf("Text.")),
      own.map(vectorOf),
      EMBEDDER,
    );
  const nearest = async (seeds: number[], scope = REAL) => {
    const hits = await Promise.all(seeds.map((seed) => library.searchVectors(vectorOf(seed), scope, 1)));
    return hits.map(([hit]) => hit?.id);
  };
  const some = ids(1, 20).map((step) => step * 110);
  await put("first", ids(1, 10));
  await put("large", ids(11, 2300));
  file.exec("DELETE FROM vectors WHERE chunk_id = 500");
  expect(await nearest(some)).toEqual(some);
  await library.stageVectors(EMBEDDER, new Map([[500, vectorOf(500)]]));
  expect(await nearest([500])).toEqual([500]);

  await library.remove(["first"]);
  await put("last", ids(2301, 2310));
  expect(await nearest([...some, 2305])).toEqual([...some, 2305]);
  expect(await nearest([2305], { ...REAL, without: ["last"] })).not.toEqual([2305]);

  await library.stageVectors(OTHER_EMBEDDER, new Map(ids(11, 2310).map((id) => [id, vectorOf(-id)])));
  await library.switchEmbedder(OTHER_EMBEDDER);
  expect(await nearest(some.map((id) => -id))).toEqual(some);
});
