import { PatientFit } from "../applicability/patient-fit.js";
import type { Critic, Objection } from "../domain/specialist.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { checkFormat } from "./format.js";
import { safetyProblem } from "./safety.js";
import { supportProblem } from "./support.js";

/** Checks format, then safety, then support, all by deterministic rules. */
export function createCritic(vocabulary: Vocabulary): Critic {
  return {
    async check(draft, { facts, retrieval: { evidence } }) {
      const fit = new PatientFit(facts, vocabulary);
      const ofOptions = draft.recommendations.flatMap((recommendation) => {
        const problems = [
          { check: "safety", problem: safetyProblem(recommendation, evidence, fit) },
          { check: "support", problem: supportProblem(recommendation, evidence, vocabulary) },
        ] as const;
        return problems.flatMap(({ check, problem }): Objection[] =>
          problem ? [{ check, subject: recommendation.name, problem }] : [],
        );
      });
      return [...checkFormat(draft, facts, evidence), ...ofOptions];
    },
  };
}
