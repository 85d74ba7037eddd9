import { join } from "node:path";
import { z } from "zod";
import type { Entailment } from "../domain/models/encoders.js";
import { unsupportedModel } from "./faults.js";
import { CONFIG_FILE, readModelJson } from "./model-files.js";

/** Null is any other label, such as "neutral". */
export type EntailmentLabel = keyof Entailment | null;

const KNOWN = ["entailment", "contradiction"] as const;

const labelsSchema = z.object({ id2label: z.record(z.string(), z.string()).default({}) });

/** Models put their three labels in different orders, so the order is never assumed. */
export async function readEntailmentLabels(folder: string): Promise<EntailmentLabel[]> {
  const path = join(folder, CONFIG_FILE);
  const { id2label } = await readModelJson(path, labelsSchema);
  const labels = Object.values(id2label).map((label) => KNOWN.find((known) => known === label.toLowerCase()) ?? null);
  if (KNOWN.every((known) => labels.includes(known))) return labels;
  throw unsupportedModel(path, "it is not an entailment model, whose id2label holds entailment and contradiction");
}

export function entailmentOfLogits(logits: readonly number[], labels: readonly EntailmentLabel[]): Entailment {
  const peak = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - peak));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const share = (label: EntailmentLabel) => (weights[labels.indexOf(label)] ?? 0) / total;
  return { entailment: share("entailment"), contradiction: share("contradiction") };
}
