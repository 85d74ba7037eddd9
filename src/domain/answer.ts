import type { FactSource } from "./case-facts.js";
import type { EvidenceId } from "./evidence.js";

/** A sentence of an answer with its basis: words of the case, or passages. One stored in format 1 has no `sources`. */
export type Statement =
  | { text: string; basis: "case"; sources?: FactSource[] }
  | { text: string; basis: "passage"; citations: [EvidenceId, ...EvidenceId[]] };

/** The source's own words: `start` and `end` are offsets into the text of the evidence. */
export interface Quote {
  /** A `claim` is part of a recommendation's `text`, and `context` of its `context`. */
  role: "claim" | "context";
  evidence: EvidenceId;
  start: number;
  end: number;
}

export interface Recommendation {
  /** The therapy or action itself. For a factual question, what the statement is about. */
  name: string;
  /** What the source says of it. An ellipsis stands where words between two quotes are left out. */
  text: string;
  /** The source's words on the study or the list that `text` comes from, where it needs them. */
  context: string | null;
  citations: [EvidenceId, ...EvidenceId[]];
  quotes: Quote[];
  /** The grade that the source gives to the quoted words, as written. */
  levelOfEvidence: string | null;
  /** What would have to hold for this to apply, where the case does not say. */
  condition: string | null;
}

export interface Exclusion {
  name: string;
  reason: string;
}

/** The five parts are findings, validation, staging, recommendations and conclusion. A factual answer has only one. */
export interface Answer {
  findings: Statement[];
  validation: Statement[];
  staging: Statement[];
  recommendations: Recommendation[];
  conclusion: Statement | null;
  notApplicable: Exclusion[];
  missing: string[];
  warnings: string[];
}

export const REVIEW_NOTICE =
  "This is decision support. A licensed professional must review it, and its sources, before it is used in care.";

export const SAMPLE_WARNING =
  "This comes from the model-written sample library, which is not for patient care. To get the real one, save the " +
  "National Cancer Institute's health-professional summaries (https://www.cancer.gov/publications/pdq/information-summaries) " +
  "or your own guidelines in a folder, and run: oncoagent library add FOLDER";
