import type { ConceptEntry, Terminology } from "../domain/library/terminology.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import type { ConceptStore } from "../domain/stores/concept-store.js";
import { buildVocabulary, type VocabularySource } from "./build-vocabulary.js";
import { parseCode } from "./codes.js";
import { coreEntries } from "./core-entries.js";
import { readCoreSource } from "./core-vocabulary.js";
import { type Core, coreNamed, type Imported, ImportedConcepts } from "./imported-concepts.js";
import { mergedEntry } from "./merged-entries.js";
import { namesIn } from "./name-index.js";
import { nameKey } from "./name-keys.js";
import { nearNames } from "./near-names.js";
import { typeCode } from "./semantic-types.js";
import { NO_SITE_FILE, type SiteFile } from "./site-file.js";
import { rewriter, type SiteName, siteNames, withSiteNames } from "./site-names.js";
import { senses, widerVocabulary } from "./wider-vocabulary.js";

/** Some tens of megabytes. */
const MOST_REMEMBERED_CODES = 50_000;
/** UMLS has hundreds of concepts for a few names, and nobody reads past the first. */
const MOST_SENSES = 20;

const CUI = /^C\d{7}$/i;
const SEMANTIC_TYPE = /^T\d{3}$/i;
const NCIT_CODE = /^C\d{3,6}$/i;

function codeFrom(term: string): string | null {
  if (CUI.test(term)) return `UMLS:${term.toUpperCase()}`;
  if (SEMANTIC_TYPE.test(term)) return typeCode(term.toUpperCase());
  return NCIT_CODE.test(term) ? `NCIT:${term.toUpperCase()}` : parseCode(term);
}

function idsByCode({ records }: VocabularySource): Map<string, string> {
  const ids = new Map<string, string>();
  for (const { concept, cui } of records) {
    if (concept.code) ids.set(concept.code, concept.id);
    if (cui) ids.set(`UMLS:${cui}`, concept.id);
  }
  return ids;
}

interface Imports {
  version: string;
  store: ConceptStore;
  concepts: ImportedConcepts;
}

/** The core vocabulary, a site's file, and the store, which is not touched before the first question. */
export class MergedTerminology implements Terminology {
  readonly core: Vocabulary;
  readonly rewrite: (text: string) => string;
  readonly nearNames: (term: string) => string[];
  readonly siteNames: readonly SiteName[];
  private readonly shipped: Core;
  private readonly coreEntry: (id: string) => ConceptEntry | undefined;
  private latest: Imports | undefined;

  constructor(
    private readonly store: ConceptStore | null,
    site: SiteFile,
  ) {
    const source = readCoreSource();
    const vocabulary = buildVocabulary(source);
    this.shipped = { vocabulary, ids: idsByCode(source) };
    this.coreEntry = coreEntries(source, vocabulary);
    this.siteNames = siteNames(site, this.shipped);
    this.core = withSiteNames(vocabulary, this.siteNames, `${vocabulary.version}+${site.version}`);
    this.rewrite = rewriter(site);
    this.nearNames = (term) => nearNames(term, source);
  }

  /** The names of the core concepts, by code. */
  coreCodes(): Map<string, string> {
    return new Map([...this.shipped.ids].map(([code, id]) => [code, this.core.get(id)?.name ?? id]));
  }

  async version(): Promise<string> {
    return (await this.imports())?.version ?? this.core.version;
  }

  async vocabularyFor(texts: readonly string[]): Promise<Vocabulary> {
    const imports = await this.imports();
    if (!imports) return this.core;
    const { version, store, concepts } = imports;
    const ofSite = this.siteNames.map(({ id }) => id).filter((id) => !this.core.get(id));
    await concepts.loadAncestors(await concepts.load(ofSite));
    const names = await namesIn(texts, store);
    return withSiteNames(
      await widerVocabulary(texts, names, { ...this.shipped.vocabulary, version }, concepts),
      this.siteNames,
      version,
    );
  }

  async entries(ids: readonly string[]): Promise<ConceptEntry[]> {
    const imports = await this.imports();
    const entries: ConceptEntry[] = [];
    for (const id of ids) {
      const entry = imports ? await this.entryWith(imports, id) : this.coreEntry(id);
      if (entry) entries.push(this.withOwnNames(entry));
    }
    return entries;
  }

  async lookUp(term: string): Promise<ConceptEntry[]> {
    const name = term.trim();
    const code = codeFrom(name);
    const ids = [
      ...this.siteNames.filter(({ key }) => key === nameKey(name)).map(({ id }) => id),
      ...[name, name.toUpperCase()].map((written) => coreNamed(written, this.core)?.id),
      this.core.get(name)?.id,
      code && this.shipped.ids.get(code),
    ];
    const imports = await this.imports();
    if (imports) {
      const { store, concepts } = imports;
      const exact = code ? await concepts.load([code]) : [];
      const mapped = code && exact.length === 0 ? await concepts.load(await store.equivalents(code)) : [];
      const named = [...(await this.named(imports, name)), ...(await concepts.load([typeCode(name)]))];
      ids.push(...[...exact, ...mapped, ...named].map(({ id }) => id));
    }
    const entries = await this.entries([...new Set(ids)].flatMap((id) => id || []).slice(0, MOST_SENSES));
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  }

  /** Null while nothing is imported. Another process may import at any time, so the store is asked each time. */
  private async imports(): Promise<Imports | null> {
    const { store } = this;
    const stored = await store?.version();
    if (!store || !stored) return null;
    const version = `${this.core.version}+${stored}`;
    if (this.latest?.version !== version || this.latest.concepts.size > MOST_REMEMBERED_CODES) {
      this.latest = { version, store, concepts: new ImportedConcepts(store, this.shipped) };
    }
    return this.latest;
  }

  private async named({ store, concepts }: Imports, name: string): Promise<Imported[]> {
    const { names } = await store.probe([nameKey(name)]);
    await concepts.load(names.map(({ code }) => code));
    return senses(names, concepts);
  }

  private async entryWith(imports: Imports, id: string): Promise<ConceptEntry | undefined> {
    const { store, concepts } = imports;
    const [imported] = this.core.get(id) ? [] : await concepts.load([id]);
    const known = this.coreEntry(imported?.id ?? id);
    if (known) {
      const keys = [known.name, `${known.name} gene`, ...(known.synonyms.en ?? [])].map(nameKey);
      const codes = (await store.probe(keys)).names.filter(({ preferred }) => preferred).map(({ code }) => code);
      const candidates = await concepts.load([...known.codes, `UMLS:${known.cui}`, ...codes, id]);
      return mergedEntry(
        known,
        candidates.filter((candidate) => candidate.id === known.id),
        store,
        concepts,
      );
    }
    if (!imported) return undefined;
    await concepts.loadAncestors([imported]);
    const { kind, name } = concepts.concept(imported);
    const bare = { id: imported.id, kind, name, cui: null, codes: [], synonyms: {}, semanticTypes: [], neighbours: [] };
    return mergedEntry(bare, [imported], store, concepts);
  }

  private withOwnNames(entry: ConceptEntry): ConceptEntry {
    const own = this.siteNames.filter(({ id }) => id === entry.id || entry.codes.includes(id)).map(({ name }) => name);
    return own.length === 0 ? entry : { ...entry, synonyms: { ...entry.synonyms, site: own } };
  }
}

/** The terminology of a home into which nothing was imported. */
export function coreTerminology(): Terminology {
  return new MergedTerminology(null, NO_SITE_FILE);
}
