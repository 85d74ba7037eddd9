import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { z } from "zod";
import { isOffline } from "../app/settings/settings.js";
import { OncoAgentError } from "../domain/errors.js";
import { CONFIG_FILE } from "../models/model-files.js";
import { describeFiles } from "./folders.js";
import { type PythonOptions, runPython } from "./python.js";

/** `owner/name`, with any revision after an `@`. */
const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@([\w.-]+))?$/;

const foundSchema = z.object({ folder: z.string(), revision: z.string() });

interface BaseModel {
  /** Its name on the hub, or its folder. */
  model: string;
  revision: string | null;
  folder: string;
}

export async function findBaseModel(named: string, options: PythonOptions): Promise<BaseModel> {
  if (existsSync(join(named, CONFIG_FILE))) return { model: resolve(named), revision: null, folder: resolve(named) };
  const [, model, revision = null] = HUB_NAME.exec(named) ?? [];
  if (model === undefined || existsSync(named)) {
    const problem = `${named} is neither a folder with a ${CONFIG_FILE} nor a hub name, such as Qwen/Qwen3.5-9B`;
    throw new OncoAgentError("model_missing", `${problem}. Name the base model with --model.`);
  }
  const job = { model, revision, offline: isOffline(options.env) };
  return { model, ...(await runPython("download", job, foundSchema, options)) };
}

export async function describeWeights({ folder }: BaseModel) {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".safetensors"));
  if (names.length === 0) throw new OncoAgentError("model_missing", `${folder} holds no weights as safetensors.`);
  return describeFiles(folder, names.sort());
}
