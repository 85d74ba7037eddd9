import type { IndexedName } from "../domain/concept-store.js";
import { type Concept, isSpecific, type Mention, type Vocabulary } from "../domain/vocabulary.js";
import { byPrecedence } from "./codes.js";
import type { Imported, ImportedConcepts } from "./imported-concepts.js";
import { NameIndex } from "./name-index.js";

/** `first`, and those of `second` that overlap none of them. Both are in text order. */
export function overlaid(first: readonly Mention[], second: readonly Mention[]): Mention[] {
  let next = 0;
  const free = second.filter(({ start, end }) => {
    while ((first[next]?.end ?? Infinity) <= start) next += 1;
    return (first[next]?.start ?? Infinity) >= end;
  });
  return [...first, ...free].sort((one, other) => one.start - other.start);
}

/** Returns a function that gives the mentions that overlap a span. */
export function overlapping(mentions: readonly Mention[]): (start: number, end: number) => Mention[] {
  const at: Mention[] = [];
  for (const mention of mentions) for (let index = mention.start; index < mention.end; index += 1) at[index] = mention;
  return (start, end) => [...new Set(at.slice(start, end).filter(Boolean))];
}

/** The concepts that share a name, the likeliest first: a core one, one whose preferred name it is, a specific one. */
export function senses(names: readonly IndexedName[], concepts: ImportedConcepts): Imported[] {
  const ranked = names.flatMap(({ code, preferred }) => {
    const concept = concepts.get(code);
    return concept
      ? [{ concept, rank: (concept.core ? 4 : 0) + (preferred ? 2 : 0) + (concept.kind === "other" ? 0 : 1) }]
      : [];
  });
  ranked.sort((one, other) => other.rank - one.rank || byPrecedence(one.concept.stored.id, other.concept.stored.id));
  return [...new Map(ranked.map(({ concept }) => [concept.id, concept])).values()];
}

/**
 * An imported name takes the place of the core's only where it says more: "hereditary breast ovarian cancer syndrome"
 * does, but "metastatic breast cancer" is two core concepts, which passages and rules know better.
 */
function saysMore(text: string, { concept, start, end }: Mention, covered: readonly Mention[]): boolean {
  if (covered.length === 0) return true;
  if (!isSpecific(concept) || covered.some((mention) => mention.start < start || mention.end > end)) return false;
  const gaps = [...covered, { start: end }].map((next, index) =>
    text.slice(covered[index - 1]?.end ?? start, next.start),
  );
  return gaps.some((gap) => /[\p{L}\p{N}]/u.test(gap));
}

/** The core vocabulary with these imported names, whose concepts and ancestors must have been loaded. */
export function widerVocabulary(
  core: Vocabulary,
  version: string,
  names: readonly IndexedName[],
  concepts: ImportedConcepts,
): Vocabulary {
  const index = new NameIndex(names);
  const built = new Map<Imported, Concept>();
  const conceptOf = (imported: Imported): Concept => {
    const concept = built.get(imported) ?? concepts.concept(imported);
    built.set(imported, concept);
    return concept;
  };
  const lineage = (id: string): readonly string[] => {
    const imported = concepts.get(id);
    return imported ? concepts.lineage(imported) : core.lineage(id);
  };
  return {
    ...core,
    version,
    find(text) {
      const known = core.find(text);
      const coveredBy = overlapping(known);
      const found = index.find(text, (candidates, start, end) => {
        const [likeliest, rival] = senses(candidates, concepts);
        // An abbreviation with two senses is better left unlinked than guessed.
        if (!likeliest || (rival && candidates.every(({ written }) => written))) return undefined;
        const mention = { concept: conceptOf(likeliest), start, end };
        return saysMore(text, mention, coveredBy(start, end)) ? mention : undefined;
      });
      return overlaid(
        found.map(({ meaning }) => meaning),
        known,
      );
    },
    get(id) {
      const imported = concepts.get(id);
      return imported ? conceptOf(imported) : core.get(id);
    },
    lineage,
    isA: (id, ancestor) => lineage(id).includes(ancestor),
  };
}
