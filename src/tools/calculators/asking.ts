import { words } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import type { QuantityName } from "../../domain/case/quantities.js";
import type { Occasion } from "./calculator.js";

const DOSE = words(
  "(?:what|which|right|correct|starting|safe|her|his|the|full|calculate)(?: [a-z-]{2,20}){0,2} dos(?:e|es|age|ing)(?![ -]dense)(?<!(?:high|low|last|first|second|next|radiation) dose)",
  "dos(?:e|ing)(?= ?\\?)|dose (?:adjust|reduc|modif)\\w{0,9}|(?:adjust|reduce|how to|how should (?:i|we)) dose|how (?:much|many mg)(?! (?:longer|time|benefit|does|therapy|treatment|risk|radiation))|dosis|剂量",
);

/** These names where a question asks for the value, and does not give it as "CrCl 45" or "normal CrCl" do. */
export function askedForValue(...names: string[]): RegExp {
  const before = "(?<!(?:normal|good|adequate|preserved|stable) (?:(?:liver|hepatic) and )?)";
  const after =
    "(?![ :=]{0,2}(?:(?:is|was|of|de|now|today|count|were) ){0,2}(?:[<>≤≥~]{0,1} ?\\d|normal|fine|ok|good|wnl))";
  return words(`${before}(?:${names.join("|")})${after}`);
}

export function gives({ chart }: Charted, ...names: QuantityName[]): boolean {
  return names.some((name) => chart.values[name] !== undefined);
}

/** A general question has no one to measure. */
export function isAboutPatient({ facts, chart }: Charted): boolean {
  return facts.age !== null || facts.sex !== null || Object.keys(chart.values).length > 0;
}

export function asksForDose({ patient, question }: Occasion): boolean {
  return isAboutPatient(patient) && DOSE.test(question);
}
