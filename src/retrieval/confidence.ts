import { readFileSync } from "node:fs";
import { z } from "zod";
import { resourcePath } from "../domain/resources.js";

/** What is known of a search that bears on whether it found the answer. */
export interface Signals {
  /** The cross-encoder's best logit among the passages kept. */
  logit: number;
  /** The share of the question's words, weighted by rarity, that the best passage holds. */
  coverage: number;
  /** How well the first passage suits the patient. */
  merit: number;
}

const modelSchema = z.strictObject({
  intercept: z.number(),
  logit: z.number(),
  coverage: z.number(),
  merit: z.number(),
});

const calibrationSchema = z.strictObject({
  /** The reranker whose logits it was fitted to. */
  reranker: z.string(),
  /** Below this confidence a case is declined. */
  floor: z.number(),
  patient: modelSchema,
  factual: modelSchema,
});

export type Calibration = z.infer<typeof calibrationSchema>;

/** `npm run calibrate` writes the file. See docs/retrieval.md. */
export function loadCalibration(): Calibration {
  return calibrationSchema.parse(JSON.parse(readFileSync(resourcePath("confidence.json"), "utf8")));
}

/** A logistic model of the chance that the answer is right. */
export function confidenceOf(signals: Signals, model: Calibration["patient"]): number {
  const odds =
    model.intercept + model.logit * signals.logit + model.coverage * signals.coverage + model.merit * signals.merit;
  return 1 / (1 + Math.exp(-odds));
}
