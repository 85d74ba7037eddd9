import type { CaseFacts } from "../case/case-facts.js";
import type { Tier } from "../consultation/consultation.js";

export const RATINGS = ["helpful", "unhelpful", "wrong"] as const;

export interface Feedback {
  rating: (typeof RATINGS)[number];
  /** Redacted before it is stored. */
  comment: string | null;
}

export interface GivenFeedback extends Feedback {
  account: string;
  consultation: string;
  /** Of the consultation. */
  createdAt: string;
}

/** Enough to tell one patient from another in a list. What a turn only supposes is left out. */
export type Outline = Pick<CaseFacts, "age" | "sex" | "cancer" | "confirmed" | "stage" | "otherStage">;

export interface ThreadSummary {
  id: string;
  owner: string;
  /** Of its latest turn or decision. */
  updatedAt: string;
  turns: number;
  /** How many of its turns wait for a decision. */
  held: number;
  /** Null until the first turn is stored. */
  outline: Outline | null;
  /** Its latest turn raised one. */
  hasEmergency: boolean;
  sharedWith: string[];
  /** Who has decided one of its cases. */
  reviewers: string[];
}

export interface HeldSummary {
  id: string;
  patient: string;
  owner: string;
  createdAt: string;
  reasons: string[];
  tier: Tier;
  confidence: number;
  outline: Outline;
}

export interface Tally {
  consultations: number;
  held: number;
  declined: number;
  medianMilliseconds: number | null;
}

/** Whose a thread is, and what lists show of it. Nothing here reads a whole consultation. */
export interface ThreadStore {
  summary(patient: string): Promise<ThreadSummary | undefined>;
  /** Those that an account owns or was given, the latest first. */
  summariesFor(account: string): Promise<ThreadSummary[]>;
  tallyFor(account: string): Promise<Tally>;
  /** The consultations on which nobody has decided, oldest first. */
  held(): Promise<HeldSummary[]>;
  /** The threads with no turn and no decision since then. */
  untouchedSince(time: string): Promise<string[]>;
  /** Whether this name, in any case of its letters, owns a thread, or has asked or decided in one. */
  knowsName(name: string): Promise<boolean>;

  /** `key` is a keyed hash of the record system's id for the patient. Fails with `unknown_patient` if the thread is gone. */
  linkRecord(patient: string, key: string): Promise<void>;
  /** The threads that are linked to a key, the latest first. */
  ofRecord(key: string): Promise<ThreadSummary[]>;
  recordKeys(patient: string): Promise<string[]>;

  share(patient: string, account: string): Promise<void>;
  unshare(patient: string, account: string): Promise<void>;

  /** One account's, by consultation. */
  feedbackIn(patient: string, account: string): Promise<Map<string, Feedback>>;
  /** Everybody's, the latest first. */
  allFeedback(page: { limit: number; offset: number }): Promise<GivenFeedback[]>;
  /** Replaces that account's earlier one. */
  putFeedback(consultation: string, account: string, feedback: Feedback): Promise<void>;
}
