import { z } from "zod";
import type { ToolCallOptions, ToolRun } from "../../app/types/tools.js";
import type { Alert } from "../../domain/case/alerts.js";
import type { InteractionTable } from "../../domain/stores/tool-store.js";
import type { ToolListing, ToolResult } from "../../domain/tools/tools.js";
import { alertShape, toolResultShape } from "../../tools/shapes.js";
import { describing } from "./describing.js";

export const alertSchema = describing<Alert>()("Alert", alertShape);
export const toolResultSchema = describing<ToolResult>()("ToolResult", toolResultShape);
export const toolRunSchema = describing<ToolRun>()("ToolRun", toolResultShape.extend({ alerts: z.array(alertSchema) }));

export const toolCallSchema = describing<ToolCallOptions>()(
  "ToolCall",
  z.strictObject({
    inputs: z.record(z.string(), z.string()).optional().describe('By field, as typed: `{ "weight": "154 lb" }`'),
    text: z.string().optional().describe("A case to read the other inputs from"),
  }),
);

const fieldSchema = z.object({
  name: z.string(),
  label: z.string(),
  type: z.enum(["number", "choice", "yesNo", "text"]),
  units: z.array(z.string()).optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  choices: z.array(z.string()).optional(),
  optional: z.boolean().optional(),
  hint: z.string().optional(),
});

const healthSchema = z.object({
  status: z.enum(["unused", "healthy", "failing", "paused"]),
  calls: z.int(),
  successRate: z.number().nullable(),
  medianMilliseconds: z.number().nullable(),
  meanConfidence: z.number().nullable(),
  lastCallAt: z.string().nullable(),
  lastFault: z.enum(["timeout", "error", "invalid", "paused"]).nullable(),
});

export const toolListingSchema = describing<ToolListing>()(
  "Tool",
  z.object({
    name: z.string(),
    title: z.string(),
    group: z.string(),
    kind: z.enum(["calculator", "classifier", "retriever", "lookup"]),
    place: z.enum(["local", "http"]),
    source: z.string(),
    unit: z.string().nullable(),
    fields: z.array(fieldSchema).nullable(),
    health: healthSchema,
  }),
);

export const interactionTableSchema = describing<InteractionTable>()(
  "InteractionTable",
  z.object({ name: z.string(), updated: z.string(), pairs: z.int() }),
);
