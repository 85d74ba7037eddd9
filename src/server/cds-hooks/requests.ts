import { z } from "zod";
import type { HookService } from "./services.js";

/** FHIR's own ids have up to 64 of these, but some systems' are longer. Dots alone would climb a path. */
export const fhirIdSchema = z.string().regex(/^(?!\.+$)[\w.-]{1,256}$/, "must be a FHIR id");

const MOST_ORDERS = 500;
const MOST_FEEDBACK = 100;
const LONGEST_COMMENT = 4000;

const draftOrders = z.object({
  resourceType: z.literal("Bundle"),
  entry: z
    .array(z.object({ fullUrl: z.string().nullish(), resource: z.looseObject({ resourceType: z.string() }) }))
    .max(MOST_ORDERS)
    .nullish(),
});

const context = z.object({
  userId: z.string().nullish(),
  patientId: fhirIdSchema,
  draftOrders: draftOrders.optional(),
  selections: z.array(z.string()).max(MOST_ORDERS).optional(),
});

const CONTEXTS = {
  "patient-view": context,
  "order-select": context.required({ draftOrders: true, selections: true }),
  "order-sign": context.required({ draftOrders: true }),
};

/** The specification forbids a null for an optional field, but clients send them. Fields that are not used are dropped. */
export function requestSchema({ hook }: HookService) {
  return z.object({
    hook: z.literal(hook),
    hookInstance: z.string().min(1),
    fhirServer: z.string().nullish(),
    fhirAuthorization: z.object({ access_token: z.string() }).nullish(),
    context: CONTEXTS[hook],
    prefetch: z.record(z.string(), z.unknown()).nullish(),
  });
}

export type HookRequest = z.infer<ReturnType<typeof requestSchema>>;

const words = z.string().max(LONGEST_COMMENT).nullish();

export const feedbackRequestSchema = z.object({
  feedback: z
    .array(
      z.object({
        card: z.guid(),
        outcome: z.enum(["accepted", "overridden"]),
        overrideReason: z
          .object({ reason: z.object({ code: words, system: words, display: words }).nullish(), userComment: words })
          .nullish(),
        outcomeTimestamp: z.iso.datetime({ offset: true }),
      }),
    )
    .max(MOST_FEEDBACK),
});
