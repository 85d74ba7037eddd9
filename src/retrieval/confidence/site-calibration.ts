import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { Calibration } from "./confidence.js";

/** α, β and γ. BM25's weight is the unit that they are measured in. */
export const FITTED_WEIGHTS = ["vector", "concepts", "authority"] as const;

/** What `oncoagent calibrate` keeps in a home. Its JSON is part of the home's format. */
export interface SiteCalibration {
  version: string;
  fittedAt: string;
  cases: number;
  embedder: ModelIdentity;
  reranker: ModelIdentity;
  /** Only those that moved. */
  weights: Partial<Record<(typeof FITTED_WEIGHTS)[number], number>>;
  calibration: Calibration;
}

/** Why it cannot be used with these encoders, with the mend. Null where it can. */
export function outdated(site: SiteCalibration, inUse: Record<"embedder" | "reranker", ModelIdentity>): string | null {
  const changed = (["embedder", "reranker"] as const).filter((role) => site[role].version !== inUse[role].version);
  if (changed.length === 0) return null;
  return `The site's calibration is ignored, since it was fitted to another ${changed.join(" and ")}. Run: oncoagent calibrate`;
}
