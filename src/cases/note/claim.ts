import type { FactKey } from "./trail.js";
import type { Span } from "./wording.js";

/** A qualifier that may hold, with the words or the facts that speak for it. */
export interface Claim {
  id: string;
  spans?: Span[];
  bases?: FactKey[];
}
