import { OncoAgentError } from "../domain/errors.js";
import type { FusedClasses, FusionContext, Policy, ToolAnswer, Weighing } from "../domain/tools/fusion.js";
import { confidenceOf } from "./controller.js";
import { placeOf, type Situation, situationOf, toolsOf } from "./features.js";
import { Network } from "./network.js";
import { indexOfLargest } from "./numbers.js";

const networks = new WeakMap<Policy, Network>();

function networkOf(policy: Policy): Network {
  const network = networks.get(policy) ?? new Network(policy, policy);
  networks.set(policy, network);
  return network;
}

function attend(policy: Policy, context: FusionContext, answers: readonly ToolAnswer[]) {
  const situation = situationOf(policy, context, answers);
  if (situation.readings.length === 0) return null;
  const attended = networkOf(policy).attention.forward(situation);
  const named = (numbers: readonly number[]) =>
    Object.fromEntries(situation.readings.map(({ tool }, place) => [policy.tools[tool]?.name, numbers[place] ?? 0]));
  const weighing: Weighing = {
    weights: named(attended.weights),
    reliability: named(attended.reliability),
    confidence: confidenceOf(attended),
  };
  return { weighing, probabilities: attended.probabilities };
}

/** How far to trust each tool that answered, or null where none did. `answers` may be of any of the policy's tools. */
export function weigh(policy: Policy, context: FusionContext, answers: readonly ToolAnswer[]): Weighing | null {
  return attend(policy, context, answers)?.weighing ?? null;
}

/** The tools' class probabilities as one, or null where none answered. */
export function fuseClasses(
  policy: Policy,
  context: FusionContext,
  answers: readonly ToolAnswer[],
): FusedClasses | null {
  if (policy.classes.length === 0) throw new OncoAgentError("invalid_argument", "The policy has no classes to fuse.");
  const fused = attend(policy, context, answers);
  if (!fused) return null;
  const { weighing, probabilities } = fused;
  return { ...weighing, probabilities, decision: policy.classes[indexOfLargest(probabilities)] ?? "" };
}

/** The place of the tool to call next, or null to stop. It never stops while no tool has answered and one is left. */
function chooseCall({ attention, controller }: Network, situation: Situation, left: readonly number[]): number | null {
  if (left.length === 0) return null;
  const view = controller.view(attention, situation, attention.forward(situation), left);
  const { chances } = controller.forward(view, [...left, controller.stop]);
  const stopping = chances.pop() ?? 0;
  return stopping > 0.5 && situation.readings.length > 0 ? null : (left[indexOfLargest(chances)] ?? null);
}

/** The tool to call next, given the calls so far, or null to stop. `available` names the tools that the site has. */
export function nextCall(
  policy: Policy,
  context: FusionContext,
  answers: readonly ToolAnswer[],
  available: readonly string[] = policy.tools.map(({ name }) => name),
): string | null {
  const situation = situationOf(policy, context, answers);
  const called = toolsOf(situation);
  const left = available.map((name) => placeOf(policy, name)).filter((tool) => !called.includes(tool));
  return policy.tools[chooseCall(networkOf(policy), situation, left) ?? -1]?.name ?? null;
}
