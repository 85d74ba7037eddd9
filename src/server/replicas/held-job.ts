import type { Job } from "../api-types.js";
import { cancelled, type FaultCode, ServerFault, serverFault } from "../faults.js";
import { endingOf, firstSteps } from "../jobs.js";
import type { Board, Entry } from "./board.js";

const MOST_MISHAPS = 3;
/** These say nothing about the job, which is tried again however often they come. */
const PASSING: readonly FaultCode[] = ["database_unavailable", "stopping", "busy"];
/** The job itself may be the cause of these. */
const MISHAPS: readonly FaultCode[] = ["engine_stopped", "internal"];

function tooManyMishaps({ kind }: Job): ServerFault {
  const [what, mend] =
    kind === "consultation"
      ? ["answering this case", "Ask again"]
      : ["indexing this", "The file may be damaged, or the worker short of memory"];
  return new ServerFault("engine_stopped", `The process that was ${what} stopped ${MOST_MISHAPS} times. ${mend}.`);
}

/** Puts a job back as it was before anyone took it. */
export function freed({ job, mishaps }: Entry, isMishap: boolean): Partial<Entry> {
  return {
    holder: null,
    mishaps: mishaps + Number(isMishap),
    job: { ...job, state: "queued", steps: firstSteps(job.kind), progress: null },
  };
}

export interface Holding {
  board: Board;
  onEnd(job: Job, fault: ServerFault | null): void;
  onFault(error: unknown): void;
  onLetGo(): void;
}

/** A job while this process has it. Once another has taken it over, nothing here changes it. */
export class HeldJob {
  readonly aborting = new AbortController();
  #reporting: Promise<unknown> = Promise.resolve();
  #unreported: Partial<Job> | null = null;

  constructor(
    public entry: Entry,
    private readonly holding: Holding,
  ) {}

  /** Fails with `cancelled` if it is another's by now. */
  async change(changeOf: (entry: Entry) => Partial<Entry>): Promise<Entry> {
    await this.#reporting;
    const changed = await this.#update(changeOf);
    if (!changed) throw cancelled();
    this.entry = changed;
    return changed;
  }

  /** One write is under way at a time, and takes all that has changed since the last. */
  report(change: Partial<Job>): void {
    const isDue = this.#unreported !== null;
    this.#unreported = { ...this.#unreported, ...change };
    if (isDue) return;
    this.#reporting = this.#reporting.then(() => {
      const unreported = this.#unreported;
      this.#unreported = null;
      return this.#update(({ job }) => ({ job: { ...job, ...unreported } })).catch(() => undefined);
    });
  }

  /**
   * Does the work, and ends the job or frees it for another try. `close` tidies up before an end, and may know of a
   * result after all. It never fails: a job that is let go unfinished is freed at a later beat.
   */
  async carry(
    work: () => Promise<Partial<Job> | null>,
    close?: (fault: ServerFault | null) => Promise<Partial<Job> | undefined>,
  ): Promise<void> {
    try {
      const { result, fault } = await this.#attempt(work);
      await this.#reporting;
      const isMishap = fault !== null && MISHAPS.includes(fault.code);
      const mayPass = fault && (PASSING.includes(fault.code) || (isMishap && this.entry.mishaps + 1 < MOST_MISHAPS));
      if (this.entry.isAcknowledged && (fault ? mayPass : result === null)) {
        if (isMishap) this.holding.onFault(fault);
        await this.#update((entry) => freed(entry, isMishap));
      } else if (await this.#update(() => ({}))) {
        const outcome = (await close?.(fault)) ?? result;
        await this.#end(outcome, outcome ? null : fault);
      }
    } catch (error) {
      this.holding.onFault(error);
    } finally {
      this.holding.onLetGo();
    }
  }

  async #attempt(work: () => Promise<Partial<Job> | null>) {
    const { signal } = this.aborting;
    try {
      if (this.entry.isCancelled) throw cancelled();
      if (this.entry.mishaps >= MOST_MISHAPS) throw tooManyMishaps(this.entry.job);
      return { result: await work(), fault: null };
    } catch (error) {
      return { result: null, fault: serverFault(signal.aborted ? signal.reason : error) };
    }
  }

  async #end(result: Partial<Job> | null, given: ServerFault | null): Promise<void> {
    const isLastMishap = given?.code === "engine_stopped" && this.entry.isAcknowledged;
    const fault = isLastMishap ? tooManyMishaps(this.entry.job) : given;
    const ending = fault ? endingOf(fault) : { ...result, state: "done" as const };
    // The thread was deleted, and its alerts go with it.
    const alerts = fault?.code === "unknown_patient" ? { alerts: [] } : {};
    const ended = await this.#update(({ job }) => ({ job: { ...job, ...ending, ...alerts } }));
    if (!ended) return;
    if (ended.isAcknowledged) this.holding.onEnd(ended.job, ended.job.state === "failed" ? fault : null);
    await this.holding.board.retire(ended);
  }

  #update(changeOf: (entry: Entry) => Partial<Entry>): Promise<Entry | undefined> {
    const { job, holder } = this.entry;
    return this.holding.board.update(job.id, (entry) => (entry.holder === holder ? changeOf(entry) : null));
  }
}
