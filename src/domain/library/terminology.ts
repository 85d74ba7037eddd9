import type { Concept, Vocabulary } from "./vocabulary.js";

/** `involves` leads from a disease to a gene. */
export type RelationKind =
  "isA" | "brandOf" | "partOf" | "targets" | "mayTreat" | "diagnoses" | "manifestationOf" | "involves";

/** Read as "this concept, relation, the other", or the other way round where `inverse`: a child is an inverse `isA`. */
export interface Neighbour {
  relation: RelationKind;
  inverse: boolean;
  id: string;
  name: string;
}

/** All that the core vocabulary and the imported sources hold on one concept. */
export interface ConceptEntry extends Pick<Concept, "id" | "kind" | "name"> {
  cui: string | null;
  /** Such as `NCIT:C3512` and `DOID:3910`. */
  codes: string[];
  /** By language, as `en`, `es` and `zh`. */
  synonyms: Record<string, string[]>;
  /** UMLS semantic types, such as `T191`. */
  semanticTypes: string[];
  neighbours: Neighbour[];
}

/** The core vocabulary, a site's own names, and whatever has been imported, as one. */
export interface Terminology {
  /** The core vocabulary with the site's own names, which is all that is held in memory. */
  readonly core: Vocabulary;
  /** Changes with the core vocabulary, the site's file and each import. */
  version(): Promise<string>;
  /**
   * `core`, and the imported concepts that these texts name, with their parents, and a cancer's ancestors. An imported concept that shares a
   * code with a core one is that core concept.
   */
  vocabularyFor(texts: readonly string[]): Promise<Vocabulary>;
  /** An unknown id is left out. */
  entries(ids: readonly string[]): Promise<ConceptEntry[]>;
  /** Every concept that has this id, code or name, the likeliest first. */
  lookUp(term: string): Promise<ConceptEntry[]>;
  /** The core names that a term may be a slip for. */
  nearNames(term: string): string[];
  /** Spells out the site's own shorthand. */
  rewrite(text: string): string;
}
