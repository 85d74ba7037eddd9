/** Two encoders with one `version` give the same outputs, wherever their files came from. */
export interface ModelIdentity {
  name: string;
  version: string;
}

export interface Embedder {
  readonly identity: ModelIdentity;
  /** One vector of unit length for each text, in order. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

export interface Reranker {
  readonly identity: ModelIdentity;
  /** One raw logit for each passage, in order. Higher is more relevant. */
  score(query: string, passages: readonly string[]): Promise<number[]>;
}

/** A word that a model takes for part of a name. Offsets are UTF-16 units. */
export interface NameTag {
  /** `other` is a name of any other kind, such as a nationality's or a product's. */
  kind: "person" | "place" | "organisation" | "other";
  start: number;
  end: number;
  /** The probability that the word is part of a name of any kind. */
  score: number;
}

/** The one model that is given a case before it is redacted, so it never runs behind an endpoint. */
export interface NameTagger {
  readonly identity: ModelIdentity;
  /** A text of any length. Where the model's windows overlap, a word may be tagged twice. */
  tag(text: string): Promise<NameTag[]>;
}

/** Probabilities. What they leave of 1 is that the premise says nothing either way. */
export interface Entailment {
  entailment: number;
  contradiction: number;
}

export interface Entailer {
  readonly identity: ModelIdentity;
  /** How each premise bears on the claim, in order. */
  entail(claim: string, premises: readonly string[]): Promise<Entailment[]>;
}
