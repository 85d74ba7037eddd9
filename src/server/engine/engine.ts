import type { Logger } from "pino";
import type { Actor } from "../../domain/access/access.js";
import { serverFault, stopping } from "../faults.js";
import { EngineProcess, type Following } from "./engine-process.js";
import { type HeavyCalls, isIndexing } from "./protocol.js";

/** On Linux, each gets a quarter of a core that the one before it wants too. The server's own is 0. */
export const NICENESS = { consultant: 5, indexer: 10 };
/** The indexer holds its own copy of the embedder, so it is kept only while files keep coming. */
const INDEXER_IDLE_MS = 60_000;
const RESTART_MS = { first: 250, longest: 30_000 };

/** Does the heavy calls outside the server's process: documents in one child, and all else in another. */
export class Engine {
  readonly #processes = new Set<EngineProcess>();
  #consulting: Promise<EngineProcess> | undefined;
  #indexing: EngineProcess | undefined;
  #restartTimer: NodeJS.Timeout | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #restartMs = RESTART_MS.first;
  #isReady = false;
  #isClosed = false;

  constructor(private readonly options: { home: string; log: Logger; onCrash(): void }) {}

  get isReady(): boolean {
    return this.#isReady;
  }

  async prepare(following: Following = {}): Promise<void> {
    await this.#consultant(following);
  }

  async applyRetention(): Promise<number> {
    return (await (await this.#consultant()).order({ kind: "applyRetention" })) as number;
  }

  /** Documents must come one at a time. */
  async call<Method extends keyof HeavyCalls>(
    actor: Actor,
    method: Method,
    parameters: Parameters<HeavyCalls[Method]>,
    following?: Following,
  ): Promise<Awaited<ReturnType<HeavyCalls[Method]>>> {
    // A document waits for this too, or both processes would fetch the same models.
    const consultant = await this.#consultant();
    const child = isIndexing(method) ? this.#indexer() : consultant;
    try {
      const result = await child.order({ kind: "call", actor, method, parameters }, following);
      return result as Awaited<ReturnType<HeavyCalls[Method]>>;
    } finally {
      if (child === this.#indexing) this.#idleTimer = setTimeout(() => this.#restIndexer(), INDEXER_IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#restartTimer);
    await Promise.all([...this.#processes].map((child) => child.close()));
  }

  #start(niceness: number): EngineProcess {
    if (this.#isClosed) throw stopping();
    const child = new EngineProcess(this.options.home, niceness);
    this.#processes.add(child);
    void child.ended.then(() => this.#processes.delete(child));
    return child;
  }

  #consultant(following?: Following): Promise<EngineProcess> {
    this.#consulting ??= this.#startConsultant(following);
    return this.#consulting;
  }

  async #startConsultant(following?: Following): Promise<EngineProcess> {
    const child = this.#start(NICENESS.consultant);
    void child.ended.then((how) => this.#restart(how));
    try {
      await child.order({ kind: "prepare" }, following);
    } catch (error) {
      await child.close();
      throw error;
    }
    this.#isReady = true;
    this.#restartMs = RESTART_MS.first;
    this.options.log.info({ enginePid: child.pid }, "engine ready");
    return child;
  }

  #restart(how: string): void {
    const { log, onCrash } = this.options;
    const wasReady = this.#isReady;
    this.#isReady = false;
    this.#consulting = undefined;
    if (this.#isClosed) return;
    if (wasReady) {
      log.error({ how }, "engine stopped");
      onCrash();
    }
    const report = (error: unknown) => log.error({ code: serverFault(error).code }, "engine did not start");
    this.#restartTimer = setTimeout(() => this.prepare().catch(report), this.#restartMs);
    this.#restartMs = Math.min(RESTART_MS.longest, this.#restartMs * 2);
  }

  #indexer(): EngineProcess {
    clearTimeout(this.#idleTimer);
    if (this.#indexing) return this.#indexing;
    const child = this.#start(NICENESS.indexer);
    void child.ended.then((how) => {
      if (this.#indexing !== child) return;
      this.#indexing = undefined;
      if (this.#isClosed) return;
      this.options.log.error({ how }, "indexer stopped");
      this.options.onCrash();
    });
    this.#indexing = child;
    return child;
  }

  #restIndexer(): void {
    void this.#indexing?.close();
    this.#indexing = undefined;
  }
}
