import { readFileSync } from "node:fs";
import { z } from "zod";
import { resourcePath } from "../../domain/resources.js";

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
  /** Takes the place of `UNSEEN_TO_TUNED`, where the model was fitted to other cases than the rules were. */
  patientScale: z.number().optional(),
  /** The distance gate, as a multiple of the one that is measured on the library. Absent, it is 1. */
  gate: z.number().optional(),
});

export type Calibration = z.infer<typeof calibrationSchema>;

/** `npm run calibrate` writes the file. See docs/measurements.md. */
export function loadCalibration(): Calibration {
  return calibrationSchema.parse(JSON.parse(readFileSync(resourcePath("confidence.json"), "utf8")));
}

/** A logistic model of the chance that the answer is right. */
function confidenceOf(signals: Signals, { intercept, weights }: Calibration["patient"]): number {
  const odds = SIGNALS.reduce((sum, name) => sum + weights[name] * signals[name], intercept);
  return 1 / (1 + Math.exp(-odds));
}

/**
 * The rules for patients were tuned on the cases that the model is fitted to, of which 96% are right. Of unseen cases
 * 69% were (see docs/measurements.md), and no signal tells those apart, so the model's chance is scaled by the ratio.
 */
export const UNSEEN_TO_TUNED = 0.72;

/** A question that names nothing of oncology is answered only where the library plainly speaks to it. */
const LEAST_CONFIDENCE_OFF_TOPIC = 0.8;

/** All of a search that a calibration bears on, so that another one can be tried without searching again. */
export interface Search {
  signals: Signals;
  isFactual: boolean;
  isOnTopic: boolean;
  /** The distance of the nearest passage, as a multiple of the measured gate. It is 0 where the gate does not apply. */
  reach: number;
}

export function isPastGate(reach: number, { gate = 1 }: Calibration): boolean {
  return reach > gate;
}

export function assess({ signals, isFactual, isOnTopic }: Search, calibration: Calibration) {
  const { patient, factual, patientScale = UNSEEN_TO_TUNED } = calibration;
  const chance = isFactual ? confidenceOf(signals, factual) : patientScale * confidenceOf(signals, patient);
  const confidence = Number(chance.toFixed(2));
  // Any complaint has a remedy in the library, but for people with cancer, so asking for one earns nothing here.
  const unaided = confidenceOf({ ...signals, remedy: 0 }, factual);
  // The report of a trial, or the section of a label, that was asked about is worth showing, if need be to a reviewer first.
  const factualFloor = signals.study ? 0 : calibration.factualFloor;
  return {
    confidence,
    isForeign: !isOnTopic && unaided < LEAST_CONFIDENCE_OFF_TOPIC,
    isUnderFloor: confidence < (isFactual ? factualFloor : calibration.floor),
  };
}
