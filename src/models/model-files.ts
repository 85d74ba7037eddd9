import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { z } from "zod";
import type { ChecksumReader } from "./checksums.js";
import { COPY_AGAIN, corruptFile, ModelFault, noWeights, readFault, unsupportedModel } from "./faults.js";
import type { FolderSetting } from "./settings.js";

/** The names are those of Transformers, Optimum and Sentence Transformers. In a list, the first found is used. */
export const CONFIG_FILE = "config.json";
export const WEIGHTS_FILES = ["model.safetensors", "model.onnx", "onnx/model.onnx"];
export const TOKENIZER_FILE = "tokenizer.json";
export const VOCABULARY_FILE = "vocab.txt";
export const TOKENIZER_CONFIG_FILE = "tokenizer_config.json";
export const POOLING_FILE = "1_Pooling/config.json";
export const MODULES_FILE = "modules.json";

/** A model's files, in place and checked. */
export interface ModelFiles {
  folder: string;
  weightsPath: string;
  weightsChecksum: string;
}

/** Only reads, so the folder may be read-only. */
export async function findFolderFiles(setting: FolderSetting, checksum: ChecksumReader): Promise<ModelFiles> {
  const folder = resolve(setting.folder);
  const has = (name: string) => existsSync(join(folder, name));
  const missing = (lack: string) =>
    new ModelFault(
      "model_missing",
      `The model folder ${folder} ${lack}`,
      "Copy the model there, or correct the settings",
    );

  if (!existsSync(folder)) throw missing("does not exist");
  if (!has(CONFIG_FILE)) throw missing(`has no ${CONFIG_FILE}`);
  if (!has(TOKENIZER_FILE) && !has(VOCABULARY_FILE)) throw missing(`has no ${TOKENIZER_FILE} or ${VOCABULARY_FILE}`);
  const weights = WEIGHTS_FILES.find(has);
  if (weights === undefined) throw noWeights(folder);

  const weightsPath = join(folder, weights);
  const weightsChecksum = await checksum(weightsPath);
  if (setting.sha256 !== undefined && setting.sha256 !== weightsChecksum) {
    throw corruptFile(weightsPath, "its SHA-256 is not the one in the settings", COPY_AGAIN);
  }
  return { folder, weightsPath, weightsChecksum };
}

export function readModelText(path: string): Promise<string> {
  return readFile(path, "utf8").catch((error: unknown) => Promise.reject(readFault(path, error)));
}

export async function readModelJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
  const text = await readModelText(path);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw corruptFile(path, "it is not JSON", COPY_AGAIN);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw unsupportedModel(path, `${issue?.path.join(".")}: ${issue?.message}`);
}
