import { z } from "zod";
import type { FhirDocument, ReadBundle, RecordRead } from "../../domain/case/patient-record.js";
import { QUANTITIES, type QuantityName } from "../../domain/case/quantities.js";
import { describing } from "./describing.js";

const texts = z.array(z.string());
const flag = z.literal(true).optional();
const said = { turn: z.number(), words: z.string(), supposed: flag };

const chartSchema = z.object({
  values: z.partialRecord(
    z.enum(Object.keys(QUANTITIES) as QuantityName[]),
    z.object({ ...said, value: z.number(), past: flag, oneOfSeveral: flag, outdated: flag }),
  ),
  conditions: z.record(
    z.string(),
    z.object({ ...said, state: z.enum(["present", "past", "suspected", "denied"]) }).optional(),
  ),
  medicines: z.array(
    z.object({
      ...said,
      name: z.string(),
      known: z.boolean(),
      status: z.enum(["taking", "asked", "stopped", "unused", "relative"]),
      carried: flag,
    }),
  ),
  allergies: z.array(z.object({ ...said, name: z.string() })),
  genotypes: z.array(
    z.object({
      ...said,
      gene: z.enum(["DPYD", "UGT1A1", "TPMT", "NUDT15"]),
      phenotype: z.enum(["normal", "intermediate", "poor", "pending"]),
    }),
  ),
});

export const recordReadSchema = describing<RecordRead>()(
  "RecordRead",
  z.object({
    length: z.int().describe("Where the question starts in the case's text"),
    chart: chartSchema,
    daysOld: z.record(z.string(), z.number()),
    notes: texts.describe("What was skipped or in doubt"),
  }),
);

export const readBundleSchema = describing<ReadBundle>()(
  "ReadBundle",
  z.object({
    id: z.string().describe("To be given as `bundle` when asking"),
    expiresAt: z.string(),
    patient: z.string().nullable().describe("The thread that it will follow"),
    readings: z.array(z.object({ cancer: z.string(), text: z.string(), notes: texts })),
    needsChoice: z.boolean().describe("The question must name one of the cancers"),
  }),
);

export const fhirDocumentSchema = describing<FhirDocument>()(
  "FhirDocument",
  z.object({
    resourceType: z.literal("Bundle"),
    type: z.literal("document"),
    identifier: z.object({ system: z.string(), value: z.string() }),
    timestamp: z.string(),
    entry: z.array(
      z.object({
        fullUrl: z.string(),
        resource: z.record(z.string(), z.unknown()),
      }),
    ),
  }),
);

/** For the OpenAPI document alone. The reader checks a bundle, in the engine's process. */
export const fhirBundleSchema = {
  type: "object" as const,
  description: "A FHIR R4 Bundle about one patient",
  required: ["resourceType"],
  properties: { resourceType: { const: "Bundle" }, entry: { type: "array", items: { type: "object" } } },
};
