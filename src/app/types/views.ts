// The web application reads this file for its types, so nothing that it imports may name a dependency's.

import type { Severity } from "../../domain/case/alerts.js";
import type { Corrections } from "../../domain/case/corrections.js";
import type { Audience } from "../../domain/consultation/audience.js";
import type { FactChange } from "../../domain/consultation/cautions.js";
import type { Consultation, Tier } from "../../domain/consultation/consultation.js";
import type { DocumentSettings, LibraryDocument } from "../../domain/library/document.js";
import type { EvidenceId } from "../../domain/library/evidence.js";
import type { Feedback } from "../../domain/stores/thread-store.js";
import type { GroupStatus } from "./trust.js";

/** A new turn: a text, a bundle that `readBundle` has read, or an earlier turn again with its facts corrected. */
export type Asking = { tier?: Tier | undefined; audience?: Audience | undefined } & (
  | { text: string; patient?: string | undefined }
  | { bundle: string; text?: string | undefined; patient?: string | undefined }
  | { consultation: string; corrections: Corrections }
);

export interface PatientSummary {
  id: string;
  /** From its facts, as `67F, NSCLC IV`. */
  label: string;
  owner: string;
  updatedAt: string;
  turns: number;
  /** How many of its turns wait for a decision. */
  held: number;
  /** Its latest turn raised one. */
  hasEmergency: boolean;
}

/** What the later turns of a thread say differently. */
export interface ChangedFacts {
  /** The thread's latest. */
  turn: number;
  facts: FactChange[];
}

/** A consultation, with what this reader may do with it. */
export interface ConsultationView extends Consultation {
  may: { approve: boolean; reject: boolean };
  /** This reader's own. */
  feedback: Feedback | null;
  /** The case's qualifiers by name, for reading. */
  qualifierNames: Record<string, string>;
  changedSince: ChangedFacts | null;
}

export interface Thread extends PatientSummary {
  sharedWith: string[];
  may: { ask: boolean; share: boolean; delete: boolean };
  /** Oldest first. */
  consultations: ConsultationView[];
}

export interface HeldCase {
  id: string;
  patient: string;
  label: string;
  owner: string;
  createdAt: string;
  reasons: string[];
  /** Of its gravest alert. */
  severity: Severity | null;
  tier: Tier;
  confidence: number;
}

/** Over the threads that the reader owns or was given. */
export interface Figures {
  consultations: number;
  held: number;
  declined: number;
  medianSeconds: number | null;
  documents: number;
  passages: number;
  isSample: boolean;
  /** The sample documents that no longer answer, since the library has others. */
  samplesSetAside: number;
  /** A large addition is running or was cut short, and every answer is held. */
  isUnfinished: boolean;
  /** An answer warns of a source that is older. */
  oldAfterYears: number;
}

/** The whole answer as the reviewer wants it. An option that is left out is dropped, and their order is kept. */
export interface Edit {
  /** `from` is the index of the draft's option, or null for a new one. One that is unchanged keeps its author's mark. */
  recommendations: { from: number | null; name: string; text: string; citations: EvidenceId[] }[];
  /** Where it is null, or is the draft's and no longer fits the options, code writes one that names the first option. */
  conclusion: { text: string; citations: EvidenceId[] } | null;
}

/** An edit that passes the checks is released as the reviewer's. One that does not changes nothing. */
export type EditResult =
  | { released: true; consultation: ConsultationView }
  | { released: false; objections: { subject: string | null; problem: string; detail: string | null }[] };

export interface Report {
  consultation: Consultation;
  title: string;
  label: string;
  /** The redacted words of the thread's turns, up to this one. */
  asked: string[];
  /** What has changed since it was written, in the patient's facts and in its sources. */
  cautions: string[];
  /** Plain text for the chart, with the references and the sign-off. */
  text: string;
}

export interface DocumentView extends LibraryDocument {
  /** What the operator has set, in place of what the file says. */
  setByOperator: (keyof DocumentSettings)[];
  /** Itself included, newest first. */
  versions: LibraryDocument[];
  /** Only a PDF's have `pages`. */
  sections: { headings: string[]; passages: string[]; pages: number[] }[];
}

/** The ways into the library. */
export interface Intake {
  /** In words. */
  formats: string;
  /** The largest file that is read, by its extension, as `.pdf`. */
  megabytes: Record<string, number>;
  nci: {
    /** The operator's, which stands in for NCI's own site. */
    mirror: string | null;
    /** Whether a fetch has run to its end. */
    isFetched: boolean;
    /** Why none can run. */
    obstacle: string | null;
  };
}

/** A concept that a text names, by its offsets. */
export interface ConceptMention {
  id: string;
  start: number;
  end: number;
}

/** What has changed for one reader since a cursor, whichever process changed it. */
export interface Changes {
  cursor: number;
  patients: string[];
  reviews: boolean;
  library: boolean;
}

export type GroupStanding = Pick<GroupStatus, "name" | "title" | "setAside">;
