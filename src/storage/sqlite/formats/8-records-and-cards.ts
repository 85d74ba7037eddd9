export const RECORDS_AND_CARDS = `
  DROP TRIGGER summaries_follow;
  DROP TRIGGER servings_follow;
  DROP TRIGGER servings_follow_review;
  DROP VIEW summaries_from_records;
  DROP VIEW servings_from_records;

  CREATE TABLE named_values (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    expires_at TEXT,
    patient_id TEXT REFERENCES patients ON DELETE CASCADE,
    PRIMARY KEY (kind, key)
  ) STRICT;
  CREATE INDEX named_values_by_expiry ON named_values (expires_at);
  CREATE INDEX named_values_by_patient ON named_values (patient_id);

  CREATE TABLE record_keys (
    key TEXT NOT NULL,
    patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
    PRIMARY KEY (key, patient_id)
  ) STRICT;
  CREATE INDEX record_keys_by_patient ON record_keys (patient_id);

  CREATE TABLE card_feedback (
    id TEXT PRIMARY KEY,
    card TEXT NOT NULL,
    service TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT,
    comment TEXT,
    account TEXT NOT NULL,
    created_at TEXT NOT NULL,
    patient_id TEXT REFERENCES patients ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX card_feedback_by_time ON card_feedback (created_at);
  CREATE INDEX card_feedback_by_patient ON card_feedback (patient_id);
  `;
