import { z } from "zod";
import type { Biomarker, CaseFacts, FactSource } from "../../domain/case/case-facts.js";
import type { Corrections } from "../../domain/case/corrections.js";
import { describing } from "./describing.js";

export const settingSchema = z.enum(["neoadjuvant", "adjuvant", "firstLine", "maintenance", "laterLine"]);
const resectionSchema = z.enum(["resectable", "unresectable", "resected"]);
const sexSchema = z.enum(["female", "male"]);
const therapyStatusSchema = z.enum(["received", "progressed", "planned"]);

const biomarkerSchema = describing<Biomarker>()(
  "Biomarker",
  z.object({ name: z.string(), status: z.enum(["positive", "negative", "pending"]), variant: z.string().optional() }),
);

export const factSourceSchema = describing<FactSource>()(
  "FactSource",
  z.object({
    fact: z.enum([
      "cancer",
      "histology",
      "confirmed",
      "stage",
      "otherStage",
      "tnm",
      "metastatic",
      "recurrent",
      "resection",
      "biomarker",
      "qualifier",
      "therapy",
      "priorTherapy",
      "setting",
      "age",
      "sex",
      "performanceStatus",
    ]),
    value: z.string(),
    turn: z.int(),
    start: z.int(),
    end: z.int(),
    words: z.string(),
  }),
);

const facts = {
  cancer: z.object({ id: z.string(), name: z.string(), code: z.string().nullable() }).nullable(),
  confirmed: z.boolean(),
  stage: z.string().nullable(),
  stageStated: z.boolean(),
  otherStage: z.string().nullable(),
  tnm: z.string().nullable(),
  metastatic: z.boolean(),
  recurrent: z.boolean(),
  resection: resectionSchema.nullable(),
  biomarkers: z.array(biomarkerSchema),
  qualifiers: z.array(z.string()),
  priorTherapy: z.boolean(),
  therapies: z.array(z.object({ id: z.string(), name: z.string(), status: therapyStatusSchema })),
  setting: settingSchema.nullable(),
  age: z.number().nullable(),
  sex: sexSchema.nullable(),
  performanceStatus: z.number().nullable(),
  question: z.object({ text: z.string(), kind: z.enum(["management", "workup", "factual"]) }),
  turn: z.int(),
  sources: z.array(factSourceSchema),
};

const caseFactsSchema: z.ZodType<CaseFacts> = z
  .object({ ...facts, actual: z.lazy(() => caseFactsSchema).optional() })
  .meta({ id: "CaseFacts" });

export const caseSchema = describing<CaseFacts & { text: string }>()(
  "Case",
  z.object({ ...facts, actual: caseFactsSchema.optional(), text: z.string() }),
);

const nameSchema = z.string().max(200);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(100);

export const correctionsSchema = describing<Corrections>()(
  "Corrections",
  z
    .strictObject({
      cancer: nameSchema,
      confirmed: facts.confirmed,
      stage: nameSchema.nullable(),
      metastatic: facts.metastatic,
      recurrent: facts.recurrent,
      resection: facts.resection,
      biomarkers: listOf(
        z.strictObject({ ...biomarkerSchema.shape, name: nameSchema, variant: nameSchema.optional() }),
      ),
      qualifiers: listOf(nameSchema),
      priorTherapy: facts.priorTherapy,
      therapies: listOf(z.strictObject({ name: nameSchema, status: therapyStatusSchema })),
      setting: facts.setting,
      age: facts.age,
      sex: facts.sex,
      performanceStatus: facts.performanceStatus,
    })
    .partial(),
);
