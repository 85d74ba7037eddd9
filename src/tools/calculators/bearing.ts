import { fold } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { Calculator, Occasion } from "./calculator.js";
import { CALCULATORS } from "./catalogue.js";

/** The calculators that the question asks for, or that bear on it or on the options' drugs. */
export function bearingOn(
  patient: Charted,
  optionDrugs: readonly string[],
  vocabulary: Vocabulary,
  among: readonly Calculator[] = CALCULATORS,
): Calculator[] {
  const { text } = patient.facts.question;
  const named = [...optionDrugs, ...vocabulary.find(text).map(({ concept }) => concept.id)];
  const drugs = named.flatMap((id) => [id, ...(vocabulary.get(id)?.parts ?? [])]);
  const occasion: Occasion = {
    patient,
    question: fold(text),
    involves: (...ids) => ids.some((id) => drugs.some((drug) => vocabulary.isA(drug, id))),
  };
  return among.filter((calculator) => calculator.askedBy.test(occasion.question) || calculator.bearsOn?.(occasion));
}
