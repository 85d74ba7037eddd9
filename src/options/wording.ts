import { patternRules } from "../domain/rules.js";

export const stanceWording = patternRules<
  | "prefers"
  | "approved"
  | "allows"
  | "advises-against"
  | "no-benefit"
  | "better"
  | "worse"
  | "good-outcome"
  | "bad-outcome"
  | "side-issue"
  | "study"
  | "options-lead-in"
  | "not-options-lead-in"
>("stance.yaml");

/** Brackets with what they hold, two deep: `(pemetrexed [500 mg/m2] plus cisplatin)`. */
const BRACKETS = /\((?:[^()]|\([^()]{0,200}\)){0,500}\)|\[[^\][]{0,200}\]/g;

/** Blanks out asides and keeps every offset, so that doses and intervals do not come between an arm and its result. */
export function withoutAsides(text: string): string {
  return text.replace(BRACKETS, (aside) => " ".repeat(aside.length));
}
