import type { Policy } from "../../domain/tools/fusion.js";
import type { PanelResult } from "../../domain/tools/tools.js";
import { isSimulatedOnly } from "../../fusion/policy.js";
import { leastConfidence } from "./verdict.js";

/** Rounding never makes a certainty of a probability. */
function chanceText(chance: number): string {
  if (chance < 0.005) return "under 0.01";
  return chance >= 0.995 ? "over 0.99" : chance.toFixed(2);
}

/** `bacterial 0.70, viral 0.30` */
export function chancesText(classes: readonly string[], probabilities: readonly number[]): string {
  return classes.map((name, place) => `${name} ${chanceText(probabilities[place] ?? 0)}`).join(", ");
}

/** Null for a policy that has learned from a log of true classes. */
export function trainingCaution(title: string, policy: Policy): string | null {
  if (policy.trainedOn.some(({ source }) => source === "log")) return null;
  if (policy.trainedOn.length === 0) return `${title} has no trained policy, and weighs its tools alike.`;
  if (isSimulatedOnly(policy)) return `${title} uses a policy that was trained only in simulation.`;
  return `${title} uses a policy that has learned from reviewers' decisions, but from no real patient's true class.`;
}

export function fixedRulesCaution(title: string, reason: string): string {
  return `${title} ran on fixed, conservative rules, since its policy is set aside: ${reason.replace(/\.$/, "")}.`;
}

function finding({ classes, decision, probabilities, confidence, fixedRules }: PanelResult): string {
  if (!probabilities) return "cannot tell, since no tool answered on this patient";
  const chances = chancesText(classes, probabilities);
  if (decision !== null) return `the likeliest class is “${decision}” (${chances}), which rules out no other`;
  const least = leastConfidence(classes.length);
  const cause =
    fixedRules && (confidence ?? 0) >= least
      ? "the fixed rules need two tools that read the patient, and all tools to agree"
      : `no class reaches ${Number(least.toFixed(3))}`;
  return `cannot tell, since ${cause} (${chances})`;
}

export function summaryOf(title: string, panel: PanelResult, isOutside: boolean): string {
  const outside = isOutside ? " The patient is outside the population that it was made for." : "";
  return `${title}: ${finding(panel)}.${outside}${panel.review.length > 0 ? " It needs a clinician's review." : ""}`;
}
