import type { Actor } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import { type LibraryDocument, SETTABLE } from "../../domain/library/document.js";
import type {
  DocumentAsRead,
  DocumentChanges,
  LibraryStatus,
  Revision,
  TouchedConsultations,
  TouchedOptions,
} from "../../domain/library/library-status.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { OnProgress } from "../../domain/progress.js";
import type { CitationStore } from "../../domain/stores/citation-store.js";
import type { LibraryStore, Originals, StoredDocument } from "../../domain/stores/library-store.js";
import type { Annotator } from "../../library/adding/annotate.js";
import type { Files } from "../../library/adding/files.js";
import type { Indexing } from "../../library/adding/indexing.js";
import { reindex } from "../../library/adding/reindex.js";
import { sectionsAsRead } from "../../library/as-read.js";
import { census } from "../../library/census.js";
import type { ChunkSettings } from "../../library/passages/chunking.js";
import { changedPassages } from "../../library/versions/changed-citations.js";
import { findAll, findOne, isListed } from "../../library/versions/finding.js";
import { restoreDocument, setDocument, withdrawDocument } from "../../library/versions/revising.js";
import { type Succession, versionsOf } from "../../library/versions/succession.js";
import type { Encoders } from "../../models/encoders.js";
import { calibrateGate } from "../../retrieval/recall/gate.js";
import { openShelf } from "../../retrieval/shelf.js";
import { openEmbeddingCache } from "../../storage/sqlite/embedding-cache.js";

export interface LibraryParts {
  store: LibraryStore;
  actor: Actor;
  citations: CitationStore;
  originals: Originals;
  files?: Files | undefined;
  encoders: Encoders;
  annotator(): Annotator;
  vocabulary(): Vocabulary;
  oldAfterYears: number;
  cacheFolder: string;
  chunks: ChunkSettings;
  onProgress: OnProgress | undefined;
}

function shown(stored: StoredDocument): LibraryDocument {
  const { chunking: _chunking, series: _series, asRead: _asRead, fromBackup: _fromBackup, ...document } = stored;
  return document;
}

function revision({ document, superseded, remarks }: Succession): Revision {
  return { document: shown(document), supersedes: superseded.map(({ id }) => id), notes: remarks };
}

/** Where a method takes a `name`, that is a document's id, its path, or a part of its title. */
export class Library {
  constructor(private readonly parts: LibraryParts) {}

  async add(paths: readonly string[]): Promise<AddedFile[]> {
    // The readers are slow to load, and nothing else needs them.
    const { addFiles } = await import("../../library/adding/add.js");
    const annotator = this.parts.annotator();
    return this.indexing((indexing) => addFiles(paths, this.parts.chunks, { ...indexing, annotator }));
  }

  /** One entry for each file, whatever its status. `all` adds what each file held before. */
  async list({ all = false }: { all?: boolean | undefined } = {}): Promise<LibraryDocument[]> {
    return (await this.parts.store.documents()).filter((document) => all || isListed(document)).map(shown);
  }

  /** By id, by file, or all under a folder. If any of them matches nothing, nothing is removed. */
  async remove(names: readonly string[]): Promise<LibraryDocument[]> {
    const documents = await this.list({ all: true });
    const named = await findAll(names, documents);
    const ids = new Set<string | null>(named.map(({ id }) => id));
    const earlier = documents.filter((document) => !isListed(document) && ids.has(document.earlierVersionOf));
    const doomed = [...new Set([...named, ...earlier])];
    await this.parts.store.remove(doomed.map(({ id }) => id));
    await this.forgetOriginals(doomed);
    return doomed;
  }

  async set(name: string, changes: DocumentChanges): Promise<Revision> {
    return revision(await setDocument(this.parts.store, name, changes));
  }

  async withdraw(name: string): Promise<Revision> {
    return revision(await withdrawDocument(this.parts.store, name));
  }

  async restore(name: string): Promise<Revision> {
    return revision(await restoreDocument(this.parts.store, name));
  }

  /** Itself included, newest first. */
  async versions(name: string): Promise<LibraryDocument[]> {
    const documents = await this.parts.store.documents();
    return versionsOf(await findOne(name, documents), documents).map(shown);
  }

  async show(name: string): Promise<DocumentAsRead> {
    const { store, vocabulary } = this.parts;
    const document = await findOne(name, await store.documents());
    await this.refresh();
    return {
      ...shown(document),
      setByOperator: SETTABLE.filter((setting) => setting in document.asRead),
      sections: await sectionsAsRead(store, document.id, vocabulary()),
    };
  }

  async status(options: TouchedOptions = {}): Promise<LibraryStatus> {
    const { store, oldAfterYears } = this.parts;
    return {
      ...census(await this.list({ all: true }), oldAfterYears),
      embedder: (await store.index())?.embedder.name ?? null,
      unfinished: await store.unfinished(),
      touched: await this.touched(options),
    };
  }

  /** The consultations that cited words which no current version holds. Other people's have their id and date alone. */
  async touched({ document, limit, offset }: TouchedOptions = {}): Promise<TouchedConsultations> {
    const { store, citations, actor } = this.parts;
    if (![limit, offset].every((count = 0) => Number.isSafeInteger(count) && count >= 0)) {
      throw new OncoAgentError("invalid_argument", "The limit and the offset must be whole numbers, from 0.");
    }
    const only = document === undefined ? undefined : await findOne(document, await store.documents());
    const changed = await changedPassages(store, await citations.passagesOutOfUse(), only);
    const reader = actor.roles.includes("clinician") ? actor.name : null;
    const { total, consultations } = await citations.citing([...changed.keys()], { reader, limit, offset });
    return {
      total,
      consultations: consultations.map(({ id, createdAt, patient, cites }) => {
        const own = cites.flatMap(({ evidence, passageId }) => {
          const passage = changed.get(passageId);
          return passage ? { evidence, ...passage } : [];
        });
        own.sort((a, b) => a.evidence.localeCompare(b.evidence, "en", { numeric: true }));
        return { id, createdAt, ...(patient !== null && { patient, citations: own }) };
      }),
    };
  }

  reindex(): Promise<void> {
    return this.indexing(reindex);
  }

  /** Brings fingerprints and populations up to date with the terminology. It embeds nothing. */
  refresh(): Promise<void> {
    return this.parts.annotator().refresh();
  }

  /** A PDF outlives its document while some consultation can open a page of it. */
  async forgetOriginals(removed: readonly LibraryDocument[]): Promise<void> {
    const { store, citations, originals } = this.parts;
    const held = new Set((await store.documents()).map(({ version }) => version));
    for (const { version } of removed) {
      if (!held.has(version) && !(await citations.hasServed(version))) await originals.forget(version);
    }
  }

  /** Whatever changes the vectors ends by measuring the gate again. */
  private async indexing<Result>(work: (indexing: Indexing) => Promise<Result>): Promise<Result> {
    const { store, originals, files, encoders, cacheFolder, onProgress } = this.parts;
    const embedder = await encoders.embedder();
    const cache = openEmbeddingCache(cacheFolder);
    try {
      const result = await work({ store, originals, files, embedder, cache, onProgress });
      const answers = (await store.documents()).some(({ status }) => status === "current");
      if (answers && (await store.index())?.gate === null && (await store.unfinished()).missingVectors === 0)
        await calibrateGate(store, embedder, (await openShelf(store)).scope);
      return result;
    } finally {
      cache.close();
    }
  }
}
