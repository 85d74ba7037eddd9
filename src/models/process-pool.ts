import { availableParallelism } from "node:os";
import { modelsClosed } from "./faults.js";
import { InferenceProcess } from "./inference-process.js";

/** Each process holds a copy of the model, so their number is capped on a large machine. */
const MOST_PROCESSES = 4;
/** Small, so that a question waits only a moment behind indexing. Within a batch, each text runs alone. */
const TEXTS_A_BATCH = 8;

type BatchWork<Result> = (child: InferenceProcess, texts: string[]) => Promise<Result[]>;

/** One model's processes, one for each core. Each starts when there is work that no other is free for. */
export class ProcessPool {
  readonly #size = Math.min(MOST_PROCESSES, availableParallelism());
  readonly #started = new Set<InferenceProcess>();
  readonly #idle: InferenceProcess[] = [];
  readonly #waiting: (() => void)[] = [];
  #busy = 0;
  #isClosed = false;

  constructor(
    private readonly name: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** One result for each text, in order. The longest texts go first, so that the processes finish together. */
  async map<Result>(texts: readonly string[], work: BatchWork<Result>): Promise<Result[]> {
    const queue = texts.map((text, position) => ({ text, position }));
    queue.sort((first, second) => second.text.length - first.text.length);
    const results = new Array<Result>(texts.length);

    const drain = async () => {
      while (queue.length > 0) {
        const batch = queue.splice(0, TEXTS_A_BATCH);
        const batchTexts = batch.map(({ text }) => text);
        const outputs = await this.#withProcess((child) => work(child, batchTexts));
        for (const [index, { position }] of batch.entries()) results[position] = outputs[index] as Result;
      }
    };
    try {
      await Promise.all(Array.from({ length: this.#size }, drain));
    } finally {
      queue.length = 0;
    }
    return results;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#started].map((child) => child.close()));
  }

  async #withProcess<Result>(work: (child: InferenceProcess) => Promise<Result>): Promise<Result> {
    if (this.#busy < this.#size) this.#busy++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));

    let child: InferenceProcess | undefined;
    try {
      child = this.#take();
      return await work(child);
    } finally {
      if (child !== undefined) this.#idle.push(child);
      // The place passes straight to whoever has waited longest.
      const next = this.#waiting.shift();
      if (next === undefined) this.#busy--;
      else next();
    }
  }

  #take(): InferenceProcess {
    if (this.#isClosed) throw modelsClosed();
    for (let child = this.#idle.pop(); child !== undefined; child = this.#idle.pop()) {
      if (child.isAlive) return child;
      this.#started.delete(child);
    }
    const child = new InferenceProcess(this.name, this.env);
    this.#started.add(child);
    return child;
  }
}
