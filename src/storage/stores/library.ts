import { type Kysely, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Chunk, Section, StoredChunk } from "../../domain/library/document.js";
import type { CitedWork, Origin, Region } from "../../domain/library/evidence.js";
import type { Population } from "../../domain/library/population.js";
import type { Unfinished } from "../../domain/library/unfinished.js";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { AnnotatedText } from "../../domain/stores/annotations.js";
import type { IndexRecord, LibraryStore, PhraseMatches, StoredDocument } from "../../domain/stores/library-store.js";
import { embedderChanged } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";
import { chunkTerms } from "./chunk-terms.js";
import { type Dialect, NO_LIMIT, type SearchIndex } from "./dialect.js";
import { documentFromRow, rowFromDocument } from "./document-rows.js";
import { insertConcepts, insertText } from "./document-text.js";
import { Editions } from "./editions.js";
import { KeptSections } from "./kept-sections.js";
import type { Tables } from "./tables.js";
import { inTransaction } from "./transaction.js";
import { missingVectors, Readings } from "./unfinished.js";

function lacksVector(embedder: ModelIdentity): RawBuilder<SqlBool> {
  return sql`NOT EXISTS (SELECT 1 FROM vectors WHERE chunk_id = chunks.id AND embedder = ${embedder.version})`;
}

export class SqlLibraryStore implements LibraryStore {
  private readonly searchIndex: SearchIndex;
  private readonly editions: Editions;
  private readonly keptSections: KeptSections;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {
    this.searchIndex = dialect.searchIndex(db);
    this.editions = new Editions(db, dialect, this.searchIndex);
    this.keptSections = new KeptSections(db, dialect);
  }

  documents(): Promise<StoredDocument[]> {
    return this.editions.documents();
  }

  async document(id: string): Promise<StoredDocument | undefined> {
    const row = await this.db.selectFrom("documents").selectAll().where("id", "=", id).executeTakeFirst();
    return row && documentFromRow(row);
  }

  async storedSince(mark: number): Promise<{ documents: StoredDocument[]; mark: number }> {
    // A section's id is never used twice.
    const last = this.db.selectFrom("sections").select(({ fn }) => fn.max("id").as("id"));
    const { id } = await last.executeTakeFirstOrThrow();
    const documents = await this.documentsWhere(sql`id IN (SELECT document_id FROM sections WHERE id > ${mark})`);
    return { documents, mark: id ?? mark };
  }

  withAllVersions(ids: readonly string[]): Promise<StoredDocument[]> {
    return this.documentsWhere(sql`${this.dialect.isAmong("id", ids)} OR status != 'current'
      OR earlier_version_of IS NOT NULL OR id IN (SELECT superseded_by FROM documents WHERE superseded_by IS NOT NULL)`);
  }

  put(
    document: StoredDocument,
    chunks: readonly Chunk[],
    vectors: readonly Float32Array[] | null,
    embedder: ModelIdentity,
    annotated?: AnnotatedText,
  ): Promise<void> {
    return inTransaction(this.db, async (db) => {
      if (vectors && vectors.length < chunks.length) throw new Error("A chunk has no vector");
      const index = await new SqlLibraryStore(db, this.dialect).index();
      if (index && index.embedder.version !== embedder.version) throw embedderChanged(index.embedder, embedder);
      await recordEmbedder(db, embedder);

      await db.deleteFrom("documents").where("id", "=", document.id).execute();
      await db
        .insertInto("documents")
        .values({ ...rowFromDocument(document), annotated: annotated?.version ?? null })
        .execute();
      const ids = await insertText(db, document.id, chunks, annotated?.passages ?? []);
      const idOf = (position: number): number => ids[position] ?? 0;
      const searchIndex = this.dialect.searchIndex(db);
      await searchIndex.addTerms(chunks.map((chunk, position) => chunkTerms(idOf(position), document.title, chunk)));
      await searchIndex.putVectors(embedder, new Map(vectors?.map((vector, position) => [idOf(position), vector])));
      const counted = (annotated?.passages ?? []).map(({ concepts }, position) => ({ id: idOf(position), concepts }));
      await insertConcepts(db, this.dialect, counted);
    });
  }

  remove(documentIds: readonly string[]): Promise<void> {
    return inTransaction(this.db, async (db) => {
      for (const id of documentIds) {
        await sql`UPDATE documents SET superseded_by = (SELECT superseded_by FROM documents WHERE id = ${id})
          WHERE superseded_by = ${id}`.execute(db);
        await db.deleteFrom("documents").where("id", "=", id).execute();
      }
      await db.updateTable("library_index").set({ gate: null, weighed: 0 }).execute();
      const emptied = db.deleteFrom("library_index").where(sql<SqlBool>`NOT EXISTS (SELECT 1 FROM documents)`);
      if ((await emptied.executeTakeFirst()).numDeletedRows > 0) await new Readings(db, this.dialect).endAll();
    });
  }

  revise(document: StoredDocument): Promise<void> {
    return inTransaction(this.db, async (db) => {
      const changesShelf = sql<SqlBool>`EXISTS (SELECT 1 FROM documents WHERE id = ${document.id} AND (status, kind) != (${document.status}, ${document.kind}))`;
      await db.updateTable("library_index").set({ gate: null }).where(changesShelf).execute();
      await db.updateTable("documents").set(rowFromDocument(document)).where("id", "=", document.id).execute();
    });
  }

  setAside(documentId: string, earlier: StoredDocument): Promise<void> {
    return inTransaction(this.db, async (db) => {
      const annotated = db.selectFrom("documents").select("annotated").where("id", "=", documentId);
      await db
        .insertInto("documents")
        .values({ ...rowFromDocument(earlier), annotated })
        .execute();
      await db.updateTable("sections").set({ document_id: earlier.id }).where("document_id", "=", documentId).execute();
      await db.deleteFrom("documents").where("id", "=", documentId).execute();
    });
  }

  together<Result>(work: (store: LibraryStore) => Promise<Result>): Promise<Result> {
    return inTransaction(this.db, (db) => work(new SqlLibraryStore(db, this.dialect)));
  }

  async index(): Promise<IndexRecord | null> {
    const row = await this.db.selectFrom("library_index").selectAll().executeTakeFirst();
    return row ? { embedder: { name: row.embedder_name, version: row.embedder_version }, gate: row.gate } : null;
  }

  async unfinished(): Promise<Unfinished> {
    // In this order, since an addition ends its reading before it has filled in its vectors.
    const reading = await new Readings(this.db, this.dialect).all();
    return { reading, missingVectors: await missingVectors(this.db) };
  }

  beginReading(paths: readonly string[]): Promise<void> {
    return new Readings(this.db, this.dialect).begin(paths);
  }

  endReading(paths: readonly string[]): Promise<void> {
    return new Readings(this.db, this.dialect).end(paths);
  }

  setGate(embedder: ModelIdentity, gate: number): Promise<void> {
    return inTransaction(this.db, async (db) => {
      if ((await missingVectors(db)) > 0) return;
      await db.updateTable("library_index").set({ gate }).where("embedder_version", "=", embedder.version).execute();
    });
  }

  chunksWithoutVector(embedder: ModelIdentity, afterId: number, limit: number): Promise<StoredChunk[]> {
    return this.chunksWhere(sql`chunks.id > ${afterId} AND ${lacksVector(embedder)}`, limit);
  }

  stageVectors(embedder: ModelIdentity, vectors: ReadonlyMap<number, Float32Array>): Promise<void> {
    return inTransaction(this.db, (db) => this.dialect.searchIndex(db).putVectors(embedder, vectors));
  }

  switchEmbedder(embedder: ModelIdentity): Promise<boolean> {
    return inTransaction(this.db, async (db) => {
      if (await db.selectFrom("chunks").select("id").where(lacksVector(embedder)).limit(1).executeTakeFirst()) {
        return false;
      }
      await db.deleteFrom("vectors").where("embedder", "!=", embedder.version).execute();
      await recordEmbedder(db, embedder);
      return true;
    });
  }

  sections(documentIds: readonly string[]): Promise<Section[]> {
    return this.keptSections.of(documentIds);
  }

  chunksOf(sectionIds: readonly number[]): Promise<StoredChunk[]> {
    return this.chunksWhere(this.dialect.isAmong("section_id", sectionIds));
  }

  chunks(ids: readonly number[]): Promise<StoredChunk[]> {
    return this.chunksWhere(this.dialect.isAmong("chunks.id", ids));
  }

  vectors(chunkIds: readonly number[]): Promise<Float32Array[]> {
    return this.searchIndex.vectors(chunkIds);
  }

  async searchText(terms: readonly string[], scope: Scope, limit: number): Promise<{ id: number; score: number }[]> {
    return (await this.editions.indexed()).words.search(terms, scope, limit);
  }

  async searchVectors(vector: Float32Array, scope: Scope, limit: number): Promise<{ id: number; distance: number }[]> {
    const { layout } = await this.editions.indexed();
    return this.searchIndex.searchVectors(vector, scope, limit, layout);
  }

  async findPhrase(terms: readonly string[], scope: Scope, chunkIds?: readonly number[]): Promise<PhraseMatches> {
    return (await this.editions.indexed()).words.findPhrase(terms, scope, chunkIds);
  }

  private async documentsWhere(condition: RawBuilder<SqlBool>): Promise<StoredDocument[]> {
    const wanted = this.db.selectFrom("documents").selectAll().where(condition);
    return (await wanted.orderBy("title").orderBy("path").execute()).map(documentFromRow);
  }

  private async chunksWhere(condition: RawBuilder<SqlBool>, limit = NO_LIMIT): Promise<StoredChunk[]> {
    const rows = await this.db
      .selectFrom("chunks")
      .innerJoin("sections", "sections.id", "chunks.section_id")
      .select(["chunks.id", "document_id as documentId", "section_id as sectionId", "headings", "text"])
      .select(["level_of_evidence as levelOfEvidence", "cited_year as citedYear", "chunks.about", "works"])
      .select(["regions", "origin"])
      .where(condition)
      .orderBy("chunks.id")
      .limit(limit)
      .execute();
    // Rest and spread would take as long as the query.
    return rows.map((row) => ({
      id: row.id,
      documentId: row.documentId,
      sectionId: row.sectionId,
      headings: JSON.parse(row.headings) as string[],
      text: row.text,
      levelOfEvidence: row.levelOfEvidence,
      citedYear: row.citedYear,
      about: JSON.parse(row.about) as Population[],
      works: JSON.parse(row.works) as CitedWork[],
      ...(row.regions && { regions: JSON.parse(row.regions) as Region[] }),
      ...(row.origin && { origin: JSON.parse(row.origin) as Origin }),
    }));
  }
}

/** Any change of the vectors outdates the gate, which was measured against them. */
async function recordEmbedder(db: Kysely<Tables>, { name, version }: ModelIdentity): Promise<void> {
  const index = { embedder_name: name, embedder_version: version, gate: null, weighed: 0 };
  await db
    .insertInto("library_index")
    .values({ id: 1, ...index })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(index))
    .execute();
}
