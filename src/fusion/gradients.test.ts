import { expect, it } from "vitest";
import { CLASSES, stateOf, TOOLS } from "../../test/support/fusion-cases.js";
import type { Episode } from "../domain/tools/fusion.js";
import type { Layer } from "./layer.js";
import { agreementsOf, lessonOf, lossOf, slopesOf } from "./lessons.js";
import { Network } from "./network.js";
import { mean } from "./numbers.js";
import { neutralFrame } from "./policy.js";
import { Random } from "./random.js";

const NUDGE = 1e-6;

function scrambled(classes: string[]): Network {
  const network = new Network(neutralFrame({ tools: TOOLS, classes, context: ["night", "age"] }), { seed: 1 });
  const random = new Random(2);
  for (const layer of network.layers.values()) layer.randomise(random);
  return network;
}

/** The largest difference between a gradient and the loss's finite difference, and the largest gradient. */
function compare(layers: Iterable<Layer>, loss: () => number): { error: number; size: number } {
  const found = { error: 0, size: 0 };
  for (const { weights, gradient } of layers) {
    for (const [index, weight] of weights.entries()) {
      const [above = 0, below = 0] = [NUDGE, -NUDGE].map((nudge) => {
        weights[index] = weight + nudge;
        return loss();
      });
      weights[index] = weight;
      found.error = Math.max(found.error, Math.abs((above - below) / (2 * NUDGE) - (gradient[index] ?? 0)));
      found.size = Math.max(found.size, Math.abs(gradient[index] ?? 0));
    }
  }
  return found;
}

const answers = [
  { tool: "first", state: stateOf({ confidence: 0.3 }), probabilities: [0.5, 0.3, 0.2] },
  { tool: "second", state: stateOf({ fit: 0.4 }), probabilities: [0.2, 0.5, 0.3] },
  { tool: "third", state: stateOf({ answered: 0 }) },
];

it.each<[string, string[], Episode["outcome"]]>([
  ["a true class", CLASSES, { truth: "b" }],
  ["agreements", [], { agreement: { first: 0.9, second: 0.2 } }],
])("the attention's gradient, with dropout, is the finite difference for %s", (_name, classes, outcome) => {
  const { attention, frame, layers } = scrambled(classes);
  const lesson = lessonOf(frame, { context: { night: true }, answers, outcome });
  const { situation } = lesson;
  const pass = () => attention.forward(situation, new Random(3));
  const attended = pass();
  attention.backward(situation, attended, slopesOf(lesson, situation, attended, true));
  const { error, size } = compare(layers.values(), () => {
    const nudged = pass();
    const auxiliary = agreementsOf(lesson, situation).map((agreement, place) => {
      const chance = nudged.reliability[place] ?? 0;
      return -agreement * Math.log(chance) - (1 - agreement) * Math.log(1 - chance);
    });
    return lossOf(lesson, nudged) + 0.3 * mean(auxiliary);
  });
  expect(size).toBeGreaterThan(0.01);
  expect(error).toBeLessThan(1e-6);
});

it("the actor's and the critic's gradient is the finite difference", () => {
  const { controller } = scrambled(CLASSES);
  const random = new Random(4);
  const view = Array.from({ length: controller.body.inputs }, () => random.normal());
  const allowed = [0, 2, controller.stop];
  const { chances, value } = controller.forward(view, allowed);
  controller.backward(
    allowed,
    chances.map((chance, place) => chance - Number(place === 1)),
    value - 1,
  );
  const { error, size } = compare([controller.body, controller.heads], () => {
    const nudged = controller.forward(view, allowed);
    return -Math.log(nudged.chances[1] ?? 0) + (nudged.value - 1) ** 2 / 2;
  });
  expect(size).toBeGreaterThan(0.01);
  expect(error).toBeLessThan(1e-6);
});
