/** By code. A card offers them to whoever overrides it. */
export const OVERRIDE_REASONS = {
  "benefit-outweighs-risk": "The benefit outweighs the risk",
  "already-managed": "It is already monitored or managed",
  "record-wrong": "The record is wrong or out of date",
  "finding-wrong": "The finding is wrong",
} as const;

/** What a clinician did with a card in the record system. It names no patient. */
export interface CardFeedback {
  /** The card's uuid. */
  card: string;
  service: string;
  outcome: "accepted" | "overridden";
  reason: string | null;
  comment: string | null;
  /** The record system's name, in brackets. */
  account: string;
  createdAt: string;
}

export interface GivenCardFeedback extends CardFeedback {
  /** What kind of card it was. Null for one that this server did not make. */
  topic: string | null;
}

export interface CardFeedbackStore {
  /** False where that id is stored already. */
  add(id: string, feedback: CardFeedback): Promise<boolean>;
  /** The latest first. */
  latest(limit: number): Promise<CardFeedback[]>;
  /** Says how many there were. */
  deleteBefore(time: string): Promise<number>;
}
