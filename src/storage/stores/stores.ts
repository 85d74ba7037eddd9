import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import type { Kysely } from "kysely";
import type { SharedFiles } from "../../domain/library/shared-files.js";
import type { AnnotationStore } from "../../domain/stores/annotations.js";
import type { CitationStore } from "../../domain/stores/citation-store.js";
import type { ConceptStore } from "../../domain/stores/concept-store.js";
import type { Originals } from "../../domain/stores/library-store.js";
import type { Records } from "../../domain/stores/records.js";
import type { InteractionStore, ToolCallStore } from "../../domain/stores/tool-store.js";
import { SqlAccessStore } from "./access.js";
import { SqlAnnotationStore } from "./annotations.js";
import { SqlAuditStore } from "./audit.js";
import { SqlCardFeedbackStore } from "./card-feedback.js";
import { SqlCitationStore } from "./citations.js";
import { SqlConsultationStore } from "./consultations.js";
import type { Dialect } from "./dialect.js";
import { SqlInteractionStore } from "./interactions.js";
import { SqlLibraryStore } from "./library.js";
import type { Tables } from "./tables.js";
import { SqlThreadStore } from "./threads.js";
import { SqlToolCallStore } from "./tool-calls.js";
import { SqlTrustStore } from "./trust.js";
import { SqlValueStore } from "./values.js";

/** What only a database that several machines share has. */
export interface Shared {
  /** Its host, port and name, which are safe to show. */
  place: string;
  /** For a library that writes its own SQL. Without values, the text may hold several statements. */
  query<Row>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
  files: SharedFiles;
}

export interface Stores extends Records {
  /** All of the work is stored, or none, and no other such work runs meanwhile. It may use only the stores it is given. */
  atomically<Result>(work: (records: Records) => Promise<Result>): Promise<Result>;
  annotations: AnnotationStore;
  citations: CitationStore;
  originals: Originals;
  concepts: ConceptStore;
  /** Takes the imported concepts of the home in a folder. They are committed only after `alongside` has succeeded. */
  replacingConcepts<Result>(from: string, alongside: () => Promise<Result>): Promise<Result>;
  toolCalls: ToolCallStore;
  interactions: InteractionStore;
  checkpointer: BaseCheckpointSaver;
  /** Null on SQLite. */
  shared: Shared | null;
  /** Keys the hashes by which threads remember names. Every process of a site has the same. */
  secret(): Uint8Array;
  /** Gives the first damage found, or null. SQLite reads every page, and PostgreSQL tells what it has met. */
  findDamage(): Promise<string | null>;
  close(): Promise<void>;
}

function recordsIn(db: Kysely<Tables>, dialect: Dialect): Records {
  return {
    library: new SqlLibraryStore(db, dialect),
    consultations: new SqlConsultationStore(db, dialect),
    threads: new SqlThreadStore(db, dialect),
    access: new SqlAccessStore(db),
    audit: new SqlAuditStore(db),
    trust: new SqlTrustStore(db, dialect),
    cardFeedback: new SqlCardFeedbackStore(db),
    values: new SqlValueStore(db, dialect),
  };
}

/** The stores that are written once for both databases. */
export function sqlStores(db: Kysely<Tables>, dialect: Dialect) {
  return {
    ...recordsIn(db, dialect),
    atomically: (work) => db.transaction().execute((transaction) => work(recordsIn(transaction, dialect))),
    annotations: new SqlAnnotationStore(db, dialect),
    citations: new SqlCitationStore(db, dialect),
    toolCalls: new SqlToolCallStore(db),
    interactions: new SqlInteractionStore(db, dialect),
  } satisfies Partial<Stores>;
}
