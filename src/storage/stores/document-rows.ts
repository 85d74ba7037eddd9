import type { StoredDocument } from "../../domain/stores/library-store.js";
import type { Tables } from "./tables.js";

type Row = Tables["documents"];

export function documentFromRow(row: Row): StoredDocument {
  const { added_at, superseded_by, earlier_version_of, as_read, from_backup, sample, annotated: _, ...plain } = row;
  return {
    ...plain,
    sample: sample === 1,
    addedAt: added_at,
    supersededBy: superseded_by,
    earlierVersionOf: earlier_version_of,
    asRead: JSON.parse(as_read) as StoredDocument["asRead"],
    fromBackup: from_backup === 1,
  };
}

export function rowFromDocument(document: StoredDocument): Omit<Row, "annotated"> {
  const { addedAt, supersededBy, earlierVersionOf, asRead, fromBackup, sample, ...plain } = document;
  return {
    ...plain,
    sample: Number(sample),
    added_at: addedAt,
    superseded_by: supersededBy,
    earlier_version_of: earlierVersionOf,
    as_read: JSON.stringify(asRead),
    from_backup: Number(fromBackup),
  };
}
