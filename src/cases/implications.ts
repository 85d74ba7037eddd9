import { z } from "zod";
import type { CaseFacts, FactName } from "../domain/case-facts.js";
import { ruleFields, ruleFile } from "./rules.js";

const pattern = z.string().transform((source) => new RegExp(source));

const implication = z.strictObject({
  ...ruleFields,
  qualifier: z.string(),
  cancers: z.array(z.string()).optional(),
  tnm: pattern.optional(),
  otherStage: pattern.optional(),
  metastatic: z.boolean(),
  examples: z.array(z.string()).min(1),
  nearMisses: z.array(z.string()).min(1),
});

export const loadImplications = ruleFile("case-implications.yaml", implication);

/** The qualifiers that follow from the extent of a cancer, each with the fact that it follows from. */
export function impliedQualifiers(
  lineage: readonly string[],
  facts: Pick<CaseFacts, "tnm" | "otherStage" | "metastatic">,
): { id: string; basis: FactName }[] {
  return loadImplications()
    .filter(
      ({ cancers, metastatic }) =>
        metastatic === facts.metastatic && (cancers?.some((id) => lineage.includes(id)) ?? true),
    )
    .filter(
      ({ tnm, otherStage }) =>
        (tnm?.test(facts.tnm ?? "") ?? true) && (otherStage?.test(facts.otherStage ?? "") ?? true),
    )
    .map(({ qualifier, tnm, otherStage }) => ({
      id: qualifier,
      basis: (tnm && "tnm") ?? (otherStage && "otherStage") ?? "metastatic",
    }));
}
