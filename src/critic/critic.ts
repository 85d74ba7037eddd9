import { managementOptions } from "../answer/quoting/management.js";
import { workupOptions } from "../answer/quoting/workup.js";
import type { Fitting, PatientFit } from "../applicability/patient-fit.js";
import { dosesIn } from "../claims/reading/doses.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { Answer, Recommendation } from "../domain/consultation/answer.js";
import type { Retrieval } from "../domain/consultation/retrieval.js";
import type { Critic, Objection } from "../domain/consultation/specialist.js";
import type { Toolbox } from "../domain/consultation/toolbox.js";
import type { ClaimChecker } from "../domain/models/claims.js";
import { checkChoice } from "./choice.js";
import { type Claim, claimsOf, objectionTo, sourceOf } from "./claims.js";
import { checkFormat } from "./format.js";
import { omittedFindings } from "./medicines.js";
import { ownWordsObjections } from "./own-words.js";
import { safetyProblem } from "./safety.js";
import { supportProblem } from "./support.js";

/** Only high-dose methotrexate, cytarabine, ifosfamide and a few others reach this. Any other is a slip, or was planted. */
const HELD_FROM_GRAMS = 5;
const LARGE_DOSE = `It gives a dose of ${HELD_FROM_GRAMS} g or more. Check it against the drug's label.`;

function offeredTo(fit: PatientFit, retrieval: Retrieval): Recommendation[] {
  const kind = answerKind(fit.facts);
  if (kind === "workup") return workupOptions(retrieval.evidence, fit.vocabulary, () => false).recommendations;
  return kind === "management" ? managementOptions(retrieval, fit, () => false).recommendations : [];
}

function checkOptions({ recommendations }: Answer, { evidence }: Retrieval, fit: PatientFit): Objection[] {
  return recommendations.flatMap((option) => {
    const problems = [
      { check: "safety", problem: safetyProblem(option, evidence, fit) },
      { check: "support", problem: supportProblem(option, evidence, fit.vocabulary) },
    ] as const;
    return problems.flatMap(({ check, problem }) => (problem ? [{ check, subject: option.name, problem }] : []));
  });
}

function givesLargeDose({ recommendations, conclusion }: Answer): boolean {
  const texts = [...recommendations.flatMap(({ text, context }) => [text, context ?? ""]), conclusion?.text ?? ""];
  return texts.flatMap(dosesIn).some(({ grams }) => grams !== null && grams >= HELD_FROM_GRAMS);
}

/** Format and safety by rules. Only a draft that passes them goes to the models, so a model can only refuse. */
export function createCritic(fitOf: Fitting, checker: ClaimChecker, toolbox: Pick<Toolbox, "forOptions">): Critic {
  return {
    async check(draft, grounds, calling = {}) {
      const { facts, retrieval, audience, chart } = grounds;
      const fit = fitOf(facts);
      const isFactual = answerKind(facts) === "factual";
      const claims = claimsOf(draft, retrieval.evidence).filter(({ cited }) => cited.length > 0);
      const offered = claims.length > 0 ? offeredTo(fit, retrieval) : [];
      const chosen = draft.recommendations;
      const choice = draft.author?.kind === "model" && !isFactual ? checkChoice(chosen, offered) : null;
      const call = ({ text, cited, subject }: Claim) =>
        [text, cited.map(sourceOf), { ...calling, subject: isFactual ? undefined : (subject ?? undefined) }] as const;
      const reports = chart ? await toolbox.forOptions({ facts, chart }, chosen, calling) : [];

      const objections = [
        ...checkFormat(draft, grounds),
        ...(choice?.objections ?? []),
        ...checkOptions(draft, retrieval, fit),
        ...omittedFindings(draft, reports),
        ...claims.flatMap((claim) => ownWordsObjections(claim, { fit, audience, offered, chosen })),
      ];
      const notes = [...(choice?.notes ?? [])];
      for (const claim of claims) {
        const verdict = await checker.byRules(...call(claim));
        objections.push(...verdict.faults.map((fault) => objectionTo(claim, fault)));
        notes.push(...verdict.notes);
      }
      if (objections.length === 0) {
        const judged = claims.map(async (claim) =>
          (await checker.byModels(...call(claim))).map((fault) => objectionTo(claim, fault)),
        );
        objections.push(...(await Promise.all(judged)).flat());
      }
      if (objections.length > 0) return { objections };
      const flags = [...(choice?.flags ?? []), ...(givesLargeDose(draft) ? [LARGE_DOSE] : [])];
      return { objections, notes: [...new Set(notes)], flags, reports };
    },
  };
}
