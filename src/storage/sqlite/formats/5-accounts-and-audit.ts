export const ACCOUNTS_AND_AUDIT = `
  ALTER TABLE decisions ADD COLUMN edit TEXT;
  CREATE INDEX patients_by_owner ON patients (owner);

  CREATE TABLE summaries (
    consultation_id TEXT PRIMARY KEY REFERENCES consultations ON DELETE CASCADE,
    facts TEXT NOT NULL,
    reasons TEXT NOT NULL,
    tier INTEGER NOT NULL,
    confidence REAL NOT NULL,
    milliseconds REAL
  ) STRICT;
  CREATE VIEW summaries_from_records AS SELECT
    id,
    json_remove(coalesce(record -> '$.case.actual', record -> '$.case'), '$.text', '$.question', '$.sources'),
    coalesce(record -> '$.review.reasons', '[]'),
    record ->> '$.routing.tier',
    record ->> '$.confidence',
    record ->> '$.milliseconds'
  FROM consultations;
  INSERT INTO summaries SELECT * FROM summaries_from_records;
  CREATE TRIGGER summaries_follow AFTER INSERT ON consultations BEGIN
    INSERT INTO summaries SELECT * FROM summaries_from_records WHERE id = new.id;
  END;

  CREATE TABLE feedback (
    consultation_id TEXT NOT NULL REFERENCES consultations ON DELETE CASCADE,
    account TEXT NOT NULL,
    rating TEXT NOT NULL,
    comment TEXT,
    PRIMARY KEY (consultation_id, account)
  ) STRICT;

  CREATE TABLE shares (
    patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
    account TEXT NOT NULL,
    PRIMARY KEY (patient_id, account)
  ) STRICT;
  CREATE INDEX shares_by_account ON shares (account);

  CREATE TABLE accounts (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    roles TEXT NOT NULL,
    password_hash TEXT,
    identity TEXT UNIQUE,
    disabled INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    CHECK ((password_hash IS NULL) != (identity IS NULL))
  ) STRICT;

  CREATE TABLE tokens (
    id TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    account TEXT NOT NULL REFERENCES accounts,
    label TEXT NOT NULL,
    created_at TEXT NOT NULL,
    expires_at TEXT
  ) STRICT;

  CREATE TABLE sign_ins (
    hash TEXT PRIMARY KEY,
    account TEXT NOT NULL REFERENCES accounts,
    started_at TEXT NOT NULL,
    active_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE attempts (key TEXT PRIMARY KEY, count INTEGER NOT NULL, since TEXT NOT NULL) STRICT;
  CREATE INDEX attempts_by_age ON attempts (since);

  CREATE TABLE audit (
    sequence INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    actor TEXT NOT NULL,
    via TEXT NOT NULL,
    action TEXT NOT NULL,
    patient TEXT,
    subject TEXT,
    detail TEXT NOT NULL,
    previous_hash TEXT NOT NULL,
    hash TEXT NOT NULL
  ) STRICT;
  CREATE INDEX audit_by_patient ON audit (patient);
  CREATE TRIGGER audit_is_not_changed BEFORE UPDATE ON audit BEGIN
    SELECT RAISE(ABORT, 'the audit record is append-only');
  END;
  CREATE TRIGGER audit_is_not_cut BEFORE DELETE ON audit BEGIN
    SELECT RAISE(ABORT, 'the audit record is append-only');
  END;
  CREATE TRIGGER audit_grows_at_its_end BEFORE INSERT ON audit
  WHEN new.sequence != (SELECT coalesce(max(sequence), 0) + 1 FROM audit) BEGIN
    SELECT RAISE(ABORT, 'the audit record is append-only');
  END;
  `;
