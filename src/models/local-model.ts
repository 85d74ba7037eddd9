import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { ModelIdentity } from "../domain/models/encoders.js";
import { findBuiltGraph, GRAPH_VERSION, type GraphOptions } from "./built-graph.js";
import { readEntailmentLabels } from "./entailment-labels.js";
import { unsupportedModel } from "./faults.js";
import { findHubFiles, type HubFilesOptions } from "./hub-files.js";
import { CONFIG_FILE, findFolderFiles, MODULES_FILE, POOLING_FILE, readModelJson } from "./model-files.js";
import { readNameLabels } from "./name-labels.js";
import type { Pooling } from "./pooling.js";
import type { RunnableModel } from "./protocol.js";
import type { Role } from "./settings.js";
import { type LocalSource, nameOf } from "./sources.js";

export type LocalModelOptions = HubFilesOptions & GraphOptions;

/** Enough for a passage of 1,200 characters with its headings. Attention's cost grows with the square. */
const MOST_TOKENS = 384;

const limitSchema = z.object({ max_position_embeddings: z.number().int().min(8).default(MOST_TOKENS) });
const modulesSchema = z.array(z.object({ type: z.string() }));
const SUPPORTED_MODULES = ["Transformer", "Pooling", "Normalize"];
const POOLINGS = new Map<unknown, Pooling>([
  ["pooling_mode_mean_tokens", "mean"],
  ["pooling_mode_cls_token", "first"],
  ["mean", "mean"],
  ["cls", "first"],
]);

/** Puts a model's files and graph in place, and says what it is. It starts no session. */
export async function prepareLocalModel(
  source: LocalSource,
  role: Role,
  options: LocalModelOptions,
): Promise<{ identity: ModelIdentity; model: RunnableModel }> {
  const files = "hub" in source ? await findHubFiles(source, options) : await findFolderFiles(source, options.checksum);
  const { folder, weightsPath, weightsChecksum } = files;
  const config = await readModelJson(join(folder, CONFIG_FILE), limitSchema);
  const mostTokens = Math.min(MOST_TOKENS, config.max_position_embeddings);
  const pooling = role === "embedder" ? await readPooling(folder) : "first";
  const labels = role === "names" ? await readNameLabels(folder) : [];
  const entailmentLabels = role === "entailment" ? await readEntailmentLabels(folder) : [];

  const isBuilt = weightsPath.endsWith(".safetensors");
  const graph = isBuilt
    ? await findBuiltGraph(files, role, options)
    : { graphPath: weightsPath, graphChecksum: weightsChecksum };

  const version = [weightsChecksum.slice(0, 16), isBuilt ? GRAPH_VERSION : "onnx", pooling, mostTokens].join("-");
  return {
    identity: { name: nameOf(source), version },
    model: { folder, ...graph, isBuilt, mostTokens, pooling, labels, entailmentLabels },
  };
}

/** As Sentence Transformers does, a model that names no pooling gets the mean. */
async function readPooling(folder: string): Promise<Pooling> {
  const modulesPath = join(folder, MODULES_FILE);
  const modules = existsSync(modulesPath) ? await readModelJson(modulesPath, modulesSchema) : [];
  const unknown = modules.find(({ type }) => !SUPPORTED_MODULES.some((name) => type.endsWith(`.${name}`)));
  if (unknown !== undefined) throw unsupportedModel(folder, `it has a layer of the kind ${unknown.type}`);

  const path = join(folder, POOLING_FILE);
  if (!existsSync(path)) return "mean";
  const config = await readModelJson(path, z.record(z.string(), z.unknown()));
  const flags = Object.keys(config).filter((key) => key.startsWith("pooling_mode_") && config[key] === true);
  const pooling = POOLINGS.get(config.pooling_mode ?? flags.join());
  if (pooling === undefined) throw unsupportedModel(path, "it pools by neither the mean nor the first token");
  return pooling;
}
