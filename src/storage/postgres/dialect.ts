import { sql } from "kysely";
import type { Stemmer } from "../search/stemmer.js";
import type { Dialect } from "../stores/dialect.js";
import { CHECKPOINT_SCHEMA } from "./checkpointer.js";
import { given, isAmong } from "./lists.js";
import { inScope } from "./scope.js";
import { TextIndex } from "./text-index.js";
import { VectorIndex } from "./vector-index.js";

const CHECKPOINT_TABLES = ["checkpoints", "checkpoint_blobs", "checkpoint_writes"].map(
  (table) => `${CHECKPOINT_SCHEMA}.${table}`,
);

/** Those that hold a case's text or a comment on it. */
const CASE_TABLES = ["consultations", "summaries", "decisions", "feedback", "card_feedback", "named_values"];

export function postgresDialect(stemmer: Stemmer): Dialect {
  return {
    isAmong,
    given,
    inScope,
    jsonList: (values) => sql`coalesce(json_agg(${values}), '[]')`,
    moment: sql`pg_current_snapshot()::text`,
    documentsDigest: sql`SELECT md5(string_agg(documents::text, '' ORDER BY id)) FROM documents`,
    unlessLocked: sql`FOR UPDATE SKIP LOCKED`,
    checkpointTables: CHECKPOINT_TABLES,
    searchIndex(db) {
      const [texts, vectors] = [new TextIndex(db, stemmer), new VectorIndex(db)];
      return {
        addTerms: (chunks) => texts.add(chunks),
        phraseReader: () => (phrases) => texts.read(phrases),
        putVectors: ({ version }, byChunk) => vectors.put(version, byChunk),
        vectors: (chunkIds) => vectors.vectors(chunkIds),
        searchVectors: (vector, scope, limit) => vectors.search(vector, scope, limit),
      };
    },
    // This frees the rows' space and locks out no reader. No statement overwrites their bytes, or reaches the log.
    async purge(db) {
      const tables = [...CASE_TABLES, ...CHECKPOINT_TABLES].map((table) => sql.table(table));
      await sql`VACUUM (SKIP_LOCKED, TRUNCATE false) ${sql.join(tables)}`.execute(db);
    },
  };
}
