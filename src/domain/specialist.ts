import type { Answer } from "./answer.js";
import type { CaseFacts } from "./case-facts.js";
import type { Retrieval } from "./retrieval.js";

/** A fault that the critic found in a draft. */
export interface Objection {
  check: "format" | "safety" | "support";
  /** The name of the recommendation at fault, or null where it is the answer as a whole. */
  subject: string | null;
  problem: string;
}

export interface Brief {
  facts: CaseFacts;
  retrieval: Retrieval;
  /** Every objection to the earlier drafts of this turn. */
  objections: readonly Objection[];
}

export interface Specialist {
  readonly name: string;
  draft(brief: Brief): Promise<Answer>;
}

export interface Critic {
  /** Empty for a draft that passes. */
  check(draft: Answer, brief: Omit<Brief, "objections">): Promise<Objection[]>;
}
