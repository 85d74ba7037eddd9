import type { Generated } from "kysely";
import type { Actor } from "../../domain/access/access.js";
import type { InteractionPair } from "../../domain/case/medicines.js";
import type { RememberedWord } from "../../domain/case/redacted-text.js";
import type { Consultation, Decision, Tier } from "../../domain/consultation/consultation.js";
import type { DocumentKind, DocumentStatus } from "../../domain/library/document.js";
import type { Feedback } from "../../domain/stores/thread-store.js";
import type { InteractionTable } from "../../domain/stores/tool-store.js";
import type { ToolCall } from "../../domain/tools/tools.js";

/** The home's tables, as the last migration leaves them. */
export interface Tables {
  documents: {
    id: string;
    path: string;
    version: string;
    chunking: string;
    title: string;
    url: string | null;
    publisher: string | null;
    date: string | null;
    sample: number;
    passages: number;
    added_at: string;
    annotated: string | null;
    kind: DocumentKind;
    licence: string | null;
    authority: number | null;
    status: DocumentStatus;
    superseded_by: string | null;
    series: string | null;
    earlier_version_of: string | null;
    as_read: string;
    from_backup: number;
  };
  sections: { id: Generated<number>; document_id: string; headings: string; about: Generated<string> };
  chunks: {
    id: Generated<number>;
    section_id: number;
    level_of_evidence: string | null;
    cited_year: number | null;
    text: string;
    about: Generated<string>;
    works: Generated<string>;
    regions: string | null;
    origin: string | null;
  };
  chunk_concepts: { chunk_id: number; concept: string; mentions: number };
  concept_rarity: { concept: string; rarity: number };
  fingerprints: { chunk_id: number; concept: string; weight: number };
  chunk_terms: { rowid: number; headings: string; body: string };
  vectors: { chunk_id: number; embedder: string; vector: Buffer };
  library_index: {
    id: 1;
    embedder_name: string;
    embedder_version: string;
    gate: number | null;
    weighed: Generated<number>;
  };
  patients: { id: string; owner: string; created_at: string };
  consultations: {
    id: string;
    patient_id: string;
    turn: number;
    owner: string;
    status: Consultation["status"];
    created_at: string;
    record: string;
  };
  decisions: {
    consultation_id: string;
    verdict: Decision["verdict"];
    reviewer: string;
    comment: Decision["comment"];
    decided_at: string;
    edit: string | null;
  };
  /** What lists and figures need of a consultation, so that they read no record. */
  summaries: {
    consultation_id: string;
    facts: string;
    reasons: string;
    tier: Tier;
    confidence: number;
    milliseconds: number | null;
  };
  /** Each passage that is in some consultation's evidence, once. A trigger removes it with its last serving. */
  served_passages: {
    id: Generated<number>;
    version: string;
    document_id: string;
    headings: string;
    text: string;
    title: string;
    source: string;
  };
  /** `cited` is 1 where the answer, or the held draft, names the passage. */
  servings: { consultation_id: string; evidence: string; passage_id: number; cited: number; created_at: string };
  feedback: Feedback & { consultation_id: string; account: string };
  shares: { patient_id: string; account: string };
  accounts: {
    name: string;
    roles: string;
    password_hash: string | null;
    identity: string | null;
    disabled: number;
    created_at: string;
  };
  tokens: { id: string; hash: string; account: string; label: string; created_at: string; expires_at: string | null };
  sign_ins: { hash: string; account: string; started_at: string; active_at: string };
  attempts: { key: string; count: number; since: string };
  audit: {
    sequence: number;
    at: string;
    actor: string;
    via: Actor["via"];
    action: string;
    patient: string | null;
    subject: string | null;
    detail: string;
    previous_hash: string;
    hash: string;
  };
  tool_calls: ToolCall & { id: Generated<number> };
  interaction_tables: InteractionTable;
  interaction_pairs: InteractionPair & { table_name: string };
  tool_groups: { name: string; state: string | null; watch: string | null };
  policies: { tool_group: string; version: string; content: string };
  /** A panel that was run alone has no consultation, and leaves no episode. */
  weighings: {
    id: Generated<number>;
    tool_group: string;
    at: string;
    weights: string;
    consultation_id: string | null;
    episode: string | null;
  };
  named_values: { kind: string; key: string; value: string; expires_at: string | null; patient_id: string | null };
  record_keys: { key: string; patient_id: string };
  card_feedback: {
    id: string;
    card: string;
    service: string;
    outcome: string;
    reason: string | null;
    comment: string | null;
    account: string;
    created_at: string;
    patient_id: string | null;
  };
  thread_salts: { patient_id: string; salt: string };
  remembered_words: RememberedWord & { patient_id: string };
}
