import type { Biomarker, Setting } from "../case/case-facts.js";

export const EXTENTS = [
  "metastatic",
  "advanced",
  "locally-advanced",
  "early",
  "localized",
  "resectable",
  "unresectable",
  "recurrent",
  "local-recurrence",
  "unresectable-advanced",
] as const;

export type Extent = (typeof EXTENTS)[number];

/** One kind of disease that a text covers: a stage, an extent, or both, as in "unresectable stage III". */
export interface DiseaseState {
  stage?: string;
  extent?: Extent;
}

/** Whom a heading or a sentence is about. An empty list says nothing, and any one entry of a list is enough. */
export interface Population {
  /** Concept ids, as `qualifiers` are. */
  cancers: string[];
  ages: ("adult" | "child")[];
  states: DiseaseState[];
  settings: Setting[];
  /** Those that it requires are positive, and those that it excludes negative. */
  biomarkers: Biomarker[];
  qualifiers: string[];
}
