import { existsSync } from "node:fs";
import { readdir, readFile, realpath } from "node:fs/promises";
import { join, sep } from "node:path";
import type Database from "better-sqlite3";
import { type Kysely, sql } from "kysely";
import { OncoAgentError } from "../../domain/errors.js";
import { SHARED_ROOT } from "../../domain/library/shared-files.js";
import type { OnProgress } from "../../domain/progress.js";
import type { AuditStore } from "../../domain/stores/audit-store.js";
import { chunksOfDocument } from "../../domain/stores/library-store.js";
import { CONCEPT_DATABASE, FOLDERS } from "../home-parts.js";
import { SqlAuditStore } from "../stores/audit.js";
import { chunkTerms } from "../stores/chunk-terms.js";
import type { Dialect } from "../stores/dialect.js";
import { SqlLibraryStore } from "../stores/library.js";
import type { Tables } from "../stores/tables.js";
import { type Connections, connect } from "./connect.js";
import { copyCheckpoints } from "./copy-checkpoints.js";
import { copyConcepts, copyTable, tablesOf } from "./copy-tables.js";
import { postgresDialect } from "./dialect.js";
import { PostgresFiles } from "./files.js";
import { LOCKS } from "./queries.js";
import { VectorIndex } from "./vector-index.js";

export interface Moved {
  place: string;
  documents: number;
  files: number;
  patients: number;
  consultations: number;
  accounts: number;
  auditEntries: number;
}

interface Move {
  home: string;
  /** The home's database, which nothing else may change meanwhile. */
  source: Database.Database;
  secret: Uint8Array;
  /** Adds the entry that follows the home's own. */
  record(audit: AuditStore): Promise<void>;
  onProgress?: OnProgress | undefined;
}

/** HNSW is built several times as fast while it fits in memory. Parallel workers would need as much in `/dev/shm`. */
const SETTINGS = "SET LOCAL maintenance_work_mem = '512MB'; SET LOCAL max_parallel_maintenance_workers = 0";

async function refuseUnlessEmpty(db: Kysely<Tables>, tables: readonly string[], place: string): Promise<void> {
  await db.deleteFrom("named_values").where("expires_at", "<=", new Date().toISOString()).execute();
  for (const table of [...tables, "sources", "files"]) {
    if ((await sql`SELECT 1 FROM ${sql.table(table)} LIMIT 1`.execute(db)).rows.length === 0) continue;
    const message = `The database at ${place} is not empty: it has rows in "${table}". Make a new one, and move the home before anything else uses it. Nothing was changed.`;
    throw new OncoAgentError("invalid_argument", message);
  }
}

/** A link inside a folder leads to what is not the home's. */
async function copyFolder(home: string, folder: string, files: PostgresFiles): Promise<void> {
  for (const entry of await readdir(join(home, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) await copyFolder(home, path, files);
    else if (entry.isFile()) await files.write(path, await readFile(join(home, path)));
  }
}

/** Makes both indexes from the rows, and lets each uploaded or fetched document follow its file. */
async function indexLibrary(db: Kysely<Tables>, dialect: Dialect, { home, onProgress }: Move): Promise<void> {
  const library = new SqlLibraryStore(db, dialect);
  const documents = await library.documents();
  const root = (await realpath(home)) + sep;
  for (const [done, document] of documents.entries()) {
    onProgress?.({ label: "Indexing the text", done, total: documents.length });
    const chunks = await chunksOfDocument(library, document.id);
    await dialect.searchIndex(db).addTerms(chunks.map((chunk) => chunkTerms(chunk.id, document.title, chunk)));
    if (!document.path.startsWith(`${root}documents${sep}`)) continue;
    await library.revise({ ...document, path: SHARED_ROOT + document.path.slice(root.length).replaceAll(sep, "/") });
  }
  await sql`ANALYZE chunk_stems, stemmed_documents, postings`.execute(db);
  onProgress?.({ label: "Indexing the vectors", done: 0, total: null });
  const { rows } = await sql<{ embedder: string; dimensions: number }>`
    SELECT DISTINCT embedder, vector_dims(vector) AS dimensions FROM vectors`.execute(db);
  for (const { embedder, dimensions } of rows) await new VectorIndex(db).build(embedder, dimensions);
}

async function moveWithin(db: Kysely<Tables>, { place, stemmer }: Connections, move: Move): Promise<Moved> {
  const { home, source, secret, onProgress } = move;
  await sql.raw(`${SETTINGS}; SELECT pg_advisory_xact_lock(${LOCKS.site})`).execute(db);
  const tables = tablesOf(source);
  await refuseUnlessEmpty(db, tables, place);
  await sql`UPDATE oncoagent SET secret = ${secret}`.execute(db);
  const counts = new Map<string, number>();
  // A chain that is broken is evidence, and moves as it is.
  await sql`ALTER TABLE audit DISABLE TRIGGER audit_grows_at_its_end`.execute(db);
  for (const [done, table] of tables.entries()) {
    onProgress?.({ label: "Copying the records", done, total: tables.length });
    counts.set(table, await copyTable(source, db, table));
  }
  await sql`ALTER TABLE audit ENABLE TRIGGER audit_grows_at_its_end`.execute(db);
  // These are of the processes that ran on the home.
  await db.deleteFrom("named_values").where("kind", "like", "live/%").execute();
  await copyCheckpoints(source, db, place);
  if (existsSync(join(home, CONCEPT_DATABASE))) await copyConcepts(home, db);
  const files = new PostgresFiles(db);
  for (const folder of FOLDERS.filter((name) => existsSync(join(home, name)))) await copyFolder(home, folder, files);
  await indexLibrary(db, postgresDialect(stemmer), move);
  await move.record(new SqlAuditStore(db));
  const count = (table: keyof Tables): number => counts.get(table) ?? 0;
  return {
    place,
    documents: count("documents"),
    files: (await files.list("")).length,
    patients: count("patients"),
    consultations: count("consultations"),
    accounts: count("accounts"),
    auditEntries: count("audit"),
  };
}

/** Copies a home into an empty database, in one transaction. */
export async function moveInto(url: string, move: Move): Promise<Moved> {
  const connections = await connect(url);
  try {
    return await connections.plain.transaction().execute((db) => moveWithin(db, connections, move));
  } finally {
    await connections.close();
  }
}
