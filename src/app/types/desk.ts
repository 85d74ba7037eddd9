import type { RunOptions } from "../../agent/steps.js";
import type { Account, ApiToken, Role } from "../../domain/access/access.js";
import type { AuditEntry, AuditVerdict } from "../../domain/access/audit.js";
import type { FhirDocument, ReadBundle } from "../../domain/case/patient-record.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import type { Evidence, EvidenceId } from "../../domain/library/evidence.js";
import type {
  ChangedCitation,
  DocumentChanges,
  Revision,
  TouchedConsultations,
  TouchedOptions,
} from "../../domain/library/library-status.js";
import type { ConceptEntry } from "../../domain/library/terminology.js";
import type { OnProgress } from "../../domain/progress.js";
import type { GivenCardFeedback } from "../../domain/stores/card-feedback.js";
import type { Feedback, GivenFeedback } from "../../domain/stores/thread-store.js";
import type { InteractionTable } from "../../domain/stores/tool-store.js";
import type { ToolListing } from "../../domain/tools/tools.js";
import type { FetchReport } from "../../library/fetch/report.js";
import type { HookDesk } from "./hooks.js";
import type { ClaimCheck } from "./public.js";
import type { ToolCallOptions, ToolRun } from "./tools.js";
import type { GroupHistory, GroupStatus } from "./trust.js";
import type {
  Asking,
  Changes,
  ConceptMention,
  ConsultationView,
  DocumentView,
  Edit,
  EditResult,
  Figures,
  GroupStanding,
  HeldCase,
  Intake,
  PatientSummary,
  Report,
  Thread,
} from "./views.js";

/** Any role reads these, and an admin changes them. See `TrustCommands`. */
export interface TrustDesk {
  /** It replays nothing, so every open page may ask often. */
  monitor(): Promise<GroupStanding[]>;
  toolGroup(group: string): Promise<GroupStatus>;
  groupHistory(group: string): Promise<GroupHistory>;
  trainCandidate(group: string): Promise<GroupStatus>;
  promote(group: string, version: string, force?: boolean): Promise<GroupStatus>;
  rollBack(group: string, version?: string): Promise<GroupStatus>;
  resume(group: string): Promise<GroupStatus>;
}

/**
 * A site as one actor may use it. Every call checks the actor's right, and is audited where it reads or changes a thread,
 * the library or an account. A lack of role fails with `forbidden`. Another's thread is as unknown as one that never was.
 */
export interface Desk extends TrustDesk, HookDesk {
  ask(asking: Asking, options?: RunOptions): Promise<ConsultationView>;
  /** The first half of `ask`: redacts the turn, and stores it in a shared database under its job's id. Gives the thread that it follows. */
  keepTurn(job: string, asking: Asking): Promise<string | null>;
  /** The second half, which any replica may run, and run again. One consultation comes of it. */
  answerTurn(job: string, options?: RunOptions): Promise<ConsultationView>;
  /** Fails as `ask` would for a right, an unknown thread or a bad text, without loading a model. Gives the thread that a bundle follows. */
  checkAsking(asking: Asking): Promise<string | null>;
  /** Reads a FHIR bundle's JSON, and keeps what does not identify for an hour, to be asked about under its id. */
  readBundle(json: string): Promise<ReadBundle>;
  /** Fails with `not_released` for a draft or a decline. */
  exportFhir(id: string): Promise<FhirDocument>;
  figures(): Promise<Figures>;
  /** Without a cursor, nothing but the present one. */
  changes(cursor?: number): Promise<Changes>;

  /** Those that the actor owns or was given, the latest first. */
  patients(): Promise<PatientSummary[]>;
  thread(patient: string): Promise<Thread>;
  deletePatient(patient: string): Promise<void>;
  share(patient: string, account: string): Promise<void>;
  unshare(patient: string, account: string): Promise<void>;

  consultation(id: string): Promise<ConsultationView>;
  /** The concepts in each passage of a consultation. */
  mentions(id: string): Promise<Record<EvidenceId, ConceptMention[]>>;
  /** The cited passages that no document in use holds any more. */
  changedSources(id: string): Promise<ChangedCitation[]>;
  /** How many pages the PDF behind a passage has. It is the file as it was cited, whatever became of its document. */
  pageCount(id: string, evidence: string): Promise<number>;
  /** One of those pages, counted from 1, as a PNG. */
  page(id: string, evidence: string, page: number, width?: number): Promise<Uint8Array>;
  /** Fails with `not_released` for a draft or a declined case. An open page's own refresh is recorded as a sight. */
  report(id: string, options?: { isRefresh: boolean }): Promise<Report>;
  giveFeedback(id: string, feedback: Feedback): Promise<Feedback>;
  /** Everybody's, the latest first. That on cards comes only with `withCards`. */
  feedback(
    page: { limit: number; offset: number },
    withCards?: boolean,
  ): Promise<(GivenFeedback | GivenCardFeedback)[]>;

  /** Oldest first. */
  held(): Promise<HeldCase[]>;
  /** Where later turns changed the facts, this and `edit` fail with `facts_changed` unless `confirmedTurn` is the latest. */
  approve(id: string, comment?: string, confirmedTurn?: number): Promise<ConsultationView>;
  reject(id: string, reason: string): Promise<ConsultationView>;
  edit(id: string, edit: Edit, comment?: string, confirmedTurn?: number): Promise<EditResult>;

  /** Those that answer, and the superseded and withdrawn files. */
  documents(): Promise<LibraryDocument[]>;
  /** Any version, whatever its status. */
  document(id: string): Promise<DocumentView>;
  search(text: string): Promise<Evidence[]>;
  /** Keeps the file in the home. One of the same name replaces it. */
  addDocument(name: string, bytes: Uint8Array, options?: { onProgress?: OnProgress | undefined }): Promise<AddedFile>;
  removeDocument(id: string): Promise<void>;
  setDocument(id: string, changes: DocumentChanges): Promise<Revision>;
  withdrawDocument(id: string): Promise<Revision>;
  restoreDocument(id: string): Promise<Revision>;
  /** The consultations that cited words which no version in use holds. Other people's have their id and date alone. */
  touched(options: TouchedOptions): Promise<TouchedConsultations>;
  intake(): Promise<Intake>;
  /** Downloads NCI's summaries and adds them. Where from is the operator's choice, and never the caller's. */
  fetchLibrary(options?: { signal?: AbortSignal; onProgress?: OnProgress }): Promise<FetchReport>;
  /** By id, code or name, the likeliest first. */
  concepts(term: string): Promise<ConceptEntry[]>;

  /** The check against imported tables is listed once there is one. */
  tools(): Promise<ToolListing[]>;
  runTool(name: string, options: ToolCallOptions): Promise<ToolRun>;
  /** Whether a passage supports a claim. It stores nothing. */
  checkClaim(claim: string, passage: string): Promise<ClaimCheck>;
  interactionTables(): Promise<InteractionTable[]>;

  /** The actor's own. */
  tokens(): Promise<ApiToken[]>;
  /** A token cannot make another. */
  createToken(label: string, days?: number): Promise<ApiToken & { secret: string }>;
  revokeToken(id: string): Promise<void>;
  /** Ends every sign-in of the account, this one too. */
  changePassword(current: string, next: string): Promise<void>;

  accounts(): Promise<Account[]>;
  addAccount(name: string, roles: Role[], password: string): Promise<Account>;
  changeAccount(name: string, change: { roles?: Role[]; password?: string; disabled?: boolean }): Promise<Account>;
  /** Newest first. */
  audit(page: { before?: number | undefined; limit: number }): Promise<AuditEntry[]>;
  /** With a head that was kept elsewhere, a chain that no longer holds it is not whole. */
  verifyAudit(keptHead?: string): Promise<AuditVerdict>;
}
