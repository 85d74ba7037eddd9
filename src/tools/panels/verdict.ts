import type { ByTool, FusionContext, Policy, ToolAnswer } from "../../domain/tools/fusion.js";
import { fuseClasses } from "../../fusion/fuse.js";
import { indexOfLargest, mean } from "../../fusion/numbers.js";
import type { Member } from "./panel.js";

export interface Verdict {
  weights: ByTool;
  /** Null where no tool answered on this patient. */
  probabilities: number[] | null;
  /** The place of the class that is decided on, or null where the panel cannot tell. */
  decided: number | null;
}

export interface Call {
  member: Member;
  answer: ToolAnswer;
  /** Says how it failed. */
  failure: string | null;
}

/** A judgement: halfway from a guess to certainty, which is 0.75 of two classes and 0.625 of four. */
export function leastConfidence(classes: number): number {
  return (1 + 1 / classes) / 2;
}

function onPatient(calls: readonly Call[]): number {
  return calls.filter(({ member, failure }) => !failure && !member.ofSite).length;
}

function likeliest(probabilities: readonly number[]): number | null {
  return Math.max(...probabilities) >= leastConfidence(probabilities.length) ? indexOfLargest(probabilities) : null;
}

export function byPolicy(policy: Policy, context: FusionContext, calls: readonly Call[]): Verdict {
  const answers = calls.map(({ answer }) => answer);
  const fused = fuseClasses(policy, context, answers);
  const probabilities = fused && onPatient(calls) > 0 ? fused.probabilities : null;
  return { weights: fused?.weights ?? {}, probabilities, decided: probabilities && likeliest(probabilities) };
}

/** Equal weights, and a decision only where two tools read the patient and every tool puts the same class first. */
export function byFixedRules(calls: readonly Call[]): Verdict {
  const answers = calls.flatMap(({ answer: { tool, probabilities } }) =>
    probabilities ? { tool, probabilities } : [],
  );
  const weights = Object.fromEntries(answers.map(({ tool }) => [tool, 1 / answers.length]));
  const [first] = answers;
  if (!first || onPatient(calls) === 0) return { weights, probabilities: null, decided: null };
  const probabilities = first.probabilities.map((_, place) =>
    mean(answers.map((answer) => answer.probabilities[place] ?? 0)),
  );
  const likely = likeliest(probabilities);
  const agree = answers.every((answer) => indexOfLargest(answer.probabilities) === likely);
  return { weights, probabilities, decided: agree && onPatient(calls) >= 2 ? likely : null };
}

/** Why a decision is not to be released unseen, whatever the policy. Each ends a sentence that begins with the panel's title. */
export function doubtsAbout({ decided }: Verdict, calls: readonly Call[]): string[] {
  if (decided === null) return ["cannot tell"];
  const isBacked = calls.some(
    ({ answer: { probabilities } }) => probabilities && indexOfLargest(probabilities) === decided,
  );
  const isAlone = calls.some(({ failure }) => failure) && onPatient(calls) < 2;
  return [
    ...(isBacked ? [] : ["decided on a class that none of its tools puts first"]),
    ...(isAlone ? ["rests on one tool, since another failed"] : []),
  ];
}
