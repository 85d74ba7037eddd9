import type { Severity } from "./alerts.js";
import type { Said } from "./said.js";

export interface Medicine extends Said {
  /** The generic name in lower case, or the name as written where it is not known. */
  name: string;
  known: boolean;
  /** `asked` is proposed or asked about, `unused` denied or of the past, and `relative` another person's. */
  status: "taking" | "asked" | "stopped" | "unused" | "relative";
  /** It was asked about before the last turn. */
  carried?: true;
}

export function isTakenOrProposed({ status }: Medicine): boolean {
  return status === "taking" || status === "asked";
}

export interface Allergy extends Said {
  name: string;
}

export interface Genotype extends Said {
  gene: "DPYD" | "UGT1A1" | "TPMT" | "NUDT15";
  phenotype: "normal" | "intermediate" | "poor" | "pending";
}

/** A name in a site's table that OncoAgent does not know. Its rows fire only on that very spelling. */
export interface UnknownName {
  name: string;
  /** The known name that it is one slip from. */
  resembles: string | null;
}

/** A row of a site's table of interactions. The names are in lower case and in alphabetical order. */
export interface InteractionPair {
  first: string;
  second: string;
  severity: Exclude<Severity, "emergency">;
  note: string | null;
}
