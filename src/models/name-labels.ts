import { join } from "node:path";
import { z } from "zod";
import type { NameTag } from "../domain/models/encoders.js";
import { unsupportedModel } from "./faults.js";
import { CONFIG_FILE, readModelJson } from "./model-files.js";

/** Null is "not a name". */
export type NameLabel = NameTag["kind"] | null;

/** The labels of CoNLL-2003, OntoNotes and the i2b2 de-identification task. Any other is `other`. */
const KINDS: readonly [RegExp, NameLabel][] = [
  [/^O$/, null],
  [/^(?:PER|PERSON|NAME|PATIENT|DOCTOR|STAFF)$/, "person"],
  [/^(?:LOC|LOCATION|GPE|CITY|STREET)$/, "place"],
  [/^(?:ORG|ORGANIZATION|FAC|HOSP|HOSPITAL|PATORG)$/, "organisation"],
];

/** A word less likely than this to be part of a name is not reported. */
const LEAST_SCORE = 0.2;

const labelsSchema = z.object({ id2label: z.record(z.string(), z.string()).default({}) });

export async function readNameLabels(folder: string): Promise<NameLabel[]> {
  const path = join(folder, CONFIG_FILE);
  const { id2label } = await readModelJson(path, labelsSchema);
  // An object's whole-number keys come in rising order.
  const labels = Object.values(id2label).map((label) => {
    const bare = label.toUpperCase().replace(/^[BIELSU]-/, "");
    const known = KINDS.find(([spelling]) => spelling.test(bare));
    return known ? known[1] : "other";
  });
  if (labels.includes("person") && labels.includes(null)) return labels;
  throw unsupportedModel(path, "it is not a model of names, whose id2label holds O and a label such as B-PER");
}

/** The likeliest kind of name, with the labels that open and continue one counted together. */
export function nameOfLogits(
  logits: ArrayLike<number>,
  labels: readonly NameLabel[],
): Pick<NameTag, "kind" | "score"> | null {
  const peak = Math.max(...Array.from(logits));
  const weights = Array.from(logits, (logit) => Math.exp(logit - peak));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = new Map<NameTag["kind"], number>();
  for (const [index, label] of labels.entries()) {
    if (label) shares.set(label, (shares.get(label) ?? 0) + (weights[index] ?? 0) / total);
  }
  const score = [...shares.values()].reduce((sum, share) => sum + share, 0);
  const [likeliest] = [...shares].sort((first, second) => second[1] - first[1]);
  return likeliest && score >= LEAST_SCORE ? { kind: likeliest[0], score } : null;
}
