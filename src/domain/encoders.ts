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
