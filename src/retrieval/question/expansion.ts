import type { ConceptEntry, Terminology } from "../../domain/library/terminology.js";
import type { AnnotationStore, Fingerprint } from "../../domain/stores/annotations.js";
import { searchTerms } from "../../domain/text/search-terms.js";

/** What a query's concepts add to its words. */
export interface Expansion {
  /** The concepts with their children and their related concepts, each weighted by its rarity in the library. */
  fingerprint: Fingerprint;
  /** Other English names of the concepts, each as its search terms joined by spaces. */
  synonyms: string[];
}

/** Beside 1 for a concept that the query names. */
export const EXPANSION_WEIGHTS = { synonym: 0.5, child: 0.5, related: 0.25 };

/** A wide concept has hundreds of each, and they would drown what was asked. */
const MOST_SYNONYMS = 4;
const MOST_NEIGHBOURS = 30;

const MOST_CACHED = 2000;

interface Expanded {
  synonyms: string[];
  neighbours: [id: string, weight: number][];
}

function expanded({ name, synonyms, neighbours }: ConceptEntry): Expanded {
  const children = neighbours.filter(({ relation, inverse }) => relation === "isA" && inverse);
  const related = neighbours.filter(({ relation }) => relation !== "isA");
  const weighted = (some: typeof neighbours, weight: number): Expanded["neighbours"] =>
    some.length > MOST_NEIGHBOURS ? [] : some.map(({ id }) => [id, weight]);
  const names = [name, ...(synonyms.en ?? [])].map((synonym) => searchTerms(synonym).join(" "));
  return {
    // BM25 ignores case, so a short form such as "ALL" or "MET" would find the common word.
    synonyms: [...new Set(names)].filter((words) => words.length > 4).slice(0, MOST_SYNONYMS),
    neighbours: [...weighted(children, EXPANSION_WEIGHTS.child), ...weighted(related, EXPANSION_WEIGHTS.related)],
  };
}

/** Expands concepts by synonyms, children (one level) and related concepts. The cache holds concept ids, and no case text. */
export class Expander {
  private readonly cache = new Map<string, Expanded>();
  private version: string | undefined;

  constructor(
    private readonly terminology: Terminology,
    private readonly annotations: AnnotationStore,
  ) {}

  /** `settled` is the cancer that has chosen the documents. Its other names would match every passage alike. */
  async expand(concepts: readonly string[], settled: string | null): Promise<Expansion> {
    const found = await this.lookUp(concepts);
    const weights = new Map(concepts.map((id) => [id, 1]));
    for (const [id, weight] of [...found.values()].flatMap(({ neighbours }) => neighbours)) {
      weights.set(id, Math.max(weight, weights.get(id) ?? 0));
    }
    const rarity = await this.annotations.rarity([...weights.keys()]);
    // The named concepts add up to 1, as those of a chunk do.
    const named = concepts.reduce((sum, id) => sum + (rarity.get(id) ?? 0), 0) || Math.max(1, ...rarity.values());
    return {
      fingerprint: new Map([...rarity].map(([id, rare]) => [id, ((weights.get(id) ?? 0) * rare) / named])),
      synonyms: [...found].flatMap(([id, { synonyms }]) => (id === settled ? [] : synonyms)),
    };
  }

  private async lookUp(concepts: readonly string[]): Promise<Map<string, Expanded>> {
    const version = await this.terminology.version();
    if (version !== this.version || this.cache.size > MOST_CACHED) this.cache.clear();
    this.version = version;
    const missing = concepts.filter((id) => !this.cache.has(id));
    const entries = missing.length > 0 ? await this.terminology.entries(missing) : [];
    for (const entry of entries) this.cache.set(entry.id, expanded(entry));
    return new Map(concepts.map((id) => [id, this.cache.get(id) ?? { synonyms: [], neighbours: [] }]));
  }
}
