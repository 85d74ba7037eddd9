import { basename, isAbsolute } from "node:path";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Evidence } from "../../domain/library/evidence.js";

/** A document without an address is cited by its file, and a user needs only that file's name. */
export function withoutFolder(passage: Evidence): Evidence {
  return isAbsolute(passage.source) ? { ...passage, source: basename(passage.source) } : passage;
}

export function withoutFolders(consultation: Consultation): Consultation {
  const { evidence, references } = consultation;
  const paths = evidence.map(({ source }) => source).filter(isAbsolute);
  const shortened = (text: string): string => paths.reduce((rest, path) => rest.split(path).join(basename(path)), text);
  return {
    ...consultation,
    evidence: evidence.map(withoutFolder),
    references: references.map((reference) => ({ ...reference, text: shortened(reference.text) })),
  };
}
