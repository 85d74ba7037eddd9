import type { Alert } from "../case/alerts.js";
import type { FactSource, Setting } from "../case/case-facts.js";
import type { EvidenceId } from "../library/evidence.js";
import type { EndpointPlace } from "../models/model-call.js";
import type { PatientGuide, Study } from "./audience.js";

export type Tier = 1 | 2;

/** Whose words a text is in, where they are neither the source's nor written by code. */
export type Wording = "model" | "reviewer";

export type Author =
  | { kind: "quoting" }
  | { kind: "model"; tier: Tier; model: string; endpoint: EndpointPlace }
  | { kind: "reviewer"; name: string };

export function authorName(author: Author | undefined): string {
  if (author?.kind === "reviewer") return `Edited by the reviewer, ${author.name}`;
  if (author?.kind !== "model") return "Quoted from the sources";
  return `Written by ${author.model} (Tier ${author.tier}${author.endpoint === "second" ? ", second endpoint" : ""})`;
}

/** How firmly the source stands behind an option. */
export type Strength = "recommended" | "mayBeConsidered" | "notRecommended";

export const STRENGTH_NAMES: Record<Strength, string> = {
  recommended: "recommended",
  mayBeConsidered: "may be considered",
  // Such an option is often named "No chemotherapy", beside which "not recommended" would say the opposite.
  notRecommended: "the source advises against the treatment",
};

/** A sentence of an answer with its basis: the case, a tool, or passages. One stored in format 1 has no `sources`. */
export type Statement =
  | { text: string; basis: "case"; sources?: FactSource[] }
  | { text: string; basis: "tool"; tool: string; sources?: never }
  | {
      text: string;
      basis: "passage";
      citations: [EvidenceId, ...EvidenceId[]];
      wording?: Wording;
      heading?: "criteria" | "differential";
    };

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
  /** Where this is set, `text` is no quote, and `context` holds the source's words that it was checked against. */
  wording?: Wording;
  /** These three are set on treatments alone. */
  strength?: Strength;
  /** The line of therapy that the source gives it for. */
  line?: Setting | null;
  /** The source's sentences that forbid it in some patients. */
  contraindications?: string[];
  /** The medicine findings on it. Each is among the consultation's `alerts` in full. */
  alerts?: Pick<Alert, "severity" | "title">[];
  /** For a researcher. */
  study?: Study | null;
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
  /** An answer stored before format 4 has none, and was quoted. */
  author?: Author;
  /** For a patient. */
  guide?: PatientGuide;
}

export function statementsOf({ findings, validation, staging, conclusion }: Answer): Statement[] {
  return [...findings, ...validation, ...staging, ...(conclusion ? [conclusion] : [])];
}

export const REVIEW_NOTICE =
  "This is decision support. A licensed professional must review it, and its sources, before it is used in care.";

export const SAMPLE_WARNING =
  "This comes from the model-written sample library, which is not for patient care. To get the real one, save the " +
  "National Cancer Institute's health-professional summaries (https://www.cancer.gov/publications/pdq/information-summaries) " +
  "or your own guidelines in a folder, and run: oncoagent library add FOLDER";
