/**
 * How one thing that a source asks of its patients stands for this one. `unlikely` is no bar, but counts against.
 * `unknown` and `likely` turn on a fact that the case does not give.
 */
export type Verdict = "match" | "likely" | "neutral" | "unknown" | "unlikely" | "conflict";

export interface Check {
  aspect: "cancer" | "state" | "setting" | "biomarker" | "qualifier" | "history";
  verdict: Verdict;
  /** Set on a biomarker that must be present, other than a hormone receptor: it picks out few patients. */
  selective?: boolean;
  /** Set on a conflict where the gene is altered, but in another way than the source means. */
  otherVariant?: boolean;
  /** Whom the source means, to follow the word "for": `ALK-positive disease`. */
  requires: string;
  /** For a conflict, what the case says: `this tumour is ALK-negative`. Else the fact that is lacking, or nothing. */
  found: string;
}

const BEST_FIRST: readonly Verdict[] = ["match", "likely", "neutral", "unknown", "unlikely", "conflict"];

/** Where any one of several is enough. */
export function bestVerdict(verdicts: readonly Verdict[]): Verdict {
  return BEST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? "neutral";
}

export function conflictIn(checks: readonly Check[]): Check | undefined {
  return checks.find(({ verdict }) => verdict === "conflict");
}

/** The patient has an alteration that the source requires. */
export function matchesTarget({ selective, verdict }: Check): boolean {
  return selective === true && verdict === "match";
}
