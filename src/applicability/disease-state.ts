import type { CaseFacts } from "../domain/case/case-facts.js";
import type { DiseaseState, Extent } from "../domain/library/population.js";
import { bestVerdict, type Check, type Verdict } from "./check.js";
import { settingOf } from "./setting.js";
import { stageGroup, stagesAgree, usualGroups } from "./stages.js";

/** A question about a later line supposes a relapse, even where the case has not told of one. */
function hasRelapsed(facts: CaseFacts): boolean {
  return facts.recurrent || settingOf(facts) === "laterLine";
}

function isConfined({ tnm, qualifiers }: CaseFacts): boolean {
  return tnm !== null || qualifiers.includes("localized");
}

/** A case that has metastases seldom leaves them out, unless it takes them for granted by speaking of lines. */
function hintsAtSpread({ setting }: CaseFacts): boolean {
  return setting === "firstLine" || setting === "laterLine";
}

/** With no stage to go by, "advanced" rules out what is early, and mostly means beyond local treatment. */
const IF_ONLY_ADVANCED: Partial<Record<Extent, Verdict>> = {
  advanced: "match",
  metastatic: "likely",
  unresectable: "likely",
  resectable: "unlikely",
  early: "conflict",
  localized: "conflict",
};

function isOnlyAdvanced(facts: CaseFacts): boolean {
  const isOperable = facts.resection === "resectable" || facts.resection === "resected";
  return facts.qualifiers.includes("called-advanced") && !isOperable && !hasRelapsed(facts);
}

function stageVerdict(stage: string, facts: CaseFacts): Verdict {
  const wanted = stageGroup(stage);
  // After a recurrence, the stage at diagnosis no longer says how the disease stands.
  if (facts.metastatic) {
    if (wanted === 4)
      return !facts.stage || stageGroup(facts.stage) < 4 || stagesAgree(stage, facts.stage) ? "match" : "neutral";
    // Testicular cancer has no stage IV, and its stage III is metastatic.
    return facts.stageStated && !facts.recurrent && facts.stage && stagesAgree(stage, facts.stage)
      ? "match"
      : "conflict";
  }
  if (hasRelapsed(facts)) return wanted === 4 ? "neutral" : "unlikely";
  if (facts.stage) return stagesAgree(stage, facts.stage) ? "match" : "conflict";
  if (isOnlyAdvanced(facts)) return wanted === 4 ? "likely" : wanted === 3 ? "unknown" : "conflict";
  if (
    wanted === 4 &&
    (facts.qualifiers.includes("localized") || facts.resection === "resectable" || facts.resection === "resected")
  )
    return "conflict";
  if (facts.tnm) return usualGroups(facts.tnm).includes(wanted) ? "likely" : "unlikely";
  return wanted === 0 || (wanted === 4 && !hintsAtSpread(facts)) ? "unlikely" : "unknown";
}

function extentVerdict(extent: Extent, facts: CaseFacts): Verdict {
  const { metastatic, resection } = facts;
  const recurrent = hasRelapsed(facts);
  const group = facts.stage === null ? null : stageGroup(facts.stage);
  const operable = resection === "resectable" || resection === "resected";
  const locallyAdvanced = facts.qualifiers.includes("locally-advanced");
  const ifAdvanced = isOnlyAdvanced(facts) && extent !== resection ? IF_ONLY_ADVANCED[extent] : undefined;
  if (ifAdvanced) return ifAdvanced;
  switch (extent) {
    case "metastatic":
      if (metastatic) return "match";
      if (recurrent && facts.qualifiers.includes("localized")) return "conflict";
      if (recurrent || group === 4) return "neutral";
      if (resection === "unresectable") return "unlikely";
      return group !== null || isConfined(facts) || operable || locallyAdvanced
        ? "conflict"
        : hintsAtSpread(facts)
          ? "unknown"
          : "unlikely";
    case "advanced":
      if (metastatic || resection === "unresectable" || locallyAdvanced) return "match";
      if (recurrent) return "neutral";
      if (group === null) return hintsAtSpread(facts) && !operable ? "unknown" : "unlikely";
      return group >= 3 ? "match" : "conflict";
    case "locally-advanced":
      if (metastatic) return "conflict";
      if (locallyAdvanced || resection === "unresectable") return "match";
      if (operable && !(group !== null && group >= 3)) return "unlikely";
      return group === null ? "unknown" : group >= 2 ? "neutral" : "conflict";
    case "early":
      if (metastatic) return "conflict";
      if (recurrent) return "unlikely";
      return group === null ? "unknown" : group <= 2 ? "match" : "unlikely";
    case "localized":
      if (metastatic) return "conflict";
      if (recurrent) return "unlikely";
      return group !== null || isConfined(facts) || operable ? "match" : "unknown";
    case "resectable":
      if (resection === "unresectable") return "conflict";
      if (metastatic) return resection === "resectable" ? "match" : "conflict";
      return recurrent ? "unlikely" : operable ? "match" : "neutral";
    case "unresectable":
      if (resection === "unresectable") return "match";
      if (metastatic) return resection === "resectable" ? "unlikely" : "neutral";
      if (recurrent) return "neutral";
      // A question on what to give before or after an operation takes that for granted.
      return operable
        ? "conflict"
        : facts.setting === "neoadjuvant" || facts.setting === "adjuvant"
          ? "unlikely"
          : "unknown";
    case "unresectable-advanced": {
      const verdicts = [extentVerdict("advanced", facts), extentVerdict("unresectable", facts)];
      return (["conflict", "unlikely", "unknown", "match"] as const).find((one) => verdicts.includes(one)) ?? "neutral";
    }
    case "recurrent":
      return recurrent ? "match" : "conflict";
    case "local-recurrence":
      return recurrent && !metastatic ? "match" : "conflict";
  }
}

function stateVerdict({ stage, extent }: DiseaseState, facts: CaseFacts): Verdict {
  const verdicts = [stage && stageVerdict(stage, facts), extent && extentVerdict(extent, facts)];
  return (
    (["conflict", "unlikely", "unknown", "likely", "match"] as const).find((verdict) => verdicts.includes(verdict)) ??
    "neutral"
  );
}

/** A state may mean less among the others of its list than it does alone. */
function listVerdict(states: readonly DiseaseState[], facts: CaseFacts): Verdict {
  // In "stages IIB, III and IVA", the last is locally advanced, and no stage for metastases.
  const stages = states.flatMap(({ stage }) => stage ?? []);
  const endsShortOfSpread = stages.length > 1 && stages.filter((stage) => stageGroup(stage) === 4).join() === "IVA";
  const isBeyond = endsShortOfSpread && facts.metastatic && (facts.recurrent || facts.stage !== "IVA");
  const open = states.filter((state) => stateVerdict(state, facts) !== "conflict" && !(isBeyond && state.stage));
  if (open.length === 0) return "conflict";
  const verdict = bestVerdict(open.map((state) => stateVerdict(state, facts)));
  // Beside metastases, a bare "inoperable" is the exception among the earlier stages, and a case would say so.
  const isException =
    facts.stage !== null &&
    states.some(({ stage, extent }) => stage === "IV" || extent === "metastatic") &&
    open.every(({ stage, extent }) => !stage && extent === "unresectable");
  return isException && verdict === "unknown" ? "unlikely" : verdict;
}

function describeState(facts: CaseFacts): string {
  const extent = facts.metastatic ? "metastatic" : (facts.resection ?? (isOnlyAdvanced(facts) && "advanced"));
  return [facts.recurrent && "recurrent", extent, facts.stage && `stage ${facts.stage}`].filter(Boolean).join(", ");
}

export function checkStates(states: readonly DiseaseState[], facts: CaseFacts): Check[] {
  if (states.length === 0) return [];
  const verdict = listVerdict(states, facts);
  const names = states.map(({ stage, extent }) =>
    [extent?.replace("-", " "), stage && `stage ${stage}`].filter(Boolean).join(" "),
  );
  const found =
    verdict === "conflict"
      ? `this case is ${describeState(facts) || "not recurrent"}`
      : facts.stage && !facts.resection
        ? "Whether the tumour is resectable"
        : "The stage group";
  return [{ aspect: "state", verdict, requires: `${[...new Set(names)].join(" or ")} disease`, found }];
}
