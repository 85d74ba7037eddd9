import { randomUUID } from "node:crypto";
import { invalidBundle } from "../../cases/fhir/bundle.js";
import type { Actor } from "../../domain/access/access.js";
import type { ReadBundle } from "../../domain/case/patient-record.js";
import type { Records } from "../../domain/stores/records.js";
import type { AdmittedRecord } from "./admitted-record.js";
import { recordText, threadOfRecord } from "./record-turn.js";

const KIND = "waiting-record";
const KEPT_MILLISECONDS = 3600 * 1000;

/** Only whoever sent a bundle can ask about it. */
const keyOf = ({ name }: Actor, id: string): string => `${id} ${name}`;

/** Keeps a record until its question is answered, or for an hour. */
export async function keepRecord(
  { values, threads }: Records,
  actor: Actor,
  record: AdmittedRecord,
): Promise<ReadBundle> {
  const [id, expiresAt] = [randomUUID(), new Date(Date.now() + KEPT_MILLISECONDS)];
  const patient = await threadOfRecord(threads, actor, record.key, null);
  await values.put(KIND, keyOf(actor, id), record, { expiresAt, ...(patient && { patient }) });
  const readings = record.readings.map(({ cancer, text, notes }) => ({
    cancer: cancer.name,
    text: recordText(record, text),
    notes,
  }));
  return { id, expiresAt: expiresAt.toISOString(), patient, readings, needsChoice: record.needsChoice };
}

export async function waitingRecord({ values }: Records, actor: Actor, id: string): Promise<AdmittedRecord> {
  const record = await values.get<AdmittedRecord>(KIND, keyOf(actor, id));
  if (record) return record;
  throw invalidBundle("No bundle waits under that id: it was answered, or its hour has passed. Send it again.");
}

export function forgetRecord({ values }: Records, actor: Actor, id: string): Promise<void> {
  return values.delete(KIND, keyOf(actor, id));
}
