import { z } from "zod";
import { QUANTITIES, type QuantityName } from "../../domain/case/quantities.js";
import { patterns, ruleFields, ruleFile } from "../note/rules.js";
import { EDGE } from "../note/wording.js";

export const quantityName = z.enum(Object.keys(QUANTITIES) as QuantityName[]);

/** The start of a number that is no part of a longer one, of a fraction or of a word. */
const NUMBER_START = "(?<![a-z\\d]|\\d[.,]|\\d/)\\d{1,5}(?:[.,]\\d{1,2})?";

const valueRule = z
  .strictObject({
    ...ruleFields,
    quantity: quantityName.optional(),
    names: patterns,
    alone: patterns.optional(),
    notWritten: z.string().optional(),
    unitless: z.record(z.string(), z.tuple([z.number(), z.number()])).default({}),
    slip: z.string().optional(),
    pairedWith: quantityName.optional(),
    massFactor: z.number().default(1),
    takesFigure: z.boolean().default(true),
    inFluids: z.boolean().default(false),
    keepsHighest: z.boolean().default(false),
    examples: z.record(z.string(), z.number()).default({}),
    nearMisses: z.array(z.string()).default([]),
  })
  .transform(({ names, alone, notWritten, ...rest }) => ({
    ...rest,
    // A number may follow without a space: "Cr1.4".
    name: new RegExp(`${EDGE}(?:${names.join("|")})(?:(?<![a-z])|(?![a-z]))`),
    alone: alone ? new RegExp(`${NUMBER_START}(?:${alone.join("|")})`) : null,
    notWritten: notWritten ? new RegExp(`^(?:${notWritten})`) : null,
  }));

export type ValueRule = z.infer<typeof valueRule>;

export const loadValueRules = ruleFile("case-values.yaml", valueRule);
