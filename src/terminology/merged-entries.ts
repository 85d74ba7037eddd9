import type { ConceptEntry, Neighbour } from "../domain/library/terminology.js";
import type { ConceptStore } from "../domain/stores/concept-store.js";
import { byPrecedence, systemOf } from "./codes.js";
import type { Imported, ImportedConcepts } from "./imported-concepts.js";

/** For each code, relation and direction. "Pharmaceutical preparation" has tens of thousands of children. */
const MOST_NEIGHBOURS = 200;

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const byKey = new Map<string, Item>();
  for (const item of items) if (!byKey.has(keyOf(item))) byKey.set(keyOf(item), item);
  return [...byKey.values()];
}

/** Adds what the sources say of `parts`, which are all one concept, to what the core says of it. */
export async function mergedEntry(
  entry: ConceptEntry,
  parts: readonly Imported[],
  store: ConceptStore,
  concepts: ImportedConcepts,
): Promise<ConceptEntry> {
  const own = parts.flatMap(({ stored }) => stored.codes);
  const { terms, relations } = await store.details(own, MOST_NEIGHBOURS);
  await concepts.load(relations.flatMap(({ subject, object }) => [subject, object]));
  const neighbours = relations.flatMap(({ subject, relation, object }): Neighbour[] => {
    const inverse = !own.includes(subject);
    const other = concepts.get(inverse ? subject : object);
    return other && other.id !== entry.id ? [{ relation, inverse, id: other.id, name: other.name }] : [];
  });
  const synonyms = new Map(Object.entries(entry.synonyms));
  for (const term of terms) {
    for (const [language, names] of Object.entries(term.synonyms ?? {})) {
      synonyms.set(
        language,
        distinct([...(synonyms.get(language) ?? []), ...names], (name) => name.toLowerCase()),
      );
    }
  }
  const related = terms.flatMap(({ crossReferences }) => crossReferences ?? []).sort(byPrecedence);
  const codes = [...new Set([...entry.codes, ...own, ...related])];
  const types = [...new Set(terms.flatMap(({ semanticTypes }) => semanticTypes ?? []))];
  return {
    ...entry,
    cui: entry.cui ?? codes.find((code) => systemOf(code) === "UMLS")?.slice("UMLS:".length) ?? null,
    codes,
    synonyms: Object.fromEntries(synonyms),
    semanticTypes: types.length > 0 ? types : entry.semanticTypes,
    neighbours: distinct([...entry.neighbours, ...neighbours], ({ relation, inverse, id, name }) =>
      [relation, inverse, id, name].join(),
    ),
  };
}
