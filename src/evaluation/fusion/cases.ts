import { OncoAgentError } from "../../domain/errors.js";
import type { Episode, Policy, PolicyTool } from "../../domain/tools/fusion.js";

export interface KnownCase extends Episode {
  outcome: { truth: string };
}

export interface Panel {
  classes: readonly string[];
  tools: readonly PolicyTool[];
}

interface Prediction {
  probabilities: readonly number[];
  calls: number;
}

/** A way of deciding a case that some tool answered. */
export type Method = (known: KnownCase) => Prediction;

export function truthOf({ classes }: Panel, { outcome }: KnownCase): number {
  return classes.indexOf(outcome.truth);
}

export const isSame = (first: string, second: string): boolean => first.toLowerCase() === second.toLowerCase();

/** The cases as a policy that is to be continued has them: with its spellings, and its order of the classes. */
export function alignedTo(policy: Policy, given: Panel & { cases: readonly KnownCase[] }): KnownCase[] {
  const order = policy.classes.map((name) => given.classes.findIndex((other) => isSame(name, other)));
  if (order.includes(-1) || order.length !== given.classes.length) {
    const [own, others] = [policy, given].map(({ classes }) => classes.join(", ") || "none");
    throw new OncoAgentError("invalid_argument", `The policy's classes are ${own}, and the cases' are ${others}.`);
  }
  const spelling = (names: readonly { name: string }[], written: string) =>
    names.find(({ name }) => isSame(name, written))?.name ?? written;
  return given.cases.map(({ context, answers, outcome }) => ({
    context: Object.fromEntries(
      Object.entries(context).map(([name, value]) => [spelling(policy.context, name), value]),
    ),
    answers: answers.map(({ tool, state, probabilities }) => ({
      tool: spelling(policy.tools, tool),
      state,
      ...(probabilities && { probabilities: order.map((place) => probabilities[place] ?? 0) }),
    })),
    outcome: { truth: policy.classes.find((name) => isSame(name, outcome.truth)) ?? outcome.truth },
  }));
}
