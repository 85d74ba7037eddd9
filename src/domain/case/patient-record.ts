import type { Chart } from "./chart.js";

/** What a turn took from a FHIR bundle, beside the facts. */
export interface RecordRead {
  /** The turn's text opens with the record as it was read, for this many UTF-16 units. The question follows. */
  length: number;
  chart: Chart;
  /** How old each of the chart's values is at least. Too coarse to give a date away. */
  daysOld: Record<string, number>;
  /** What was skipped or in doubt. */
  notes: string[];
}

/** A bundle that has been read, and waits for its question. */
export interface ReadBundle {
  id: string;
  expiresAt: string;
  /** The thread that it follows, where the user has one for this patient. */
  patient: string | null;
  /** One for each cancer. The first is consulted on, unless the question names another. */
  readings: { cancer: string; text: string; notes: string[] }[];
  /** Several cancers stand alike, so the question must name one. */
  needsChoice: boolean;
}

/** A FHIR R4 document, as JSON. */
export interface FhirDocument {
  resourceType: "Bundle";
  type: "document";
  identifier: { system: string; value: string };
  timestamp: string;
  entry: { fullUrl: string; resource: Record<string, unknown> }[];
}
