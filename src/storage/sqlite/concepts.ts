import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import type Database from "better-sqlite3";
import { hasCode } from "../../domain/errors.js";
import { valuesByKey } from "../../domain/grouped.js";
import type {
  ConceptStore,
  ConceptWriter,
  IndexedName,
  Relation,
  StoredConcept,
  Term,
  TerminologySource,
} from "../../domain/stores/concept-store.js";
import {
  conceptsFrom,
  importUnderWay,
  membersOf,
  relationsQuery,
  type TermRow,
  termOf,
} from "../stores/concept-rows.js";
import { CONCEPT_MIGRATIONS } from "./concept-migrations.js";
import { SqliteConceptWriter } from "./concept-writer.js";
import { openSqliteFile, storageFault } from "./file.js";

/** The sorter holds as much again before it turns to a temporary file. */
const WRITER_CACHE_KILOBYTES = 64 * 1024;

function prepare(database: Database.Database) {
  const rows = <Row>(query: string) => database.prepare<unknown[], Row>(query);
  const values = (query: string) => rows<string>(query).pluck();
  /** A note asks for thousands of rows. They leave SQLite faster as one JSON text than one by one. */
  const forEach = <Row>(columns: string, rest: string) => {
    const query = values(`SELECT json_group_array(json_array(${columns})) FROM json_each(?) wanted ${rest}`);
    return (wanted: readonly string[]): Row[] => JSON.parse(query.get(JSON.stringify([...new Set(wanted)])) ?? "[]");
  };
  return {
    database,
    version: values("SELECT version FROM state WHERE EXISTS (SELECT 1 FROM sources)"),
    sources: rows<TerminologySource>(
      "SELECT name, format, filters, importedAt, terms, names, relations FROM sources ORDER BY name",
    ),
    names: forEach<[key: string, code: string, written: string, preferred: number]>(
      "found.key, code, written, preferred",
      "CROSS JOIN names found ON found.key = wanted.value",
    ),
    // "!" is the character after the space.
    continued: forEach<[key: string]>(
      "wanted.value",
      "WHERE EXISTS (SELECT 1 FROM names WHERE names.key > wanted.value || ' ' AND names.key < wanted.value || '!')",
    ),
    merged: forEach<[code: string, codes: string[]]>("code, json(codes)", "CROSS JOIN merged ON code = wanted.value"),
    outlines: forEach<TermRow>("code, name, json(outline)", "CROSS JOIN terms ON code = wanted.value"),
    terms: forEach<TermRow>("code, name, json_patch(outline, details)", "CROSS JOIN terms ON code = wanted.value"),
    parents: forEach<[code: string, parent: string]>(
      "subject, object",
      "CROSS JOIN relations ON subject = wanted.value AND relation = 'isA'",
    ),
    outgoing: rows<Relation>(relationsQuery("subject = ?", "?")),
    incoming: rows<Relation>(relationsQuery("object = ?", "?")),
    equivalents: values("SELECT DISTINCT code FROM equivalences WHERE other = ?"),
  };
}

type Queries = ReturnType<typeof prepare>;

function conceptsOf(queries: Queries, wanted: readonly string[]): Map<string, StoredConcept> {
  const members = membersOf(wanted, queries.merged(wanted));
  return conceptsFrom(members, queries.outlines([...members.values()].flat()));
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
    const found = this.read(({ names, continued }) => ({
      names: names(keys).map(([key, code, written, preferred]) => ({ key, code, written, preferred: preferred === 1 })),
      continued: continued(keys).flat(),
    }));
    return found ?? { names: [], continued: [] };
  }

  async concepts(codes: readonly string[]): Promise<Map<string, StoredConcept>> {
    return this.read((queries) => conceptsOf(queries, codes)) ?? new Map();
  }

  async parents(codes: readonly string[]): Promise<Map<string, string[]>> {
    return valuesByKey(this.read(({ parents }) => parents(codes)) ?? []);
  }

  async details(codes: readonly string[], limit: number): Promise<{ terms: Term[]; relations: Relation[] }> {
    const found = this.read(({ terms, outgoing, incoming }) => ({
      terms: terms(codes).map((row) => termOf(...row)),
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
      if (hasCode(error, "SQLITE_BUSY")) throw importUnderWay();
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
