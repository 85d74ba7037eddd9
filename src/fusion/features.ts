import { OncoAgentError } from "../domain/errors.js";
import type { FusionContext, Policy, ToolAnswer } from "../domain/tools/fusion.js";
import { STATE_FEATURES } from "../domain/tools/tool-state.js";
import { calibrated, unscaled } from "./calibration.js";
import { contextVector } from "./context.js";
import { centredLogs, clamp, normalised, safeLog, sum } from "./numbers.js";
import { likeness } from "./outputs.js";

/** All of a policy but its weights and its record. */
export type Frame = Pick<Policy, "classes" | "context" | "tools" | "calibration">;

/** An answer, as the network reads it. */
export interface Reading {
  /** Its place among the policy's tools. */
  tool: number;
  /** From -1 to 1. */
  state: number[];
  /** Calibrated. */
  probabilities: number[];
  /** What it adds to the classes' shares, in log-odds. */
  evidence: number[];
  /** The log-odds that it is right, by its calibrated probabilities alone. */
  claim: number;
  /** To each tool's answer, by that tool's place. */
  likeness: number[];
}

export interface Situation {
  context: number[];
  readings: Reading[];
  /** The places of the tools that were called in vain. */
  failed: number[];
}

/** An output that makes no sense counts as a failed call. */
export function isUsable({ state, probabilities, value }: ToolAnswer, classes: number): boolean {
  if (state.answered === 0 || !STATE_FEATURES.every((name) => Number.isFinite(state[name]))) return false;
  if (classes === 0) return value === undefined || Number.isFinite(value);
  return (
    probabilities?.length === classes && probabilities.every((part) => part >= 0 && part <= 1) && sum(probabilities) > 0
  );
}

export function placeOf({ tools }: Pick<Frame, "tools">, name: string): number {
  const place = tools.findIndex((tool) => tool.name === name);
  if (place >= 0) return place;
  const known = tools.map((tool) => tool.name).join(", ");
  throw new OncoAgentError("invalid_argument", `The policy knows no tool "${name}". Its tools are ${known}.`);
}

export function situationOf(frame: Frame, context: FusionContext, answers: readonly ToolAnswer[]): Situation {
  const classes = frame.classes.length;
  const shares = centredLogs(frame.calibration.shares);
  const outputs: (ToolAnswer | undefined)[] = frame.tools.map(() => undefined);
  const failed: number[] = [];
  for (const answer of answers) {
    const tool = placeOf(frame, answer.tool);
    if (outputs[tool] || failed.includes(tool)) {
      throw new OncoAgentError("invalid_argument", `The tool "${answer.tool}" has two answers to one case.`);
    }
    const platt = frame.calibration.tools[tool] ?? unscaled(classes);
    if (!isUsable(answer, classes)) failed.push(tool);
    else if (classes === 0) outputs[tool] = answer;
    else outputs[tool] = { ...answer, probabilities: calibrated(platt, normalised(answer.probabilities ?? [])) };
  }
  const readings: Reading[] = [];
  outputs.forEach((output, tool) => {
    if (!output) return;
    const probabilities = classes === 0 ? [] : [...(output.probabilities ?? [])];
    const top = classes === 0 ? 0.5 : Math.max(...probabilities);
    readings.push({
      tool,
      state: STATE_FEATURES.map((name) => 2 * clamp(output.state[name], 0, 1) - 1),
      probabilities,
      evidence: centredLogs(probabilities).map((log, index) => log - (shares[index] ?? 0)),
      claim: safeLog(top) - safeLog(1 - top),
      likeness: outputs.map((other) => (other && other !== output ? likeness(output, other) : 0)),
    });
  });
  return { context: contextVector(frame.context, context), readings, failed };
}

/** The situation had only these tools been called. */
export function narrowed({ context, readings, failed }: Situation, called: readonly number[]): Situation {
  return {
    context,
    readings: readings.filter(({ tool }) => called.includes(tool)),
    failed: failed.filter((tool) => called.includes(tool)),
  };
}

export function toolsOf({ readings, failed }: Situation): number[] {
  return [...readings.map(({ tool }) => tool), ...failed];
}
