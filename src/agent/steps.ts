import type { Alert } from "../domain/case/alerts.js";

export const STEP_LABELS = {
  ingestion: "Reading the case",
  router: "Scoring its complexity",
  correctiveRag: "Searching the guidelines",
  tools: "Running the clinical tools",
  specialist: "Drafting the answer",
  critic: "Checking the draft",
  reviewGate: "Checking whether it needs sign-off",
  formatter: "Writing the references",
  fallback: "Declining",
};

/** A step of a consultation, as it begins. */
export interface Step {
  name: keyof typeof STEP_LABELS;
  label: string;
}

export interface RunOptions {
  onStep?: ((step: Step) => void) | undefined;
  /** Told of emergencies as soon as they are found, before there is an answer. */
  onAlerts?: ((alerts: Alert[]) => void) | undefined;
  signal?: AbortSignal | undefined;
}
