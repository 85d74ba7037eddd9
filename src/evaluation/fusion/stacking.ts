import { STATE_FEATURES } from "../../domain/tools/tool-state.js";
import { contextFeatures, contextVector } from "../../fusion/context.js";
import { Layer, schedule } from "../../fusion/layer.js";
import { centredLogs, clamp, deviation, mean, safeLog, softmax, sum } from "../../fusion/numbers.js";
import { Random } from "../../fusion/random.js";
import { bestByValidation, splitsOf } from "../../fusion/validation.js";
import { type KnownCase, type Method, type Panel, truthOf } from "./cases.js";

const BATCH = 32;
const RATE = 0.02;
const RIDGES = [1, 10, 100, 1000];
const VALIDATION_CASES = 2000;
/** A model with more weights is validated on one fold, for the time that it takes. */
const MANY_WEIGHTS = 3000;

interface Row {
  input: Float64Array;
  truth: number;
}

function predict(layer: Layer, input: Float64Array, logits: Float64Array): number[] {
  layer.addTo(logits.fill(0), input);
  return softmax(Array.from(logits));
}

/** On the first `inputs` of each row. */
function fit(rows: readonly Row[], { inputs, ridge }: { inputs: number; ridge: number }, classes: number): Layer {
  const layer = new Layer(inputs, classes);
  const random = new Random(0);
  const buffer = new Float64Array(classes);
  const steps = Math.round(clamp((8 * rows.length) / BATCH, 400, 3000));
  let queue: Row[] = [];
  for (let step = 0; step < steps; step += 1) {
    for (let count = 0; count < BATCH; count += 1) {
      if (queue.length === 0) queue = random.shuffled(rows);
      const { input, truth } = queue.pop() as Row;
      buffer.set(predict(layer, input, buffer).map((probability, index) => probability - Number(index === truth)));
      layer.learn(input, buffer);
    }
    layer.restrain((ridge * BATCH) / rows.length, 0);
    layer.step(RATE * schedule(step / steps));
  }
  return layer;
}

/**
 * Multinomial logistic regression on each tool's probabilities and their logarithms, the context and the states,
 * all standardised. Validation chooses the ridge, and whether the context and the states are better left out.
 */
export function stacking(panel: Panel, cases: readonly KnownCase[]): Method {
  const classes = panel.classes.length;
  const features = contextFeatures(cases.map(({ context }) => context));
  const silence = new Array<number>(classes).fill(1 / classes);
  const inputOf = ({ context, answers }: KnownCase): number[] => {
    const input: number[] = [];
    for (const { probabilities = silence, state } of answers)
      input.push(...probabilities, ...centredLogs(probabilities), state.answered);
    input.push(...contextVector(features, context));
    for (const { state } of answers) input.push(...STATE_FEATURES.map((name) => state[name]));
    return input;
  };
  const inputs = cases.map(inputOf);
  const scales = (inputs[0] ?? []).map((_, column) => {
    const values = inputs.map((input) => input[column] ?? 0);
    return { centre: mean(values), spread: Math.max(deviation(values), 0.01) };
  });
  const standardised = (input: readonly number[]) =>
    new Float64Array(scales.map(({ centre, spread }, column) => ((input[column] ?? 0) - centre) / spread));
  const rows = cases.map((known, index) => ({
    input: standardised(inputs[index] ?? []),
    truth: truthOf(panel, known),
  }));

  const logits = new Float64Array(classes);
  const outputs = panel.tools.length * (2 * classes + 1);
  const widths = new Set([outputs, outputs + 2 * features.length, scales.length]);
  const splits = splitsOf(new Random(0).shuffled(rows), scales.length * classes > MANY_WEIGHTS ? 1 : VALIDATION_CASES);
  const bestOf = (candidates: { inputs: number; ridge: number }[]) =>
    bestByValidation(splits, candidates, (candidate, { training, held }) => {
      const layer = fit(training, candidate, classes);
      return -sum(held.map(({ input, truth }) => safeLog(predict(layer, input, logits)[truth] ?? 0)));
    });
  const { ridge } = bestOf(RIDGES.map((strength) => ({ inputs: outputs + 2 * features.length, ridge: strength })));
  const layer = fit(rows, bestOf([...widths].map((width) => ({ inputs: width, ridge }))), classes);
  return (known) => ({
    probabilities: predict(layer, standardised(inputOf(known)), logits),
    calls: known.answers.length,
  });
}
