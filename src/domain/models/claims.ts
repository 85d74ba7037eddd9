import type { Calling } from "./model-call.js";

/** A passage that a claim cites. */
export interface ClaimSource {
  text: string;
  /** Its title, its headings and its background sentences, which say whom it is about. */
  context: readonly string[];
}

export type ClaimFaultKind =
  /** A dose, unit, schedule or statistic that is not in the passage, or is another drug's or arm's. */
  | "quantity"
  /** A drug, disease, biomarker or other matter that is not in the passage. */
  | "concept"
  /** Negation, or which arm did better. */
  | "polarity"
  | "certainty"
  | "population"
  /** What is said to treat is no drug or procedure, or what it treats is no disorder. */
  | "semanticType"
  /** The rules read English alone. */
  | "language"
  | "entailment"
  | "judge"
  /** The entailment model or the judge gave no verdict. */
  | "unchecked";

export interface ClaimFault {
  kind: ClaimFaultKind;
  /** It may quote the claim, so it goes only to whoever wrote that. */
  reason: string;
}

export interface ClaimVerdict {
  /** Empty for a claim that is supported. */
  faults: ClaimFault[];
  /** Worth knowing, and no reason to refuse. A note names concepts, and never quotes the claim. */
  notes: string[];
}

export interface ClaimOptions extends Calling {
  /** The therapy that the claim is shown under. A quantity for which the claim names no other is taken as its. */
  subject?: string | undefined;
  /** Applied to every text before a model reads it, where the texts have not been redacted. */
  redact?: ((text: string) => Promise<string>) | undefined;
}

export interface ClaimChecker {
  /** The deterministic rules alone. A claim may be several sentences. */
  byRules(claim: string, sources: readonly ClaimSource[], options?: ClaimOptions): Promise<ClaimVerdict>;
  /** The entailment model and then the judge, which can only refuse. Whole sentences quoted exactly need neither. */
  byModels(claim: string, sources: readonly ClaimSource[], options?: ClaimOptions): Promise<ClaimFault[]>;
}
