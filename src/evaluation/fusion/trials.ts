import type { ByTool, Policy } from "../../domain/tools/fusion.js";
import { fuseClasses } from "../../fusion/fuse.js";
import { indexOfLargest, sum } from "../../fusion/numbers.js";
import { type KnownCase, type Panel, truthOf } from "./cases.js";
import { type MethodName, methodsOf, sharesOf } from "./methods.js";

export interface Score {
  accuracy: number;
  brier: number;
  calls: number;
}

/** One test case, under every method. */
export interface Trial {
  scores: Record<MethodName, Score>;
  /** The fusion's. Null where no tool answered. */
  fused: { confidence: number; weights: ByTool } | null;
}

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
) {
  const entries = Object.entries(record) as [Key, From][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as Record<Key, To>;
}

/** Fits the baselines to `training`, and gives what tries them all, and the policy, on another case. */
export function examiner(panel: Panel, training: readonly KnownCase[], policy: Policy): (known: KnownCase) => Trial {
  const methods = methodsOf(panel, training, policy);
  const shares = sharesOf(panel, training);
  return (known) => {
    const truth = truthOf(panel, known);
    const fused = fuseClasses(policy, known.context, known.answers);
    // With no answer, every method is given the commonest class, but for the oracle, which needs a tool that is right.
    const guess = (name: MethodName) => ({
      probabilities: shares,
      calls: name === "bestSingle" ? 1 : known.answers.length,
    });
    const scores = mapValues(methods, (method, name) => {
      const { probabilities, calls } = fused ? method(known) : guess(name);
      const isRight = indexOfLargest(probabilities) === truth && (fused !== null || name !== "oracle");
      const brier = sum(probabilities.map((probability, index) => (probability - Number(index === truth)) ** 2));
      return { accuracy: Number(isRight), brier, calls };
    });
    return { scores, fused };
  };
}
