import type { AuditEntry } from "../access/audit.js";

/** What happened, before it has a place in the chain. */
export type AuditEvent = Omit<AuditEntry, "sequence" | "at" | "previousHash" | "hash">;

/** It can only grow. */
export interface AuditStore {
  /** Links the event to the last entry, whichever process wrote that. */
  append(event: AuditEvent): Promise<void>;
  /** Newest first. Without a sequence number, from the end. */
  before(sequence: number | undefined, limit: number): Promise<AuditEntry[]>;
  /** Oldest first. Without a sequence number, from the start. */
  after(sequence: number | undefined, limit: number): Promise<AuditEntry[]>;
  namesPatient(patient: string): Promise<boolean>;
}
