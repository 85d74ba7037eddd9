import { z } from "zod";
import type { Changes, Edit, EditResult, Figures, HeldCase, PatientSummary, Thread } from "../../app/types/views.js";
import { SEVERITIES } from "../../domain/case/alerts.js";
import { tierSchema } from "./answer.js";
import { consultationViewSchema } from "./consultation.js";
import { describing } from "./describing.js";
import { evidenceIdSchema } from "./library.js";

export const patientSchema = describing<PatientSummary>()(
  "PatientSummary",
  z.object({
    id: z.string(),
    label: z.string(),
    owner: z.string(),
    updatedAt: z.string(),
    turns: z.int(),
    held: z.int(),
    hasEmergency: z.boolean(),
  }),
);

export const threadSchema = describing<Thread>()(
  "Thread",
  z.object({
    ...patientSchema.shape,
    sharedWith: z.array(z.string()),
    may: z.object({ ask: z.boolean(), share: z.boolean(), delete: z.boolean() }),
    consultations: z.array(consultationViewSchema),
  }),
);

export const figuresSchema = describing<Figures>()(
  "Figures",
  z.object({
    consultations: z.int(),
    held: z.int(),
    declined: z.int(),
    medianSeconds: z.number().nullable(),
    documents: z.int(),
    passages: z.int(),
    isSample: z.boolean(),
    samplesSetAside: z.int(),
    isUnfinished: z.boolean(),
    oldAfterYears: z.int(),
  }),
);

export const changesSchema = describing<Changes>()(
  "Changes",
  z.object({ cursor: z.int(), patients: z.array(z.string()), reviews: z.boolean(), library: z.boolean() }),
);

export const heldCaseSchema = describing<HeldCase>()(
  "HeldCase",
  z.object({
    id: z.string(),
    patient: z.string(),
    label: z.string(),
    owner: z.string(),
    createdAt: z.string(),
    reasons: z.array(z.string()),
    severity: z.enum(SEVERITIES).nullable(),
    tier: tierSchema,
    confidence: z.number(),
  }),
);

const cited = { text: z.string(), citations: z.array(evidenceIdSchema).max(50) };

export const editSchema = describing<Edit>()(
  "Edit",
  z.strictObject({
    recommendations: z.array(z.strictObject({ from: z.int().min(0).nullable(), name: z.string(), ...cited })).max(50),
    conclusion: z.strictObject(cited).nullable(),
  }),
);

export const editResultSchema = describing<EditResult>()(
  "EditResult",
  z.union([
    z.object({ released: z.literal(true), consultation: consultationViewSchema }),
    z.object({
      released: z.literal(false),
      objections: z.array(
        z.object({ subject: z.string().nullable(), problem: z.string(), detail: z.string().nullable() }),
      ),
    }),
  ]),
);
