export const TOOLS_AND_TRUST = `
  CREATE TABLE tool_calls (
    id INTEGER PRIMARY KEY,
    tool TEXT NOT NULL,
    at TEXT NOT NULL,
    milliseconds REAL NOT NULL,
    fault TEXT,
    confidence REAL NOT NULL
  ) STRICT;
  CREATE INDEX tool_calls_by_tool ON tool_calls (tool, id);

  CREATE TABLE interaction_tables (
    name TEXT PRIMARY KEY,
    updated TEXT NOT NULL,
    pairs INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE interaction_pairs (
    table_name TEXT NOT NULL REFERENCES interaction_tables ON DELETE CASCADE,
    first TEXT NOT NULL,
    second TEXT NOT NULL,
    severity TEXT NOT NULL,
    note TEXT
  ) STRICT;
  CREATE INDEX interaction_pairs_by_first ON interaction_pairs (first, second);
  CREATE INDEX interaction_pairs_by_second ON interaction_pairs (second);

  CREATE TABLE tool_groups (name TEXT PRIMARY KEY, state TEXT, watch TEXT) STRICT;
  CREATE TABLE policies (
    tool_group TEXT NOT NULL,
    version TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (tool_group, version)
  ) STRICT;
  CREATE TABLE weighings (
    id INTEGER PRIMARY KEY,
    tool_group TEXT NOT NULL,
    at TEXT NOT NULL,
    weights TEXT NOT NULL,
    consultation_id TEXT REFERENCES consultations ON DELETE CASCADE,
    episode TEXT
  ) STRICT;
  CREATE INDEX weighings_by_group ON weighings (tool_group, id, consultation_id);
  CREATE INDEX weighings_by_consultation ON weighings (consultation_id);
  `;
