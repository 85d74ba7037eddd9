import type { ConceptEntry, Neighbour, RelationKind } from "../domain/library/terminology.js";
import type { ConceptKind, Vocabulary } from "../domain/library/vocabulary.js";
import type { VocabularySource } from "./build-vocabulary.js";
import { readableNames } from "./readable-names.js";

/** The nearest type of the UMLS Semantic Network for each kind. A procedure may be a treatment or a test. */
const SEMANTIC_TYPES: Record<ConceptKind, string[]> = {
  cancer: ["T191"],
  drug: ["T121"],
  drugClass: ["T121"],
  regimen: ["T061"],
  procedure: ["T058"],
  biomarker: ["T028"],
  qualifier: ["T080"],
  finding: ["T033"],
  other: [],
};

function neighboursById({ records }: VocabularySource, vocabulary: Vocabulary): Map<string, Neighbour[]> {
  const names = new Map(records.map(({ concept }) => [concept.id, concept.name]));
  const neighbours = new Map<string, Neighbour[]>(records.map(({ concept }) => [concept.id, []]));
  const relate = (subject: string, relation: RelationKind, object: string) => {
    neighbours.get(subject)?.push({ relation, inverse: false, id: object, name: names.get(object) ?? object });
    neighbours.get(object)?.push({ relation, inverse: true, id: subject, name: names.get(subject) ?? subject });
  };
  for (const { concept, brands, actsOn } of records) {
    for (const parent of concept.parents) relate(concept.id, "isA", parent);
    for (const part of concept.parts) relate(part, "partOf", concept.id);
    const presupposed = vocabulary.get(concept.id)?.targets ?? [];
    const relation = concept.kind === "cancer" ? "involves" : "targets";
    for (const target of new Set([...presupposed, ...actsOn])) relate(concept.id, relation, target);
    // A brand is a name of its drug and no concept of its own, so it has the drug's id.
    for (const name of brands) {
      neighbours.get(concept.id)?.push({ relation: "brandOf", inverse: true, id: concept.id, name });
    }
  }
  return neighbours;
}

/** Returns a function that gives what the vocabulary's own files say of a concept. They are indexed at its first call. */
export function coreEntries(
  source: VocabularySource,
  vocabulary: Vocabulary,
): (id: string) => ConceptEntry | undefined {
  const records = new Map(source.records.map((record) => [record.concept.id, record]));
  let neighbours: Map<string, Neighbour[]> | undefined;
  return (id) => {
    const record = records.get(id);
    if (!record) return undefined;
    neighbours ??= neighboursById(source, vocabulary);
    const { kind, name, code } = record.concept;
    const synonyms = Object.entries(record.names)
      .map(([language, patterns]) => [language, readableNames(patterns, source.wordLists)] as const)
      .filter(([, names]) => names.length > 0);
    return {
      id,
      kind,
      name,
      cui: record.cui,
      codes: code ? [code] : [],
      synonyms: Object.fromEntries(synonyms),
      semanticTypes: [...SEMANTIC_TYPES[kind]],
      neighbours: [...(neighbours.get(id) ?? [])],
    };
  };
}
