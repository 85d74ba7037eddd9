import { randomUUID } from "node:crypto";
import { CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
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
import type { Tables } from "../stores/tables.js";
import { PostgresConceptWriter } from "./concept-writer.js";
import { LOCKS } from "./queries.js";

function wanted(values: readonly string[]): RawBuilder<unknown> {
  return sql`unnest(${[...new Set(values)]}::text[]) WITH ORDINALITY AS wanted (value, place)`;
}

/** Keeps any other change of the terminology away until the transaction ends. */
export async function lockTerminology(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql.raw(`SELECT 1 WHERE pg_try_advisory_xact_lock(${LOCKS.terminology})`).execute(db);
  if (rows.length === 0) throw importUnderWay();
}

/** Rows come in the order of SQLite's indexes, since the first name of a concept is the one that is shown. */
export class PostgresConceptStore implements ConceptStore {
  /** An import takes minutes, so the transactions of `db` must hold up no others. */
  constructor(private readonly db: Kysely<Tables>) {}

  async version(): Promise<string | null> {
    const [state] = await this.rows<{ version: string }>(
      sql`SELECT version FROM state WHERE EXISTS (SELECT 1 FROM sources)`,
    );
    return state?.version ?? null;
  }

  sources(): Promise<TerminologySource[]> {
    return this.rows(
      sql`SELECT name, format, filters, "importedAt", terms, names, relations FROM sources ORDER BY name`,
    );
  }

  async probe(keys: readonly string[]): Promise<{ names: IndexedName[]; continued: string[] }> {
    const [names, continued] = await Promise.all([
      this.rows<IndexedName>(sql`
        SELECT key, code, written, preferred = 1 AS preferred FROM ${wanted(keys)} JOIN names ON key = value
        ORDER BY place, code, written, source`),
      // "!" is the character after the space.
      this.rows<{ value: string }>(sql`
        SELECT value FROM ${wanted(keys)},
          LATERAL (SELECT key FROM names WHERE key > value || ' ' AND key < value || '!' ORDER BY key LIMIT 1) AS longer
        ORDER BY place`),
    ]);
    return { names, continued: continued.map(({ value }) => value) };
  }

  async concepts(codes: readonly string[]): Promise<Map<string, StoredConcept>> {
    const merged = await this.rows<{ code: string; codes: string }>(
      sql`SELECT * FROM merged WHERE code = ANY(${codes})`,
    );
    const members = membersOf(
      codes,
      merged.map((group) => [group.code, JSON.parse(group.codes)]),
    );
    return conceptsFrom(members, await this.terms([...members.values()].flat(), sql`'{}'`));
  }

  async parents(codes: readonly string[]): Promise<Map<string, string[]>> {
    const rows = await this.rows<Relation>(sql`
      SELECT subject, object FROM ${wanted(codes)} JOIN relations ON subject = value AND relation = 'isA'
      ORDER BY place, object`);
    return valuesByKey(rows.map(({ subject, object }) => [subject, object]));
  }

  async details(codes: readonly string[], limit: number): Promise<{ terms: Term[]; relations: Relation[] }> {
    const related = codes.flatMap((code) =>
      ["subject = $1", "object = $1"].map((isAtEnd) =>
        this.db.executeQuery<Relation>(CompiledQuery.raw(relationsQuery(isAtEnd, "$2"), [code, limit])),
      ),
    );
    const [terms, relations] = await Promise.all([this.terms(codes, sql`details`), Promise.all(related)]);
    return { terms: terms.map((row) => termOf(...row)), relations: relations.flatMap(({ rows }) => rows) };
  }

  async equivalents(code: string): Promise<string[]> {
    const rows = await this.rows<{ code: string }>(sql`
      SELECT code FROM equivalences WHERE other = ${code} GROUP BY code ORDER BY min(source), code`);
    return rows.map((row) => row.code);
  }

  change<Result>(work: (writer: ConceptWriter) => Promise<Result>): Promise<Result> {
    return this.db.transaction().execute(async (db) => {
      await lockTerminology(db);
      const result = await work(new PostgresConceptWriter(db));
      await sql`UPDATE state SET version = ${randomUUID()}`.execute(db);
      return result;
    });
  }

  /** It has no file of its own, and the stores' `findDamage` speaks for the whole database. */
  async findDamage(): Promise<null> {
    return null;
  }

  private async terms(codes: readonly string[], details: RawBuilder<unknown>): Promise<TermRow[]> {
    const rows = await this.rows<{ code: string; name: string | null; outline: string; details: string }>(sql`
      SELECT code, name, outline, ${details} AS details FROM ${wanted(codes)} JOIN terms ON code = value
      ORDER BY place, name NULLS FIRST, outline, source`);
    return rows.map((row) => [row.code, row.name, { ...JSON.parse(row.outline), ...JSON.parse(row.details) }]);
  }

  private async rows<Row>(query: RawBuilder<unknown>): Promise<Row[]> {
    return (await query.execute(this.db)).rows as Row[];
  }
}
