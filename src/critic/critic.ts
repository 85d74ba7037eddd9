import type { Fitting } from "../applicability/patient-fit.js";
import type { Critic, Objection } from "../domain/specialist.js";
import { checkFormat } from "./format.js";
import { safetyProblem } from "./safety.js";
import { supportProblem } from "./support.js";

/** Checks format, then safety, then support, all by deterministic rules. */
export function createCritic(fitOf: Fitting): Critic {
  return {
    async check(draft, { facts, retrieval: { evidence } }) {
      const fit = fitOf(facts);
      const ofOptions = draft.recommendations.flatMap((recommendation) => {
        const problems = [
          { check: "safety", problem: safetyProblem(recommendation, evidence, fit) },
          { check: "support", problem: supportProblem(recommendation, evidence, fit.vocabulary) },
        ] as const;
        return problems.flatMap(({ check, problem }): Objection[] =>
          problem ? [{ check, subject: recommendation.name, problem }] : [],
        );
      });
      return [...checkFormat(draft, facts, evidence), ...ofOptions];
    },
  };
}
