import type { SharedSite } from "../../app/types/site.js";
import type { Actor } from "../../domain/access/access.js";
import { hasCode } from "../../domain/errors.js";
import type { Job } from "../api-types.js";
import { hasEnded, KEPT_MINUTES } from "../jobs.js";

const UNFINISHED = "live/job";
const endedOf = (owner: string): string => `live/ended job/${owner}`;

/** Where an upload's bytes wait for a worker. */
export const waitingFile = (job: string): string => `waiting/${job}`;

export interface Entry {
  job: Job;
  owner: Actor;
  /** The order in which jobs came, on all replicas. */
  ticket: number;
  /** Jobs that share a lane, such as a thread or a file's name, run one after another. */
  lanes: string[];
  bytes: number;
  /** The process that has it, or null while it is free to be taken. */
  holder: string | null;
  /** Its client was given its id. Any other ends with its request, and is in no list. */
  isAcknowledged: boolean;
  isCancelled: boolean;
  /** How often a process died of it, or at least during it. */
  mishaps: number;
}

export const isBehindAnother = (entry: Entry, all: readonly Entry[]): boolean =>
  all.some(
    ({ ticket, lanes, job }) =>
      ticket < entry.ticket && !hasEnded(job) && lanes.some((lane) => entry.lanes.includes(lane)),
  );

/** The jobs of all of a site's processes. It holds no word of a case. */
export class Board {
  constructor(private readonly site: SharedSite) {}

  /** `check` sees every job that came before, and throws to refuse this one. */
  add(given: Omit<Entry, "ticket">, check?: (earlier: Entry[]) => void): Promise<Entry> {
    return this.site.exclusively(async (values) => {
      check?.((await values.list<Entry>(UNFINISHED)).map(({ value }) => value).filter(({ job }) => !hasEnded(job)));
      const entry = { ...given, ticket: await values.increment("live/ticket", "jobs") };
      await values.put(UNFINISHED, entry.job.id, entry);
      return entry;
    });
  }

  /** Oldest first, with any that have ended and are not yet retired. */
  async unfinished(): Promise<Entry[]> {
    const entries = await this.site.values.list<Entry>(UNFINISHED);
    return entries.map(({ value }) => value).sort((first, second) => first.ticket - second.ticket);
  }

  get(id: string): Promise<Entry | undefined> {
    return this.site.values.get<Entry>(UNFINISHED, id);
  }

  async jobOf(owner: string, id: string): Promise<Job | undefined> {
    const entry = await this.get(id);
    if (!entry) return this.site.values.get<Job>(endedOf(owner), id);
    return entry.owner.name === owner && entry.isAcknowledged ? entry.job : undefined;
  }

  async jobsOf(owner: string): Promise<Job[]> {
    const own = (await this.unfinished()).filter((entry) => entry.owner.name === owner && entry.isAcknowledged);
    const ended = await this.site.values.list<Job>(endedOf(owner));
    const jobs = [...own.map(({ job }) => job), ...ended.map(({ value }) => value)];
    return [...new Map(jobs.map((job) => [job.id, job])).values()].sort((first, second) =>
      first.createdAt.localeCompare(second.createdAt),
    );
  }

  /** Gives the entry as changed. Undefined where it has ended, or where `changeOf` gives null to leave it alone. */
  async update(id: string, changeOf: (entry: Entry) => Partial<Entry> | null): Promise<Entry | undefined> {
    for (;;) {
      const entry = await this.get(id);
      const change = entry && !hasEnded(entry.job) && changeOf(entry);
      if (!entry || !change) return undefined;
      const changed = { ...entry, ...change };
      if (await this.site.values.replace(UNFINISHED, id, entry, changed)) return changed;
    }
  }

  /** Moves a job that has ended to its owner's list. Any process may do so, and more than once. */
  async retire({ job, owner, isAcknowledged }: Entry): Promise<void> {
    const { values, files } = this.site;
    if (job.kind === "document") await files.remove(waitingFile(job.id));
    if (isAcknowledged) {
      const expiresAt = new Date(Date.now() + KEPT_MINUTES[job.kind] * 60_000);
      const ofThread = job.patient === null ? {} : { patient: job.patient };
      await values.put(endedOf(owner.name), job.id, job, { expiresAt, ...ofThread }).catch((error: unknown) => {
        if (!hasCode(error, "unknown_patient")) throw error;
        return values.put(endedOf(owner.name), job.id, { ...job, alerts: [] }, { expiresAt });
      });
    }
    await values.delete(UNFINISHED, job.id);
  }

  async forget(owner: string, id: string): Promise<void> {
    const entry = await this.get(id);
    if (entry) await this.retire(entry);
    await this.site.values.delete(endedOf(owner), id);
  }
}
