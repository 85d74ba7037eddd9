import { readFileSync } from "node:fs";
import { z } from "zod";
import { resourcePath } from "../domain/resources.js";

/**
 * What is known of a search that bears on whether it found the answer:
 * - `logit`: the cross-encoder's best among the passages kept;
 * - `coverage`: the share of the query's words, weighted by rarity, that one passage holds;
 * - `unmatched`: the rarity, from 0 to 1, of the question's rarest word that no passage holds;
 * - `study`: 1 where the question names a trial that the library reports, which the encoders hardly notice;
 * - `remedy`: 1 where it asks what to do about a complaint, mostly in a story whose words no passage holds;
 * - `placed`: 1 where the source states the first option for this patient's stage or line;
 * - `merit`: how well the first passage's option suits the patient.
 */
export const SIGNALS = ["logit", "coverage", "unmatched", "study", "remedy", "placed", "merit"] as const;

export type Signals = Record<(typeof SIGNALS)[number], number>;

const modelSchema = z.strictObject({ intercept: z.number(), weights: z.record(z.enum(SIGNALS), z.number()) });

const calibrationSchema = z.strictObject({
  /** The version of the reranker whose logits it was fitted to. */
  reranker: z.string(),
  /** Below this confidence a patient's case is declined. */
  floor: z.number(),
  /** And below this, a factual question. */
  factualFloor: z.number(),
  patient: modelSchema,
  factual: modelSchema,
});

export type Calibration = z.infer<typeof calibrationSchema>;

/** `npm run calibrate` writes the file. See docs/measurements.md. */
export function loadCalibration(): Calibration {
  return calibrationSchema.parse(JSON.parse(readFileSync(resourcePath("confidence.json"), "utf8")));
}

/** A logistic model of the chance that the answer is right. */
export function confidenceOf(signals: Signals, { intercept, weights }: Calibration["patient"]): number {
  const odds = SIGNALS.reduce((sum, name) => sum + weights[name] * signals[name], intercept);
  return 1 / (1 + Math.exp(-odds));
}

/**
 * The rules for patients were tuned on the cases that the model is fitted to, of which 96% are right. Of unseen cases
 * 69% were (see docs/measurements.md), and no signal tells those apart, so the model's chance is scaled by the ratio.
 */
const UNSEEN_TO_TUNED = 0.72;

export function confidenceForPatient(signals: Signals, { patient }: Calibration): number {
  return UNSEEN_TO_TUNED * confidenceOf(signals, patient);
}
