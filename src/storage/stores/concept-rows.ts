import { OncoAgentError } from "../../domain/errors.js";
import { valuesByKey } from "../../domain/grouped.js";
import type { StoredConcept, Term } from "../../domain/stores/concept-store.js";

/** Rows arrive in no order. Sorting them on disk first is far quicker than putting each into its place in an index. */
export const SORTED_TABLES = {
  names: { columns: "key, code, written, source, preferred", order: "key, code, written, preferred DESC" },
  relations: { columns: "subject, relation, object, source", order: "subject, relation, object" },
  equivalences: { columns: "other, source, code", order: "other, code" },
};

export type SortedTable = keyof typeof SORTED_TABLES;

/** `isWanted` is a condition on `other`. */
export function equivalencesQuery(isWanted: string): string {
  return `
  SELECT code, other,
    EXISTS (
      SELECT 1 FROM equivalences rival WHERE rival.other = own.other AND rival.source = own.source AND rival.code <> own.code
    ) AS contested,
    (SELECT min(name) FROM terms WHERE terms.code = own.code) AS "codeName",
    (SELECT min(name) FROM terms WHERE terms.code = own.other) AS "otherName"
  FROM equivalences own
  WHERE ${isWanted}
    OR EXISTS (SELECT 1 FROM terms WHERE terms.code = own.other)
    OR EXISTS (
      SELECT 1 FROM equivalences peer WHERE peer.other = own.other AND peer.source < own.source AND peer.code <> own.code
    )
    OR EXISTS (
      SELECT 1 FROM equivalences peer WHERE peer.other = own.other AND peer.source > own.source AND peer.code <> own.code
    )
  ORDER BY other, source, code`;
}

export function relationsQuery(isAtEnd: string, limit: string): string {
  return `
  SELECT subject, relation, object FROM (
    SELECT *, row_number() OVER (PARTITION BY relation ORDER BY subject, object) AS place
    FROM (SELECT DISTINCT subject, relation, object FROM relations WHERE ${isAtEnd}) AS found
  ) AS placed WHERE place <= ${limit}`;
}

export function rowFromTerm(term: Term, source: number | bigint): unknown[] {
  const { code, name = null, kind, malignant, semanticTypes, synonyms, crossReferences } = term;
  const outline = JSON.stringify({ kind, malignant, semanticTypes });
  return [code, source, name, outline, JSON.stringify({ synonyms, crossReferences })];
}

export type TermRow = [code: string, name: string | null, fields: Omit<Term, "code" | "name">];

export function termOf(...[code, name, fields]: TermRow): Term {
  return name === null ? { code, ...fields } : { code, name, ...fields };
}

/** `members` has the codes of each wanted concept, and `rows` their terms. */
export function conceptsFrom(
  members: ReadonlyMap<string, string[]>,
  rows: readonly TermRow[],
): Map<string, StoredConcept> {
  const outlines = valuesByKey(rows.map((row) => [row[0], termOf(...row)]));
  const concepts = new Map<string, StoredConcept>();
  for (const [code, codes] of members) {
    const terms = codes.flatMap((member) => outlines.get(member) ?? []);
    if (terms.length > 0) concepts.set(code, { id: codes[0] ?? code, codes, terms });
  }
  return concepts;
}

export function membersOf(wanted: readonly string[], merged: readonly [string, string[]][]): Map<string, string[]> {
  const groups = new Map(merged);
  return new Map(wanted.map((code) => [code, groups.get(code) ?? [code]]));
}

export function importUnderWay(): OncoAgentError {
  return new OncoAgentError("storage_failed", "Another import is changing the terminology. Try again when it ends.");
}
