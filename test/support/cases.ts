import { PatientFit } from "../../src/applicability/patient-fit.js";
import { readCase } from "../../src/cases/read-case.js";
import type { CaseFacts } from "../../src/domain/case/case-facts.js";
import type { RedactedText } from "../../src/domain/case/redacted-text.js";
import type { Retrieval } from "../../src/domain/consultation/retrieval.js";
import type { Evidence } from "../../src/domain/library/evidence.js";
import { coreTerminology } from "../../src/terminology/terminology.js";

export const terminology = coreTerminology();
export const vocabulary = terminology.core;

export const fitting = (facts: CaseFacts): PatientFit => new PatientFit(facts, vocabulary);

/** For invented cases that hold no identifier. */
export function factsOf(text: string): CaseFacts {
  return readCase(text as RedactedText, null, vocabulary);
}

/** The facts after the last of a thread's turns. */
export function threadOf(first = "", ...later: string[]): CaseFacts {
  return later.reduce((earlier, turn) => readCase(turn as RedactedText, earlier, vocabulary), factsOf(first));
}

export function fitOf(text: string): PatientFit {
  return fitting(factsOf(text));
}

export function passageOf(text: string, headings: string[] = [], more: Partial<Evidence> = {}): Evidence {
  return {
    id: "E1",
    source: "guideline.md",
    title: "An invented guideline",
    publisher: null,
    headings,
    text,
    background: { study: [], sections: [] },
    date: "2025-01-31",
    levelOfEvidence: null,
    sample: false,
    documentId: "guideline",
    documentVersion: "1",
    ...more,
  };
}

export function retrievalOf(passages: Evidence[], query = ""): Retrieval {
  const evidence = passages.map((passage, index): Evidence => ({ ...passage, id: `E${index + 1}` }));
  return {
    queries: [query],
    evidence,
    notApplicable: [],
    missing: [],
    ruledOut: [],
    confidence: 0.8,
    flags: [],
    declined: null,
  };
}
