/** Where to search: the samples or the real documents, and optionally only some of their sections. */
export interface Scope {
  sample: boolean;
  sectionIds?: readonly number[];
  /** The ids of documents to leave out, where no sections are named. */
  without?: readonly string[];
}
