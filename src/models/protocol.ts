import type { ErrorCode } from "../domain/errors.js";
import type { Entailment, NameTag } from "../domain/models/encoders.js";
import type { EntailmentLabel } from "./entailment-labels.js";
import type { ModelFiles } from "./model-files.js";
import type { NameLabel } from "./name-labels.js";
import type { Pooling } from "./pooling.js";
import type { Role } from "./settings.js";

/** All that a process needs to run a model. */
export interface RunnableModel {
  folder: string;
  graphPath: string;
  graphChecksum: string;
  /** False for a model's own ONNX export, which `models pull` cannot rebuild. */
  isBuilt: boolean;
  mostTokens: number;
  pooling: Pooling;
  /** What each output of a model of names stands for. Empty in other roles. */
  labels: NameLabel[];
  /** The same for an entailment model. */
  entailmentLabels: EntailmentLabel[];
}

/** What the parent may ask of an inference process, and what each request gives. */
export interface Operations {
  build: { request: { files: ModelFiles; role: Role; graphPath: string }; result: string };
  embed: { request: { model: RunnableModel; texts: string[] }; result: Float32Array[] };
  score: { request: { model: RunnableModel; query: string; passages: string[] }; result: number[] };
  entail: { request: { model: RunnableModel; claim: string; premises: string[] }; result: Entailment[] };
  tag: { request: { model: RunnableModel; texts: string[] }; result: NameTag[][] };
}

export type Request = { [Kind in keyof Operations]: { kind: Kind } & Operations[Kind]["request"] }[keyof Operations];

export type Reply = { result: unknown } | { fault: { code: ErrorCode; detail: string; mend: string } };
