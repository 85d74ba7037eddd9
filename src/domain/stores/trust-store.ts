import type { Policy } from "../tools/fusion.js";
import type { MonitorAlert, PolicyChange, Weighed } from "../tools/trust.js";
import type { Feedback } from "./thread-store.js";

export interface GroupState {
  /** Versions, oldest first. The last is in force and, with none, the group's first policy is. */
  promoted: string[];
  candidate: { version: string; since: string; by: string } | null;
  setAside: string | null;
  /** Both newest first. */
  alerts: MonitorAlert[];
  changes: PolicyChange[];
}

/** One of the monitor's tests. */
export interface Gauge {
  /** The first values seen, until there are enough for a baseline. */
  seen: number[];
  /** A value under this is low. Null until the baseline is known. */
  floor: number | null;
  evidence: number;
}

/** What the monitor remembers of one policy. */
export interface Watch {
  policy: string;
  gauges: Record<string, Gauge>;
}

/** The weight of each tool that was called, or null for one that failed. */
export type CalledWeights = Record<string, number | null>;

/** `classes` gives the order of its answers' probabilities. */
export type KeptWeighing = Weighed & { classes: string[] };

/** A consultation's weighing, with what clinicians made of its answer. */
export interface Judged {
  at: string;
  weighed: KeptWeighing;
  review: "approved" | "edited" | "rejected" | null;
  /** Of a released answer. */
  ratings: Feedback["rating"][];
}

export interface TrustStore {
  state(group: string): Promise<GroupState>;
  /** It forgets the policies that the state no longer names. */
  putState(group: string, state: GroupState): Promise<void>;
  /** As it was stored, and unchecked. */
  policy(group: string, version: string): Promise<string | null>;
  putPolicy(group: string, policy: Policy): Promise<void>;
  watch(group: string): Promise<Watch | null>;
  putWatch(group: string, watch: Watch | null): Promise<void>;
  /** The case is deleted with its consultation. Only a group's newest weighings are kept. */
  add(group: string, weights: CalledWeights, of: { consultation: string; weighed: KeptWeighing } | null): Promise<void>;
  /** Both oldest first. */
  weights(group: string): Promise<{ at: string; weights: CalledWeights }[]>;
  judged(group: string): Promise<Judged[]>;
}
