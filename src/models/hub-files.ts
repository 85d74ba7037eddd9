import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { hasCode } from "../domain/errors.js";
import type { ChecksumReader } from "./checksums.js";
import { corruptFile, ModelFault, noWeights, RUN_PULL } from "./faults.js";
import { HubClient, type HubOptions } from "./hub-client.js";
import {
  CONFIG_FILE,
  MODULES_FILE,
  type ModelFiles,
  POOLING_FILE,
  readModelJson,
  TOKENIZER_CONFIG_FILE,
  TOKENIZER_FILE,
  VOCABULARY_FILE,
  WEIGHTS_FILES,
} from "./model-files.js";
import { checksumSchema, commitSchema } from "./settings.js";
import type { Checksums, HubSource } from "./sources.js";
import { writeWholeFile } from "./whole-file.js";

export interface HubFilesOptions extends HubOptions {
  cacheFolder: string;
  checksum: ChecksumReader;
  /** Whether a missing file may be downloaded. */
  download: boolean;
  /** Whether a corrupt file is replaced, or reported. */
  repair: boolean;
  onNotice?: (line: string) => void;
}

const MANIFEST_FILE = "manifest.json";
const KNOWN_FILES = new Set([
  ...WEIGHTS_FILES,
  CONFIG_FILE,
  TOKENIZER_FILE,
  VOCABULARY_FILE,
  TOKENIZER_CONFIG_FILE,
  POOLING_FILE,
  MODULES_FILE,
]);

const manifestSchema = z.object({
  revision: commitSchema,
  files: z.record(
    z.string().refine((name) => KNOWN_FILES.has(name)),
    checksumSchema,
  ),
});
type Manifest = z.infer<typeof manifestSchema>;

/** Makes sure that a hub model's files are in the cache and match their checksums. */
export async function findHubFiles(source: HubSource, options: HubFilesOptions): Promise<ModelFiles> {
  const folder = join(options.cacheFolder, "models", "hub", source.hub, source.revision ?? "latest");
  const known = await knownManifest(source, folder, options);
  const manifest = known ?? (await downloadUnknown(source, folder, options));

  const weights = Object.entries(manifest.files).find(([name]) => WEIGHTS_FILES.includes(name));
  if (weights === undefined) throw noWeights(source.hub);
  const [weightsName, weightsChecksum] = weights;
  if (source.sha256 !== undefined && source.sha256 !== weightsChecksum) {
    const detail = `The weights of ${source.hub} have the SHA-256 ${weightsChecksum}, not the one in the settings`;
    throw new ModelFault("invalid_settings", detail, `Correct the settings, or delete ${folder} to download it afresh`);
  }
  if (known !== null) await restore(source, known, folder, options);
  return { folder, weightsPath: join(folder, weightsName), weightsChecksum };
}

async function knownManifest(source: HubSource, folder: string, options: HubFilesOptions): Promise<Manifest | null> {
  if (source.files !== undefined && source.revision !== null) return { revision: source.revision, files: source.files };
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) return null;
  try {
    return await readModelJson(path, manifestSchema);
  } catch (error) {
    if (!hasCode(error, "model_corrupt", "model_unsupported")) throw error;
    if (options.repair) return null;
    throw corruptFile(path, "it is not a list of checksums");
  }
}

async function restore(source: HubSource, manifest: Manifest, folder: string, options: HubFilesOptions): Promise<void> {
  const wanted: string[] = [];
  for (const [name, expected] of Object.entries(manifest.files)) {
    const path = join(folder, name);
    const isPresent = existsSync(path);
    if (isPresent && (await options.checksum(path)) === expected) continue;
    if (isPresent && !options.repair) throw corruptFile(path, "its SHA-256 has changed");
    wanted.push(name);
  }
  if (wanted.length === 0) return;

  const hub = announce(source, folder, options);
  for (const name of wanted) {
    const file = { repository: source.hub, revision: manifest.revision, name };
    if ((await hub.download(file, join(folder, name), manifest.files[name])) === null) throw hub.notFound(file);
  }
}

/** The manifest is written last, so a download that stopped halfway starts again. */
async function downloadUnknown(source: HubSource, folder: string, options: HubFilesOptions): Promise<Manifest> {
  const hub = announce(source, folder, options);
  const repository = source.hub;
  const revision = source.revision ?? (await hub.latestCommit(repository));
  const files: Checksums = {};
  const downloadFirstOf = async (names: string[], expected?: string): Promise<boolean> => {
    for (const name of names) {
      const checksum = await hub.download({ repository, revision, name }, join(folder, name), expected);
      if (checksum === null) continue;
      files[name] = checksum;
      return true;
    }
    return false;
  };

  if (!(await downloadFirstOf([CONFIG_FILE]))) throw hub.notFound({ repository, revision, name: CONFIG_FILE });
  if (!(await downloadFirstOf([TOKENIZER_FILE, VOCABULARY_FILE]))) {
    throw hub.notFound({ repository, revision, name: TOKENIZER_FILE });
  }
  for (const optional of [TOKENIZER_CONFIG_FILE, POOLING_FILE, MODULES_FILE]) await downloadFirstOf([optional]);
  if (!(await downloadFirstOf(WEIGHTS_FILES, source.sha256))) throw noWeights(repository);

  await writeWholeFile(join(folder, MANIFEST_FILE), `${JSON.stringify({ revision, files }, null, 2)}\n`);
  if (source.revision === null) options.onNotice?.(`${repository} is now pinned to commit ${revision}.`);
  return { revision, files };
}

function announce(source: HubSource, folder: string, options: HubFilesOptions): HubClient {
  if (!options.download)
    throw new ModelFault("model_missing", `The model ${source.hub} is missing from ${folder}`, RUN_PULL);
  const hub = new HubClient(options);
  options.onNotice?.(`Downloading the model ${source.hub} from ${hub.address} to ${folder}`);
  return hub;
}
