import { resolve } from "node:path";
import { OncoAgentError } from "../domain/errors.js";
import type { Embedder, Entailer, NameTagger, Reranker } from "../domain/models/encoders.js";
import type { OnProgress } from "../domain/progress.js";
import { rememberChecksums } from "./checksums.js";
import { createEndpointEmbedder } from "./endpoint-embedder.js";
import { ModelFault, modelsClosed } from "./faults.js";
import { prepareLocalModel } from "./local-model.js";
import { ProcessPool } from "./process-pool.js";
import type { ModelSettings, Role } from "./settings.js";
import { type LocalSource, nameOf, sourcesOf } from "./sources.js";
import { windowsOf } from "./windows.js";

export interface EncodersOptions {
  settings: ModelSettings;
  cacheFolder: string;
  /** Forbids a download that was not asked for. `pull` asks for one. */
  offline: boolean;
  env: NodeJS.ProcessEnv;
  onProgress?: OnProgress;
  onNotice?: (line: string) => void;
}

export interface ModelReport {
  role: Role;
  name: string;
  ok: boolean;
  detail: string;
  mend: string | null;
}

export interface Encoders {
  /** Puts the files in place. No process starts before the first text. */
  embedder(): Promise<Embedder>;
  reranker(): Promise<Reranker>;
  names(): Promise<NameTagger>;
  entailment(): Promise<Entailer>;
  /** Has the models of a search start to load, in their own processes, and does not wait for them. */
  warmUp(): Promise<void>;
  /** Downloads what is missing and replaces what is corrupt. A model that fails is reported, not thrown. */
  pull(): Promise<ModelReport[]>;
  /** Hashes every file and tries each model. Downloads nothing. */
  check(): Promise<ModelReport[]>;
  /** Ends the processes. Calls in flight, and later ones, fail with `cancelled`. */
  close(): Promise<void>;
}

type Purpose = "use" | "pull" | "check";

const TRIAL_TEXT = "Adjuvant chemotherapy for colon cancer";

export function createEncoders(options: EncodersOptions): Encoders {
  const sources = sourcesOf(options.settings);
  const cacheFolder = resolve(options.cacheFolder);
  const closing = new AbortController();
  const { signal } = closing;
  const shared = new ProcessPool(options.env);
  const pools = new Set([shared]);

  async function openLocal(source: LocalSource, role: Role, purpose: Purpose, pool = shared) {
    if (signal.aborted) throw modelsClosed();
    const { identity, model } = await prepareLocalModel(source, role, {
      ...options,
      cacheFolder,
      signal,
      checksum: rememberChecksums(cacheFolder, { refresh: purpose !== "use" }),
      download: purpose === "pull" || (purpose === "use" && !options.offline),
      repair: purpose === "pull",
    });
    if (signal.aborted) throw modelsClosed();
    const encoder: Embedder & Reranker & NameTagger & Entailer = {
      identity,
      embed: (texts) => pool.map(role, texts, (child, batch) => child.request("embed", { model, texts: batch })),
      score: (query, passages) =>
        pool.map(role, passages, (child, batch) => child.request("score", { model, query, passages: batch })),
      entail: (claim, premises) =>
        pool.map(role, premises, (child, batch) => child.request("entail", { model, claim, premises: batch })),
      async tag(text) {
        const windows = windowsOf(text);
        const texts = windows.map(({ start, end }) => text.slice(start, end));
        const tags = await pool.map(role, texts, (child, batch) => child.request("tag", { model, texts: batch }));
        return windows.flatMap(({ start }, index) =>
          (tags[index] ?? []).map((tag) => ({ ...tag, start: start + tag.start, end: start + tag.end })),
        );
      },
    };
    return encoder;
  }

  /** Says what works, or throws what does not. It loads the files afresh, whatever is already running. */
  async function tryModel(role: Role, purpose: Purpose): Promise<string> {
    const source = sources[role];
    if ("endpoint" in source) {
      if (purpose === "pull") return `Served by ${source.endpoint}, so there is nothing to download`;
      const [vector] = await createEndpointEmbedder(source, { env: options.env, signal }).embed([TRIAL_TEXT]);
      return `Answers at ${source.endpoint}, with ${vector?.length} dimensions`;
    }
    const pool = new ProcessPool(options.env);
    pools.add(pool);
    try {
      const encoder = await openLocal(source, role, purpose, pool);
      if (role === "embedder") await encoder.embed([TRIAL_TEXT]);
      else if (role === "names") await encoder.tag(TRIAL_TEXT);
      else if (role === "entailment") await encoder.entail(TRIAL_TEXT, [TRIAL_TEXT]);
      else await encoder.score(TRIAL_TEXT, [TRIAL_TEXT]);
      return `Ready, version ${encoder.identity.version}`;
    } finally {
      pools.delete(pool);
      await pool.close();
    }
  }

  async function report(purpose: Purpose): Promise<ModelReport[]> {
    const reports: ModelReport[] = [];
    for (const role of ["embedder", "reranker", "names", "entailment"] as const) {
      const name = nameOf(sources[role]);
      try {
        reports.push({ role, name, ok: true, detail: await tryModel(role, purpose), mend: null });
      } catch (error) {
        if (!(error instanceof OncoAgentError) || error.code === "cancelled") throw error;
        const { detail, mend } = error instanceof ModelFault ? error : { detail: error.message, mend: null };
        reports.push({ role, name, ok: false, detail, mend });
      }
    }
    return reports;
  }

  const embedder = untilItSucceeds(async (): Promise<Embedder> => {
    const source = sources.embedder;
    if ("endpoint" in source) return createEndpointEmbedder(source, { env: options.env, signal });
    return openLocal(source, "embedder", "use");
  });
  const reranker = untilItSucceeds(() => openLocal(sources.reranker, "reranker", "use"));

  return {
    embedder,
    reranker,
    async warmUp() {
      const [ranking, embedding] = await Promise.all([reranker(), embedder()]);
      const trials: Promise<unknown>[] = [ranking.score(TRIAL_TEXT, Array(shared.width("reranker")).fill(TRIAL_TEXT))];
      if (!("endpoint" in sources.embedder)) trials.push(embedding.embed([TRIAL_TEXT]));
      // A model that fails here fails again where it is needed, and is reported there.
      void Promise.allSettled(trials);
    },
    names: untilItSucceeds(() => openLocal(sources.names, "names", "use")),
    entailment: untilItSucceeds(() => openLocal(sources.entailment, "entailment", "use")),
    pull: () => report("pull"),
    check: () => report("check"),
    async close() {
      closing.abort();
      await Promise.all([...pools].map((pool) => pool.close()));
    },
  };
}

/** Callers share one attempt. A success is kept, and after a failure the next call tries again. */
function untilItSucceeds<Value>(attempt: () => Promise<Value>): () => Promise<Value> {
  let shared: Promise<Value> | undefined;
  return () => {
    shared ??= attempt().catch((error: unknown) => {
      shared = undefined;
      throw error;
    });
    return shared;
  };
}
