import type { RelationKind } from "../library/terminology.js";
import type { ConceptKind } from "../library/vocabulary.js";

/** What one file says of one code, such as `DOID:3910`. A file may speak of a code more than once. */
export interface Term {
  code: string;
  /** Absent where the file gives only synonyms or types. */
  name?: string | undefined;
  /** What the file's terms are, for where no semantic type tells. */
  kind?: ConceptKind | undefined;
  /** Only where the file says which. */
  malignant?: boolean | undefined;
  semanticTypes?: string[] | undefined;
  /** By language. */
  synonyms?: Record<string, string[]> | undefined;
  /** Codes of other systems, whether or not they mean exactly the same. */
  crossReferences?: string[] | undefined;
}

export type TermOutline = Omit<Term, "synonyms" | "crossReferences">;

export interface Relation {
  subject: string;
  relation: RelationKind;
  object: string;
}

/** A name under which a code can be found in a text. */
export interface IndexedName {
  /** Its words, normalised and joined by spaces. */
  key: string;
  code: string;
  /** For an abbreviation, the only way to write it. Otherwise empty. */
  written: string;
  preferred: boolean;
}

/** A file's word that `code` means the same as `other`. */
export interface Equivalence {
  code: string;
  other: string;
}

export interface WeighedEquivalence extends Equivalence {
  /** The same file says so of `other` for another code too. */
  contested: boolean;
  /** Null for a code that no file names. */
  codeName: string | null;
  otherName: string | null;
}

export interface ConceptBatch {
  terms: Term[];
  names: IndexedName[];
  relations: Relation[];
  equivalences: Equivalence[];
}

/** One imported file. */
export interface TerminologySource {
  /** The file's name. Another file of that name replaces it. */
  name: string;
  format: string;
  /** In words. Empty where all was imported. */
  filters: string;
  importedAt: string;
  terms: number;
  names: number;
  relations: number;
}

/** Which part of UMLS to import. An absent or empty list keeps all. */
export interface ImportFilters {
  /** Vocabularies, such as `NCI` and `MSH`. */
  sources?: readonly string[] | undefined;
  /** Such as `ENG` or `en`. */
  languages?: readonly string[] | undefined;
  /** Ids or names. With the Semantic Network imported, a type or a group brings the types under it. */
  semanticTypes?: readonly string[] | undefined;
}

export interface ImportResult {
  imported: TerminologySource[];
  /** Files in a folder that are of no known format. */
  skipped: string[];
}

/** The codes that were merged into one. */
export interface StoredConcept {
  id: string;
  /** `id` is the first. */
  codes: string[];
  /** In the order of `codes`. */
  terms: TermOutline[];
}

export interface ConceptWriter {
  /** Replaces the source of that name. */
  put(
    source: Omit<TerminologySource, "terms" | "names" | "relations">,
    batches: AsyncIterable<ConceptBatch>,
  ): Promise<TerminologySource>;
  /** False if there is no such source. */
  remove(name: string): Promise<boolean>;
  /** The equivalences whose `other` is a term, is among `wanted`, or is also reached from another code and source. */
  equivalences(wanted: readonly string[]): Promise<WeighedEquivalence[]>;
  /** Replaces the earlier merge. The first code of a group is its concept's id. */
  merge(groups: readonly (readonly string[])[]): Promise<void>;
}

/** The imported terminologies. Nothing of them is held in memory. */
export interface ConceptStore {
  /** Changes with each change. Null while there is no source. */
  version(): Promise<string | null>;
  /** By name. */
  sources(): Promise<TerminologySource[]>;
  /** The names with these keys, and those of the keys with which a longer name begins. */
  probe(keys: readonly string[]): Promise<{ names: IndexedName[]; continued: string[] }>;
  /** By the code that was asked for. A code without a term is left out. */
  concepts(codes: readonly string[]): Promise<Map<string, StoredConcept>>;
  /** By code. One without a parent is left out, and one that several files give is repeated. */
  parents(codes: readonly string[]): Promise<Map<string, string[]>>;
  /** The terms of these codes, and the relations at either end of them: `limit` for each code, kind and end. */
  details(codes: readonly string[], limit: number): Promise<{ terms: Term[]; relations: Relation[] }>;
  /** The codes that are said to mean the same as this one. */
  equivalents(code: string): Promise<string[]>;
  /** All of the work or none, even if the process is killed. Until it ends, readers see what was there before. */
  change<Result>(work: (writer: ConceptWriter) => Promise<Result>): Promise<Result>;
  /** Reads everything. Gives the first damage found, or null. */
  findDamage(): Promise<string | null>;
}
