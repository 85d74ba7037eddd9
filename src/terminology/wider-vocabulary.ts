import type { Concept, Mention, Vocabulary } from "../domain/library/vocabulary.js";
import type { IndexedName } from "../domain/stores/concept-store.js";
import { byPrecedence } from "./codes.js";
import type { Imported, ImportedConcepts } from "./imported-concepts.js";
import { NameIndex } from "./name-index.js";
import { keyWords } from "./name-keys.js";

/** These tell a patient's age, stage or results, which are read apart, and make no other disease of a known one. */
const CIRCUMSTANCES = new Set(
  keyWords(
    `adult childhood pediatric early locally localized advanced metastatic recurrent relapsed refractory resectable
     unresectable positive negative stage`,
  ).map(({ word }) => word),
);
/** "0", "iv" or "iiia1". */
const STAGE = /^(?:[0-4]|i{1,3}|iv)(?:[a-c]\d?)?$/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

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
 * does, but "HER2-positive breast cancer" is two core concepts, which passages and rules know better.
 */
function saysMore(text: string, start: number, end: number, covered: readonly Mention[]): boolean {
  if (covered.length === 0) return true;
  if (covered.some((mention) => mention.start < start || mention.end > end)) return false;
  const gaps = [...covered, { start: end }].map((next, index) =>
    text.slice(covered[index - 1]?.end ?? start, next.start),
  );
  const added = gaps.flatMap(keyWords).filter(({ word }) => LETTER_OR_DIGIT.test(word));
  // A number counts only in a stage: "neurofibromatosis 2" is a disease of its own.
  const isStaged = added.some(({ word }) => word === "stage");
  return added.some(({ word }) => !CIRCUMSTANCES.has(word) && !(isStaged && STAGE.test(word)));
}

/** The imported names in a text, beside the `known` ones of the core. Where concepts are not loaded, gives their codes. */
function importedSpans(
  text: string,
  known: readonly Mention[],
  index: NameIndex<IndexedName>,
  concepts: ImportedConcepts,
) {
  const coveredBy = overlapping(known);
  return index.find(text, (names, start, end): Imported | string[] | undefined => {
    const covered = coveredBy(start, end);
    if (!saysMore(text, start, end, covered)) return undefined;
    const missing = names.map(({ code }) => code).filter((code) => !concepts.has(code));
    if (missing.length > 0) return missing;
    const [likeliest, rival] = senses(names, concepts);
    // An abbreviation with two senses is better left unlinked than guessed.
    if (rival && names.every(({ written }) => written)) return undefined;
    return covered.length > 0 && likeliest?.kind === "other" ? undefined : likeliest;
  });
}

/** In UMLS nearly every word is a name, mostly within a longer one. So only the concepts of the longest are read. */
async function loadMentioned(
  texts: readonly string[],
  core: Vocabulary,
  index: NameIndex<IndexedName>,
  concepts: ImportedConcepts,
) {
  const read = texts.map((text) => ({ text, known: core.find(text) }));
  for (;;) {
    const readings = new Map(
      read.map(({ text, known }) => [text, { known, spans: importedSpans(text, known, index, concepts) }]),
    );
    const meanings = [...readings.values()].flatMap(({ spans }) => spans.map(({ meaning }) => meaning));
    const missing = meanings.filter((meaning) => Array.isArray(meaning)).flat();
    if (missing.length === 0) {
      await concepts.loadAncestors(meanings.flatMap((meaning) => (Array.isArray(meaning) ? [] : meaning)));
      return readings;
    }
    await concepts.load(missing);
  }
}

/** The core vocabulary with the imported `names` that these texts hold. */
export async function widerVocabulary(
  texts: readonly string[],
  names: readonly IndexedName[],
  core: Vocabulary,
  concepts: ImportedConcepts,
): Promise<Vocabulary> {
  const index = new NameIndex(names);
  const readings = await loadMentioned(texts, core, index, concepts);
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
    find(text) {
      const reading = readings.get(text);
      const known = reading?.known ?? core.find(text);
      const found = (reading?.spans ?? importedSpans(text, known, index, concepts)).flatMap(
        ({ meaning, start, end }) => (Array.isArray(meaning) ? [] : { concept: conceptOf(meaning), start, end }),
      );
      return overlaid(found, known);
    },
    get(id) {
      const imported = concepts.get(id);
      return imported ? conceptOf(imported) : core.get(id);
    },
    lineage,
    isA: (id, ancestor) => lineage(id).includes(ancestor),
  };
}
