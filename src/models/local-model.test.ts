import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesEndingIn, temporaryFolder } from "../../test/fixtures/models/folders.js";
import { openEncoders } from "../../test/fixtures/models/open-encoders.js";
import { tinyBert } from "../../test/fixtures/models/tiny-bert.js";

type Changes = Record<string, string | Uint8Array | undefined>;

function embedderWith(changes: Changes, cacheFolder = temporaryFolder()) {
  const folder = temporaryFolder({ ...tinyBert(), ...changes });
  return openEncoders({ embedder: { folder } }, { cacheFolder }).embedder();
}

test("a folder with an ONNX graph runs it as it is", async () => {
  const cacheFolder = temporaryFolder();
  const built = await embedderWith({}, cacheFolder);
  const graph = readFileSync(filesEndingIn(cacheFolder, ".onnx")[0] ?? "");
  const exported = await embedderWith({ "model.safetensors": undefined, "onnx/model.onnx": graph });
  expect(await exported.embed(["colon cancer"])).toEqual(await built.embed(["colon cancer"]));
});

test("a text is cut to the positions that the model has", async () => {
  const [long, cut] = await (await embedderWith({})).embed(["lung ".repeat(100_000), "lung ".repeat(30)]);
  expect(long).toEqual(cut);
});

test("pooling by the first token gives other vectors, and so another version", async () => {
  const mean = await embedderWith({});
  const first = await embedderWith({ "1_Pooling/config.json": '{"pooling_mode_cls_token": true}' });
  expect(await first.embed(["lung"])).not.toEqual(await mean.embed(["lung"]));
  expect(first.identity.version).not.toBe(mean.identity.version);
});

test.each<[string, string, Changes]>([
  ["model_missing", "no config.json", { "config.json": undefined }],
  ["model_missing", "vocab.txt", { "vocab.txt": undefined }],
  ["model_unsupported", "save_pretrained", { "model.safetensors": undefined, "pytorch_model.bin": "" }],
  ["model_unsupported", "export other kinds to ONNX", { "config.json": '{"model_type": "t5"}' }],
  ["model_unsupported", "pools by neither", { "1_Pooling/config.json": '{"pooling_mode_max_tokens": true}' }],
  ["model_unsupported", "models.Dense", { "modules.json": '[{"type": "sentence_transformers.models.Dense"}]' }],
  ["model_corrupt", "config.json", { "config.json": "{" }],
  ["model_corrupt", "tokenizer.json", { "tokenizer.json": "{" }],
  ["model_corrupt", "cut short", { "model.safetensors": tinyBert()["model.safetensors"]?.subarray(0, -4) }],
  ["model_corrupt", "no safetensors header", { "model.safetensors": "a pointer that Git LFS left" }],
  ["model_corrupt", "not ONNX", { "model.safetensors": undefined, "model.onnx": "a pointer that Git LFS left" }],
])("a faulty folder is %s: %s", async (code, words, changes) => {
  const attempt = embedderWith(changes).then((embedder) => embedder.embed(["lung"]));
  await expect(attempt).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a folder's weights must have the checksum that the settings give", async () => {
  const embedder = { folder: temporaryFolder(tinyBert()), sha256: "0".repeat(64) };
  await expect(openEncoders({ embedder }).embedder()).rejects.toMatchObject({ code: "model_corrupt" });
});

test("a classifier with several labels is not taken for a reranker", async () => {
  const reranker = await openEncoders({ reranker: { folder: temporaryFolder(tinyBert({ labels: 3 })) } }).reranker();
  await expect(reranker.score("lung", ["colon"])).rejects.toMatchObject({ code: "model_unsupported" });
});
