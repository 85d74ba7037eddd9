import type { Evidence, EvidenceId } from "../library/evidence.js";
import type { Calling } from "../models/model-call.js";
import type { Span } from "../text/sentences.js";
import type { Weighed } from "../tools/trust.js";
import type { Exclusion } from "./answer.js";
import type { Decline } from "./consultation.js";

/** Sentences of a passage, with a name for what they are about. */
export interface Extract {
  evidence: EvidenceId;
  name: string;
  claims: Span[];
}

/** Between two current documents. Over a therapy's use, the first offers it and the second advises against it. */
export interface Disagreement {
  over: "use" | "dose";
  sides: [Extract, Extract];
}

/** What corrective RAG found for a case. */
export interface Retrieval {
  /** The query, and its rewrite if one was needed. */
  queries: string[];
  evidence: Evidence[];
  notApplicable: Exclusion[];
  missing: string[];
  /** Ids of drugs that the library ties to another biomarker result than this patient's. */
  ruledOut: string[];
  /** Where a drug's label has a section on what was asked: its words, which are the answer. */
  extracts?: Extract[];
  /** Each is among the flags too. */
  disagreements?: Disagreement[];
  /** How the three retrievers were weighed for it. */
  weighed?: Weighed;
  confidence: number;
  /** A model that was down, or a reason for caution. Each is a warning, and holds the answer for review. */
  flags: string[];
  /** Why there is nothing to answer from, if so. */
  declined: Decline | null;
}

/** What a language model may do for a search. It can drop a passage or steer recall, and never adds evidence. */
export interface SearchAid {
  /** Whether each passage bears on the query. Null for one that the model could not be asked about. */
  grade?(query: string, passages: readonly string[], calling: Calling): Promise<(boolean | null)[]>;
  /** These two give null where the model failed. */
  rewrite?(query: string, calling: Calling): Promise<string | null>;
  /** A passage that might answer the query (HyDE: Gao et al., 2022). */
  imagine?(query: string, calling: Calling): Promise<string | null>;
}
