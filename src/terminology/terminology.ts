import type { Terminology } from "../domain/terminology.js";
import { buildVocabulary } from "./build-vocabulary.js";
import { coreEntries } from "./core-entries.js";
import { readCoreSource } from "./core-vocabulary.js";

/** The terminology of a home into which nothing was imported. */
export function coreTerminology(): Terminology {
  const source = readCoreSource();
  const core = buildVocabulary(source);
  const entryOf = coreEntries(source, core);
  return {
    core,
    version: async () => core.version,
    vocabularyFor: async () => core,
    entries: async (ids) => ids.flatMap((id) => entryOf(id) ?? []),
  };
}
