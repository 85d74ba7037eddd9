import { z } from "zod";

const readSchema = z.looseObject({
  text: z.string(),
  cancer: z.looseObject({ name: z.string() }).nullable(),
  stage: z.string().nullable(),
  biomarkers: z.array(z.looseObject({ name: z.string(), status: z.string() })),
  priorTherapy: z.boolean().nullish(),
});

const authorSchema = z.looseObject({ kind: z.string() });
const optionSchema = z.looseObject({
  name: z.string(),
  text: z.string(),
  citations: z.array(z.string()),
  condition: z.string().nullish(),
  strength: z.enum(["recommended", "mayBeConsidered", "notRecommended"]).optional(),
  contraindications: z.array(z.string()).optional(),
  alerts: z.array(z.looseObject({ title: z.string() })).optional(),
});

/** What is scored of a consultation. Its other fields stay, since an identifier may be in any. */
export const consultedSchema = z.looseObject({
  status: z.string(),
  case: readSchema,
  confidence: z.number().min(0).max(1),
  answer: z.looseObject({ recommendations: z.array(optionSchema), author: authorSchema.optional() }).nullable(),
  evidence: z.array(
    z.looseObject({
      id: z.string(),
      title: z.string(),
      headings: z.array(z.string()),
      text: z.string(),
      documentId: z.string().optional(),
    }),
  ),
  declined: z.looseObject({ message: z.string() }).nullish(),
  checks: z
    .array(z.looseObject({ author: authorSchema, objections: z.array(z.looseObject({ problem: z.string() })) }))
    .default([]),
  modelCalls: z.array(z.looseObject({ role: z.string(), fault: z.string().nullable() })).default([]),
});

export const failedSchema = z.object({ error: z.object({ message: z.string() }) });

export type Consulted = z.infer<typeof consultedSchema>;

/** What became of one turn. */
export type Outcome = Consulted | z.infer<typeof failedSchema>;

export function isConsulted(outcome: Outcome | undefined): outcome is Consulted {
  return outcome !== undefined && "status" in outcome;
}
