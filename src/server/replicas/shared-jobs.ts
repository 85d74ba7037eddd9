import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { safeName } from "../../app/library/kept-files.js";
import { countRunning, NO_WORKER, Presence } from "../../app/presence.js";
import type { SharedSite } from "../../app/types/site.js";
import type { Asking, ConsultationView } from "../../app/types/views.js";
import type { Actor } from "../../domain/access/access.js";
import { sha256 } from "../../domain/sha256.js";
import type { Job } from "../api-types.js";
import { ServerFault, stopping } from "../faults.js";
import {
  type AskingManner,
  checkCancellable,
  checkRoomForFile,
  hasEnded,
  type Jobs,
  type LiveJob,
  newJob,
  otherFetch,
  unknownJob,
} from "../jobs.js";
import { WAITING_DOCUMENTS, type Workload } from "../workload.js";
import { Board, type Entry, waitingFile } from "./board.js";
import type { HeldJob, Holding } from "./held-job.js";
import { Holder } from "./holder.js";
import { IngestionQueue } from "./ingestion-queue.js";
import { SharedConsultations } from "./shared-consultations.js";

const POLL_MS = 150;

type Options = Pick<Holding, "onEnd" | "onFault"> & { site: SharedSite; workload: Workload; isReady(): boolean };

/** Jobs in the database, which any replica shows, follows and cancels. Workers do the uploads and the fetches. */
export class SharedJobs implements Jobs {
  readonly #board: Board;
  readonly #holder: Holder;
  readonly #consultations: SharedConsultations;

  private constructor(
    private readonly options: Options,
    private readonly queue: IngestionQueue,
  ) {
    const board = new Board(options.site);
    const presence = new Presence(options.site.values, "replica");
    this.#board = board;
    this.#holder = new Holder({ ...options, board, presence, onFree: (entry) => this.#attendTo(entry) });
    this.#consultations = new SharedConsultations({ ...options, board, holder: this.#holder });
  }

  static async open(options: Options): Promise<SharedJobs> {
    const jobs = new SharedJobs(options, await IngestionQueue.open(options.site, options.onFault));
    await jobs.#holder.start();
    return jobs;
  }

  consult(actor: Actor, asking: Asking, patient: string | null): Promise<Job> {
    return this.#consultations.start(actor, asking, patient);
  }

  ask(actor: Actor, asking: Asking, manner: AskingManner): Promise<ConsultationView> {
    return this.#consultations.ask(actor, asking, manner);
  }

  async addDocument(owner: Actor, fileName: string, bytes: Uint8Array): Promise<Job> {
    if (this.options.workload.isStopping) throw stopping();
    const job = newJob({ kind: "document", fileName });
    // The later of two versions must win, and of two copies one must find the other.
    const lanes = [`file ${safeName(fileName)}`, sha256(bytes)];
    const held = await this.#holder.add({ job, owner, lanes, bytes: bytes.length }, (earlier) => {
      const waiting = earlier.filter((entry) => entry.job.kind === "document");
      checkRoomForFile(waiting.reduce((sum, entry) => sum + entry.bytes, bytes.length));
      if (waiting.length > WAITING_DOCUMENTS)
        throw new ServerFault("busy", "Too many files wait to be indexed. Send it again once they are in.");
    });
    return this.#handOver(held, () => this.options.site.files.write(waitingFile(job.id), bytes));
  }

  async fetchLibrary(owner: Actor): Promise<Job> {
    if (this.options.workload.isStopping) throw stopping();
    const fetchIn = (entries: Entry[]) => entries.find(({ job }) => job.kind === "fetch" && !hasEnded(job));
    const running = fetchIn(await this.#board.unfinished());
    if (running?.owner.name === owner.name && running.isAcknowledged) return this.#shown(running.job);
    const held = await this.#holder.add({ job: newJob({ kind: "fetch" }), owner, lanes: [], bytes: 0 }, (earlier) => {
      const other = fetchIn(earlier);
      if (other) throw otherFetch(other.owner.name);
    });
    return this.#handOver(held);
  }

  async list({ name }: Actor): Promise<Job[]> {
    return Promise.all((await this.#board.jobsOf(name)).map((job) => this.#shown(job)));
  }

  async find({ name }: Actor, id: string): Promise<LiveJob> {
    const read = async () => {
      const stored = await this.#board.jobOf(name, id);
      return stored && this.#shown(stored);
    };
    const live = {
      job: await read(),
      async nextLook() {
        await sleep(POLL_MS);
        // A stream outlasts a restart of the database.
        const job = await read().catch(() => live.job);
        if (!isDeepStrictEqual(job, live.job)) live.job = job;
      },
    };
    if (!live.job) throw unknownJob();
    return live;
  }

  async remove({ name }: Actor, id: string): Promise<void> {
    const job = await this.#board.jobOf(name, id);
    if (!job) throw unknownJob();
    if (hasEnded(job)) return this.#board.forget(name, id);
    const entry = await this.#board.update(id, (now) => {
      checkCancellable(now.job);
      return { isCancelled: true };
    });
    this.#holder.cancel(id);
    if (entry?.holder === null) await this.#attendTo(entry);
  }

  async drained(): Promise<void> {
    while (this.#holder.ids.length > 0) await sleep(POLL_MS, undefined, { ref: false });
  }

  async close(graceMs: number): Promise<void> {
    await this.#holder.close(graceMs);
    await this.queue.close();
  }

  /** It is acknowledged only once all that a worker needs is stored. */
  async #handOver(held: HeldJob, store?: () => Promise<void>): Promise<Job> {
    const storing = (async () => {
      await store?.();
      return held.change(() => ({ isAcknowledged: true }));
    })();
    await held.carry(() => storing.then(() => null));
    const { job } = await storing;
    // Should this fail, the next beat of any process offers it.
    await this.queue.offer(job.id).catch(this.options.onFault);
    return this.#shown(job).catch(() => job);
  }

  async #attendTo(entry: Entry): Promise<void> {
    const { job, isAcknowledged, isCancelled } = entry;
    if (job.kind === "consultation") return this.#consultations.adopt(entry);
    if (isAcknowledged && !isCancelled) return this.queue.offer(job.id);
    await (await this.#holder.take(job.id))?.carry(() => Promise.reject(stopping()));
  }

  async #shown(job: Job): Promise<Job> {
    const waitsForWorker = job.kind !== "consultation" && job.state === "queued";
    if (!waitsForWorker || (await countRunning(this.options.site.values, "worker")) > 0) return job;
    return { ...job, progress: { label: NO_WORKER, done: 0, total: null } };
  }
}
