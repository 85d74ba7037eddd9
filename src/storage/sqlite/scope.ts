import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Scope } from "../../domain/stores/scope.js";

/** A list as one parameter, since SQLite takes only so many. */
export function listOf<Value>(values: readonly Value[]): RawBuilder<Value> {
  return sql<Value>`(SELECT value FROM json_each(${JSON.stringify(values)}))`;
}

export function inScope(chunkId: RawBuilder<number>, { sample, sectionIds, without = [] }: Scope): RawBuilder<SqlBool> {
  if (sectionIds) return sql`${chunkId} IN (SELECT id FROM chunks WHERE section_id IN ${listOf(sectionIds)})`;
  const leftOut = sql`documents.id IN ${listOf(without)}`;
  // The samples are few, so they are listed, whichever side is wanted.
  return sql`${chunkId} ${sql.raw(sample ? "IN" : "NOT IN")} (
    SELECT chunks.id FROM documents
    CROSS JOIN sections ON sections.document_id = documents.id
    CROSS JOIN chunks ON chunks.section_id = sections.id
    WHERE documents.sample = 1 ${sql.raw(sample ? "AND NOT" : "OR")} ${leftOut})`;
}
