export const CONCEPTS = `
  ALTER TABLE documents ADD COLUMN annotated TEXT;
  ALTER TABLE sections ADD COLUMN about TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE chunks ADD COLUMN about TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE library_index ADD COLUMN weighed INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE chunk_concepts (
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    concept TEXT NOT NULL,
    mentions INTEGER NOT NULL,
    PRIMARY KEY (chunk_id, concept)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE concept_rarity (concept TEXT PRIMARY KEY, rarity REAL NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE fingerprints (
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    concept TEXT NOT NULL,
    weight REAL NOT NULL,
    PRIMARY KEY (chunk_id, concept)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX fingerprints_by_concept ON fingerprints (concept, weight);
  `;
