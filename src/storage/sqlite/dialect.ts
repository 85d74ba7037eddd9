import { type Kysely, type RawBuilder, sql } from "kysely";
import { OncoAgentError } from "../../domain/errors.js";
import type { Stemmer } from "../search/stemmer.js";
import type { Dialect } from "../stores/dialect.js";
import type { Tables } from "../stores/tables.js";
import { whenFree } from "./file.js";
import { inScope, listOf } from "./scope.js";
import { SqliteSearchIndex } from "./search.js";
import { vacuum } from "./vacuum.js";

function emptyLog(db: Kysely<Tables>): Promise<void> {
  return whenFree(async () => {
    const { rows } = await sql<{ busy: number }>`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db);
    if (rows[0]?.busy) throw Object.assign(new Error("The log is in use"), { code: "SQLITE_BUSY" });
  }).catch((cause: unknown) => {
    if (cause instanceof OncoAgentError) throw cause;
    const message =
      "The thread is deleted, but its text stays in the database's log while another program reads that. Stop the program.";
    throw new OncoAgentError("storage_failed", message, { cause });
  });
}

const DOCUMENT_COLUMNS =
  `id path version chunking title url publisher date sample passages added_at kind licence authority
  status superseded_by series earlier_version_of as_read from_backup`.split(/\s+/);

/** It takes a third of the time of JSON. `concat_ws` would pass over a null. */
function documentsDigest(): RawBuilder<string> {
  const values = DOCUMENT_COLUMNS.map((column) => `ifnull(${column}, char(0))`);
  return sql.raw(`SELECT group_concat(concat_ws(char(31), ${values}), char(30)) FROM documents`);
}

export const sqliteDialect = (stemmer: Stemmer): Dialect => ({
  isAmong: (column, values) => sql`${sql.ref(column)} IN ${listOf(values)}`,
  given(columns, rows) {
    const values = Object.keys(columns).map((name, place) => sql`value ->> ${sql.lit(place)} AS ${sql.ref(name)}`);
    return sql`(SELECT ${sql.join(values)} FROM json_each(${JSON.stringify(rows)})) AS given`;
  },
  jsonList: (values) => sql`json_group_array(${values})`,
  // The first counts what other connections commit, and the second what this one changes.
  moment: sql`(SELECT data_version || ' ' || total_changes() FROM pragma_data_version)`,
  documentsDigest: documentsDigest(),
  unlessLocked: sql``,
  inScope: (chunkId, scope) => inScope(sql`+${sql.ref(chunkId)}`, scope),
  searchIndex: (db) => new SqliteSearchIndex(db, stemmer),
  checkpointTables: ["checkpoints", "writes"],
  afterDeletion: emptyLog,
  async purge(db) {
    const { rows } = await sql<{ file: string }>`SELECT file FROM pragma_database_list WHERE name = 'main'`.execute(db);
    try {
      for (const { file } of rows) await vacuum(file);
    } finally {
      await emptyLog(db);
    }
  },
});
