import type { Alert } from "../case/alerts.js";
import type { CaseFacts } from "../case/case-facts.js";
import type { Corrections } from "../case/corrections.js";
import type { RecordRead } from "../case/patient-record.js";
import type { Finding, RedactedText } from "../case/redacted-text.js";
import type { Evidence, EvidenceId } from "../library/evidence.js";
import type { ModelIdentity } from "../models/encoders.js";
import type { ModelCall } from "../models/model-call.js";
import type { ToolResult } from "../tools/tools.js";
import type { Answer, Author, Tier } from "./answer.js";
import type { Audience } from "./audience.js";

export type { Tier };

export interface Routing {
  score: number;
  tier: Tier;
  factors: { name: string; weight: number }[];
  /** The tier that the clinician asked for, if any. */
  override: Tier | null;
}

export interface Decline {
  code: "out_of_scope" | "not_in_library" | "no_evidence" | "low_confidence" | "failed_checks" | "rejected";
  message: string;
}

export interface Decision {
  verdict: "approved" | "rejected";
  reviewer: string;
  comment: RedactedText | null;
  decidedAt: string;
  /** What an approval releases in the draft's place, with the critic's notes. It is here only until it is the answer. */
  edit?: { answer: Answer; notes: string[]; findings?: Pick<Consultation, "alerts" | "toolResults"> };
}

export interface Review {
  /** Why the answer was held. */
  reasons: string[];
  decision: Decision | null;
  followedByLaterTurn: boolean;
}

/** What the critic made of one draft. It holds none of the draft's words, since a refused draft is never shown. */
export interface DraftCheck {
  author: Author;
  /** Empty for the draft that passed. */
  objections: { check: "format" | "safety" | "support"; problem: string }[];
  notes: string[];
}

/** What stood behind a consultation. */
export interface Versions {
  oncoagent: string;
  specialist: string;
  redactor: string;
  vocabulary: string;
  embedder: ModelIdentity;
  reranker: ModelIdentity;
  /** Of the site's own calibration, where one was used. */
  calibration?: string;
  documents: { id: string; version: string }[];
}

export interface Consultation {
  id: string;
  patient: string;
  owner: string;
  createdAt: string;
  status: "answered" | "needs_review" | "declined";
  /** The redacted text of this turn, and the facts of the whole thread up to it. */
  case: CaseFacts & { text: RedactedText };
  /** Where the case came from a file, what is left of its name. */
  fileName?: RedactedText;
  /** Where the case came from a FHIR bundle. */
  record?: RecordRead;
  routing: Routing;
  /** The probability that the answer holds what the library says on the question. */
  confidence: number;
  /** Emergencies, then medicine findings, gravest first. Like `toolResults`, they stay when the case is declined. */
  alerts: Alert[];
  toolResults: ToolResult[];
  /** Null when declined. An unreleased draft while the status is `needs_review`. */
  answer: Answer | null;
  evidence: Evidence[];
  /** Written when the answer is released. */
  references: { id: EvidenceId; text: string }[];
  declined: Decline | null;
  /** Null for an answer that was never held. */
  review: Review | null;
  notice: string;
  versions: Versions;
  /** A consultation stored before format 4 lacks these three. */
  audience?: Audience;
  /** One for each draft, in order. */
  checks?: DraftCheck[];
  modelCalls?: ModelCall[];
  /** What was taken out of this turn's text. One stored before format 5 lacks this and `milliseconds`. */
  redactions?: Pick<Finding, "type" | "placeholder">[];
  /** From the question to the answer or the held draft. */
  milliseconds?: number;
  /** Where this turn asks an earlier one again: what the clinician set, in the terminology's names. */
  corrections?: Corrections;
}
