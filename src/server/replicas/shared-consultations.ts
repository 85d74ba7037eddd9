import { setTimeout as sleep } from "node:timers/promises";
import type { SharedSite } from "../../app/types/site.js";
import type { Asking, ConsultationView } from "../../app/types/views.js";
import type { Actor } from "../../domain/access/access.js";
import type { Job } from "../api-types.js";
import { type ServerFault, stopping } from "../faults.js";
import { type AskingManner, consulting, newJob } from "../jobs.js";
import type { Workload } from "../workload.js";
import { type Board, type Entry, isBehindAnother } from "./board.js";
import type { HeldJob } from "./held-job.js";
import type { Holder } from "./holder.js";

const POLL_MS = 200;

/** A case is redacted and stored before it is acknowledged, so any replica can answer it. */
export class SharedConsultations {
  /** Who asked each of the cases that this replica has. */
  readonly #owners = new Map<string, string>();

  constructor(
    private readonly parts: { site: SharedSite; board: Board; holder: Holder; workload: Workload; isReady(): boolean },
  ) {}

  async start(actor: Actor, asking: Asking, thread: string | null): Promise<Job> {
    const held = await this.#add(actor, thread);
    return new Promise((resolve, reject) => {
      const work = async () => {
        await this.#keep(held, asking);
        resolve((await held.change(() => ({ isAcknowledged: true }))).job);
        return this.#answer(held);
      };
      void this.#carry(held, work, reject);
    });
  }

  async ask(actor: Actor, asking: Asking, { thread, signal, ...following }: AskingManner): Promise<ConsultationView> {
    const held = await this.#add(actor, thread ?? null);
    const hangUp = () => held.aborting.abort(signal?.reason);
    if (signal?.aborted) hangUp();
    signal?.addEventListener("abort", hangUp);
    let view: ConsultationView | undefined;
    let failure: unknown;
    const work = async () => {
      await this.#keep(held, asking);
      view = await this.#answer(held, following);
      return view;
    };
    await this.#carry(held, work, (error) => {
      failure = error;
    });
    signal?.removeEventListener("abort", hangUp);
    return view ?? Promise.reject(failure);
  }

  /** Finishes a case that another replica left, or clears away one whose client was never answered. */
  async adopt({ job, owner, isAcknowledged }: Entry): Promise<void> {
    const { holder, workload, isReady } = this.parts;
    if (workload.isStopping || (isAcknowledged && !isReady())) return;
    const held = await holder.take(job.id);
    if (!held) return;
    this.#owners.set(job.id, owner.name);
    void this.#carry(held, () => (held.entry.isAcknowledged ? this.#answer(held) : Promise.reject(stopping())));
  }

  async #add(owner: Actor, patient: string | null): Promise<HeldJob> {
    const { holder, workload } = this.parts;
    if (workload.isStopping) throw stopping();
    const owners = [...this.#owners.values()];
    workload.queues.consultations.checkRoomBeside(owners.length, owners.filter((name) => name === owner.name).length);
    const job = newJob({ patient });
    this.#owners.set(job.id, owner.name);
    try {
      return await holder.add({ job, owner, lanes: patient ? [patient] : [], bytes: 0 });
    } catch (error) {
      this.#owners.delete(job.id);
      throw error;
    }
  }

  async #keep(held: HeldJob, asking: Asking): Promise<void> {
    const { job, owner } = held.entry;
    const doing = { thread: job.patient, signal: held.aborting.signal };
    const followed = await this.parts.workload.run(owner, "keepTurn", [job.id, asking], doing);
    // A record names its thread only once it is read.
    if (followed && !job.patient) await held.change(() => ({ lanes: [followed] }));
  }

  async #answer(held: HeldJob, following = consulting((change) => held.report(change))): Promise<ConsultationView> {
    const { board, workload } = this.parts;
    const { entry } = held;
    const { signal } = held.aborting;
    while (entry.lanes.length > 0 && isBehindAnother(entry, await board.unfinished()))
      await sleep(POLL_MS, undefined, { signal });
    return workload.run(entry.owner, "answerTurn", [entry.job.id], { ...following, signal });
  }

  async #carry(held: HeldJob, work: () => Promise<ConsultationView>, onFault?: (error: unknown) => void) {
    const { job, owner } = held.entry;
    const { signal } = held.aborting;
    const resultOf = ({ id, patient }: { id: string; patient: string }) => ({ consultation: id, patient });
    const attempt = () =>
      work().then(resultOf, (error: unknown) => {
        onFault?.(signal.aborted ? signal.reason : error);
        throw error;
      });
    const close = async (fault: ServerFault | null) => {
      const answered = await this.parts.site.closeTurn(owner, job.id, fault?.code ?? "internal");
      return answered && resultOf(answered);
    };
    await held.carry(attempt, close);
    this.#owners.delete(job.id);
  }
}
