import type { Policy, ToolAnswer } from "../../domain/tools/fusion.js";
import { fuseClasses, nextCall } from "../../fusion/fuse.js";
import { indexOfLargest, normalised, sum } from "../../fusion/numbers.js";
import { type KnownCase, type Method, type Panel, truthOf } from "./cases.js";
import { stacking } from "./stacking.js";

/** Enough to break a tie of votes by the mean, and too little to move a Brier score. */
const TIE_BREAK = 1e-6;

export function sharesOf(panel: Panel, cases: readonly KnownCase[]): number[] {
  return normalised(panel.classes.map((name) => cases.filter(({ outcome }) => outcome.truth === name).length));
}

/** Adds up what each answer gives to each class. */
function pooled(
  { classes }: Panel,
  part: (probabilities: readonly number[], index: number, confidence: number) => number,
): Method {
  return ({ answers }) => {
    const total = (index: number) =>
      sum(
        answers.map(({ probabilities, state }) => (probabilities ? part(probabilities, index, state.confidence) : 0)),
      );
    return { probabilities: normalised(classes.map((_, index) => total(index))), calls: answers.length };
  };
}

/** The tool that is most often right in training. Where its call fails, it guesses the commonest class. */
function bestSingle(panel: Panel, training: readonly KnownCase[]): Method {
  const shares = sharesOf(panel, training);
  const alone = (place: number, { answers }: KnownCase) => answers[place]?.probabilities ?? shares;
  const hits = panel.tools.map(
    (_, place) => training.filter((known) => indexOfLargest(alone(place, known)) === truthOf(panel, known)).length,
  );
  const best = indexOfLargest(hits);
  return (known) => ({ probabilities: alone(best, known), calls: 1 });
}

/** It knows the truth, and takes the best answer: a right one where there is any. */
function oracle(panel: Panel): Method {
  return (known) => {
    const truth = truthOf(panel, known);
    const outputs = known.answers.flatMap(({ probabilities }) => (probabilities ? [probabilities] : []));
    const merits = outputs.map((output) => Number(indexOfLargest(output) === truth) + (output[truth] ?? 0));
    return { probabilities: outputs[indexOfLargest(merits)] ?? [], calls: known.answers.length };
  };
}

function fusing(policy: Policy, choosing: boolean): Method {
  return ({ context, answers }) => {
    const available = answers.map(({ tool }) => tool);
    const called: ToolAnswer[] = choosing ? [] : [...answers];
    while (called.length < answers.length) {
      const next = nextCall(policy, context, called, available);
      if (next === null) break;
      called.push(...answers.filter(({ tool }) => tool === next));
    }
    return { probabilities: fuseClasses(policy, context, called)?.probabilities ?? [], calls: called.length };
  };
}

/** `fusion` reads every answer, as the baselines do. `fusionChoosingCalls` reads only those that its actor calls for. */
export function methodsOf(panel: Panel, training: readonly KnownCase[], policy: Policy) {
  return {
    bestSingle: bestSingle(panel, training),
    mean: pooled(panel, (probabilities, index) => probabilities[index] ?? 0),
    majority: pooled(
      panel,
      (probabilities, index) =>
        Number(indexOfLargest(probabilities) === index) + TIE_BREAK * (probabilities[index] ?? 0),
    ),
    confidenceWeighted: pooled(
      panel,
      (probabilities, index, confidence) => (confidence + TIE_BREAK) * (probabilities[index] ?? 0),
    ),
    stacking: stacking(panel, training),
    fusion: fusing(policy, false),
    fusionChoosingCalls: fusing(policy, true),
    oracle: oracle(panel),
  };
}

export type MethodName = keyof ReturnType<typeof methodsOf>;
