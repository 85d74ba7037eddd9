import type { AccessStore } from "./access-store.js";
import type { AuditStore } from "./audit-store.js";
import type { CardFeedbackStore } from "./card-feedback.js";
import type { ConsultationStore } from "./consultation-store.js";
import type { LibraryStore } from "./library-store.js";
import type { ThreadStore } from "./thread-store.js";
import type { TrustStore } from "./trust-store.js";
import type { ValueStore } from "./value-store.js";

/** The stores that share a transaction, so that a change and its audit entry are written together or not at all. */
export interface Records {
  library: LibraryStore;
  consultations: ConsultationStore;
  threads: ThreadStore;
  access: AccessStore;
  audit: AuditStore;
  trust: TrustStore;
  values: ValueStore;
  cardFeedback: CardFeedbackStore;
}
