import { type Actor, ROLES, type Role } from "../../domain/access/access.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Records } from "../../domain/stores/records.js";
import type { ThreadSummary } from "../../domain/stores/thread-store.js";
import { type About, refused } from "../auditing.js";
import { patientId } from "../patient-ids.js";

/** What an actor wants of a thread. `manage` is to share or delete it. */
type Want = "read" | "ask" | "manage";

interface Granted {
  actor: Actor;
  thread: ThreadSummary;
}

export function may({ name, roles }: Actor, want: Want, thread: ThreadSummary): boolean {
  const owns = roles.includes("clinician") && thread.owner === name;
  const holds = owns || (roles.includes("clinician") && thread.sharedWith.includes(name));
  const reviews = roles.includes("reviewer") && (thread.held > 0 || thread.reviewers.includes(name));
  return { read: holds || reviews, ask: holds, manage: owns }[want];
}

export const noSuchPatient = (): OncoAgentError => new OncoAgentError("unknown_patient", "There is no such patient.");
export const noSuchConsultation = (): OncoAgentError =>
  new OncoAgentError("unknown_review", "There is no such consultation.");

/** Checks one actor's rights as they stand at each call, and records each refusal. `attempted` names the call. */
export class Rights {
  constructor(
    private readonly records: Records,
    private readonly given: Actor,
  ) {}

  /** A job may have waited, or a stream run on, since its actor signed in. So the account is read again. */
  async actor(): Promise<Actor> {
    const { name, via } = this.given;
    const account = via === "command" || via === "loopback" ? undefined : await this.records.access.account(name);
    if (account?.disabled) throw new OncoAgentError("not_signed_in", "This account is disabled.");
    return account ? { name: account.name, roles: account.roles, via } : this.given;
  }

  /** With any one of the roles. */
  async withRole(attempted: string, roles: readonly Role[] = ROLES): Promise<Actor> {
    const actor = await this.actor();
    if (roles.some((role) => actor.roles.includes(role))) return actor;
    throw await this.refusal(attempted, new OncoAgentError("forbidden", `This needs the role ${roles.join(" or ")}.`));
  }

  async toThread(attempted: string, want: Want, patient: string): Promise<Granted> {
    const actor = await this.forThreads(attempted, want);
    const thread = await this.records.threads.summary(patientId(patient));
    if (!thread) throw noSuchPatient();
    await this.check(attempted, want, { actor, thread }, noSuchPatient);
    return { actor, thread };
  }

  async toConsultation(attempted: string, want: Want, id: string): Promise<Granted & { stored: Consultation }> {
    const actor = await this.forThreads(attempted, want);
    const stored = await this.records.consultations.get(id.trim().toLowerCase());
    const thread = stored && (await this.records.threads.summary(stored.patient));
    if (!thread) throw noSuchConsultation();
    await this.check(attempted, want, { actor, thread }, noSuchConsultation, stored.id);
    return { actor, thread, stored };
  }

  refusal(attempted: string, fault: OncoAgentError, about?: Omit<About, "detail">): Promise<OncoAgentError> {
    return refused(this.records, this.given, attempted, fault, about);
  }

  private forThreads(attempted: string, want: Want): Promise<Actor> {
    return this.withRole(attempted, want === "read" ? ["clinician", "reviewer"] : ["clinician"]);
  }

  private async check(
    attempted: string,
    want: Want,
    { actor, thread }: Granted,
    unknown: () => OncoAgentError,
    subject: string | null = null,
  ): Promise<void> {
    if (may(actor, want, thread)) return;
    const whose = want === "ask" ? "the thread's owner, and those it is shared with," : "the thread's owner";
    const fault = may(actor, "read", thread)
      ? new OncoAgentError("forbidden", `Only ${whose} may do this.`)
      : unknown();
    throw await this.refusal(attempted, fault, { patient: thread.id, subject });
  }
}
