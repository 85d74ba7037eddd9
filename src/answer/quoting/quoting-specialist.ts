import type { Fitting } from "../../applicability/patient-fit.js";
import { answerKind } from "../../domain/case/case-facts.js";
import { type Answer, SAMPLE_WARNING } from "../../domain/consultation/answer.js";
import type { Brief, Specialist } from "../../domain/consultation/specialist.js";
import type { Reranker } from "../../domain/models/encoders.js";
import { withBothSides } from "./both-sides.js";
import { summariseCase } from "./case-summary.js";
import { managementOptions } from "./management.js";
import { quotedExtract } from "./quoting.js";
import { answeringStatements } from "./statements.js";
import { workupOptions } from "./workup.js";

function warningsFor({ retrieval: { evidence, flags } }: Brief): string[] {
  return [...(evidence.some(({ sample }) => sample) ? [SAMPLE_WARNING] : []), ...flags];
}

/** Builds the answer out of the source's own sentences. It needs no language model. */
export function createQuotingSpecialist(fitOf: Fitting, reranker: Reranker): Specialist {
  return {
    name: "quoting",
    async draft(brief): Promise<Answer> {
      const { facts, retrieval, objections } = brief;
      const fit = fitOf(facts);
      const { vocabulary } = fit;
      const { evidence, notApplicable, missing, queries } = retrieval;
      const isRefused = (name: string): boolean => objections.some(({ subject }) => subject === name);
      const closing = { notApplicable, missing, warnings: warningsFor(brief), author: { kind: "quoting" as const } };
      const kind = answerKind(facts);
      if (kind === "factual") {
        const statements = retrieval.extracts
          ? retrieval.extracts.flatMap((extract) => quotedExtract(extract, evidence))
          : await answeringStatements(queries[0] ?? facts.question.text, evidence, { reranker, vocabulary });
        const recommendations = withBothSides(statements, retrieval, false).filter(({ name }) => !isRefused(name));
        return { findings: [], validation: [], staging: [], recommendations, conclusion: null, ...closing };
      }
      const options =
        kind === "workup"
          ? workupOptions(evidence, vocabulary, isRefused)
          : managementOptions(retrieval, fit, isRefused);
      return { ...summariseCase(facts, vocabulary), ...options, ...closing };
    },
  };
}
