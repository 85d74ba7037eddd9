import { ServerFault } from "./faults.js";

interface QueueLimits {
  concurrency: number;
  /** How many may wait, in all and of one owner. */
  waiting: number;
  waitingPerOwner: number;
}

interface Claim {
  owner: string;
  /** Those of one thread run one after another, in the order in which they came. */
  thread?: string | null | undefined;
  signal?: AbortSignal | undefined;
}

interface Task extends Claim {
  round: number;
  start(): void;
}

/** The weight of the latest task in the running mean of their durations. */
const SMOOTHING = 0.2;

/** Owners take turns, by start-time fair queueing: one who sends many tasks delays the others by one at a time. */
export class FairQueue {
  readonly #waiting: Task[] = [];
  readonly #running = new Set<Task>();
  #round = 0;
  #meanSeconds = 1;

  constructor(private readonly limits: QueueLimits) {}

  get counts(): { waiting: number; running: number } {
    return { waiting: this.#waiting.length, running: this.#running.size };
  }

  /** Throws `busy` at once where there is no room. One that is aborted while it waits fails with the signal's reason. */
  run<Result>(claim: Claim, work: () => Promise<Result>): Promise<Result> {
    const { owner, signal } = claim;
    signal?.throwIfAborted();
    this.#checkRoom(claim);
    const rounds = [...this.#running, ...this.#waiting]
      .filter((task) => task.owner === owner)
      .map(({ round }) => round);

    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiting.splice(this.#waiting.indexOf(task), 1);
        reject(signal?.reason);
      };
      const start = async () => {
        signal?.removeEventListener("abort", leave);
        const startedAt = performance.now();
        try {
          resolve(await work());
        } catch (error) {
          reject(error);
        }
        this.#meanSeconds += SMOOTHING * ((performance.now() - startedAt) / 1000 - this.#meanSeconds);
        this.#running.delete(task);
        this.#advance();
      };
      const task: Task = { ...claim, round: Math.max(this.#round, ...rounds.map((round) => round + 1)), start };
      signal?.addEventListener("abort", leave, { once: true });
      this.#waiting.push(task);
      this.#advance();
    });
  }

  /** For a caller that keeps its own count of the tasks that it is going to bring: all of them, and one owner's. */
  checkRoomBeside(unfinished: number, own: number): void {
    const { concurrency, waiting, waitingPerOwner } = this.limits;
    if (unfinished >= concurrency + waiting || own >= concurrency + waitingPerOwner) throw this.#busy();
  }

  #checkRoom({ owner, thread }: Claim): void {
    const { concurrency, waiting, waitingPerOwner } = this.limits;
    const isThreadBusy = thread && [...this.#running, ...this.#waiting].some((task) => task.thread === thread);
    if (this.#running.size < concurrency && !isThreadBusy) return;
    const own = this.#waiting.filter((task) => task.owner === owner).length;
    if (this.#waiting.length < waiting && own < waitingPerOwner) return;
    throw this.#busy();
  }

  #busy(): ServerFault {
    // By then half of the queue has gone, so that it neither runs dry nor is asked again in vain.
    const seconds = (this.#meanSeconds * Math.max(1, this.#waiting.length / 2)) / this.limits.concurrency;
    return new ServerFault("busy", "The server has all the work that it can queue. Try again shortly.", {
      retryAfterSeconds: Math.min(60, Math.ceil(seconds)),
    });
  }

  #advance(): void {
    while (this.#running.size < this.limits.concurrency) {
      const taken = new Set([...this.#running].map(({ thread }) => thread));
      let next: Task | undefined;
      for (const task of this.#waiting) {
        const isFree = !task.thread || !taken.has(task.thread);
        if (isFree && (!next || task.round < next.round)) next = task;
        taken.add(task.thread);
      }
      if (!next) return;
      this.#waiting.splice(this.#waiting.indexOf(next), 1);
      this.#running.add(next);
      this.#round = Math.max(this.#round, next.round);
      next.start();
    }
  }
}
