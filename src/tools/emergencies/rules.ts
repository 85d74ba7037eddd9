import { z } from "zod";
import { once } from "../../domain/once.js";
import { readYamlResource } from "../../domain/yaml-resources.js";

const texts = z.array(z.string().min(1)).min(1);

const level = z.strictObject({
  id: z.string(),
  source: z.string(),
  quantity: z.enum([
    "temperature",
    "neutrophils",
    "whiteCells",
    "correctedCalcium",
    "ionisedCalcium",
    "uricAcid",
    "potassium",
    "phosphate",
  ]),
  from: z.number().default(-Infinity),
  inChildrenFrom: z.number().optional(),
  upTo: z.number().default(Infinity),
});

const criterion = z.strictObject({
  found: z.string(),
  possible: z.boolean().default(false),
  needs: z.array(texts).min(1),
  count: z.number().int().default(1),
  unless: texts.default([]),
  examples: texts,
});

const emergency = z.strictObject({
  id: z.string(),
  name: z.string(),
  danger: z.string(),
  source: z.string(),
  endedBy: texts,
  criteria: z.array(criterion).min(1),
  nearMisses: texts,
});

const schema = z.strictObject({ levels: z.array(level), emergencies: z.array(emergency) });

export type Level = z.infer<typeof level>;
export type Criterion = z.infer<typeof criterion>;
export type Emergency = z.infer<typeof emergency>;

export const loadEmergencyRules = once(() => schema.parse(readYamlResource("rules/emergencies.yaml")));
