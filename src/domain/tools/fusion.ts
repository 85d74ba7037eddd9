import type { ToolState } from "./tools.js";

/** What is known of a case besides the tools' answers. A null or absent value is unknown. */
export type FusionContext = Readonly<Record<string, number | string | boolean | null | undefined>>;

/** One call of a tool. It failed where `state.answered` is 0, and otherwise has at most one of the three outputs. */
export interface ToolAnswer {
  tool: string;
  state: ToolState;
  /** In the order of the policy's classes. */
  probabilities?: readonly number[];
  value?: number;
  /** Ids, best first. */
  ranking?: readonly string[];
}

/** A number for each tool, by its name. */
export type ByTool = Readonly<Record<string, number>>;

/** How a decision was received, where its truth is unknown. */
export interface Feedback {
  /** Higher is better, on any one scale. Only differences between episodes teach. */
  reward: number;
  /** Those that the decision was taken with. */
  weights: ByTool;
  /** The class that was decided on. */
  decision?: string;
  /** How far each tool backed the decision, from 0 to 1. By default it is worked out from their outputs. */
  support?: ByTool;
}

/** A case to learn from: with its true class, with each tool's agreement with the truth from 0 to 1, or with feedback. */
export interface Episode {
  context: FusionContext;
  answers: readonly ToolAnswer[];
  outcome: { truth: string } | { agreement: ByTool } | Feedback;
}

export interface Weighing {
  /** Of the tools that answered. They sum to 1. */
  weights: ByTool;
  /** Each one's calibrated chance of being right on this case. */
  reliability: ByTool;
  /** The chance that the fused answer is right. */
  confidence: number;
}

export interface FusedClasses extends Weighing {
  decision: string;
  /** In the order of the policy's classes. */
  probabilities: number[];
}

export interface PolicyTool {
  name: string;
  group: string;
}

/** A number, standardised, or with `equals` whether a word is that one. */
export interface ContextFeature {
  name: string;
  equals?: string | undefined;
  centre: number;
  spread: number;
}

export type TrainingSource = "simulation" | "log" | "feedback";

/** Platt's scaling of one tool's log-probabilities: one slope, and a shift for each class. */
export interface Platt {
  slope: number;
  shifts: number[];
  /** Added to each probability before its logarithm is taken. */
  floor?: number | undefined;
  /** An answer is shrunk the more, the surer it is: by half where its likeliest class has these log-odds. */
  doubtFrom?: number | undefined;
}

export interface Policy {
  format: 1;
  /** A hash of all else in the file. */
  version: string;
  /** Empty for tools that give numbers or rankings. */
  classes: string[];
  context: ContextFeature[];
  tools: PolicyTool[];
  /** Each run that made it, oldest first. A neutral policy has none. */
  trainedOn: { source: TrainingSource; episodes: number; seed: number }[];
  /** The classes' shares in training, and a scaling for each tool. */
  calibration: { shares: number[]; tools: Platt[] };
  /** By layer. */
  weights: Record<string, number[]>;
}
