import { strengthsAllowed } from "../answer/model/reply.js";
import type { Recommendation } from "../domain/consultation/answer.js";
import type { Critique } from "../domain/consultation/specialist.js";

function choiceProblem(option: Recommendation, offered: readonly Recommendation[]): string | null {
  const source = offered.find(({ name }) => name === option.name);
  if (!source) return "It is not among the options that the passages give for this patient.";
  if (!option.citations.some((id) => source.citations.includes(id)))
    return "It does not cite the passage that offers it to this patient.";
  const allowed = source.strength ? strengthsAllowed(source.strength) : [undefined];
  if (!allowed.some((strength) => strength === option.strength))
    return "It is marked otherwise than its passage allows.";
  return option.line === source.line ? null : "It is put in another line of therapy than its passage names.";
}

/** Holds a model's choice against what code finds in the passages for this patient. */
export function checkChoice(
  chosen: readonly Recommendation[],
  offered: readonly Recommendation[],
): Required<Omit<Critique, "reports">> {
  const objections = chosen.flatMap((option) => {
    const problem = choiceProblem(option, offered);
    return problem ? [{ check: "safety" as const, subject: option.name, problem }] : [];
  });
  const leftOut = offered.filter(({ name }) => !chosen.some((option) => option.name === name));
  const [matters, others] = [true, false].map((wanted) =>
    leftOut
      .filter((option) => (option === offered[0] || option.strength === "notRecommended") === wanted)
      .map(({ name }) => name)
      .join("; "),
  );
  return {
    objections,
    notes: others ? [`The model left out these, which the passages also give: ${others}.`] : [],
    flags: matters ? [`The model left out what the passages put first or advise against: ${matters}.`] : [],
  };
}
