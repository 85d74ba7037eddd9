import { link } from "../../cases/note/link.js";
import { answerKind, type CaseFacts } from "../../domain/case/case-facts.js";
import { isSpecific, type Vocabulary } from "../../domain/library/vocabulary.js";

/** What a search is about. A relative's cancer, a denied finding and a marker that is absent are not. */
export function queryConcepts(facts: CaseFacts, vocabulary: Vocabulary): string[] {
  const absent = facts.biomarkers.filter(({ status }) => status === "negative").map(({ name }) => name.toLowerCase());
  const asked = link(facts.question.text, vocabulary)
    .filter(
      ({ concept, negated, family }) => isSpecific(concept) && !negated && !family && !absent.includes(concept.id),
    )
    .map(({ concept }) => concept.id);
  const markers = facts.biomarkers.filter(({ status }) => status === "positive").map(({ name }) => name.toLowerCase());
  const ofPatient = answerKind(facts) === "factual" ? [] : [...markers, ...facts.qualifiers];
  return [...new Set([...(facts.cancer ? [facts.cancer.id] : []), ...ofPatient, ...asked])];
}
