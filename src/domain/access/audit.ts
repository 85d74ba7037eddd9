import type { Actor } from "./access.js";

/** One link of the chain. It holds ids and codes, and never a word of a case. */
export interface AuditEntry {
  sequence: number;
  at: string;
  actor: string;
  via: Actor["via"];
  /** Such as `consultation.asked`, `thread.seen` or `review.approved`. */
  action: string;
  patient: string | null;
  /** The id of the consultation, document, account or token. */
  subject: string | null;
  detail: Record<string, string | number | boolean>;
  previousHash: string;
  hash: string;
}

export interface AuditVerdict {
  isWhole: boolean;
  entries: number;
  /** The last entry's hash, to be kept elsewhere. */
  head: string | null;
  /** Where the chain breaks, and how. */
  fault: string | null;
}
