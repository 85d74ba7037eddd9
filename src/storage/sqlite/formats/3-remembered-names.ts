export const REMEMBERED_NAMES = `
  CREATE TABLE thread_salts (
    patient_id TEXT PRIMARY KEY REFERENCES patients ON DELETE CASCADE,
    salt TEXT NOT NULL
  ) STRICT;
  INSERT INTO thread_salts SELECT id, lower(hex(randomblob(16))) FROM patients;

  CREATE TABLE remembered_words (
    patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
    hash TEXT NOT NULL,
    type TEXT NOT NULL,
    person INTEGER NOT NULL,
    UNIQUE (patient_id, hash, person)
  ) STRICT;
  `;
