import { LIBRARY_AND_CONSULTATIONS } from "./formats/1-library-and-consultations.js";
import { CONCEPTS } from "./formats/2-concepts.js";
import { REMEMBERED_NAMES } from "./formats/3-remembered-names.js";
import { CITED_WORKS } from "./formats/4-cited-works.js";
import { ACCOUNTS_AND_AUDIT } from "./formats/5-accounts-and-audit.js";
import { DOCUMENT_VERSIONS } from "./formats/6-document-versions.js";
import { TOOLS_AND_TRUST } from "./formats/7-tools-and-trust.js";
import { RECORDS_AND_CARDS } from "./formats/8-records-and-cards.js";

/**
 * Format N is what the first N of these make. Never change one that is released: add the next.
 * `checkpoints` and `writes` are LangGraph's own tables, which its checkpointer makes.
 */
export const HOME_MIGRATIONS: readonly string[] = [
  LIBRARY_AND_CONSULTATIONS,
  CONCEPTS,
  REMEMBERED_NAMES,
  CITED_WORKS,
  ACCOUNTS_AND_AUDIT,
  DOCUMENT_VERSIONS,
  TOOLS_AND_TRUST,
  RECORDS_AND_CARDS,
];

export const CACHE_MIGRATIONS: readonly string[] = [
  "CREATE TABLE embeddings (key BLOB PRIMARY KEY, vector BLOB NOT NULL) STRICT;",
];
