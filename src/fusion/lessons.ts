import { OncoAgentError } from "../domain/errors.js";
import type { Episode, Feedback } from "../domain/tools/fusion.js";
import type { Attended, Slopes } from "./attention.js";
import { type Frame, type Situation, situationOf } from "./features.js";
import { clamp, indexOfLargest, safeLog, sum } from "./numbers.js";
import { fuseNumbers, fuseRankings, likeness } from "./outputs.js";

/** The auxiliary loss, on each tool's chance of being right, as a share of the main one. */
const AUXILIARY = 0.3;

/** An episode, as the network learns from it. */
export interface Lesson {
  situation: Situation;
  /** The true class's place, or -1. */
  truth: number;
  /** By each tool's place: its agreement with the truth, or under `feedback` its support for a decision with no class. */
  agreement: number[];
  /** `decided` is the place of the class that was decided on, or -1. */
  feedback: { reward: number; weights: number[]; decided: number } | null;
}

export function classOf({ classes }: Pick<Frame, "classes">, name: string): number {
  const place = classes.indexOf(name);
  if (place >= 0) return place;
  throw new OncoAgentError(
    "invalid_argument",
    `An episode names a class other than the policy's (${classes.join(", ")}).`,
  );
}

function decidedOf(frame: Frame, { answers }: Episode, { weights, decision }: Feedback): number {
  if (frame.classes.length === 0) return -1;
  if (decision !== undefined) return classOf(frame, decision);
  const pooled = frame.classes.map((_, index) =>
    sum(answers.map(({ tool, probabilities }) => (weights[tool] ?? 0) * (probabilities?.[index] ?? 0))),
  );
  return indexOfLargest(pooled);
}

function supportOf(frame: Frame, { answers }: Episode, { weights, support }: Feedback): number[] {
  if (support) return frame.tools.map(({ name }) => support[name] ?? 0);
  const outputs = frame.tools.map(({ name }) => answers.find(({ tool }) => tool === name));
  const value = fuseNumbers(answers, weights);
  const fused = value === null ? { ranking: fuseRankings(answers, weights) } : { value };
  return outputs.map((output) => (output ? likeness(output, fused) : 0));
}

export function lessonOf(frame: Frame, episode: Episode): Lesson {
  const { context, answers, outcome } = episode;
  const situation = situationOf(frame, context, answers);
  const bounded = (numbers: number[]) => numbers.map((number) => clamp(number, 0, 1));
  if ("truth" in outcome) {
    const truth = classOf(frame, outcome.truth);
    const agreement = frame.tools.map(() => 0);
    for (const { tool, probabilities } of situation.readings)
      agreement[tool] = Number(indexOfLargest(probabilities) === truth);
    return { situation, truth, agreement, feedback: null };
  }
  const byPlace = (numbers: Feedback["weights"]) => bounded(frame.tools.map(({ name }) => numbers[name] ?? 0));
  if ("agreement" in outcome) return { situation, truth: -1, agreement: byPlace(outcome.agreement), feedback: null };
  const decided = decidedOf(frame, episode, outcome);
  const feedback = { reward: outcome.reward, weights: byPlace(outcome.weights), decided };
  return { situation, truth: -1, agreement: decided < 0 ? bounded(supportOf(frame, episode, outcome)) : [], feedback };
}

/** Each reading's agreement, in the order of a situation that may be narrower than the lesson's. */
export function agreementsOf({ agreement }: Lesson, { readings }: Situation): number[] {
  return readings.map(({ tool }) => agreement[tool] ?? 0);
}

/** The main reward: 1 for the right class or, with no class, the sum of the tools' contributions. */
export function meritOf(
  lesson: Lesson,
  situation: Situation,
  fused: Pick<Attended, "weights" | "probabilities">,
): number {
  if (situation.readings.length === 0) return 0;
  if (lesson.truth >= 0) return Number(indexOfLargest(fused.probabilities) === lesson.truth);
  return sum(agreementsOf(lesson, situation).map((agreement, place) => agreement * (fused.weights[place] ?? 0)));
}

/** The log loss of the true class or, with no class, of the weights against the agreements, which they then follow. */
export function lossOf(lesson: Lesson, { probabilities, weights }: Attended): number {
  if (lesson.truth >= 0) return -safeLog(probabilities[lesson.truth] ?? 0);
  return -sum(
    agreementsOf(lesson, lesson.situation).map((agreement, place) => agreement * safeLog(weights[place] ?? 0)),
  );
}

/** Of `lossOf`, and of the auxiliary loss where the tools are `calibrating`. */
export function slopesOf(lesson: Lesson, situation: Situation, attended: Attended, calibrating: boolean): Slopes {
  const agreements = agreementsOf(lesson, situation);
  const hasClass = lesson.truth >= 0;
  const total = sum(agreements);
  const auxiliary = calibrating ? AUXILIARY / agreements.length : 0;
  return {
    logits: attended.probabilities.map((probability, index) =>
      hasClass ? probability - Number(index === lesson.truth) : 0,
    ),
    scores: attended.weights.map((weight, place) => (hasClass ? 0 : total * weight - (agreements[place] ?? 0))),
    reliability: attended.reliability.map((chance, place) => auxiliary * (chance - (agreements[place] ?? 0))),
  };
}
