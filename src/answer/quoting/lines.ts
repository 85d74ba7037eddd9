import { readPopulation, readSentence } from "../../applicability/population.js";
import { settingOf } from "../../applicability/setting.js";
import type { CaseFacts, Setting } from "../../domain/case/case-facts.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";

/** The lines of therapy that some sentences name, or where they name none, the nearest heading above them that does. */
export function linesNamed(sentences: readonly string[], passage: Evidence, vocabulary: Vocabulary): Setting[] {
  const stated = sentences.flatMap((words) => readSentence(words, vocabulary).settings);
  const headed = passage.headings.map((heading) => readPopulation(heading, vocabulary).settings);
  return [...new Set(stated.length > 0 ? stated : headed.findLast((settings) => settings.length > 0))];
}

/** The patient's own line where the source names it, and else the source's only one. */
export function lineFor(named: readonly Setting[], facts: CaseFacts): Setting | null {
  const own = settingOf(facts);
  if (own && named.includes(own)) return own;
  return named.length === 1 ? (named[0] ?? null) : null;
}
