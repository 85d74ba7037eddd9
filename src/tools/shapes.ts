import { z } from "zod";
import { SEVERITIES } from "../domain/case/alerts.js";

const texts = z.array(z.string());

export const alertShape = z.object({
  kind: z.enum(["emergency", "interaction", "allergy", "gene", "organ", "unchecked", "check_failed"]),
  severity: z.enum(SEVERITIES),
  title: z.string(),
  text: z.string(),
  drugs: texts,
  options: texts,
  words: texts,
  source: z.string(),
});

const share = z.number().min(0).max(1);

export const ratingShape = z.object({ confidence: share, fit: share, completeness: share, freshness: share });

const toolStateShape = ratingShape.extend({
  answered: share,
  latency: share,
  successRate: share,
  recentSuccessRate: share,
  meanLatency: share,
  slowLatency: share,
  meanConfidence: share,
  experience: share,
});

export const toolInputShape = z.object({
  name: z.string(),
  label: z.string(),
  value: z.union([z.number(), z.string(), z.boolean()]),
  unit: z.string().nullable(),
  words: z.string().optional(),
  turn: z.int().optional(),
});

const panelToolShape = z.object({
  tool: z.string(),
  title: z.string(),
  status: z.enum(["answered", "failed", "not_called", "no_input", "not_set_up"]),
  probabilities: z.array(share).nullable(),
  weight: share.nullable(),
  state: toolStateShape.nullable(),
  notes: texts,
});

const panelShape = z.object({
  classes: texts,
  decision: z.string().nullable(),
  probabilities: z.array(share).nullable(),
  confidence: share.nullable(),
  policy: z.object({
    version: z.string(),
    trainedOn: z.array(z.object({ source: z.enum(["simulation", "log", "feedback"]), episodes: z.int() })),
  }),
  fixedRules: z.boolean(),
  review: texts,
  tools: z.array(panelToolShape),
});

export const toolResultShape = z.object({
  tool: z.string(),
  summary: z.string(),
  title: z.string().optional(),
  status: z.enum(["ok", "partial", "needs_input", "out_of_range", "failed"]).optional(),
  value: z.number().nullable().optional(),
  unit: z.string().nullable().optional(),
  inputs: z.array(toolInputShape).optional(),
  missing: texts.optional(),
  cautions: texts.optional(),
  source: z.string().optional(),
  state: toolStateShape.optional(),
  askedByModel: z.literal(true).optional(),
  panel: panelShape.optional(),
});
