import { z } from "zod";
import type { Answer, Author, Recommendation, Statement } from "../../domain/consultation/answer.js";
import { alertShape } from "../../tools/shapes.js";
import { factSourceSchema, settingSchema } from "./case.js";
import { describing } from "./describing.js";
import { evidenceIdSchema } from "./library.js";

export const tierSchema = z.union([z.literal(1), z.literal(2)], "must be 1 or 2");
export const endpointSchema = z.enum(["first", "second"]);
const wordingSchema = z.enum(["model", "reviewer"]);
const citationsSchema = z.array(evidenceIdSchema).min(1);
const texts = z.array(z.string());
const textOrNull = z.string().nullable();

export const authorSchema = describing<Author>()(
  "Author",
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("quoting") }),
    z.object({ kind: z.literal("model"), tier: tierSchema, model: z.string(), endpoint: endpointSchema }),
    z.object({ kind: z.literal("reviewer"), name: z.string() }),
  ]),
);

const statementSchema = describing<Statement>()(
  "Statement",
  z.discriminatedUnion("basis", [
    z.object({ text: z.string(), basis: z.literal("case"), sources: z.array(factSourceSchema).optional() }),
    z.object({ text: z.string(), basis: z.literal("tool"), tool: z.string() }),
    z.object({
      text: z.string(),
      basis: z.literal("passage"),
      citations: citationsSchema,
      wording: wordingSchema.optional(),
      heading: z.enum(["criteria", "differential"]).optional(),
    }),
  ]),
);

const recommendationSchema = describing<Recommendation>()(
  "Recommendation",
  z.object({
    name: z.string(),
    text: z.string(),
    context: textOrNull,
    citations: citationsSchema,
    quotes: z.array(
      z.object({ role: z.enum(["claim", "context"]), evidence: evidenceIdSchema, start: z.int(), end: z.int() }),
    ),
    levelOfEvidence: textOrNull,
    condition: textOrNull,
    wording: wordingSchema.optional(),
    strength: z.enum(["recommended", "mayBeConsidered", "notRecommended"]).optional(),
    line: settingSchema.nullish(),
    contraindications: texts.optional(),
    alerts: z.array(alertShape.pick({ severity: true, title: true })).optional(),
    study: z
      .object({
        design: textOrNull,
        size: textOrNull,
        effects: z.array(z.object({ outcome: textOrNull, size: z.string(), interval: textOrNull })),
      })
      .nullish(),
  }),
);

export const answerSchema = describing<Answer>()(
  "Answer",
  z.object({
    findings: z.array(statementSchema),
    validation: z.array(statementSchema),
    staging: z.array(statementSchema),
    recommendations: z.array(recommendationSchema),
    conclusion: z.union([statementSchema, z.null()]),
    notApplicable: z.array(z.object({ name: z.string(), reason: z.string() })),
    missing: texts,
    warnings: texts,
    author: authorSchema.optional(),
    guide: z
      .object({ terms: z.array(z.object({ term: z.string(), meaning: z.string() })), seekCare: texts })
      .optional(),
  }),
);
