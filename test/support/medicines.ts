import { readChart } from "../../src/cases/chart/read-chart.js";
import { readCase } from "../../src/cases/read-case.js";
import type { Alert } from "../../src/domain/case/alerts.js";
import type { CaseFacts } from "../../src/domain/case/case-facts.js";
import type { RedactedText } from "../../src/domain/case/redacted-text.js";
import { loadVocabulary } from "../../src/terminology/core-vocabulary.js";
import { drugsOfOption, MEDICINE_CHECKS, type MedicineQuery } from "../../src/tools/medicines/checks.js";

export const vocabulary = loadVocabulary();

/** A thread's turns, and the names of the answer's options. */
export function queryOf(texts: string[], ...options: string[]): MedicineQuery {
  const turns = texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));
  const facts = turns.reduce<CaseFacts | null>((before, { text }) => readCase(text, before, vocabulary), null);
  return {
    patient: { facts: facts as CaseFacts, chart: readChart(turns, vocabulary) },
    options: options.map((name) => ({ name, drugs: drugsOfOption(name, vocabulary) })),
    vocabulary,
  };
}

export function alertsOf(texts: string[], ...options: string[]): Alert[] {
  const query = queryOf(texts, ...options);
  return MEDICINE_CHECKS.flatMap(({ check }) => check(query).alerts);
}
