import type { DocumentKind, DocumentSettings, DocumentStatus, LibraryDocument } from "./document.js";
import type { EvidenceId, Origin } from "./evidence.js";
import type { Unfinished } from "./unfinished.js";

/** `changed` is a new version under the same file name, and `superseded` one under another. */
export type SourceChange = "changed" | "superseded" | "withdrawn" | "removed";

export interface ChangedCitation {
  evidence: EvidenceId;
  change: SourceChange;
  documentId: string;
  title: string;
  headings: string[];
  /** The id of the version that answers now, if any does. */
  currentId: string | null;
}

/** Somebody else's has only its id and date. */
export interface TouchedConsultation {
  id: string;
  createdAt: string;
  patient?: string;
  citations?: ChangedCitation[];
}

export interface TouchedConsultations {
  total: number;
  /** Newest first. */
  consultations: TouchedConsultation[];
}

export interface TouchedOptions {
  /** Only those that cited some version of this document. */
  document?: string | undefined;
  limit?: number | undefined;
  offset?: number | undefined;
}

export interface LibraryStatus {
  documents: Record<DocumentStatus, number>;
  /** These and all below are of the documents that answer. */
  kinds: Partial<Record<DocumentKind, number>>;
  passages: number;
  /** True while only the model-written sample is loaded. */
  sample: boolean;
  embedder: string | null;
  unfinished: Unfinished;
  oldAfterYears: number;
  /** Oldest first. */
  old: LibraryDocument[];
  undated: LibraryDocument[];
  touched: TouchedConsultations;
}

/** What `set` or `restore` did. */
export interface Revision {
  document: LibraryDocument;
  /** The ids of the versions whose place it took. */
  supersedes: string[];
  /** Each is a clause about the document. */
  notes: string[];
}

/** Null takes a setting back, so that what the file says holds again. */
export type SettingChanges = { [Name in keyof DocumentSettings]?: DocumentSettings[Name] | null | undefined };

export interface DocumentChanges extends SettingChanges {
  /** An older version, which goes out of use. */
  supersedes?: string | undefined;
}

export interface SectionAsRead {
  headings: string[];
  /** Whom the title and the headings are about, as phrases that must all hold. */
  appliesTo: string[];
  passages: {
    text: string;
    /** Of a PDF. */
    pages: number[];
    levelOfEvidence: string | null;
    /** What its own sentences say of its patients. */
    appliesTo: string[];
    origin?: Origin;
  }[];
}

export interface DocumentAsRead extends LibraryDocument {
  /** What the operator has set, in place of what the file says. */
  setByOperator: (keyof DocumentSettings)[];
  sections: SectionAsRead[];
}
