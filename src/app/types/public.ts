// A consumer's compiler reads this file and all that it imports, so none of them may name a dependency's types.

import type { RunOptions } from "../../agent/steps.js";
import type { FhirDocument } from "../../domain/case/patient-record.js";
import type { Redaction } from "../../domain/case/redacted-text.js";
import type { Audience } from "../../domain/consultation/audience.js";
import type { Consultation, Tier } from "../../domain/consultation/consultation.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type {
  DocumentAsRead,
  DocumentChanges,
  LibraryStatus,
  Revision,
  TouchedOptions,
} from "../../domain/library/library-status.js";
import type { OnProgress } from "../../domain/progress.js";
import type { Patient } from "../../domain/stores/consultation-store.js";
import type { LibraryFetching } from "./library-fetch.js";
import type { TerminologyCommands } from "./terminology.js";
import type { ToolCommands } from "./tools.js";
import type { TrustCommands } from "./trust.js";

export interface AskOptions extends RunOptions {
  /** Follows up on this patient's thread. Without it, the case starts a new one. */
  patient?: string | undefined;
  /** Overrides the router. Tier 1 never removes a review that the case's score requires. */
  tier?: Tier | undefined;
  /** Whom the answer is for. By default a clinician. */
  audience?: Audience | undefined;
  /** Of the file that the case came from. Only its clinical and everyday words are stored. */
  fileName?: string | undefined;
  /**
   * One patient's FHIR R4 bundle, as JSON or parsed. The text is then the question, and may be empty.
   * Without `patient`, it follows the user's thread about the same patient, if there is one.
   */
  bundle?: string | object | undefined;
}

export interface ClaimCheck {
  supported: boolean;
  /** Why not. */
  reasons: string[];
  /** Worth knowing, and no reason to refuse. */
  notes: string[];
}

export interface OpenOptions {
  /** By default `ONCOAGENT_DATABASE_URL`. Null keeps to the home's own files, whatever that says. */
  databaseUrl?: string | null | undefined;
  /** The data folder. By default `ONCOAGENT_HOME`, or the platform's own. */
  home?: string | undefined;
  /** Who asks and who signs. By default the operating-system user. */
  user?: string | undefined;
  /** Follows downloads and indexing. */
  onProgress?: OnProgress | undefined;
  /** Told before anything is downloaded, or a model converted, and where `search` went on with a part down. */
  onNotice?: ((line: string) => void) | undefined;
}

/** One home, opened. A foreseen fault is thrown as an `OncoAgentError`, and a declined case is no fault. */
export interface OncoAgent {
  ask(text: string, options?: AskOptions): Promise<Consultation>;
  /** The ranked passages alone. Where the case would be declined, the nearest ones, which may be about other patients. */
  search(text: string): Promise<Evidence[]>;
  /** Removes the identifiers, as a consultation would. It stores nothing of the text. */
  redact(text: string): Promise<Redaction>;
  /** Whether a passage supports a claim, by the checks that a model's draft must pass. It stores nothing. */
  check(claim: string, passage: string): Promise<ClaimCheck>;
  /** A released consultation as a FHIR R4 document. Fails with `not_released` for a draft or a decline. */
  exportFhir(id: string): Promise<FhirDocument>;
  library: LibraryFetching & {
    /** A file that cannot be read is reported in the result, and does not stop the others. */
    add(paths: readonly string[]): Promise<AddedFile[]>;
    /** One entry for each file, whatever its status. `all` adds what each file held before. */
    list(options?: { all?: boolean | undefined }): Promise<LibraryDocument[]>;
    /** Here and below, a `document` is an id, a path, or a part of a title. */
    show(document: string): Promise<DocumentAsRead>;
    set(document: string, changes: DocumentChanges): Promise<Revision>;
    withdraw(document: string): Promise<Revision>;
    restore(document: string): Promise<Revision>;
    /** Itself included, newest first. */
    versions(document: string): Promise<LibraryDocument[]>;
    /** With the consultations that cited text which has since changed. Other people's have their id and date alone. */
    status(options?: TouchedOptions): Promise<LibraryStatus>;
    /** By id, file or folder. */
    remove(names: readonly string[]): Promise<LibraryDocument[]>;
    /** Changes the index to the configured embedder. */
    reindex(): Promise<void>;
  };
  terminology: TerminologyCommands;
  tools: ToolCommands;
  trust: TrustCommands;
  reviews: {
    list(): Promise<Consultation[]>;
    get(id: string): Promise<Consultation>;
    /** False where the site requires a second person and this user asked. */
    mayApprove(consultation: Consultation): boolean;
    approve(id: string, options?: { comment?: string | undefined }): Promise<Consultation>;
    reject(id: string, options?: { comment?: string | undefined }): Promise<Consultation>;
  };
  patients: {
    list(): Promise<Patient[]>;
    /** Oldest first. */
    thread(id: string): Promise<Consultation[]>;
    delete(id: string): Promise<void>;
  };
  close(): Promise<void>;
}
