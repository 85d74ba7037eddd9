import { setTimeout as sleep } from "node:timers/promises";
import type { Presence } from "../../app/presence.js";
import { cancelled, stopping } from "../faults.js";
import { hasEnded } from "../jobs.js";
import type { Entry } from "./board.js";
import { freed, HeldJob, type Holding } from "./held-job.js";

const BEAT_MS = 1000;

interface Duties extends Omit<Holding, "onLetGo"> {
  presence: Presence;
  /** Told at each beat of each job that nobody has, oldest first. */
  onFree(entry: Entry): Promise<void>;
}

/** The jobs that one replica or worker has. At each beat it also frees those of the processes that are gone. */
export class Holder {
  /** Null while it is being taken. */
  readonly #held = new Map<string, HeldJob | null>();
  readonly #closing = new AbortController();
  #beating: Promise<void> | undefined;

  constructor(private readonly duties: Duties) {}

  get ids(): string[] {
    return [...this.#held.keys()];
  }

  async start(): Promise<void> {
    await this.duties.presence.beat([]);
    this.#beating = this.#keepBeating();
  }

  async add(given: Pick<Entry, "job" | "owner" | "lanes" | "bytes">, check?: (earlier: Entry[]) => void) {
    const { board, presence } = this.duties;
    const entry = { ...given, holder: presence.id, isAcknowledged: false, isCancelled: false, mishaps: 0 };
    return (await this.#hold(given.job.id, () => board.add(entry, check))) as HeldJob;
  }

  /** Undefined where another has it, or it has ended. */
  async take(id: string): Promise<HeldJob | undefined> {
    if (this.#held.has(id)) return undefined;
    const { board, presence } = this.duties;
    return this.#hold(id, () => board.update(id, ({ holder }) => (holder === null ? { holder: presence.id } : null)));
  }

  cancel(id: string): void {
    this.#held.get(id)?.aborting.abort(cancelled());
  }

  /** Frees what is still unfinished, for the others to take at once. */
  async close(graceMs: number): Promise<void> {
    this.#closing.abort();
    for (const held of this.#held.values()) held?.aborting.abort(stopping());
    const until = performance.now() + graceMs;
    while (this.#held.size > 0 && performance.now() < until) await sleep(20);
    const leaving = this.#beating?.then(() => this.duties.presence.leave()).catch(() => undefined);
    await Promise.race([leaving, sleep(graceMs, undefined, { ref: false })]);
  }

  async #hold(id: string, acquire: () => Promise<Entry | undefined>): Promise<HeldJob | undefined> {
    const onLetGo = () => void this.#held.delete(id);
    this.#held.set(id, null);
    let held: HeldJob | undefined;
    try {
      const entry = await acquire();
      held = entry && new HeldJob(entry, { ...this.duties, onLetGo });
      return held;
    } finally {
      if (held) this.#held.set(id, held);
      else onLetGo();
    }
  }

  async #keepBeating(): Promise<void> {
    const { signal } = this.#closing;
    let wasSound = true;
    while (!signal.aborted) {
      try {
        await this.#beat();
        wasSound = true;
      } catch (error) {
        if (wasSound) this.duties.onFault(error);
        wasSound = false;
      }
      await sleep(BEAT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  async #beat(): Promise<void> {
    const { board, presence, onFree } = this.duties;
    const heldBefore = [...this.#held];
    const entries = await board.unfinished();
    for (const [id, held] of heldBefore) {
      const entry = entries.find(({ job }) => job.id === id);
      if (entry?.holder !== presence.id) held?.aborting.abort(stopping());
      else if (entry.isCancelled) held?.aborting.abort(cancelled());
    }

    const holders = new Set(entries.flatMap(({ holder }) => (holder === presence.id ? [] : (holder ?? []))));
    const gone = await presence.beat([...holders]);
    const isLeft = ({ holder, job }: Entry): boolean =>
      holder === presence.id ? !this.#held.has(job.id) : holder !== null && gone.has(holder);
    for (const listed of entries) {
      const entry = isLeft(listed)
        ? await board.update(listed.job.id, (now) => (isLeft(now) ? freed(now, now.holder !== presence.id) : null))
        : listed;
      if (hasEnded(listed.job)) await board.retire(listed);
      else if (entry?.holder === null && !this.#closing.signal.aborted) await onFree(entry);
    }
  }
}
