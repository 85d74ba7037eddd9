import { z } from "zod";
import type { Home } from "../app/home.js";
import { isOffline } from "../app/settings/settings.js";
import { packageVersion } from "../app/version.js";
import { OncoAgentError } from "../domain/errors.js";
import { readChecksum } from "../models/checksums.js";
import { prepareLocalModel } from "../models/local-model.js";
import { sourcesOf } from "../models/sources.js";
import { endorsedPairs } from "./endorsed.js";
import { describeFiles, fillFolder, writeManifest } from "./folders.js";
import { libraryPairs, type Pair, splitPairs } from "./pairs.js";
import { type PythonOptions, runPython } from "./python.js";
import type { EmbedderSettings } from "./settings.js";

const WEIGHTS = "model.safetensors";
const FEWEST_HELD_OUT = 2;

/** The mean reciprocal rank of each held-out query's passage among the held-out passages. */
const runSchema = z.object({ device: z.string(), steps: z.int(), mrrBefore: z.number(), mrrAfter: z.number() });

/** The home's embedder, from the files that the product itself has checked. */
async function currentEmbedder({ settings, places }: Home, options: PythonOptions) {
  const refusal = new OncoAgentError(
    "model_unsupported",
    'Only an embedder in safetensors can be tuned. Set models.embedder to "standard", or to such a folder.',
  );
  const source = sourcesOf(settings.models).embedder;
  if ("endpoint" in source) throw refusal;
  const prepared = await prepareLocalModel(source, "embedder", {
    ...options,
    cacheFolder: places.cache,
    checksum: readChecksum,
    download: !isOffline(options.env),
    repair: false,
    signal: new AbortController().signal,
  });
  if (!prepared.model.isBuilt) throw refusal;
  return prepared;
}

const textsOf = (pairs: readonly Pair[]) => pairs.map(({ query, passage }) => [query, passage]);

/** The pairs reach Python through a pipe, so no case's text is written to a file. */
export function tuneEmbedder(home: Home, out: string, settings: EmbedderSettings, options: PythonOptions) {
  return fillFolder(out, async (partial) => {
    const library = await libraryPairs(home.stores.library);
    const feedback = await endorsedPairs(home);
    const { training, heldOut } = splitPairs({ feedback, library }, { most: settings.pairs, seed: settings.seed });
    if (heldOut.length < FEWEST_HELD_OUT)
      throw new OncoAgentError("training_failed", "Tuning needs 20 sections with text, or more. Add documents first.");
    const { identity, model } = await currentEmbedder(home, options);

    const job = {
      ...settings,
      length: Math.min(settings.length, model.mostTokens),
      base: model.folder,
      pooling: model.pooling,
      out: partial,
      pairs: textsOf(training),
      heldOut: textsOf(heldOut),
    };
    const run = await runPython("embedder", job, runSchema, options);
    const endorsed = new Set(feedback);
    const fromFeedback = training.filter((pair) => endorsed.has(pair)).length;
    const manifest = {
      oncoagent: packageVersion(),
      createdAt: new Date().toISOString(),
      base: identity,
      pairs: { library: training.length - fromFeedback, feedback: fromFeedback, heldOut: heldOut.length },
      settings,
      run,
      files: await describeFiles(partial, [WEIGHTS]),
    };
    await writeManifest(partial, manifest);
    return { manifest, sha256: manifest.files[WEIGHTS]?.sha256 };
  });
}
