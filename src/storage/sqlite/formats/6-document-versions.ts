export const DOCUMENT_VERSIONS = `
  ALTER TABLE documents ADD COLUMN kind TEXT NOT NULL DEFAULT 'guideline';
  ALTER TABLE documents ADD COLUMN licence TEXT;
  ALTER TABLE documents ADD COLUMN authority REAL;
  ALTER TABLE documents ADD COLUMN status TEXT NOT NULL DEFAULT 'current';
  ALTER TABLE documents ADD COLUMN superseded_by TEXT;
  ALTER TABLE documents ADD COLUMN series TEXT;
  ALTER TABLE chunks ADD COLUMN regions TEXT;
  ALTER TABLE chunks ADD COLUMN origin TEXT;
  ALTER TABLE documents ADD COLUMN earlier_version_of TEXT;
  ALTER TABLE documents ADD COLUMN as_read TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE documents ADD COLUMN from_backup INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE served_passages (
    id INTEGER PRIMARY KEY,
    version TEXT NOT NULL,
    document_id TEXT NOT NULL,
    headings TEXT NOT NULL,
    text TEXT NOT NULL,
    title TEXT NOT NULL,
    source TEXT NOT NULL
  ) STRICT;
  CREATE INDEX served_passages_by_place ON served_passages (version, headings);

  CREATE TABLE servings (
    consultation_id TEXT NOT NULL REFERENCES consultations ON DELETE CASCADE,
    evidence TEXT NOT NULL,
    passage_id INTEGER NOT NULL,
    cited INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (consultation_id, evidence)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX servings_by_passage ON servings (passage_id, cited, created_at);
  CREATE TRIGGER served_passages_follow AFTER DELETE ON servings BEGIN
    DELETE FROM served_passages
    WHERE id = old.passage_id AND NOT EXISTS (SELECT 1 FROM servings WHERE passage_id = old.passage_id);
  END;

  CREATE VIEW servings_from_records AS SELECT
    consultations.id AS consultation_id,
    created_at,
    passage.value ->> 'id' AS evidence,
    passage.value ->> 'documentVersion' AS version,
    passage.value ->> 'documentId' AS document_id,
    passage.value ->> 'headings' AS headings,
    passage.value ->> 'text' AS text,
    passage.value ->> 'title' AS title,
    passage.value ->> 'source' AS source,
    coalesce(instr(record -> '$.answer', passage.value -> 'id'), 0) > 0 AS cited
  FROM consultations, json_each(record, '$.evidence') AS passage;
  CREATE TRIGGER servings_are_filed INSTEAD OF INSERT ON servings_from_records BEGIN
    INSERT INTO served_passages (version, document_id, headings, text, title, source)
    SELECT new.version, new.document_id, new.headings, new.text, new.title, new.source
    WHERE NOT EXISTS (
      SELECT 1 FROM served_passages
      WHERE (version, headings, document_id, text) = (new.version, new.headings, new.document_id, new.text));
    INSERT OR IGNORE INTO servings
    SELECT new.consultation_id, new.evidence, id, new.cited, new.created_at FROM served_passages
    WHERE (version, headings, document_id, text) = (new.version, new.headings, new.document_id, new.text);
  END;
  INSERT INTO servings_from_records SELECT * FROM servings_from_records;
  CREATE TRIGGER servings_follow AFTER INSERT ON consultations BEGIN
    INSERT INTO servings_from_records SELECT * FROM servings_from_records WHERE consultation_id = new.id;
  END;
  CREATE TRIGGER servings_follow_review AFTER UPDATE OF record ON consultations BEGIN
    DELETE FROM servings WHERE consultation_id = new.id;
    INSERT INTO servings_from_records SELECT * FROM servings_from_records WHERE consultation_id = new.id;
  END;
  `;
