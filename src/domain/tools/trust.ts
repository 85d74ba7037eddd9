import type { ByTool, FusionContext, Policy, ToolAnswer } from "./fusion.js";

/** Tools that are weighed together: the retrievers, or a panel. */
export interface ToolGroup {
  name: string;
  title: string;
  /** In force until an operator promotes another. */
  firstPolicy(): Policy;
}

export interface Standing {
  policy: Policy;
  /** Why the monitor has set the policy aside for fixed, conservative rules. Null while it is trusted. */
  setAside: string | null;
}

export interface Trust {
  standing(group: ToolGroup): Promise<Standing>;
}

/** One weighing of a group's tools, as the monitor watches it and a candidate policy learns from it. */
export interface Weighed {
  group: string;
  /** The version of the policy in force. */
  policy: string;
  context: FusionContext;
  answers: ToolAnswer[];
  /** As the policy gave them, even where it was set aside. Empty where no tool answered. */
  weights: ByTool;
  /** Where it was set aside: those that the fixed rules gave. */
  fixedWeights?: ByTool;
  /** A panel's class. */
  decision?: string;
  /** For tools that rank: how far each backed what was shown, from 0 to 1. */
  support?: ByTool;
}

export interface MonitorAlert {
  at: string;
  policy: string;
  /** A tool stopped answering, a tool's weight collapsed, all weights went flat, or tools began to disagree. */
  kind: "silent" | "collapsed" | "flat" | "disagreeing";
  tool: string | null;
  text: string;
}

export interface PolicyChange {
  at: string;
  by: string;
  action: "learned" | "proposed" | "promoted" | "rolled_back" | "resumed";
  /** The candidate, or the policy that was in force afterwards. */
  policy: string;
  /** A promotion against its record. */
  forced?: boolean;
}

/** How a candidate would have done beside the policy in force, on consultations that it was not trained on. */
export interface ShadowRecord {
  cases: number;
  /** The share of them with the same class, or the same passage first. */
  agreement: number | null;
  /** Those that a clinician has judged, and how many a promotion needs. */
  rated: number;
  needed: number;
  /** Estimates from 0 to 1. `low` and `high` bound the difference, at 95%. Null with fewer than two rated cases. */
  reward: { candidate: number; inForce: number; difference: number; low: number; high: number } | null;
  /** `better` where the whole interval is above 0, and `worse` where the difference is below it. */
  verdict: "too_short" | "worse" | "no_worse" | "better";
  method: string;
}
