import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesEndingIn, flipOneByte, temporaryFolder } from "../../test/fixtures/models/folders.js";
import { openEncoders, openRealEncoders, SHARED_CACHE } from "../../test/fixtures/models/open-encoders.js";
import { readReference } from "../../test/fixtures/models/reference.js";
import type { Embedder } from "../domain/models/encoders.js";

const reference = readReference();
/** The worst measured is 0.989, for the empty text. Sentences reach 0.993 or more. */
const INT8_COSINE = 0.985;
const STANDARD_FOLDER = "models/hub/sentence-transformers/all-MiniLM-L6-v2/1110a243fdf4706b3f48f1d95db1a4f5529b4d41";

async function expectAgreement(embedder: Embedder, rows: typeof reference.embedder, leastCosine: number) {
  const vectors = await embedder.embed(rows.map(({ text }) => text));
  expect(vectors.map(({ length }) => length)).toEqual(rows.map(({ vector }) => vector.length));
  for (const [row, vector] of vectors.entries()) {
    expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
    const cosine = vector.reduce((total, value, index) => total + value * (rows[row]?.vector[index] ?? 0), 0);
    expect(cosine).toBeGreaterThan(leastCosine);
  }
}

/** Only the named files are copied, since another test's download may be passing through the shared folder. */
function copyStandardEmbedder(target: string): void {
  for (const name of ["config.json", "tokenizer.json", "model.safetensors"]) {
    cpSync(join(SHARED_CACHE, STANDARD_FOLDER, name), join(target, name));
  }
}

describe("the standard models", () => {
  test("embed as PyTorch does", async () => {
    await expectAgreement(await openRealEncoders().embedder(), reference.embedder, INT8_COSINE);
  });

  test("entail as PyTorch does", async () => {
    const entailer = await openRealEncoders().entailment();
    for (const { claim, premise, entailment, contradiction } of reference.entailment) {
      expect(await entailer.entail(claim, [premise])).toEqual([
        { entailment: expect.closeTo(entailment, 1), contradiction: expect.closeTo(contradiction, 1) },
      ]);
    }
  });

  test("score as PyTorch does", async () => {
    const reranker = await openRealEncoders().reranker();
    const passages = reference.reranker.map(({ passage }) => passage);
    const logits = await reranker.score(reference.query, passages);
    expect(logits).toEqual(reference.reranker.map(({ logit }) => expect.closeTo(logit, 0)));
  });

  test("give a text the same vector whatever it is sent with, and keep the order", async () => {
    const embedder = await openRealEncoders().embedder();
    const texts = Array.from({ length: 30 }, (_, index) => `Cycle ${index}: ${"cisplatin ".repeat((index * 7) % 11)}`);
    const [together, ...alone] = await Promise.all([texts, ...texts.map((text) => [text])].map(embedder.embed));
    expect(together).toEqual(alone.flat());
    expect(await embedder.embed([])).toEqual([]);
  });

  test("have the same version and vectors from a folder, to which nothing is written", async () => {
    const fromHub = await openRealEncoders().embedder();
    const folder = temporaryFolder();
    copyStandardEmbedder(folder);
    const fromFolder = await openEncoders({ embedder: { folder } }).embedder();
    expect(fromFolder.identity.version).toBe(fromHub.identity.version);
    expect(await fromFolder.embed([reference.query])).toEqual(await fromHub.embed([reference.query]));
    expect(readdirSync(folder)).toHaveLength(3);
  });

  test("work offline from a copied cache, until a byte of it changes", async () => {
    await openRealEncoders().embedder();
    const cacheFolder = temporaryFolder();
    copyStandardEmbedder(join(cacheFolder, STANDARD_FOLDER));
    await expectAgreement(await openEncoders({}, { cacheFolder }).embedder(), reference.embedder, INT8_COSINE);

    const [weights = ""] = filesEndingIn(cacheFolder, ".safetensors");
    flipOneByte(weights);
    await expect(openEncoders({}, { cacheFolder }).embedder()).rejects.toMatchObject({
      code: "model_corrupt",
      message: expect.stringContaining(weights),
    });
  });
});

describe.skipIf(!process.env.ONCOAGENT_TEST_DATA)("larger downloads, with ONCOAGENT_TEST_DATA set", () => {
  test("BERT-base, which has the medical preset's 768-d shape, embeds as PyTorch does", async () => {
    const embedder = { hub: "google-bert/bert-base-uncased", revision: "86b5e0934494bd15c9632b12f734a8a67f723594" };
    await expectAgreement(await openRealEncoders({ embedder }).embedder(), reference.wideEmbedder, INT8_COSINE);
  });

  test("a published ONNX export embeds as PyTorch does", async () => {
    const embedder = { hub: "Xenova/all-MiniLM-L6-v2", revision: "751bff37182d3f1213fa05d7196b954e230abad9" };
    await expectAgreement(await openRealEncoders({ embedder }).embedder(), reference.embedder, 0.9999);
  });
});

test("offline, a missing model names the command that gets it, and nothing is written", async () => {
  const cacheFolder = temporaryFolder();
  const encoders = openEncoders({}, { cacheFolder });
  const fault = { code: "model_missing", message: expect.stringContaining("`oncoagent models pull`") };
  await expect(encoders.embedder()).rejects.toMatchObject(fault);
  await expect(encoders.reranker()).rejects.toMatchObject(fault);
  await expect(encoders.names()).rejects.toMatchObject(fault);
  await expect(encoders.entailment()).rejects.toMatchObject(fault);
  expect(readdirSync(cacheFolder)).toEqual([]);
});
