import type { Concept, ConceptKind, Vocabulary } from "../domain/library/vocabulary.js";
import type { ConceptStore, StoredConcept, TermOutline } from "../domain/stores/concept-store.js";
import { systemOf } from "./codes.js";
import { kindOf, malignancyOf } from "./imported-kinds.js";

/** An imported concept, as the product sees it. */
export interface Imported {
  /** That of its core concept, if it is one. */
  id: string;
  name: string;
  kind: ConceptKind;
  core: Concept | undefined;
  stored: StoredConcept;
}

export interface Core {
  vocabulary: Vocabulary;
  /** Core ids by code. */
  ids: ReadonlyMap<string, string>;
}

/** UMLS joins the hierarchies of all its sources, and so gives some concepts thousands of ancestors. */
const MOST_GENERATIONS = 8;
const MOST_ANCESTORS = 40;

/** Kinds that sources do not tell apart as the core vocabulary does. */
const FAMILIES: Partial<Record<ConceptKind, ConceptKind>> = {
  cancer: "finding",
  drugClass: "drug",
  regimen: "procedure",
};

/** NCIt calls EGFR "EGFR Gene". */
const GENE_SUFFIX = / gene$/i;

/** The core concept of which this is a whole name. */
export function coreNamed(name: string, vocabulary: Vocabulary): Concept | undefined {
  const [first] = vocabulary.find(name);
  return first?.start === 0 && first.end === name.length ? first.concept : undefined;
}

/** OncoTree's names lean on the organ above them, as "Choriocarcinoma" does under the testis. So they yield to any other. */
function namesToMatch(terms: readonly TermOutline[], kind: ConceptKind): string[] {
  const whole = terms.filter(({ code, name }) => name && systemOf(code) !== "ONCOTREE");
  const names = (whole.length > 0 ? whole : terms).flatMap(({ name }) => name ?? []);
  return [...new Set(kind === "drug" ? names : names.map((name) => name.replace(GENE_SUFFIX, "")))];
}

/** What may be a cancer needs its whole line, to find the core cancer above it. For the rest, parents are enough. */
function generationsOf({ kind, stored, name }: Imported): number {
  return kind === "cancer" || (kind === "finding" && malignancyOf(stored, name) === null) ? MOST_GENERATIONS : 1;
}

/** Reads imported concepts as they are asked for, and remembers them. It serves one version of the store. */
export class ImportedConcepts {
  /** By code. Null for a code that no source names. */
  private readonly known = new Map<string, Imported | null>();
  /** Read apart from the concepts, since most of those are only rival senses of a name. */
  private readonly parentCodes = new Map<Imported, string[]>();

  constructor(
    private readonly store: ConceptStore,
    private readonly core: Core,
  ) {}

  get size(): number {
    return this.known.size;
  }

  has(code: string): boolean {
    return this.known.has(code);
  }

  /** Only what has been loaded. */
  get(code: string): Imported | undefined {
    return this.known.get(code) ?? undefined;
  }

  async load(codes: Iterable<string>): Promise<Imported[]> {
    const wanted = [...new Set(codes)];
    const missing = wanted.filter((code) => !this.known.has(code));
    const found = missing.length > 0 ? await this.store.concepts(missing) : new Map<string, StoredConcept>();
    for (const code of missing) {
      if (this.known.has(code)) continue;
      const stored = found.get(code);
      const imported = stored ? this.interpret(stored) : null;
      for (const member of stored?.codes ?? [code]) this.known.set(member, imported);
    }
    return [...new Set(wanted.flatMap((code) => this.get(code) ?? []))];
  }

  /** Loads what `lineage` and `concept` need. */
  async loadAncestors(concepts: readonly Imported[]): Promise<void> {
    await this.loadParents(concepts);
    const seen = new Set<Imported>();
    let generation = concepts.filter((concept) => generationsOf(concept) > 1);
    for (let depth = 0; depth < MOST_GENERATIONS && generation.length > 0; depth += 1) {
      for (const concept of generation) seen.add(concept);
      const parents = await this.loadParents(generation);
      generation = parents.filter((parent) => !seen.has(parent));
    }
  }

  /** Its own id and those of its ancestors, nearest first. A core ancestor brings its own. */
  lineage(imported: Imported): string[] {
    const family = this.family(imported);
    const above = family.flatMap(({ core }) => (core ? this.core.vocabulary.lineage(core.id) : []));
    return [...new Set([...family.map(({ id }) => id), ...above])];
  }

  concept(imported: Imported): Concept {
    if (imported.core) return imported.core;
    const { id, name, stored } = imported;
    const family = this.family(imported);
    const nearest = family.find(({ core }) => core)?.core;
    const inheritsMalignancy =
      imported.kind === "finding" &&
      malignancyOf(stored, name) === null &&
      family.some((ancestor) => malignancyOf(ancestor.stored, ancestor.name));
    return {
      id,
      kind: inheritsMalignancy ? "cancer" : imported.kind,
      name,
      code: stored.id,
      parents: [...new Set(this.parents(imported).map((parent) => parent.id))],
      parts: [],
      targets: nearest?.targets ?? [],
      axis: null,
      rare: nearest?.rare ?? false,
    };
  }

  /** Above a core concept, the core's own hierarchy holds. Above a generic one, there is nothing to learn. */
  private async loadParents(concepts: readonly Imported[]): Promise<Imported[]> {
    const children = concepts.filter(({ core, kind }) => !core && kind !== "other");
    const unread = children.filter((child) => !this.parentCodes.has(child));
    const found = unread.length > 0 ? await this.store.parents(unread.flatMap(({ stored }) => stored.codes)) : null;
    for (const child of unread) {
      this.parentCodes.set(child, [...new Set(child.stored.codes.flatMap((code) => found?.get(code) ?? []))]);
    }
    return this.load(children.flatMap((child) => this.parentCodes.get(child) ?? []));
  }

  private parents(imported: Imported): Imported[] {
    return (this.parentCodes.get(imported) ?? [])
      .flatMap((code) => this.get(code) ?? [])
      .filter((parent) => parent !== imported);
  }

  /** Breadth first. Sources disagree, so there may be cycles. */
  private family(imported: Imported): Imported[] {
    const depths = new Map([[imported, 0]]);
    const generations = generationsOf(imported);
    for (const [member, depth] of depths) {
      if (depth === generations || depths.size > MOST_ANCESTORS) break;
      for (const parent of this.parents(member)) if (!depths.has(parent)) depths.set(parent, depth + 1);
    }
    return [...depths.keys()];
  }

  private interpret(stored: StoredConcept): Imported | null {
    const name = stored.terms.find((term) => term.name)?.name;
    if (!name) return null;
    const kind = kindOf(stored, name);
    const core = this.sharingCode(stored) ?? this.sharingName(stored, kind);
    return { id: core?.id ?? stored.id, name: core?.name ?? name, kind: core?.kind ?? kind, core, stored };
  }

  private sharingCode({ codes }: StoredConcept): Concept | undefined {
    const id = codes.map((code) => this.core.ids.get(code)).find(Boolean);
    return id === undefined ? undefined : this.core.vocabulary.get(id);
  }

  /**
   * Many core concepts have no code, and MED-RT has none that the core knows. A text with that name would be linked to
   * the core concept anyway, and so must one with a synonym.
   */
  private sharingName({ codes, terms }: StoredConcept, kind: ConceptKind): Concept | undefined {
    const isUntyped = terms.every((term) => !term.kind && !term.semanticTypes);
    const agrees = (core: Concept): boolean => {
      // Under two codes of one system, "Lung Neoplasm" is not the core's lung cancer, but "Malignant Lung Neoplasm" is.
      if (core.code && codes.some((code) => systemOf(code) === systemOf(core.code ?? ""))) return kind === core.kind;
      // A bare histology, such as "adenocarcinoma", is a qualifier in the core vocabulary.
      const isHistology = core.kind === "qualifier" && kind === "cancer";
      return isUntyped || isHistology || (FAMILIES[kind] ?? kind) === (FAMILIES[core.kind] ?? core.kind);
    };
    return namesToMatch(terms, kind)
      .flatMap((name) => coreNamed(name, this.core.vocabulary) ?? [])
      .find(agrees);
  }
}
