// Where the application reaches into the rest of the source for types.

export type { ToolCallOptions, ToolRun } from "../../app/types/tools.js";
export type * from "../../app/types/trust.js";
export type * from "../../app/types/views.js";
export type * from "../../domain/access/access.js";
export type * from "../../domain/access/audit.js";
export type * from "../../domain/case/alerts.js";
export type * from "../../domain/case/case-facts.js";
export type * from "../../domain/case/corrections.js";
export type { ReadBundle } from "../../domain/case/patient-record.js";
export type { IdentifierType } from "../../domain/case/redacted-text.js";
export type * from "../../domain/consultation/answer.js";
export type * from "../../domain/consultation/audience.js";
export type { Consultation, Decision, Decline, DraftCheck, Review } from "../../domain/consultation/consultation.js";
export type { DocumentKind, DocumentStatus, LibraryDocument } from "../../domain/library/document.js";
export type * from "../../domain/library/evidence.js";
export type * from "../../domain/library/library-status.js";
export type { ConceptEntry } from "../../domain/library/terminology.js";
export type { GivenCardFeedback } from "../../domain/stores/card-feedback.js";
export type { Feedback, GivenFeedback } from "../../domain/stores/thread-store.js";
export type { InteractionTable } from "../../domain/stores/tool-store.js";
export type * from "../../domain/tools/tools.js";
export type { PolicyChange, ShadowRecord } from "../../domain/tools/trust.js";
export type { FetchedPage, FetchReport } from "../../library/fetch/report.js";
export type * from "../../server/api-types.js";
