import { randomUUID } from "node:crypto";
import type { Asking, ConsultationView } from "../app/types/views.js";
import type { Actor } from "../domain/access/access.js";
import { withoutCaseWords } from "../domain/case/alerts.js";
import type { Job } from "./api-types.js";
import { ServerFault } from "./faults.js";
import type { Doing } from "./workload.js";

/** A fetch is long, so whoever started it is seldom there when it ends. */
export const KEPT_MINUTES: Record<Job["kind"], number> = { consultation: 10, document: 10, fetch: 24 * 60 };
/** Of all the files that wait to be indexed. */
const MOST_WAITING_BYTES = 640 * 2 ** 20;
const QUEUED = { name: "queued", label: "Waiting its turn" } as const;
const REDACT = { name: "redact", label: "Removing identifiers" } as const;

export type AskingManner = Pick<Doing, "thread" | "signal" | "onStep" | "onAlerts">;

export interface LiveJob {
  /** Another object after each change. Undefined once it is known to be forgotten. */
  readonly job: Job | undefined;
  /** Settles when it may have changed. */
  nextLook(): Promise<void>;
}

/** The work that goes on without its client. Each job is its owner's alone. */
export interface Jobs {
  consult(actor: Actor, asking: Asking, patient: string | null): Promise<Job>;
  /** For a client that waits. It takes its turn in its thread, and is in no list. */
  ask(actor: Actor, asking: Asking, manner: AskingManner): Promise<ConsultationView>;
  addDocument(actor: Actor, fileName: string, bytes: Uint8Array): Promise<Job>;
  /** One runs at a time. Its owner, asking again, gets the same job. */
  fetchLibrary(actor: Actor): Promise<Job>;
  list(actor: Actor): Promise<Job[]>;
  find(actor: Actor, id: string): Promise<LiveJob>;
  /** Cancels one that has not ended, and forgets one that has. */
  remove(actor: Actor, id: string): Promise<void>;
  /** For jobs that do more than their heavy calls, which the workload drains and cuts off. */
  drained?(): Promise<void>;
  close?(graceMs: number): Promise<void>;
}

export const hasEnded = ({ state }: Job): boolean => state !== "queued" && state !== "running";

/** Only a consultation has steps. The others have a state and their progress. */
export const firstSteps = (kind: Job["kind"]): Job["steps"] => (kind === "consultation" ? [QUEUED] : []);

export function newJob(about: Partial<Job>): Job {
  return {
    id: randomUUID(),
    kind: "consultation",
    state: "queued",
    createdAt: new Date().toISOString(),
    patient: null,
    steps: firstSteps(about.kind ?? "consultation"),
    alerts: [],
    consultation: null,
    fileName: null,
    progress: null,
    added: null,
    fetched: null,
    error: null,
    ...about,
  };
}

/** How the workload reports on a consultation. A job gets no word of the case. */
export function consulting(update: (change: Partial<Job>) => void): Doing {
  const steps: Job["steps"] = [QUEUED];
  const begin = (step: Job["steps"][number]) => {
    steps.push(step);
    update({ state: "running", steps: [...steps] });
  };
  return {
    onStart: () => begin(REDACT),
    onStep: begin,
    onAlerts: (alerts) => update({ alerts: alerts.map(withoutCaseWords) }),
  };
}

export function endingOf({ code, message }: ServerFault): Partial<Job> {
  return code === "cancelled" ? { state: "cancelled" } : { state: "failed", error: { code, message } };
}

export function checkRoomForFile(waitingBytes: number): void {
  if (waitingBytes > MOST_WAITING_BYTES)
    throw new ServerFault("busy", "Too many large files wait to be indexed. Send it again once they are in.");
}

export function checkCancellable({ kind, state }: Job): void {
  if (kind === "document" && state === "running")
    throw new ServerFault("not_cancellable", "The document is being indexed. Remove it once it is in.");
}

export const unknownJob = (): ServerFault => new ServerFault("unknown_job", "There is no such job.");

export const otherFetch = (owner: string): ServerFault =>
  new ServerFault("already_fetching", `A fetch that ${owner} started is still running.`);
