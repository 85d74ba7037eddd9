import { extname } from "node:path";
import { hasCode } from "../../domain/errors.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import { type Chunk, withHeadings } from "../../domain/library/document.js";
import { addressesModel } from "../../domain/library/planted-orders.js";
import { embedderChanged, type StoredDocument } from "../../domain/stores/library-store.js";
import { hasReader, sizeProblem } from "../formats/formats.js";
import { NotADocument } from "../limits.js";
import type { ChunkSettings } from "../passages/chunking.js";
import { READER_VERSION, restReaders } from "../reading/read-document.js";
import { staysWithdrawn } from "../versions/succession.js";
import { admit } from "./admission.js";
import { embedLibraryText } from "./embedding.js";
import { DISK, type Files, type FoundFile } from "./files.js";
import type { Indexing } from "./indexing.js";
import { type OpenedFile, ReadAhead, readBytes, sha256 } from "./read-ahead.js";
import { Roster } from "./roster.js";
import { finishVectors, goesTextFirst, whileReading } from "./text-first.js";

interface Change {
  path: string;
  named: boolean;
  size: number;
}

/** What has become of a stored document's file. One that cannot be read just now is taken to be as it was. */
async function fateOf({ path, version }: StoredDocument, files: Files): Promise<"same" | "changed" | "gone"> {
  try {
    return sha256(await files.read(path)) === version ? "same" : "changed";
  } catch (error) {
    return hasCode(error, "ENOENT", "ENOTDIR") ? "gone" : "same";
  }
}

/** One bad file is reported and the rest go on. Any other fault, such as a full disk, would strike them all. */
async function orFailed<Result>(
  { path, named }: Pick<FoundFile, "path" | "named">,
  work: Promise<Result>,
): Promise<Result | AddedFile> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Error) || !hasCode(error, "unreadable_file")) throw error;
    return { path, outcome: error instanceof NotADocument && !named ? "skipped" : "failed", note: error.message };
  }
}

function warningOf(title: string, chunks: readonly Chunk[]): Pick<AddedFile, "warning"> {
  const planted = chunks.find((chunk) => addressesModel(withHeadings(title, chunk)));
  if (!planted) return {};
  const place = [title, ...planted.headings].join(" > ");
  return {
    warning: `it gives instructions to a language model, in "${place}". An answer that finds those words leaves the document out, and is held. Take them out and add it again`,
  };
}

class Addition {
  private readonly chunking: string;
  private readonly roster = new Roster();
  private readonly byPath: Map<string, StoredDocument>;

  constructor(
    private readonly indexing: Indexing,
    settings: ChunkSettings,
    documents: readonly StoredDocument[],
  ) {
    this.chunking = `${READER_VERSION}/${settings.size}/${settings.overlap}`;
    const files = documents.filter(({ earlierVersionOf }) => earlierVersionOf === null);
    this.byPath = new Map(files.map((document) => [document.path, document]));
  }

  /** Sorts out the files that need no work first, so that the time left counts only those that do. */
  async screen(file: FoundFile): Promise<AddedFile | Change> {
    const { path } = file;
    if ("problem" in file) return { path, outcome: "failed", note: file.problem };
    const note = sizeProblem(path, file.size);
    if (note) return { path, outcome: file.named || hasReader(path) ? "failed" : "skipped", note };
    const known = this.byPath.get(path);
    if (known?.chunking !== this.chunking) return file;
    const bytes = await readBytes(path, this.indexing.files ?? DISK);
    if (known.version !== sha256(bytes)) return file;
    await this.keepOriginal(known, bytes);
    return { path, outcome: "unchanged", note: known.status === "withdrawn" ? staysWithdrawn(known) : null };
  }

  isNew({ path }: Change): boolean {
    return !this.byPath.has(path);
  }

  /** Without `onEmbedded`, the document is stored with no vectors. */
  async index(path: string, opening: Promise<OpenedFile>, onEmbedded?: (share: number) => void): Promise<AddedFile> {
    const file = await opening;
    const { bytes, version } = file;
    let replaced = this.byPath.get(path);
    const twins = replaced ? [] : [...this.byPath.values()].filter((other) => other.version === version);
    for (const twin of twins) {
      const fate = await fateOf(twin, this.indexing.files ?? DISK);
      if (fate === "same") return { path, outcome: "skipped", note: `it is a copy of ${twin.path}` };
      // A file that has moved keeps its id, so that one write puts it under its new path.
      if (fate === "gone") replaced = twin;
    }

    const { about, chunks, note } = await file.read();
    const texts = chunks.map((chunk) => withHeadings(about.title, chunk));
    const vectors = onEmbedded ? await embedLibraryText(texts, this.indexing, onEmbedded) : null;
    const { store, embedder, annotator } = this.indexing;
    const annotated = await annotator?.read(about.title, chunks);
    const read = { ...about, id: replaced?.id ?? this.newId(path), path, version, chunking: this.chunking };
    await this.keepOriginal(read, bytes);
    const contents = { chunks, vectors, annotated, embedder: embedder.identity };
    const { document, superseded, remarks } = await admit(store, read, contents, this.roster);
    if (replaced) this.byPath.delete(replaced.path);
    this.byPath.set(path, document);
    return {
      path,
      outcome: replaced ? "updated" : "added",
      note: [note ?? [], remarks].flat().join("; ") || null,
      ...warningOf(about.title, chunks),
      ...(superseded.length > 0 && { supersedes: superseded.map(({ id }) => id) }),
    };
  }

  /** A citation opens on a PDF's page, whatever becomes of the file. */
  private async keepOriginal(
    { path, version }: Pick<StoredDocument, "path" | "version">,
    bytes: Buffer,
  ): Promise<void> {
    if (extname(path).toLowerCase() === ".pdf") await this.indexing.originals?.keep(version, bytes);
  }

  /** From the path, so that two processes that add one file agree. A file that moved away may have taken that id along. */
  private newId(seed: string): string {
    const id = sha256(seed).slice(0, 12);
    return [...this.byPath.values()].some((other) => other.id === id) ? this.newId(id) : id;
  }
}

/** Adds what is new or changed under the paths. It returns once all of that is indexed. */
export async function addFiles(
  paths: readonly string[],
  settings: ChunkSettings,
  indexing: Indexing,
): Promise<AddedFile[]> {
  const { store, embedder, onProgress, files: source = DISK } = indexing;
  const index = await store.index();
  if (index && index.embedder.version !== embedder.identity.version) {
    throw embedderChanged(index.embedder, embedder.identity);
  }
  const documents = await store.documents();
  const addition = new Addition(indexing, settings, documents);
  const results: AddedFile[] = [];
  const changes: Change[] = [];
  for (const file of await source.find(paths)) {
    const screened = await orFailed(file, addition.screen(file));
    if ("outcome" in screened) results.push(screened);
    else changes.push(screened);
  }

  const total = changes.reduce((sum, { size }) => sum + size, 0);
  const changed = new Set(changes.map(({ path }) => path));
  const held = documents.filter(({ path }) => !changed.has(path)).map(({ version }) => version);
  const textFirst = await goesTextFirst(store, documents, changes.filter((change) => addition.isNew(change)).length);
  const files = new ReadAhead(changes, settings, held, source, !textFirst);
  await whileReading(store, paths, textFirst, async () => {
    let done = 0;
    for (const [position, change] of changes.entries()) {
      const label = `${textFirst ? "Reading" : "Indexing"} ${position + 1} of ${changes.length}`;
      const report = (share: number): void => onProgress?.({ label, done: done + share * change.size, total });
      if (position === 0) report(0);
      const indexed = addition.index(change.path, files.open(position), textFirst ? undefined : report);
      results.push(await orFailed(change, indexed));
      report(1);
      done += change.size;
    }
    if (textFirst) restReaders();
    await indexing.annotator?.refresh();
  });
  // One file, such as an upload, does not wait for the vectors of an addition that another process is at.
  if (results.length > 1) await finishVectors(indexing);
  return results;
}
