import { z } from "zod";
import { ruleFields, ruleFile } from "../../cases/note/rules.js";
import { freshnessOf } from "../../domain/tools/tool-state.js";

/** The newest labels that the data reflect. */
const UPDATED = "2025-12-01";
/** Labels gain interactions slowly, and seldom lose one. */
const HALF_LIFE_DAYS = 3650;

export function freshness(updated = UPDATED): number {
  return freshnessOf(updated, HALF_LIFE_DAYS);
}

/** Ids of drugs, classes and traits, parted by spaces. */
const ids = z.string().transform((written) => written.trim().split(/\s+/));
const severity = z.enum(["major", "moderate", "minor"]);
const text = z.string().min(1);
const twoDrugs = z.tuple([z.string(), z.string()]);

function dataFile<Rule>(name: string, rule: z.ZodType<Rule>): () => readonly Rule[] {
  return ruleFile(name, rule, "medicines");
}

export const loadTraits = dataFile(
  "traits.yaml",
  z.strictObject({ ...ruleFields, drugs: ids, except: ids.optional() }),
);

export const loadInteractionRules = dataFile(
  "interactions.yaml",
  z.strictObject({
    ...ruleFields,
    /** Of the rules of one mechanism, only the first that holds is reported. */
    mechanism: z.string(),
    first: ids,
    second: ids,
    severity,
    text,
    example: twoDrugs,
  }),
);

export const loadAllergyRules = dataFile(
  "allergies.yaml",
  z.strictObject({ ...ruleFields, allergens: ids, drugs: ids, severity, text, example: twoDrugs }),
);

export const loadGeneRules = dataFile(
  "genes.yaml",
  z.strictObject({
    ...ruleFields,
    gene: z.enum(["DPYD", "UGT1A1", "TPMT", "NUDT15"]),
    drugs: ids,
    poor: severity,
    intermediate: severity.optional(),
    /** Whether a result is asked for where the case gives none. */
    asked: z.boolean().default(false),
    text,
    example: z.string(),
  }),
);

export const MEASURES = ["clearance", "bilirubin", "transaminases", "childPugh", "qtc"] as const;

export const loadOrganRules = dataFile(
  "organs.yaml",
  z.strictObject({
    ...ruleFields,
    measure: z.enum(MEASURES),
    /** By drug, class or trait. A clearance counts below its limit, and the rest above theirs. */
    major: z.record(z.string(), z.number()).default({}),
    moderate: z.record(z.string(), z.number()).default({}),
    text,
    example: z.strictObject({ drug: z.string(), fires: z.string(), spares: z.string() }),
  }),
);
