import type { Actor } from "../domain/access/access.js";
import type { OncoAgentError } from "../domain/errors.js";
import type { AuditEvent } from "../domain/stores/audit-store.js";
import type { Records } from "../domain/stores/records.js";

export type Action =
  | `consultation.${"asked" | "failed" | "seen" | "reported" | "exported" | "listed"}`
  | `thread.${"seen" | "shared" | "unshared" | "deleted" | "listed"}`
  | `review.${"approved" | "rejected" | "edited" | "edit_refused"}`
  | `feedback.${"given" | "listed" | "exported" | "expired"}`
  | `calibration.${"fitted" | "reset"}`
  | `library.${"added" | "removed" | "reindexed" | "set" | "superseded" | "withdrawn" | "restored"}`
  | `fetch.${"started" | "ended"}`
  | `backup.${"made" | "restored"}`
  | `terminology.${"importing" | "imported" | "removing" | "removed"}`
  | `interactions.${"imported" | "removed"}`
  | `policy.${"learned" | "proposed" | "promoted" | "rolled_back" | "set_aside" | "resumed"}`
  | `account.${"added" | "changed"}`
  | `token.${"created" | "revoked"}`
  | `sign_in.${"succeeded" | "failed" | "limited" | "ended"}`
  | "database.moved"
  | "audit.exported"
  | "access.refused";

/** Only ids that are stored belong here. One that was typed and matches nothing may be a word of a case. */
export type About = Partial<Pick<AuditEvent, "patient" | "subject" | "detail">>;

export function record(
  { audit }: Pick<Records, "audit">,
  { name, via }: Pick<Actor, "name" | "via">,
  action: Action,
  { patient = null, subject = null, detail = {} }: About = {},
): Promise<void> {
  return audit.append({ actor: name, via, action, patient, subject, detail });
}

/** Records a refusal, and gives back its fault to be thrown. */
export async function refused(
  records: Pick<Records, "audit">,
  actor: Actor,
  attempted: string,
  fault: OncoAgentError,
  about: Omit<About, "detail"> = {},
): Promise<OncoAgentError> {
  await record(records, actor, "access.refused", { ...about, detail: { attempted, code: fault.code } });
  return fault;
}
