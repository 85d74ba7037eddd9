import { existsSync } from "node:fs";
import { join } from "node:path";
import { type ChecksumReader, checksumOf } from "./checksums.js";
import { corruptFile, modelsClosed } from "./faults.js";
import { InferenceProcess } from "./inference-process.js";
import { CONFIG_FILE, type ModelFiles, readModelText } from "./model-files.js";
import type { Role } from "./settings.js";
import { writeWholeFile } from "./whole-file.js";

/** Changes whenever `bert-graph.ts` or `quantize.ts` would give other outputs from the same weights. */
export const GRAPH_VERSION = "int8.2";

export interface GraphOptions {
  cacheFolder: string;
  checksum: ChecksumReader;
  /** Whether a corrupt graph is built again, or reported. */
  repair: boolean;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

export interface Graph {
  graphPath: string;
  graphChecksum: string;
}

/**
 * The ONNX graph of a model's safetensors, built once and kept in the cache. Building is deterministic, so two
 * processes that build at once write the same graph and the same checksum.
 */
export async function findBuiltGraph(files: ModelFiles, role: Role, options: GraphOptions): Promise<Graph> {
  const key = checksumOf(files.weightsChecksum + (await options.checksum(join(files.folder, CONFIG_FILE))));
  const graphPath = join(options.cacheFolder, "models", "graphs", `${role}-${key.slice(0, 16)}-${GRAPH_VERSION}.onnx`);
  const checksumPath = `${graphPath}.sha256`;

  if (existsSync(graphPath) && existsSync(checksumPath)) {
    const graphChecksum = await readModelText(checksumPath);
    if ((await options.checksum(graphPath)) === graphChecksum) return { graphPath, graphChecksum };
    if (!options.repair) throw corruptFile(graphPath, "its SHA-256 has changed");
  }

  if (options.signal.aborted) throw modelsClosed();
  // Building takes a few times the weights' size in memory, which a process of its own gives back.
  const builder = new InferenceProcess(`the conversion of ${files.weightsPath}`, options.env);
  const stop = () => builder.close();
  options.signal.addEventListener("abort", stop);
  try {
    const graphChecksum = await builder.request("build", { files, role, graphPath });
    await writeWholeFile(checksumPath, graphChecksum);
    return { graphPath, graphChecksum };
  } finally {
    options.signal.removeEventListener("abort", stop);
    await stop();
  }
}
