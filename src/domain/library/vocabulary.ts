/** A `finding` is a symptom, a side effect or a disease other than cancer. `other` is any other imported concept. */
export type ConceptKind =
  "cancer" | "drug" | "drugClass" | "regimen" | "procedure" | "biomarker" | "qualifier" | "finding" | "other";

export interface Concept {
  /** A slug, such as `lung-adenocarcinoma`. */
  id: string;
  kind: ConceptKind;
  /** The preferred English name. */
  name: string;
  /** Such as `NCIT:C3512`. Null where no code could be checked. */
  code: string | null;
  /** Is-a: a subtype's cancer, a drug's classes, a procedure's modality. */
  parents: string[];
  /** The drugs of a regimen or a fixed combination. */
  parts: string[];
  /** Biomarkers of which an agent, a class or a cancer presupposes one: EGFR for osimertinib, but none for cetuximab. */
  targets: string[];
  /** Qualifiers on one axis exclude each other, as platinum-sensitive and platinum-resistant do. */
  axis: string | null;
  /** A cancer under 6 per 100,000 a year, or on the list that the router treats as rare. */
  rare: boolean;
}

/** Offsets are UTF-16 units of the text that was searched. */
export interface Mention {
  concept: Concept;
  start: number;
  end: number;
}

export interface Vocabulary {
  readonly version: string;
  /** The longest matches, in text order, without overlaps. */
  find(text: string): Mention[];
  get(id: string): Concept | undefined;
  /** The concept's own id, then those of its ancestors, nearest first. Empty for an unknown id. */
  lineage(id: string): readonly string[];
  /** True for the concept itself too. */
  isA(id: string, ancestor: string): boolean;
}

/** False for what is too generic to tell one passage from another, such as "survival" or "patient". */
export function isSpecific({ kind }: Concept): boolean {
  return kind !== "other";
}

export function drugsIn(text: string, vocabulary: Vocabulary): Concept[] {
  const concepts = vocabulary.find(text).map(({ concept }) => concept);
  return concepts.filter(({ kind }) => kind === "drug");
}
