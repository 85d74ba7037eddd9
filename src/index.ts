export type { AskOptions } from "./app/consultations.js";
export { type OncoAgent, type OpenOptions, openOncoAgent } from "./app/oncoagent.js";
export type { Answer, Recommendation } from "./domain/answer.js";
export type { Consultation } from "./domain/consultation.js";
export { type ErrorCode, OncoAgentError } from "./domain/errors.js";
export type { Evidence } from "./domain/evidence.js";
