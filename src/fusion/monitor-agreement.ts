import type { ToolAnswer } from "../domain/tools/fusion.js";
import { mean, safeLog, sum } from "./numbers.js";

/**
 * How near each tool that gave probabilities is to the mean of the others, from 0 to 1, the farthest first.
 * It is exp(-KL(others, tool)), which falls most where a tool rules out a class that the others believe in.
 */
export function agreementsOf(answers: readonly ToolAnswer[]): { tool: string; agreement: number }[] {
  const given = answers.flatMap(({ tool, state, probabilities }) =>
    state.answered && probabilities ? [{ tool, probabilities }] : [],
  );
  if (given.length < 2) return [];
  const agreements = given.map(({ tool, probabilities }) => {
    const others = given.filter((other) => other.tool !== tool);
    const terms = probabilities.map((own, place) => {
      const pooled = mean(others.map((other) => other.probabilities[place] ?? 0));
      return pooled * (safeLog(own) - safeLog(pooled));
    });
    return { tool, agreement: Math.exp(sum(terms)) };
  });
  return agreements.sort((first, second) => first.agreement - second.agreement);
}
