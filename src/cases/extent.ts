import { z } from "zod";
import type { CaseFacts } from "../domain/case-facts.js";
import type { Concept, Vocabulary } from "../domain/vocabulary.js";
import type { Spread } from "./metastases.js";
import { ruleFields, ruleFile } from "./rules.js";
import { stageGroup } from "./staging.js";

const stagingRule = z.strictObject({
  ...ruleFields,
  cancers: z.array(z.string()).min(1),
  spreadStage: z.string().nullable().default("IV"),
  spreadStages: z.array(z.string()).default([]),
  localStages: z.array(z.string()).default([]),
  regionalSites: z.array(z.string()).default([]),
  examples: z.array(z.strictObject({ text: z.string(), stage: z.string().nullable(), metastatic: z.boolean() })).min(1),
});

export const loadStagingRules = ruleFile("case-staging.yaml", stagingRule);

type Staging = Pick<z.infer<typeof stagingRule>, "spreadStage" | "spreadStages" | "localStages" | "regionalSites">;

const USUAL_STAGING: Staging = { spreadStage: "IV", spreadStages: [], localStages: [], regionalSites: [] };

export type Extent = Pick<CaseFacts, "stage" | "stageStated" | "metastatic">;

export interface ExtentEvidence {
  cancer: Concept | null;
  stated: string | null;
  spread: Spread;
  recurrent: boolean;
}

function stagingOf(cancer: Concept | null, vocabulary: Vocabulary): Staging {
  const lineage = cancer ? vocabulary.lineage(cancer.id) : [];
  return loadStagingRules().find(({ cancers }) => cancers.some((id) => lineage.includes(id))) ?? USUAL_STAGING;
}

/** Joins a turn's stated stage and its word on metastases with what was known before. */
export function decideExtent(evidence: ExtentEvidence, earlier: Extent, vocabulary: Vocabulary): Extent {
  const { stated, spread } = evidence;
  const staging = stagingOf(evidence.cancer, vocabulary);
  const hasSpread = isDistant(evidence, staging);
  if (stated) {
    const isFour = stageGroup(stated) === "IV";
    // The stage at diagnosis is overtaken by later metastases: "stage II in 2019, now in the liver".
    const isOvertaken = hasSpread && !isFour && !staging.spreadStages.includes(stageGroup(stated) ?? "");
    if (isOvertaken) return { stage: staging.spreadStage ?? stated, stageStated: false, metastatic: true };
    const isLocal = staging.localStages.includes(stated) || spread.finding === "M0";
    return { stage: stated, stageStated: true, metastatic: hasSpread || (isFour && !isLocal) };
  }
  if (hasSpread) {
    return earlier.metastatic ? earlier : { stage: staging.spreadStage, stageStated: false, metastatic: true };
  }
  const isWithdrawn = earlier.metastatic && (spread.finding === "M0" || spread.finding === "denied");
  return isWithdrawn ? { stage: null, stageStated: false, metastatic: false } : earlier;
}

function isDistant({ spread, stated, recurrent }: ExtentEvidence, staging: Staging): boolean {
  if (spread.sites.length > 0 && spread.sites.every((site) => staging.regionalSites.includes(site))) return false;
  // Lesions that nobody calls metastases do not outweigh a stated stage, unless the cancer has come back.
  if (spread.finding === "implied") return staging.spreadStage !== null && (stated === null || recurrent);
  return spread.finding === "stated";
}
