import type { Evidence } from "../library/evidence.js";

/** A passage that some answer cites, once for all the answers that do. */
export interface CitedPassage
  extends Pick<Evidence, "documentId" | "documentVersion" | "title" | "source" | "headings" | "text"> {
  id: number;
}

export interface Citing {
  id: string;
  createdAt: string;
  /** Null unless the reader asked it, owns its thread, or was given that. */
  patient: string | null;
  /** Empty where `patient` is null. */
  cites: { evidence: Evidence["id"]; passageId: number }[];
}

/** Which consultations cite which passages. Nothing here reads a whole consultation. */
export interface CitationStore {
  /** All but those of a version that is current. */
  passagesOutOfUse(): Promise<CitedPassage[]>;
  /** The consultations that cite any of the passages, newest first. */
  citing(
    passageIds: readonly number[],
    page: { reader: string | null; limit?: number | undefined; offset?: number | undefined },
  ): Promise<{ total: number; consultations: Citing[] }>;
  /** Whether any consultation has a passage of this version among its evidence, cited or not. */
  hasServed(version: string): Promise<boolean>;
}
