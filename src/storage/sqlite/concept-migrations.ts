/**
 * The formats of `terminology.db`. Never edit a released one. The keys of `names` are part of the format: see
 * `terminology/name-keys.ts`. `terms_by_code` holds all that linking reads of a term, which saves it a page for each.
 */
export const CONCEPT_MIGRATIONS: readonly string[] = [
  `CREATE TABLE state (version TEXT NOT NULL) STRICT;
   INSERT INTO state VALUES ('');
   CREATE TABLE sources (
     id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, format TEXT NOT NULL, filters TEXT NOT NULL,
     importedAt TEXT NOT NULL, terms INTEGER NOT NULL, names INTEGER NOT NULL, relations INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE terms (
     code TEXT NOT NULL, source INTEGER NOT NULL, name TEXT, outline TEXT NOT NULL, details TEXT NOT NULL
   ) STRICT;
   CREATE INDEX terms_by_code ON terms (code, name, outline);
   CREATE TABLE names (
     key TEXT, code TEXT, written TEXT, source INTEGER, preferred INTEGER NOT NULL,
     PRIMARY KEY (key, code, written, source)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE relations (
     subject TEXT, relation TEXT, object TEXT, source INTEGER, PRIMARY KEY (subject, relation, object, source)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX relations_by_object ON relations (object, relation);
   CREATE TABLE equivalences (
     other TEXT, source INTEGER, code TEXT, PRIMARY KEY (other, source, code)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE merged (code TEXT PRIMARY KEY, codes TEXT NOT NULL) STRICT, WITHOUT ROWID;`,
];
