import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chunkOf, documentOf, EMBEDDER, OTHER_EMBEDDER, putTexts } from "../../../test/fixtures/homes/records.js";
import { scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { lacksPostgres, migratedDatabase, scratchPostgres } from "../../../test/support/postgres.js";
import { queryDatabase } from "../../../test/support/postgres-server.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";
import { searchTerms } from "../../domain/text/search-terms.js";

const WORDS =
  "HER2+ HER2- PD-L1 resected resection tumour tumors cáncer cancer 结肠癌 化疗 the of trial 10⁹ treatment guideline"
    .split(" ")
    .concat("癌".repeat(1500));

const sentences = (longest: number) =>
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: longest }).map((words) => words.join(" "));

function randomVectors(count: number, dimensions: number): Float32Array[] {
  const numbers = fc.sample(fc.noBias(fc.integer({ min: -1e6, max: 1e6 })), {
    seed: count,
    numRuns: count * dimensions,
  });
  return Array.from({ length: count }, (_, place) =>
    Float32Array.from(numbers.slice(place * dimensions, (place + 1) * dimensions), (value) => value / 3e6),
  );
}

function putVectors(store: LibraryStore, id: string, vectors: Float32Array[], embedder = EMBEDDER): Promise<void> {
  const chunks = vectors.map((_, place) => chunkOf("Text.", [`Part ${Math.floor(place / 100)}`]));
  return store.put(documentOf(id, { passages: chunks.length }), chunks, vectors, embedder);
}

describe.skipIf(lacksPostgres)("beside SQLite", () => {
  it("gives each chunk FTS5's score, and finds the same phrases", async () => {
    const stores = [scratchHome().library, (await scratchPostgres()).library] as const;
    const texts = fc.sample(sentences(8), { seed: 1, numRuns: 120 });
    for (const store of stores) {
      for (const place of [0, 1, 2]) {
        await putTexts(store, `part-${place}`, texts.slice(40 * place, 40 * place + 40), { sample: place === 2 });
      }
    }
    const scopes = fc.constantFrom<Scope>(
      { sample: false },
      { sample: true },
      { sample: false, without: ["part-0"] },
      { sample: false, sectionIds: [2] },
    );
    const property = fc.asyncProperty(sentences(4), sentences(2), scopes, async (words, phrase, scope) => {
      const terms = [...searchTerms(words), [...new Set(searchTerms(phrase))].join(" ")];
      const [expected = [], found = []] = await Promise.all(stores.map((store) => store.searchText(terms, scope, 999)));
      const close = expected.map(({ id, score }) => [id, expect.closeTo(score, 9)]);
      expect(Object.fromEntries(found.map(({ id, score }) => [id, score]))).toEqual(Object.fromEntries(close));
      const phrases = await Promise.all(
        stores.map((store) => store.findPhrase(searchTerms(phrase), scope, [1, 2, 50])),
      );
      expect(phrases[1]).toEqual(phrases[0]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("finds the nearest vectors by HNSW in a broad scope, and by comparing them all in a narrow one", async () => {
    const url = await migratedDatabase();
    const postgres = await scratchPostgres(url);
    const stores = [scratchHome().library, postgres.library] as const;
    for (const store of stores) {
      await putVectors(store, "large", randomVectors(2100, 8));
      await putVectors(store, "small", randomVectors(300, 8));
    }
    await postgres.shared.query("ANALYZE");
    const scopes = [{}, { without: ["small"] }, { without: ["large"] }, { sectionIds: [3] }];
    for (const scope of scopes) {
      for (const vector of randomVectors(3, 8)) {
        const hits = await Promise.all(
          stores.map((store) => store.searchVectors(vector, { sample: false, ...scope }, 20)),
        );
        expect(hits[1]).toEqual(hits[0]?.map(({ id, distance }) => ({ id, distance: expect.closeTo(distance, 5) })));
      }
    }
    // A connection reports what it has scanned as it ends.
    await postgres.close();
    const scans = "SELECT idx_scan::integer FROM pg_stat_user_indexes WHERE indexrelname LIKE 'hnsw%'";
    await expect.poll(() => queryDatabase(url, scans), { timeout: 30_000 }).toEqual([{ idx_scan: 6 }]);
  });
});

it.skipIf(lacksPostgres)("takes an embedder of any number of dimensions after another", async () => {
  const { library } = await scratchPostgres();
  for (const [dimensions, embedder] of [
    [384, EMBEDDER],
    [3072, EMBEDDER],
    [4096, EMBEDDER],
    [768, OTHER_EMBEDDER],
  ] as const) {
    const vectors = randomVectors(2, dimensions);
    await putVectors(library, "colon", vectors, embedder);
    const hits = await library.searchVectors(vectors[1] as Float32Array, { sample: false }, 2);
    expect(await library.vectors(hits.map(({ id }) => id))).toEqual(vectors.reverse());
    await library.remove(["colon"]);
  }
});
