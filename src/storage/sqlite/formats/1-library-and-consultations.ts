export const LIBRARY_AND_CONSULTATIONS = `
  CREATE TABLE documents (
    id TEXT PRIMARY KEY,
    path TEXT NOT NULL,
    version TEXT NOT NULL,
    chunking TEXT NOT NULL,
    title TEXT NOT NULL,
    url TEXT,
    publisher TEXT,
    date TEXT,
    sample INTEGER NOT NULL,
    passages INTEGER NOT NULL,
    added_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE sections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
    headings TEXT NOT NULL
  ) STRICT;
  CREATE INDEX sections_by_document ON sections (document_id);

  CREATE TABLE chunks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    section_id INTEGER NOT NULL REFERENCES sections ON DELETE CASCADE,
    level_of_evidence TEXT,
    cited_year INTEGER,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX chunks_by_section ON chunks (section_id);

  CREATE VIRTUAL TABLE chunk_terms USING fts5 (
    headings, body, content = '', contentless_delete = 1, tokenize = 'porter unicode61'
  );
  CREATE TRIGGER chunk_terms_follow AFTER DELETE ON chunks BEGIN
    DELETE FROM chunk_terms WHERE rowid = old.id;
  END;

  CREATE TABLE vectors (
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    embedder TEXT NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (chunk_id, embedder)
  ) STRICT;

  CREATE TABLE library_index (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    embedder_name TEXT NOT NULL,
    embedder_version TEXT NOT NULL,
    gate REAL
  ) STRICT;

  CREATE TABLE patients (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE consultations (
    id TEXT PRIMARY KEY,
    patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    owner TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (patient_id, turn)
  ) STRICT;
  CREATE INDEX consultations_by_status ON consultations (status, created_at);

  CREATE TABLE decisions (
    consultation_id TEXT PRIMARY KEY REFERENCES consultations ON DELETE CASCADE,
    verdict TEXT NOT NULL CHECK (verdict IN ('approved', 'rejected')),
    reviewer TEXT NOT NULL,
    comment TEXT,
    decided_at TEXT NOT NULL
  ) STRICT;
  `;
