import type { Episode, ToolAnswer } from "../../src/domain/tools/fusion.js";
import { toolState } from "../../src/domain/tools/tool-state.js";
import type { ToolState } from "../../src/domain/tools/tools.js";
import { Random } from "../../src/fusion/random.js";

export const CLASSES = ["a", "b", "c"];
export const TOOLS = [
  { name: "first", group: "pair" },
  { name: "second", group: "pair" },
  { name: "third", group: "alone" },
];

export function stateOf(changes: Partial<ToolState> = {}): ToolState {
  const rating = { confidence: 0.5, fit: 1, completeness: 1, freshness: 1 };
  return { ...toolState({ rating, milliseconds: 1 }, [], 100), ...changes };
}

/** An answer that gives 0.9 to the class at this place. */
export function saying(tool: string, place: number): ToolAnswer {
  return { tool, state: stateOf(), probabilities: CLASSES.map((_, index) => (index === place ? 0.9 : 0.05)) };
}

/** `first` knows the truth by day and `second` by night. At other times they guess, as `third` always does. */
export function shiftWork(count: number, seed: number): Episode[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const [truth, night] = [random.below(3), random.chance(0.5)];
    const knowing = night ? "second" : "first";
    const answers = TOOLS.map(({ name }) => saying(name, name === knowing ? truth : random.below(3)));
    return { context: { shift: night ? "night" : "day" }, answers, outcome: { truth: CLASSES[truth] ?? "" } };
  });
}
