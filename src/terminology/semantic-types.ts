import type { ConceptKind } from "../domain/library/vocabulary.js";

export const NEOPLASM = "T191";

/** The types of the UMLS Semantic Network that tell one passage from another. The first that a concept has decides. */
const SPECIFIC_TYPES: readonly [id: string, name: string, kind: ConceptKind][] = [
  [NEOPLASM, "Neoplastic Process", "finding"],
  ["T121", "Pharmacologic Substance", "drug"],
  ["T195", "Antibiotic", "drug"],
  ["T200", "Clinical Drug", "drug"],
  ["T047", "Disease or Syndrome", "finding"],
  ["T184", "Sign or Symptom", "finding"],
  ["T046", "Pathologic Function", "finding"],
  ["T048", "Mental or Behavioral Dysfunction", "finding"],
  ["T019", "Congenital Abnormality", "finding"],
  ["T020", "Acquired Abnormality", "finding"],
  ["T190", "Anatomical Abnormality", "finding"],
  ["T037", "Injury or Poisoning", "finding"],
  ["T028", "Gene or Genome", "biomarker"],
  ["T049", "Cell or Molecular Dysfunction", "biomarker"],
  ["T061", "Therapeutic or Preventive Procedure", "procedure"],
  ["T060", "Diagnostic Procedure", "procedure"],
  ["T059", "Laboratory Procedure", "procedure"],
];

export function kindOfTypes(types: readonly string[]): ConceptKind {
  return SPECIFIC_TYPES.find(([id]) => types.includes(id))?.[2] ?? "other";
}

/** NCIt gives types by name. A generic one is kept under its name, since only the Semantic Network has its id. */
export function typeNamed(name: string): string {
  return SPECIFIC_TYPES.find(([, known]) => known === name)?.[0] ?? name;
}

/** Types and groups are stored as terms, under such a code as `STY:T191`. */
export function typeCode(type: string): string {
  return `STY:${type}`;
}
