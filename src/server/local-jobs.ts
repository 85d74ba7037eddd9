import type { Asking, ConsultationView } from "../app/types/views.js";
import type { Actor } from "../domain/access/access.js";
import type { Job } from "./api-types.js";
import { cancelled, type ServerFault, serverFault } from "./faults.js";
import {
  type AskingManner,
  checkCancellable,
  checkRoomForFile,
  consulting,
  endingOf,
  hasEnded,
  type Jobs,
  KEPT_MINUTES,
  type LiveJob,
  newJob,
  otherFetch,
  unknownJob,
} from "./jobs.js";
import type { Doing, Workload } from "./workload.js";

/** A job, and those who wait for it to change. */
class Tracked implements LiveJob {
  readonly cancelling = new AbortController();
  job: Job;
  #changed!: Promise<void>;
  #announce = () => {};

  constructor(
    readonly owner: string,
    about: Partial<Job>,
  ) {
    this.job = newJob(about);
    this.update({});
  }

  nextLook(): Promise<void> {
    return this.#changed;
  }

  /** How the workload reports on a document or a fetch. */
  indexing(): Doing {
    return {
      signal: this.cancelling.signal,
      onStart: () => this.update({ state: "running" }),
      onProgress: (progress) => this.update({ progress }),
    };
  }

  update(change: Partial<Job>): void {
    this.job = { ...this.job, ...change };
    this.#announce();
    this.#changed = new Promise((resolve) => {
      this.#announce = resolve;
    });
  }
}

/** The jobs of a home's one server. They live in memory, so a case that waits need not be redacted yet. */
export class LocalJobs implements Jobs {
  readonly #all = new Map<string, Tracked>();
  #waitingBytes = 0;

  constructor(
    private readonly workload: Workload,
    private readonly onEnd: (job: Job, fault: ServerFault | null) => void,
  ) {}

  async consult(actor: Actor, asking: Asking, patient: string | null): Promise<Job> {
    const tracked = new Tracked(actor.name, { patient });
    const doing = {
      ...consulting((change) => tracked.update(change)),
      thread: patient,
      signal: tracked.cancelling.signal,
    };
    const answer = this.workload.run(actor, "ask", [asking], doing);
    return this.#follow(
      tracked,
      answer.then(({ id, patient }) => ({ consultation: id, patient })),
    );
  }

  async ask(actor: Actor, asking: Asking, manner: AskingManner): Promise<ConsultationView> {
    return this.workload.run(actor, "ask", [asking], manner);
  }

  async addDocument(actor: Actor, fileName: string, bytes: Uint8Array): Promise<Job> {
    const { length } = bytes;
    checkRoomForFile(this.#waitingBytes + length);
    const tracked = new Tracked(actor.name, { kind: "document", fileName });
    const adding = this.workload.run(actor, "addDocument", [fileName, bytes], tracked.indexing());
    this.#waitingBytes += length;
    const release = () => {
      this.#waitingBytes -= length;
    };
    return this.#follow(
      tracked,
      adding.finally(release).then((added) => ({ added })),
    );
  }

  async fetchLibrary(actor: Actor): Promise<Job> {
    const running = [...this.#all.values()].find(({ job }) => job.kind === "fetch" && !hasEnded(job));
    if (running?.owner === actor.name) return running.job;
    if (running) throw otherFetch(running.owner);
    const tracked = new Tracked(actor.name, { kind: "fetch" });
    const fetching = this.workload.run(actor, "fetchLibrary", [], tracked.indexing());
    return this.#follow(
      tracked,
      fetching.then((fetched) => ({ fetched })),
    );
  }

  async list({ name }: Actor): Promise<Job[]> {
    return [...this.#all.values()].filter(({ owner }) => owner === name).map(({ job }) => job);
  }

  async find({ name }: Actor, id: string): Promise<LiveJob> {
    return this.#owned(name, id);
  }

  async remove({ name }: Actor, id: string): Promise<void> {
    const { job, cancelling } = this.#owned(name, id);
    checkCancellable(job);
    if (hasEnded(job)) this.#all.delete(id);
    else cancelling.abort(cancelled());
  }

  #owned(name: string, id: string): Tracked {
    const tracked = this.#all.get(id);
    if (tracked?.owner !== name) throw unknownJob();
    return tracked;
  }

  #follow(tracked: Tracked, outcome: Promise<Partial<Job>>): Job {
    const { id, kind } = tracked.job;
    const end = (change: Partial<Job>, fault: ServerFault | null) => {
      tracked.update(change);
      this.onEnd(tracked.job, fault);
      setTimeout(() => this.#all.delete(id), KEPT_MINUTES[kind] * 60_000).unref();
    };
    outcome.then(
      (change) => end({ ...change, state: "done" }, null),
      (error: unknown) => {
        const fault = serverFault(error);
        end(endingOf(fault), fault.code === "cancelled" ? null : fault);
      },
    );
    this.#all.set(id, tracked);
    return tracked.job;
  }
}
