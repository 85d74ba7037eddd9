import { z } from "zod";
import type { Asking, ConsultationView, Report } from "../../app/types/views.js";
import { AUDIENCES } from "../../domain/consultation/audience.js";
import type { Consultation, Review, Versions } from "../../domain/consultation/consultation.js";
import type { ModelCall } from "../../domain/models/model-call.js";
import type { GivenCardFeedback } from "../../domain/stores/card-feedback.js";
import type { Feedback, GivenFeedback } from "../../domain/stores/thread-store.js";
import { answerSchema, authorSchema, endpointSchema, tierSchema } from "./answer.js";
import { caseSchema, correctionsSchema } from "./case.js";
import { describing } from "./describing.js";
import { recordReadSchema } from "./fhir.js";
import { evidenceIdSchema, evidenceSchema } from "./library.js";
import { alertSchema, toolResultSchema } from "./tools.js";

const texts = z.array(z.string());
const modelSchema = z.object({ name: z.string(), version: z.string() });
const manner = { tier: tierSchema.optional(), audience: z.enum(AUDIENCES).optional() };

export const askingSchema = describing<Asking>()(
  "Asking",
  z.union([
    z.strictObject({ text: z.string(), patient: z.string().max(64).optional(), ...manner }),
    z.strictObject({
      bundle: z.string().max(64).describe("The id that POST /api/v1/bundles gave"),
      text: z.string().optional(),
      patient: z.string().max(64).optional(),
      ...manner,
    }),
    z.strictObject({ consultation: z.string().max(64), corrections: correctionsSchema, ...manner }),
  ]),
);

export const feedbackSchema = describing<Feedback>()(
  "Feedback",
  z.strictObject({ rating: z.enum(["helpful", "unhelpful", "wrong"]), comment: z.string().nullable() }),
);

export const givenFeedbackSchema = describing<GivenFeedback>()(
  "GivenFeedback",
  z.object({ ...feedbackSchema.shape, account: z.string(), consultation: z.string(), createdAt: z.string() }),
);

export const cardFeedbackSchema = describing<GivenCardFeedback>()(
  "CardFeedback",
  z.object({
    card: z.string().describe("The uuid of a CDS Hooks card"),
    service: z.string(),
    topic: z.string().nullable(),
    outcome: z.enum(["accepted", "overridden"]),
    reason: z.string().nullable(),
    comment: z.string().nullable(),
    account: z.string(),
    createdAt: z.string(),
  }),
);

const reviewSchema = describing<Review>()(
  "Review",
  z.object({
    reasons: texts,
    decision: z
      .object({
        verdict: z.enum(["approved", "rejected"]),
        reviewer: z.string(),
        comment: z.string().nullable(),
        decidedAt: z.string(),
        edit: z
          .object({
            answer: answerSchema,
            notes: texts,
            findings: z.object({ alerts: z.array(alertSchema), toolResults: z.array(toolResultSchema) }).optional(),
          })
          .optional(),
      })
      .nullable(),
    followedByLaterTurn: z.boolean(),
  }),
);

const versionsSchema = describing<Versions>()(
  "Versions",
  z.object({
    oncoagent: z.string(),
    specialist: z.string(),
    redactor: z.string(),
    vocabulary: z.string(),
    embedder: modelSchema,
    reranker: modelSchema,
    calibration: z.string().optional(),
    documents: z.array(z.object({ id: z.string(), version: z.string() })),
  }),
);

const modelCallSchema = describing<ModelCall>()(
  "ModelCall",
  z.object({
    role: z.enum(["specialist", "judge", "grader", "rewriter", "hyde", "tools"]),
    model: z.string(),
    endpoint: endpointSchema,
    promptTokens: z.number().nullable(),
    completionTokens: z.number().nullable(),
    milliseconds: z.number(),
    fault: z.string().nullable(),
  }),
);

const consultationSchema = describing<Consultation>()(
  "Consultation",
  z.object({
    id: z.string(),
    patient: z.string(),
    owner: z.string(),
    createdAt: z.string(),
    status: z.enum(["answered", "needs_review", "declined"]),
    case: caseSchema,
    fileName: z.string().optional(),
    record: recordReadSchema.optional(),
    routing: z.object({
      score: z.number(),
      tier: tierSchema,
      factors: z.array(z.object({ name: z.string(), weight: z.number() })),
      override: tierSchema.nullable(),
    }),
    confidence: z.number(),
    alerts: z.array(alertSchema),
    toolResults: z.array(toolResultSchema),
    answer: z.union([answerSchema, z.null()]).describe("An unreleased draft while the status is needs_review"),
    evidence: z.array(evidenceSchema),
    references: z.array(z.object({ id: evidenceIdSchema, text: z.string() })),
    declined: z
      .object({
        code: z.enum(["out_of_scope", "not_in_library", "no_evidence", "low_confidence", "failed_checks", "rejected"]),
        message: z.string(),
      })
      .nullable(),
    review: z.union([reviewSchema, z.null()]),
    notice: z.string(),
    versions: versionsSchema,
    audience: z.enum(AUDIENCES).optional(),
    checks: z
      .array(
        z.object({
          author: authorSchema,
          objections: z.array(z.object({ check: z.enum(["format", "safety", "support"]), problem: z.string() })),
          notes: texts,
        }),
      )
      .optional(),
    modelCalls: z.array(modelCallSchema).optional(),
    redactions: z
      .array(
        z.object({
          type: z.enum(["name", "date", "age", "id", "phone", "email", "url", "ip", "address", "facility", "bed"]),
          placeholder: z.string(),
        }),
      )
      .optional(),
    milliseconds: z.number().optional(),
    corrections: correctionsSchema.optional(),
  }),
);

export const consultationViewSchema = describing<ConsultationView>()(
  "ConsultationView",
  z.object({
    ...consultationSchema.shape,
    may: z.object({ approve: z.boolean(), reject: z.boolean() }),
    feedback: z.union([feedbackSchema, z.null()]),
    qualifierNames: z.record(z.string(), z.string()),
    changedSince: z
      .object({ turn: z.int(), facts: z.array(z.object({ name: z.string(), was: z.string(), now: z.string() })) })
      .nullable()
      .describe("What the later turns of the thread say differently"),
  }),
);

export const reportSchema = describing<Report>()(
  "Report",
  z.object({
    consultation: consultationSchema,
    title: z.string(),
    label: z.string(),
    asked: texts,
    cautions: texts,
    text: z.string(),
  }),
);
