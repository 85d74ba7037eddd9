/** It decides what a call's confidence is made from. */
export type ToolKind = "calculator" | "classifier" | "retriever" | "lookup";

/** One input of a tool, as it was used. */
export interface ToolInput {
  name: string;
  label: string;
  value: number | string | boolean;
  unit: string | null;
  /** The case's words, and their turn. An input that was typed in has neither. */
  words?: string;
  turn?: number;
}

/** Why a call gave nothing. `invalid` is a reply of the wrong shape, and `paused` an open circuit breaker. */
export type ToolFault = "timeout" | "error" | "invalid" | "paused";

/** How a call rates itself, each from 0 to 1. */
export interface SelfRating {
  confidence: number;
  /** How far the case is one that the tool was made for. */
  fit: number;
  /** The share of its inputs that it had. */
  completeness: number;
  /** Of the data behind it. */
  freshness: number;
}

/** A tool's state at one call. Each number is from 0 to 1, and latencies are shares of the time limit. */
export interface ToolState extends SelfRating {
  answered: number;
  latency: number;
  /** These four are over the 100 calls before this one. */
  successRate: number;
  meanLatency: number;
  slowLatency: number;
  meanConfidence: number;
  /** Over the 10 calls before this one. */
  recentSuccessRate: number;
  /** How many of the 100 there have been. */
  experience: number;
}

/** What is kept of a call. It holds nothing of a case. */
export interface ToolCall {
  tool: string;
  at: string;
  milliseconds: number;
  fault: ToolFault | null;
  confidence: number;
}

/** One tool of a panel, on one case. */
export interface PanelTool {
  tool: string;
  title: string;
  /** `no_input` where the case gives it nothing to read, and `not_called` where the policy stopped before it. */
  status: "answered" | "failed" | "not_called" | "no_input" | "not_set_up";
  /** Its own answer, in the order of the panel's classes. Null, as is its weight, unless it answered. */
  probabilities: number[] | null;
  weight: number | null;
  /** Null unless it was called. */
  state: ToolState | null;
  /** Sentences to show beside it, such as why it failed or how old its data are. */
  notes: string[];
}

/** Several tools' answers to one question, fused. */
export interface PanelResult {
  classes: string[];
  /** Null where the panel cannot tell. */
  decision: string | null;
  /** In the order of the classes. Null, as is the confidence, where no tool answered on this patient. */
  probabilities: number[] | null;
  confidence: number | null;
  policy: {
    version: string;
    /** Empty for a neutral policy, which weighs all tools alike. */
    trainedOn: { source: "simulation" | "log" | "feedback"; episodes: number }[];
  };
  /** Whether fixed rules stood in for a policy that the monitor had set aside. */
  fixedRules: boolean;
  /** Why a clinician must review it. The result's cautions repeat these. */
  review: string[];
  /** Those that were called come first, in the order of their calls. */
  tools: PanelTool[];
}

export interface ToolResult {
  tool: string;
  /** One sentence, written by code. */
  summary: string;
  title?: string;
  /** A `partial` result rests on what the case states, and what is `missing` could change it. */
  status?: "ok" | "partial" | "needs_input" | "out_of_range" | "failed";
  value?: number | null;
  unit?: string | null;
  inputs?: ToolInput[];
  /** The labels of the inputs that it asks for. */
  missing?: string[];
  /** Such as that the patient is outside the population that a score was made for. */
  cautions?: string[];
  source?: string;
  state?: ToolState;
  /** Set where a language model asked for it. */
  askedByModel?: true;
  panel?: PanelResult;
}

/** An input of a calculator, as a form or a command takes it. */
export interface ToolField {
  name: string;
  label: string;
  type: "number" | "choice" | "yesNo" | "text";
  /** What a number may be given in. The first is that of `range`, and of a number without a unit. */
  units?: string[];
  range?: [number, number];
  choices?: string[];
  optional?: boolean;
  /** An example, or what the field means. */
  hint?: string;
}

export interface ToolHealth {
  /** `paused` while the circuit breaker is open, and `failing` where the last call, or over one in ten, failed. */
  status: "unused" | "healthy" | "failing" | "paused";
  /** Of the last 100. */
  calls: number;
  successRate: number | null;
  medianMilliseconds: number | null;
  meanConfidence: number | null;
  lastCallAt: string | null;
  lastFault: ToolFault | null;
}

export interface ToolListing {
  name: string;
  title: string;
  group: string;
  kind: ToolKind;
  place: "local" | "http";
  source: string;
  unit: string | null;
  /** Null for a tool that runs only within a consultation. */
  fields: ToolField[] | null;
  health: ToolHealth;
}
