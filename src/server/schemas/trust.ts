import { z } from "zod";
import type { GroupHistory, GroupStatus } from "../../app/types/trust.js";
import type { GroupStanding } from "../../app/types/views.js";
import { describing } from "./describing.js";

const policySchema = z.object({
  version: z.string(),
  trainedOn: z.array(
    z.object({ source: z.enum(["simulation", "log", "feedback"]), episodes: z.int(), seed: z.number() }),
  ),
  simulatedOnly: z.boolean(),
});

const recordSchema = z.object({
  cases: z.int(),
  agreement: z.number().nullable(),
  rated: z.int(),
  needed: z.int(),
  reward: z
    .object({ candidate: z.number(), inForce: z.number(), difference: z.number(), low: z.number(), high: z.number() })
    .nullable(),
  verdict: z.enum(["too_short", "worse", "no_worse", "better"]),
  method: z.string(),
});

const dated = { at: z.string(), policy: z.string() };
const standing = { name: z.string(), title: z.string(), setAside: z.string().nullable() };

export const groupStandingSchema = describing<GroupStanding>()("GroupStanding", z.object(standing));

export const groupStatusSchema = describing<GroupStatus>()(
  "GroupStatus",
  z.object({
    ...standing,
    tools: z.array(z.string()),
    policy: policySchema,
    canResume: z.boolean(),
    canRollBack: z.boolean(),
    cases: z.int(),
    rated: z.int(),
    candidate: policySchema.extend({ since: z.string(), by: z.string(), record: recordSchema }).nullable(),
    alerts: z.array(
      z.object({
        ...dated,
        kind: z.enum(["silent", "collapsed", "flat", "disagreeing"]),
        tool: z.string().nullable(),
        text: z.string(),
      }),
    ),
    changes: z.array(
      z.object({
        ...dated,
        by: z.string(),
        action: z.enum(["learned", "proposed", "promoted", "rolled_back", "resumed"]),
        forced: z.boolean().optional(),
      }),
    ),
  }),
);

const spanSchema = z.object({ from: z.string(), to: z.string(), calls: z.int(), successRate: z.number() });

export const groupHistorySchema = describing<GroupHistory>()(
  "GroupHistory",
  z.object({
    group: z.string(),
    tools: z.array(
      z.object({
        tool: z.string(),
        weights: z.array(spanSchema.extend({ weight: z.number() })),
        health: z.array(spanSchema.extend({ medianMilliseconds: z.number(), meanConfidence: z.number().nullable() })),
      }),
    ),
  }),
);
