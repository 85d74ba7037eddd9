import type { ThreadMemory } from "../case/redacted-text.js";
import type { Consultation, Decision } from "../consultation/consultation.js";
import { OncoAgentError } from "../errors.js";

export interface Patient {
  id: string;
  owner: string;
  createdAt: string;
  turns: number;
  /** The last turn, with the facts so far. Null until the first one is stored. */
  latestCase: Consultation["case"] | null;
}

export interface ConsultationStore {
  /** False where the id is taken. */
  createPatient(id: string, owner: string, createdAt: string): Promise<boolean>;
  patient(id: string): Promise<Patient | undefined>;
  /** Newest first. */
  patients(): Promise<Patient[]>;
  /** Removes the thread, its reviews, feedback and shares, its checkpoints and its memory. False where there is no such patient. */
  deletePatient(id: string): Promise<boolean>;
  /** Wipes every copy that deletions left in the database's files. It is slow, and cannot be part of a transaction. */
  purge(): Promise<void>;

  /** Undefined until something is remembered. The words come in the order in which they were added. */
  memory(patient: string): Promise<ThreadMemory | undefined>;
  /** Adds the words that are new. Fails with `unknown_patient` if the thread is gone. */
  remember(patient: string, memory: ThreadMemory): Promise<void>;

  /** Adds the next turn of its patient's thread. Fails with `unknown_patient` if the thread is gone. */
  add(consultation: Consultation): Promise<void>;
  get(id: string): Promise<Consultation | undefined>;
  /** Oldest first. */
  thread(patient: string): Promise<Consultation[]>;
  /** Every consultation with the status `needs_review`, oldest first. */
  held(): Promise<Consultation[]>;
  /** Records the one decision on a held consultation. False where another came first. */
  claim(id: string, decision: Decision): Promise<boolean>;
  /** Replaces a held consultation with its outcome. Does nothing to one that is settled already. */
  settle(consultation: Consultation): Promise<void>;
}

/** Checkpoint threads open with their patient's id, so that deleting a patient finds even those of a run that died. */
export function checkpointThread({ patient, id }: Pick<Consultation, "patient" | "id">): string {
  return `${patient}/${id}`;
}

export function unknownPatient(): OncoAgentError {
  return new OncoAgentError("unknown_patient", "There is no such patient. For their ids, run: oncoagent patients list");
}
