import type { Actor } from "../../domain/access/access.js";
import type { AuditEntry } from "../../domain/access/audit.js";
import { entriesAfter } from "../../domain/stores/audit-chain.js";
import type { Records } from "../../domain/stores/records.js";
import { may } from "../access/rights.js";
import type { Action } from "../auditing.js";
import type { Changes } from "../types/views.js";

const DECISIONS: readonly string[] = ["review.approved", "review.rejected", "review.edited"] satisfies Action[];
const OF_A_THREAD: readonly string[] = [
  "consultation.asked",
  "thread.shared",
  "thread.unshared",
  "thread.deleted",
] satisfies Action[];

function changesQueue({ action, detail }: AuditEntry): boolean {
  return (
    DECISIONS.includes(action) || detail.status === "needs_review" || (action === "thread.deleted" && detail.held !== 0)
  );
}

/** Whether the change may have closed the thread to this reader, who must still hear of it. */
function wasOpenTo({ name }: Actor, { action, subject, detail }: AuditEntry): boolean {
  if (action === "thread.deleted") return (JSON.parse(String(detail.openTo)) as string[]).includes(name);
  return action === "thread.unshared" && subject === name;
}

/** Every change is in the audit record, so its sequence number is the cursor. Reading changes nothing. */
export async function changesFor(
  { audit, threads }: Records,
  actor: Actor,
  since: number | undefined,
): Promise<Changes> {
  const changes: Changes = { cursor: since ?? 0, patients: [], reviews: false, library: false };
  if (since === undefined) return { ...changes, cursor: (await audit.before(undefined, 1))[0]?.sequence ?? 0 };
  const concernsReader = new Map<string, boolean>();
  for await (const entry of entriesAfter(audit, since)) {
    const { action, patient } = entry;
    changes.cursor = entry.sequence;
    changes.library ||= action.startsWith("library.");
    if (patient === null || !(OF_A_THREAD.includes(action) || DECISIONS.includes(action))) continue;
    const isForReviewer = actor.roles.includes("reviewer") && changesQueue(entry);
    changes.reviews ||= isForReviewer;
    if (isForReviewer || wasOpenTo(actor, entry)) concernsReader.set(patient, true);
    if (concernsReader.has(patient)) continue;
    const thread = await threads.summary(patient);
    concernsReader.set(patient, thread !== undefined && may(actor, "read", thread));
  }
  return { ...changes, patients: [...concernsReader.keys()].filter((patient) => concernsReader.get(patient)) };
}
