// Like `public-types.ts`, this may name no dependency's types.
import type { Link } from "../../cases/note/link.js";
import type { ConceptEntry } from "../../domain/library/terminology.js";
import type { Concept } from "../../domain/library/vocabulary.js";
import type { ImportFilters, ImportResult, TerminologySource } from "../../domain/stores/concept-store.js";

export interface LinkedText {
  /** The text after the site's rewrites. The offsets are UTF-16 units of it. */
  text: string;
  mentions: ({ text: string } & Pick<Concept, "id" | "name" | "kind" | "code"> & Omit<Link, "concept">)[];
}

/** A change is whole or not at all, and ends by updating the library's fingerprints. */
export interface TerminologyCommands {
  /** Files, and folders of them. A file replaces an earlier one of its name. */
  import(paths: readonly string[], filters?: ImportFilters): Promise<ImportResult>;
  /** Downloads and imports these open terminologies, or all. */
  fetch(sources?: readonly string[], options?: { mirror?: string | undefined }): Promise<ImportResult>;
  list(): Promise<TerminologySource[]>;
  remove(names: readonly string[]): Promise<void>;
  /** The concepts that have this name, id or code, the likeliest first. */
  lookUp(term: string): Promise<ConceptEntry[]>;
  /** The core names that a term may be a slip for. */
  nearNames(term: string): string[];
  /** The text is neither redacted nor stored. */
  link(text: string): Promise<LinkedText>;
}
