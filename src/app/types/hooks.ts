import type { Alert } from "../../domain/case/alerts.js";
import type { ReadBundle } from "../../domain/case/patient-record.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { CardFeedback } from "../../domain/stores/card-feedback.js";

/** What a record system sent, as FHIR resources and bundles of them. */
export interface HookRecord {
  patient: { id: string; server: string | null };
  resources: Record<string, unknown>[];
  /** The parts of the record that could not be had, in words. */
  lacking: string[];
}

export interface DraftOrder {
  fullUrl?: string | null | undefined;
  resource: Record<string, unknown>;
  /** The findings are about these. The others count as medicines that the patient takes. */
  isChosen: boolean;
}

export interface RecordFindings {
  /** Gravest first. */
  alerts: Alert[];
  /** What the reader passed over that a check might have needed. */
  skipped: string[];
}

export interface ViewFindings extends RecordFindings {
  /** Of the patient's latest thread. It holds nothing of an answer. */
  latest: Pick<Consultation, "patient" | "status" | "createdAt"> | null;
  /** The record without its identifiers, sealed for `openRecordLink`. Null where it holds no cancer. */
  link: string | null;
}

export interface OrderFindings extends RecordFindings {
  /** The chosen medicine orders, each with the generic names of its drugs. */
  orders: { resource: Record<string, unknown>; drugs: string[] }[];
}

export type SentFeedback = Omit<CardFeedback, "account" | "createdAt"> & { at: string };

/** For CDS Hooks. The two checks load no model, and store nothing of the record. */
export interface HookDesk {
  checkRecord(record: HookRecord): Promise<ViewFindings>;
  checkOrders(record: HookRecord, orders: DraftOrder[]): Promise<OrderFindings>;
  /** Puts the record of a card's link before this actor, as if its bundle had been sent. */
  openRecordLink(link: string): Promise<ReadBundle>;
  /** Reasons and comments are redacted. What is sent twice is kept once. */
  giveCardFeedback(feedback: SentFeedback[]): Promise<void>;
}
