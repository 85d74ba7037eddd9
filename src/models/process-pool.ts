import { availableParallelism } from "node:os";
import { modelsClosed } from "./faults.js";
import { InferenceProcess } from "./inference-process.js";
import type { Role } from "./settings.js";

/** How many processes may hold each model. They bound the memory that a machine with many cores takes. */
const MOST_COPIES: Record<Role, number> = { embedder: 4, reranker: 4, names: 2, entailment: 1 };
/** Small, so that a question waits only a moment behind indexing. Within a batch, each text runs alone. */
const TEXTS_A_BATCH = 8;

type BatchWork<Result> = (child: InferenceProcess, texts: string[]) => Promise<Result[]>;

/** A core's process, which starts when there is work that no other is free for, and the models that it has loaded. */
interface Place {
  child?: InferenceProcess;
  roles: Set<Role>;
  isBusy: boolean;
}

/** What a batch needs. Loading another copy of its model takes longer than one text waits for a busy process. */
interface Need {
  role: Role;
  isWorthCopy: boolean;
}

/** One process for each core, shared by all the models. */
export class ProcessPool {
  readonly #places: Place[];
  #waiting: { need: Need; resolve(place: Place): void }[] = [];
  #isClosed = false;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    cores = availableParallelism(),
  ) {
    const size = Math.min(cores, Math.max(...Object.values(MOST_COPIES)));
    this.#places = Array.from({ length: size }, () => ({ roles: new Set(), isBusy: false }));
  }

  /** How many processes share the texts of one call. */
  width(role: Role): number {
    return Math.min(this.#places.length, MOST_COPIES[role]);
  }

  /**
   * One result for each text, in order. The longest texts go first and the batches shrink towards the end, so that
   * the processes finish together.
   */
  async map<Result>(role: Role, texts: readonly string[], work: BatchWork<Result>): Promise<Result[]> {
    const queue = texts.map((text, position) => ({ text, position }));
    queue.sort((first, second) => second.text.length - first.text.length);
    const results = new Array<Result>(texts.length);
    const width = this.width(role);
    const need = { role, isWorthCopy: texts.length > 1 };

    const drain = async () => {
      while (queue.length > 0) {
        const batch = queue.splice(0, Math.min(TEXTS_A_BATCH, Math.ceil(queue.length / (2 * width))));
        const batchTexts = batch.map(({ text }) => text);
        const outputs = await this.#withProcess(need, (child) => work(child, batchTexts));
        for (const [index, { position }] of batch.entries()) results[position] = outputs[index] as Result;
      }
    };
    try {
      await Promise.all(Array.from({ length: width }, drain));
    } finally {
      queue.length = 0;
    }
    return results;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#places.map(({ child }) => child?.close()));
  }

  async #withProcess<Result>(need: Need, work: (child: InferenceProcess) => Promise<Result>): Promise<Result> {
    const place = this.#claim(need) ?? (await new Promise<Place>((resolve) => this.#waiting.push({ need, resolve })));
    try {
      if (this.#isClosed) throw modelsClosed();
      if (!place.child?.isAlive) {
        place.child = new InferenceProcess("the models", this.env);
        place.roles = new Set([need.role]);
      }
      return await work(place.child);
    } finally {
      place.isBusy = false;
      this.#passOn();
    }
  }

  /** A free process that has the model, or else one that may load it. */
  #claim({ role, isWorthCopy }: Need): Place | undefined {
    const holders = this.#places.filter(({ roles }) => roles.has(role));
    const allowed = holders.length < (isWorthCopy ? MOST_COPIES[role] : 1) ? [...holders, ...this.#places] : holders;
    const place = allowed.find(({ isBusy }) => !isBusy);
    if (place) {
      place.isBusy = true;
      place.roles.add(role);
    }
    return place;
  }

  /** To whoever has waited longest, among those that it can serve. */
  #passOn(): void {
    this.#waiting = this.#waiting.filter(({ need, resolve }) => {
      const place = this.#claim(need);
      if (place) resolve(place);
      return !place;
    });
  }
}
