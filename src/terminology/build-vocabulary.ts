import type { Vocabulary } from "../domain/library/vocabulary.js";
import type { ConceptRecord } from "./concept-file.js";
import { buildHierarchy } from "./hierarchy.js";
import { createMatcher, type Entry } from "./matcher.js";
import { nameExpander, type WordLists } from "./name-patterns.js";

export interface VocabularySource {
  version: string;
  records: readonly ConceptRecord[];
  wordLists: WordLists;
  /** Patterns of phrases that hold a name and do not mean it, such as "ER visit". */
  lookAlikes: readonly string[];
}

export function buildVocabulary({ version, records, wordLists, lookAlikes }: VocabularySource): Vocabulary {
  const { concepts, lineages } = buildHierarchy(records.map((record) => record.concept));
  const expand = nameExpander(wordLists);
  const entries: Entry[] = lookAlikes.flatMap(expand).map((name) => ({ name, concept: null }));
  for (const record of records) {
    const concept = concepts.get(record.concept.id) ?? record.concept;
    for (const pattern of Object.values(record.names).flat()) {
      for (const name of expand(pattern)) entries.push({ name, concept });
    }
  }
  const lineage = (id: string) => lineages.get(id) ?? [];
  return {
    version,
    find: createMatcher(entries),
    get: (id) => concepts.get(id),
    lineage,
    isA: (id, ancestor) => lineage(id).includes(ancestor),
  };
}
