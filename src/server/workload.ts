import { availableParallelism } from "node:os";
import type { Settings } from "../app/settings/settings.js";
import type { Actor } from "../domain/access/access.js";
import type { Engine } from "./engine/engine.js";
import type { Following } from "./engine/engine-process.js";
import { type HeavyCalls, isIndexing } from "./engine/protocol.js";
import { FairQueue } from "./fair-queue.js";
import { stopping } from "./faults.js";

/** While one consultation waits for a language model, the cores are free for others. */
const CONCURRENCY_WITH_MODEL = 8;
export const WAITING_DOCUMENTS = 32;

type Queue = "consultations" | "redactions" | "documents" | "pages" | "bundles" | "other";

function queueOf(method: keyof HeavyCalls): Queue {
  if (method === "ask" || method === "answerTurn") return "consultations";
  if (method === "keepTurn") return "redactions";
  if (method === "readBundle") return "bundles";
  if (method === "page" || method === "pageCount") return "pages";
  return isIndexing(method) ? "documents" : "other";
}

export interface Doing extends Following {
  thread?: string | null;
  onStart?: () => void;
}

/** Admits heavy calls. Each kind has a queue of its own, so that none waits behind another. */
export class Workload {
  readonly queues: Record<Queue, FairQueue>;
  readonly #unfinished = new Map<Promise<unknown>, AbortController>();
  #isStopping = false;

  constructor(
    private readonly engine: Pick<Engine, "call">,
    { server, chat }: Settings,
  ) {
    // An encoder has at most four processes.
    const byCores = Math.max(2, Math.min(4, availableParallelism()));
    const concurrency = server.concurrency ?? (chat.tier1 || chat.tier2 ? CONCURRENCY_WITH_MODEL : byCores);
    this.queues = {
      consultations: new FairQueue({ concurrency, waiting: server.queue, waitingPerOwner: server.queuePerUser }),
      // The room for these was found among the consultations.
      redactions: new FairQueue({ concurrency: byCores, waiting: Infinity, waitingPerOwner: Infinity }),
      documents: new FairQueue({ concurrency: 1, waiting: WAITING_DOCUMENTS, waitingPerOwner: WAITING_DOCUMENTS }),
      // One process draws them, and each holds its whole PDF in memory meanwhile.
      pages: new FairQueue({ concurrency: 1, waiting: 64, waitingPerOwner: 16 }),
      // Each waits whole in memory.
      bundles: new FairQueue({ concurrency: 1, waiting: 8, waitingPerOwner: 4 }),
      // A page asks for the concepts of every turn of a thread at once.
      other: new FairQueue({ concurrency: 4, waiting: 256, waitingPerOwner: 64 }),
    };
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  /** Throws `busy` or `stopping` at once, before there is a promise. */
  run<Method extends keyof HeavyCalls>(
    actor: Actor,
    method: Method,
    parameters: Parameters<HeavyCalls[Method]>,
    { thread, onStart, ...following }: Doing = {},
  ): Promise<Awaited<ReturnType<HeavyCalls[Method]>>> {
    if (this.#isStopping) throw stopping();
    const cutOff = new AbortController();
    const signal = following.signal ? AbortSignal.any([following.signal, cutOff.signal]) : cutOff.signal;
    const queue = this.queues[queueOf(method)];
    const call = queue.run({ owner: actor.name, thread, signal }, () => {
      onStart?.();
      return this.engine.call(actor, method, parameters, { ...following, signal });
    });
    this.#unfinished.set(call, cutOff);
    return call
      .catch((error: unknown) => Promise.reject(signal.aborted ? signal.reason : error))
      .finally(() => this.#unfinished.delete(call));
  }

  /** Admits no more. Settles once all that was admitted has ended. */
  async drain(): Promise<void> {
    this.#isStopping = true;
    await Promise.allSettled(this.#unfinished.keys());
  }

  cutOff(): void {
    for (const controller of this.#unfinished.values()) controller.abort(stopping());
  }
}
