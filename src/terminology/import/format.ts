import type { Equivalence, Relation, Term } from "../../domain/stores/concept-store.js";
import type { InputFile } from "./input-file.js";

/** What a reader has found in a part of its file. */
export class Statements {
  readonly terms: Term[] = [];
  readonly relations: Relation[] = [];
  readonly equivalences: Equivalence[] = [];

  relate(subject: string, relation: Relation["relation"], object: string): void {
    if (subject !== object) this.relations.push({ subject, relation, object });
  }

  equate(code: string, other: string): void {
    if (code !== other) this.equivalences.push({ code, other });
  }

  /** A term with English names. */
  define(term: Term & { name: string }, synonyms: readonly string[] = []): void {
    this.terms.push({ ...term, synonyms: { en: [...new Set([term.name, ...synonyms])].filter(Boolean) } });
  }
}

/** Which rows of UMLS to keep. An absent filter keeps all. */
export interface RowFilters {
  sources?: ReadonlySet<string> | undefined;
  languages?: ReadonlySet<string> | undefined;
  hasWantedType?: ((cui: string) => boolean) | undefined;
}

export interface Format {
  name: string;
  /** `head` is the start of the file's text. */
  recognises(head: string, fileName: string): boolean;
  read(file: InputFile, filters: RowFilters): AsyncIterable<Statements>;
}

/** The items of "a|b|c". */
export function listed(cell: string | undefined): string[] {
  return (cell ?? "")
    .split("|")
    .map((item) => item.trim())
    .filter(Boolean);
}
