import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { Presence } from "../../app/presence.js";
import type { SharedSite } from "../../app/types/site.js";
import type { Job } from "../api-types.js";
import { NICENESS } from "../engine/engine.js";
import { EngineProcess, type Following } from "../engine/engine-process.js";
import { cancelled } from "../faults.js";
import { logFault } from "../log.js";
import { Board, isBehindAnother, waitingFile } from "./board.js";
import type { HeldJob } from "./held-job.js";
import { Holder } from "./holder.js";
import { IngestionQueue } from "./ingestion-queue.js";

const POLL_MS = 300;
/** For the indexer to be stopped, and its job to be freed. */
const GRACE_MS = 7000;

/** Indexes one upload or fetch at a time. It does so in a child, so that no file can stop its beat or kill it. */
export class Worker {
  readonly #board: Board;
  readonly #holder: Holder;
  #indexer: EngineProcess | undefined;
  #working: Promise<void> | undefined;
  #isStopping = false;

  private constructor(
    private readonly options: { site: SharedSite; home: string; log: Logger },
    private readonly queue: IngestionQueue,
  ) {
    const { site, log } = options;
    this.#board = new Board(site);
    this.#holder = new Holder({
      board: this.#board,
      presence: new Presence(site.values, "worker"),
      onEnd: ({ id: job, kind, state }, fault) => log.info({ job, kind, state, code: fault?.code }, "job ended"),
      onFault: (error) => logFault(log, error, "work interrupted"),
      async onFree({ job, isAcknowledged }) {
        if (job.kind !== "consultation" && isAcknowledged) await queue.offer(job.id);
      },
    });
  }

  static async open(options: Worker["options"]): Promise<Worker> {
    const onFault = (error: unknown) => logFault(options.log, error, "queue upkeep failed");
    return new Worker(options, await IngestionQueue.open(options.site, onFault));
  }

  /** The embedder is loaded first, so that a worker which lacks it fails no job. */
  async start(following: Following): Promise<void> {
    await this.#child().order({ kind: "prepareIndexing" }, following);
    if (this.#isStopping) return;
    await this.#holder.start();
    this.#working = this.#work();
  }

  /** Takes no more jobs. Settles once the one that it has is done. */
  async drain(): Promise<void> {
    this.#isStopping = true;
    await this.#working;
  }

  async close(): Promise<void> {
    this.#isStopping = true;
    await this.#holder.close(GRACE_MS);
    await this.#indexer?.close();
    await this.queue.close();
  }

  async #work(): Promise<void> {
    while (!this.#isStopping) {
      const id = await this.queue.next();
      if (id) await this.#attempt(id).catch((error: unknown) => logFault(this.options.log, error, "work interrupted"));
      else await sleep(POLL_MS);
    }
  }

  /** One that is not taken here, or is freed again, is offered anew at the next beat. */
  async #attempt(id: string): Promise<void> {
    const entries = await this.#board.unfinished();
    const entry = entries.find(({ job }) => job.id === id);
    const held = entry && !isBehindAnother(entry, entries) ? await this.#holder.take(id) : undefined;
    await held?.carry(() => this.#index(held));
    if (!(await this.#board.get(id))) await this.queue.complete(id);
  }

  async #index(held: HeldJob): Promise<Partial<Job>> {
    const { job, owner: actor } = await held.change(({ job, isCancelled }) => {
      if (isCancelled) throw cancelled();
      return { job: { ...job, state: "running" } };
    });
    const bytes = job.kind === "document" ? await this.options.site.files.read(waitingFile(job.id)) : null;
    const { signal } = held.aborting;
    const child = this.#child();
    this.options.log.info({ job: job.id, kind: job.kind, indexerPid: child.pid }, "job started");
    const following: Following = { signal, onProgress: (progress) => held.report({ progress }) };
    if (job.kind === "fetch") {
      const fetched = await child.order({ kind: "call", actor, method: "fetchLibrary", parameters: [] }, following);
      return { fetched: fetched as Job["fetched"] };
    }
    // A document heeds no signal. It is written in one transaction, so its process may be stopped at any time.
    const stop = () => void child.close();
    signal.addEventListener("abort", stop);
    try {
      const parameters = [job.fileName, bytes];
      const added = await child.order({ kind: "call", actor, method: "addDocument", parameters }, following);
      return { added: added as Job["added"] };
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  #child(): EngineProcess {
    if (this.#indexer) return this.#indexer;
    this.#indexer = new EngineProcess(this.options.home, NICENESS.indexer);
    void this.#indexer.ended.then(() => {
      this.#indexer = undefined;
    });
    return this.#indexer;
  }
}
