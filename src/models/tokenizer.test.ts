import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { SHARED_CACHE } from "../../test/fixtures/models/open-encoders.js";
import { readReference } from "../../test/fixtures/models/reference.js";
import { tinyBert } from "../../test/fixtures/models/tiny-bert.js";
import { readChecksum } from "./checksums.js";
import { findHubFiles } from "./hub-files.js";
import { type HubSource, sourcesOf } from "./sources.js";
import { loadTokenizer } from "./tokenizer.js";

async function publishedFolder(): Promise<string> {
  const { embedder } = sourcesOf({ embedder: "standard", reranker: "standard" });
  const { folder } = await findHubFiles(embedder as HubSource, {
    cacheFolder: SHARED_CACHE,
    checksum: readChecksum,
    download: true,
    repair: false,
    env: process.env,
    signal: new AbortController().signal,
  });
  return folder;
}

async function vocabularyFolder(): Promise<string> {
  const { model } = JSON.parse(readFileSync(join(await publishedFolder(), "tokenizer.json"), "utf8"));
  const entries = Object.entries<number>(model.vocab).sort(([, first], [, second]) => first - second);
  return temporaryFolder({ "vocab.txt": entries.map(([word]) => `${word}\n`).join("") });
}

test.each([
  ["tokenizer.json", publishedFolder],
  ["vocab.txt", vocabularyFolder],
])("with %s, gives Transformers' ids, truncation included", async (_, findFolder) => {
  const { query, embedder, reranker } = readReference();
  const tokenizer = await loadTokenizer(await findFolder(), 384);
  expect(embedder.map(({ text }) => tokenizer.single(text).ids)).toEqual(embedder.map(({ ids }) => ids));
  const passages = reranker.map(({ passage }) => passage);
  expect(tokenizer.pairs(query, passages)).toEqual(reranker.map(({ ids, types }) => ({ ids, types })));
});

describe("a pair of at most 384 tokens", () => {
  test.each([
    { query: 10, passage: 20, kept: [10, 20] },
    { query: 10, passage: 900, kept: [10, 371] },
    { query: 900, passage: 900, kept: [96, 285] },
    { query: 900, passage: 100, kept: [281, 100] },
  ])("keeps $kept of a query of $query and a passage of $passage", async ({ query, passage, kept }) => {
    const tokenizer = await loadTokenizer(temporaryFolder(tinyBert()), 384);
    const [pair] = tokenizer.pairs("lung ".repeat(query), ["colon ".repeat(passage)]);
    const [lung, colon] = [4, 5];
    expect([lung, colon].map((word) => pair?.ids.filter((id) => id === word).length)).toEqual(kept);
  });
});

test("a cased vocabulary is not lowercased", async () => {
  const folder = temporaryFolder({ ...tinyBert(), "tokenizer_config.json": '{"do_lower_case": false}' });
  expect((await loadTokenizer(folder, 384)).single("Lung lungs").ids).toEqual([2, 1, 4, 8, 3]);
});
