import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import type Database from "better-sqlite3";
import type {
  ConceptStore,
  ConceptWriter,
  IndexedName,
  Relation,
  StoredConcept,
  Term,
  TerminologySource,
} from "../domain/concept-store.js";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { CONCEPT_MIGRATIONS } from "./concept-migrations.js";
import { SqliteConceptWriter } from "./sqlite-concept-writer.js";
import { openSqliteFile, storageFault } from "./sqlite-file.js";

/** The sorter holds as much again before it turns to a temporary file. */
const WRITER_CACHE_KILOBYTES = 64 * 1024;

interface TermRow {
  code: string;
  name: string | null;
  outline: string;
  details?: string;
}

function termOf({ code, name, outline, details }: TermRow): Term {
  return { code, ...(name === null ? {} : { name }), ...JSON.parse(outline), ...JSON.parse(details ?? "{}") };
}

function prepare(database: Database.Database) {
  const rows = <Row>(query: string) => database.prepare<unknown[], Row>(query);
  const values = (query: string) => rows<string>(query).pluck();
  const relationsAt = (end: "subject" | "object") =>
    rows<Relation>(`
      SELECT subject, relation, object FROM (
        SELECT *, row_number() OVER (PARTITION BY relation) AS place
        FROM (SELECT DISTINCT subject, relation, object FROM relations WHERE ${end} = ?)
      ) WHERE place <= ?`);
  return {
    database,
    version: values("SELECT version FROM state WHERE EXISTS (SELECT 1 FROM sources)"),
    sources: rows<TerminologySource>(
      "SELECT name, format, filters, importedAt, terms, names, relations FROM sources ORDER BY name",
    ),
    names: rows<IndexedName>("SELECT key, code, written, preferred FROM names WHERE key = ?"),
    between: values("SELECT key FROM names WHERE key > ? AND key < ? LIMIT 1"),
    merged: values("SELECT codes FROM merged WHERE code = ?"),
    outlines: rows<TermRow>("SELECT code, name, outline FROM terms WHERE code = ?"),
    terms: rows<TermRow>("SELECT code, name, outline, details FROM terms WHERE code = ?"),
    parents: values("SELECT object FROM relations WHERE subject = ? AND relation = 'isA'"),
    outgoing: relationsAt("subject"),
    incoming: relationsAt("object"),
    equivalents: values("SELECT DISTINCT code FROM equivalences WHERE other = ?"),
  };
}

type Queries = ReturnType<typeof prepare>;

function conceptOf(queries: Queries, code: string): StoredConcept | null {
  const group = queries.merged.get(code);
  const codes: string[] = group ? JSON.parse(group) : [code];
  const terms = codes.flatMap((member) => queries.outlines.all(member)).map(termOf);
  if (terms.length === 0) return null;
  const parents = new Set(codes.flatMap((member) => queries.parents.all(member)));
  return { id: codes[0] ?? code, codes, terms, parents: [...parents] };
}

/** A file of its own, which is made by the first import and opened by the first question. */
export class SqliteConceptStore implements ConceptStore {
  private queries: Queries | undefined;

  constructor(private readonly path: string) {}

  async version(): Promise<string | null> {
    return this.read(({ version }) => version.get()) ?? null;
  }

  async sources(): Promise<TerminologySource[]> {
    return this.read(({ sources }) => sources.all()) ?? [];
  }

  async probe(keys: readonly string[]): Promise<{ names: IndexedName[]; continued: string[] }> {
    const found = this.read(({ names, between }) => ({
      names: keys.flatMap((key) => names.all(key)).map((name) => ({ ...name, preferred: Boolean(name.preferred) })),
      // "!" is the character after the space.
      continued: keys.filter((key) => between.get(`${key} `, `${key}!`) !== undefined),
    }));
    return found ?? { names: [], continued: [] };
  }

  async concepts(codes: readonly string[]): Promise<Map<string, StoredConcept>> {
    const found = new Map<string, StoredConcept>();
    this.read((queries) => {
      for (const code of codes) {
        const concept = conceptOf(queries, code);
        if (concept) found.set(code, concept);
      }
    });
    return found;
  }

  async details(codes: readonly string[], limit: number): Promise<{ terms: Term[]; relations: Relation[] }> {
    const found = this.read(({ terms, outgoing, incoming }) => ({
      terms: codes.flatMap((code) => terms.all(code)).map(termOf),
      relations: codes.flatMap((code) => [...outgoing.all(code, limit), ...incoming.all(code, limit)]),
    }));
    return found ?? { terms: [], relations: [] };
  }

  async equivalents(code: string): Promise<string[]> {
    return this.read(({ equivalents }) => equivalents.all(code)) ?? [];
  }

  async findDamage(): Promise<string | null> {
    const verdict = this.read(({ database }) => String(database.pragma("quick_check(1)", { simple: true })));
    return verdict === undefined || verdict === "ok" ? null : verdict;
  }

  /** On a connection of its own, so that this process too goes on reading the old terminology. */
  async change<Result>(work: (writer: ConceptWriter) => Promise<Result>): Promise<Result> {
    const database = openSqliteFile(this.path, CONCEPT_MIGRATIONS);
    try {
      // An import takes minutes, and waiting for a lock would stop the whole process.
      database.exec(`PRAGMA busy_timeout = 1000; PRAGMA cache_size = -${WRITER_CACHE_KILOBYTES}; BEGIN IMMEDIATE`);
      const result = await work(new SqliteConceptWriter(database));
      database.prepare("UPDATE state SET version = ?").run(randomUUID());
      database.exec("COMMIT");
      giveBackSpace(database);
      return result;
    } catch (error) {
      if (hasCode(error, "SQLITE_BUSY")) {
        throw new OncoAgentError(
          "storage_failed",
          "Another import is changing the terminology. Try again when it ends.",
        );
      }
      throw error instanceof Error && error.name === "SqliteError" ? storageFault(error, this.path) : error;
    } finally {
      // This rolls back what was not committed.
      database.close();
    }
  }

  close(): void {
    this.queries?.database.close();
    this.queries = undefined;
  }

  /** Undefined where there is no file yet. */
  private read<Result>(work: (queries: Queries) => Result): Result | undefined {
    if (!this.queries && !existsSync(this.path)) return undefined;
    try {
      this.queries ??= prepare(openSqliteFile(this.path, CONCEPT_MIGRATIONS));
      return this.queries.database.transaction(work)(this.queries);
    } catch (error) {
      throw storageFault(error, this.path);
    }
  }
}

/** The log is as large as the import, and a removed UMLS leaves gigabytes of free pages. */
function giveBackSpace(database: Database.Database): void {
  const pages = (pragma: string) => Number(database.pragma(pragma, { simple: true }));
  try {
    if (pages("freelist_count") > pages("page_count") / 2) database.exec("VACUUM");
    database.pragma("wal_checkpoint(TRUNCATE)");
  } catch {
    // The change is committed and stands. A full disk or a busy reader only puts this off until the next one.
  }
}
