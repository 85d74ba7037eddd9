import { z } from "zod";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import { ruleFields, ruleFile } from "../note/rules.js";
import type { Trail } from "../note/trail.js";
import type { Spread } from "./metastases.js";
import { type StatedStage, stageGroup } from "./staging.js";

const stagingRule = z.strictObject({
  ...ruleFields,
  cancers: z.array(z.string()).min(1),
  under: z.number().optional(),
  ownStage: z.string().nullable().default(null),
  spreadStage: z.string().nullable().default("IV"),
  spreadStages: z.array(z.string()).default([]),
  localStages: z.array(z.string()).default([]),
  regionalSites: z.array(z.string()).default([]),
  examples: z.array(z.strictObject({ text: z.string(), stage: z.string().nullable(), metastatic: z.boolean() })).min(1),
});

export const loadStagingRules = ruleFile("case-staging.yaml", stagingRule);

type StagingRule = z.infer<typeof stagingRule>;
type Staging = Pick<StagingRule, "ownStage" | "spreadStage" | "spreadStages" | "localStages" | "regionalSites">;

const USUAL_STAGING: Staging = {
  ownStage: null,
  spreadStage: "IV",
  spreadStages: [],
  localStages: [],
  regionalSites: [],
};

export type Extent = Pick<CaseFacts, "stage" | "stageStated" | "metastatic">;

interface ExtentEvidence {
  /** The cancer's id and its ancestors'. */
  lineage: readonly string[];
  age: number | null;
  stated: StatedStage | null;
  spread: Spread;
  recurrent: boolean;
}

function stagingOf({ lineage, age }: ExtentEvidence): Staging {
  const fits = ({ cancers, under }: StagingRule) =>
    cancers.some((id) => lineage.includes(id)) && (under === undefined || (age !== null && age < under));
  return loadStagingRules().find(fits) ?? USUAL_STAGING;
}

/** Joins a turn's stated stage and its word on metastases with what was known before. */
export function decideExtent(evidence: ExtentEvidence, earlier: Extent, trail: Trail): Extent {
  const { stated, spread } = evidence;
  const staging = stagingOf(evidence);
  const hasSpread = isDistant(evidence, staging);
  if (hasSpread) trail.cite("metastatic", ...spread.spans.slice(0, 2));
  const group = stageGroup(stated?.stage ?? null) ?? "";
  // The stage at diagnosis is overtaken by later metastases: "stage II in 2019, now in the liver".
  const isOvertaken =
    hasSpread && group !== "IV" && staging.spreadStage !== null && !staging.spreadStages.includes(group);
  if (stated && !isOvertaken) {
    const isLocal = staging.localStages.includes(stated.stage) || spread.finding === "M0";
    trail.cite("stage", stated);
    if (!hasSpread) trail.cite("metastatic", stated);
    return { stage: stated.stage, stageStated: true, metastatic: hasSpread || (group === "IV" && !isLocal) };
  }
  if (hasSpread) {
    if (earlier.metastatic) return earlier;
    trail.derive("stage", "metastatic");
    return { stage: staging.spreadStage, stageStated: false, metastatic: true };
  }
  const isWithdrawn = earlier.metastatic && (spread.finding === "M0" || spread.finding === "denied");
  if (!isWithdrawn && earlier.stage !== null) return earlier;
  if (staging.ownStage) trail.derive("stage", "cancer");
  return { stage: staging.ownStage, stageStated: false, metastatic: earlier.metastatic && !isWithdrawn };
}

function isDistant({ spread, stated, recurrent }: ExtentEvidence, staging: Staging): boolean {
  if (spread.sites.length > 0 && spread.sites.every(({ site }) => staging.regionalSites.includes(site.id)))
    return false;
  // Lesions that nobody calls metastases do not outweigh a stated stage, unless the cancer has come back.
  if (spread.finding === "implied") return staging.spreadStage !== null && (stated === null || recurrent);
  return spread.finding === "stated";
}
