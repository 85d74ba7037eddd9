import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Scope } from "../../domain/stores/scope.js";
import { isAmong } from "./lists.js";

/** A condition on `documents`: those with a chunk in the scope. */
export function touchesScope({ sample, sectionIds, without = [] }: Scope): RawBuilder<SqlBool> {
  if (sectionIds) return sql`documents.id IN (SELECT document_id FROM sections WHERE ${isAmong("id", sectionIds)})`;
  return sql`documents.sample = ${Number(sample)} AND NOT ${isAmong("documents.id", without)}`;
}

export function inScope(chunkId: string, { sample, sectionIds, without = [] }: Scope): RawBuilder<SqlBool> {
  if (sectionIds) return sql`${sql.ref(chunkId)} IN (SELECT id FROM chunks WHERE ${isAmong("section_id", sectionIds)})`;
  const leftOut = isAmong("documents.id", without);
  // The samples are few, so they are listed, whichever side is wanted.
  return sql`${sql.raw(sample ? "EXISTS" : "NOT EXISTS")} (
    SELECT 1 FROM documents
    JOIN sections ON sections.document_id = documents.id JOIN chunks ON chunks.section_id = sections.id
    WHERE chunks.id = ${sql.ref(chunkId)} AND (documents.sample = 1 ${sql.raw(sample ? "AND NOT" : "OR")} ${leftOut}))`;
}
