import { openOncoAgent as open } from "./app/oncoagent.js";
import type { OncoAgent, OpenOptions } from "./app/types/public.js";

export type { AskOptions, OncoAgent, OpenOptions } from "./app/types/public.js";
export type { Alert } from "./domain/case/alerts.js";
export type { FhirDocument } from "./domain/case/patient-record.js";
export type { Redaction } from "./domain/case/redacted-text.js";
export type { Answer, Recommendation } from "./domain/consultation/answer.js";
export type { Consultation } from "./domain/consultation/consultation.js";
export { type ErrorCode, OncoAgentError } from "./domain/errors.js";
export type { Evidence } from "./domain/library/evidence.js";
export type { ToolResult } from "./domain/tools/tools.js";

/** Opens a home, and makes it if it is new. Models load when they are first needed. */
export function openOncoAgent(options?: OpenOptions): Promise<OncoAgent> {
  // A plain re-export would lead a consumer's compiler into the types of our dependencies.
  return open(options);
}
