import type { Exclusion } from "./answer.js";
import type { Decline } from "./consultation.js";
import type { Evidence } from "./evidence.js";

/** What corrective RAG found for a case. */
export interface Retrieval {
  /** The query, and its rewrite if one was needed. */
  queries: string[];
  evidence: Evidence[];
  notApplicable: Exclusion[];
  missing: string[];
  /** Ids of drugs that the library ties to another biomarker result than this patient's. */
  ruledOut: string[];
  confidence: number;
  /** A model that was down, or a reason for caution. Each is a warning, and holds the answer for review. */
  flags: string[];
  /** Why there is nothing to answer from, if so. */
  declined: Decline | null;
}
