import type { Policy } from "../../domain/tools/fusion.js";
import type { MonitorAlert, PolicyChange, ShadowRecord } from "../../domain/tools/trust.js";

export interface PolicySummary {
  version: string;
  /** Oldest first. A neutral policy has none. */
  trainedOn: Policy["trainedOn"];
  simulatedOnly: boolean;
}

/** It runs in shadow, and changes no answer. */
export interface Candidate extends PolicySummary {
  /** Its record is of the consultations after this time. */
  since: string;
  by: string;
  record: ShadowRecord;
}

export interface GroupStatus {
  name: string;
  title: string;
  tools: string[];
  /** In force. */
  policy: PolicySummary;
  /** Why fixed, conservative rules are used instead of it, or null. */
  setAside: string | null;
  /** Whether the monitor set it aside, so that `resume` ends that. A policy that cannot be read is rolled back instead. */
  canResume: boolean;
  canRollBack: boolean;
  /** The consultations that are kept, and those of them that a clinician has judged. */
  cases: number;
  rated: number;
  candidate: Candidate | null;
  /** Both newest first. */
  alerts: MonitorAlert[];
  changes: PolicyChange[];
}

/** A stretch of consecutive calls. */
export interface Span {
  from: string;
  to: string;
  calls: number;
}

export interface WeightPoint extends Span {
  /** The mean that the policy gave it, with 0 for a call that failed. */
  weight: number;
  successRate: number;
}

export interface HealthPoint extends Span {
  successRate: number;
  medianMilliseconds: number;
  /** Null where no call succeeded. */
  meanConfidence: number | null;
}

/** Each list is oldest first, and has at most 60 points. */
export interface GroupHistory {
  group: string;
  tools: { tool: string; weights: WeightPoint[]; health: HealthPoint[] }[];
}

/** Each change is audited, and gives the group as it then stands. */
export interface TrustCommands {
  groups(): Promise<GroupStatus[]>;
  group(group: string): Promise<GroupStatus>;
  history(group: string): Promise<GroupHistory>;
  /** Of any tool. Empty for one that was never called. */
  toolHistory(tool: string): Promise<HealthPoint[]>;
  /** Trains the policy in force further, on clinicians' decisions and ratings. It takes an earlier candidate's place. */
  trainCandidate(group: string): Promise<GroupStatus>;
  /** `file` is the path of a policy from `fusion train`. */
  propose(group: string, file: string): Promise<GroupStatus>;
  /** `version` is the candidate's. Without `force`, a record that is too short or worse is refused. */
  promote(group: string, version: string, options?: { force?: boolean | undefined }): Promise<GroupStatus>;
  /** To the policy before. With a `version`, only while that one is in force, so two operators undo one promotion. */
  rollBack(group: string, version?: string): Promise<GroupStatus>;
  /** Trusts the policy again, after the monitor set it aside. */
  resume(group: string): Promise<GroupStatus>;
}
