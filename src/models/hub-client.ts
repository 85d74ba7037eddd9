import { createHash } from "node:crypto";
import { OncoAgentError } from "../domain/errors.js";
import type { OnProgress } from "../domain/progress.js";
import { createGuardedFetch, type GuardedFetch, type GuardedRequest } from "../network/guarded-fetch.js";
import { ModelFault, modelsClosed, systemCode } from "./faults.js";
import { checksumSchema, commitSchema, isPlainAddress } from "./settings.js";
import { writeWholeFile } from "./whole-file.js";

export interface HubOptions {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  onProgress?: OnProgress;
}

export interface HubFile {
  repository: string;
  revision: string;
  name: string;
}

const TRY_AGAIN = "Check the network and HF_ENDPOINT, then run `oncoagent models pull`";

/** Asks only for `/REPOSITORY/resolve/REVISION/FILE`, without ranges, which is all that some mirrors serve. */
export class HubClient {
  readonly address: string;
  readonly #options: HubOptions;
  readonly #fetch: GuardedFetch;

  constructor(options: HubOptions) {
    this.#options = options;
    this.address = (options.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
    if (!isPlainAddress(this.address)) {
      const detail = "HF_ENDPOINT is not an http or https address without a password or a query";
      throw new ModelFault("invalid_settings", detail, "Correct it or unset it");
    }
    this.#fetch = createGuardedFetch({ download: this.address });
  }

  async latestCommit(repository: string): Promise<string> {
    const file = { repository, revision: "main", name: "config.json" };
    let commit: string | undefined;
    const response = await this.#request(file, {
      method: "HEAD",
      onHeaders: (headers) => {
        commit ??= commitSchema.safeParse(headers.get("x-repo-commit")).data;
      },
    });
    if (response === null) throw this.notFound(file);
    if (commit !== undefined) return commit;
    throw this.#failure(file, "the hub named no commit", 'Set the model to {"hub", "revision"} with a commit');
  }

  /** Gives the file's SHA-256, or null if the hub has no such file. A file that is not `expected` is not kept. */
  async download(file: HubFile, path: string, expected?: string): Promise<string | null> {
    let required = expected;
    const response = await this.#request(file, {
      // The redirect to a large file carries its SHA-256.
      onHeaders: (headers) => {
        required ??= checksumSchema.safeParse(headers.get("x-linked-etag")?.replaceAll('"', "")).data;
      },
    });
    if (response === null) return null;

    let checksum = "";
    const pieces = this.#receive(file, response);
    const mismatch = this.#failure(file, "its SHA-256 is not the expected one");
    async function* checked(): AsyncGenerator<Uint8Array> {
      const hash = createHash("sha256");
      for await (const piece of pieces) {
        hash.update(piece);
        yield piece;
      }
      checksum = hash.digest("hex");
      if (required !== undefined && checksum !== required) throw mismatch;
    }
    try {
      await writeWholeFile(path, checked());
    } finally {
      // An unread body would hold its connection, and so the process, open.
      await response.body?.cancel().catch(() => undefined);
    }
    return checksum;
  }

  notFound(file: HubFile): OncoAgentError {
    return this.#failure(file, "the hub answered 404", "Check the model's name, its revision and HF_ENDPOINT");
  }

  async #request(file: HubFile, request: GuardedRequest): Promise<Response | null> {
    const { env, signal } = this.#options;
    const headers = env.HF_TOKEN ? { authorization: `Bearer ${env.HF_TOKEN}` } : undefined;
    const response = await this.#fetch(this.#addressOf(file), { ...request, headers, signal }).catch((error: unknown) =>
      Promise.reject(error instanceof OncoAgentError ? error : this.#failure(file, systemCode(error))),
    );
    const isWebPage = response.headers.get("content-type")?.startsWith("text/html") ?? false;
    if (response.status === 200 && !isWebPage) return response;

    await response.body?.cancel().catch(() => undefined);
    if (response.status === 404) return null;
    if (response.status === 200) throw this.#failure(file, "a web page came instead, as from a proxy");
    const isDenied = [401, 403].includes(response.status);
    const mend = isDenied ? "Check the model's name, set HF_TOKEN if it is gated, or use a folder" : TRY_AGAIN;
    throw this.#failure(file, `the hub answered ${response.status}`, mend);
  }

  async *#receive(file: HubFile, { headers, body }: Response): AsyncGenerator<Uint8Array> {
    const label = `Downloading ${file.repository} (${file.name})`;
    // The length of a compressed reply is not that of the file.
    const total = headers.has("content-encoding") ? null : Number(headers.get("content-length")) || null;
    let done = 0;
    try {
      for await (const piece of body ?? []) {
        done += piece.length;
        this.#options.onProgress?.({ label, done, total });
        yield piece;
      }
    } catch (error) {
      throw this.#failure(file, `the connection broke (${systemCode(error)})`);
    }
  }

  #addressOf({ repository, revision, name }: HubFile): string {
    return `${this.address}/${repository}/resolve/${revision}/${name}`;
  }

  #failure(file: HubFile, reason: string, mend = TRY_AGAIN): OncoAgentError {
    if (this.#options.signal.aborted) return modelsClosed();
    return new ModelFault("download_failed", `${this.#addressOf(file)} was not downloaded: ${reason}`, mend);
  }
}
