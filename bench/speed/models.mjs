import { placesFrom } from "../../dist/app/settings/settings.js";
import { rememberChecksums } from "../../dist/models/checksums.js";
import { prepareLocalModel } from "../../dist/models/local-model.js";
import { modelSettingsSchema } from "../../dist/models/settings.js";
import { sourcesOf } from "../../dist/models/sources.js";

/** Where the product keeps a role's graph and tokenizer. */
export async function standardModel(role) {
  const cacheFolder = placesFrom(process.env).cache;
  const { model } = await prepareLocalModel(sourcesOf(modelSettingsSchema.parse({}))[role], role, {
    cacheFolder,
    env: process.env,
    signal: new AbortController().signal,
    checksum: rememberChecksums(cacheFolder, { refresh: false }),
    download: true,
    repair: false,
  });
  return model;
}
