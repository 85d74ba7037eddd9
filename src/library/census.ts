import { isOld } from "../domain/library/authority.js";
import type { DocumentStatus, LibraryDocument } from "../domain/library/document.js";
import type { LibraryStatus } from "../domain/library/library-status.js";
import { inUse } from "../retrieval/shelf.js";

export function answering<Document extends LibraryDocument>(documents: readonly Document[]): Document[] {
  return inUse(documents.filter(({ status }) => status === "current"));
}

export function census(
  documents: readonly LibraryDocument[],
  oldAfterYears: number,
): Omit<LibraryStatus, "touched" | "embedder" | "unfinished"> {
  const used = answering(documents);
  const real = used.filter(({ sample }) => !sample);
  const count = (wanted: DocumentStatus): number => documents.filter(({ status }) => status === wanted).length;
  const kinds: LibraryStatus["kinds"] = {};
  for (const { kind } of used) kinds[kind] = (kinds[kind] ?? 0) + 1;
  return {
    documents: { current: used.length, superseded: count("superseded"), withdrawn: count("withdrawn") },
    kinds,
    passages: used.reduce((sum, { passages }) => sum + passages, 0),
    sample: real.length < used.length,
    oldAfterYears,
    old: real
      .filter(({ date }) => isOld(date, oldAfterYears))
      .sort((a, b) => (a.date ?? "").localeCompare(b.date ?? "")),
    undated: real.filter(({ date }) => !date),
  };
}
