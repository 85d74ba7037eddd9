import { decliningReply } from "../answer/model/reply.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { ModelBrief } from "../domain/consultation/specialist.js";
import { withHeadings } from "../domain/library/document.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { componentsOf, therapiesIn } from "../options/therapies/therapy-phrases.js";
import { exampleOf } from "./example.js";
import { briefFor, firstTurn, type Lesson, type School } from "./lesson.js";
import type { Dropped, Example } from "./record.js";

/** Whether the passages name none of the therapies that a question asks about or, for a patient, never the cancer. */
function missesTheCase({ facts, text, retrieval }: ModelBrief, vocabulary: Vocabulary): boolean {
  const conceptsIn = (words: string) => vocabulary.find(words).map(({ concept }) => concept);
  const named = retrieval.evidence.flatMap((passage) =>
    conceptsIn([withHeadings(passage.title, passage), ...passage.background.study].join("\n")),
  );
  if (answerKind(facts) === "factual") {
    const asked = therapiesIn(text, vocabulary);
    return asked.length > 0 && !componentsOf(named).some((id) => asked.includes(id));
  }
  const cancer = facts.cancer?.id ?? "";
  // The root of the hierarchy is every cancer's ancestor, and a passage that says "cancer" is not thereby about this one.
  const isKin = (id: string) =>
    vocabulary.isA(id, cancer) || (vocabulary.isA(cancer, id) && vocabulary.lineage(id).length > 1);
  return !named.some(({ id }) => isKin(id));
}

/** A search gone wrong: one case with the passages and options that were found for another. */
export async function declining(school: School, text: RedactedText, other: Lesson): Promise<Example | Dropped> {
  const brief = await briefFor(school, firstTurn(school, text), { ...other.brief.retrieval, queries: [text] });
  const kind = answerKind(brief.facts);
  if (kind !== answerKind(other.brief.facts) || !missesTheCase(brief, school.terminology.core))
    return { dropped: "It was to be declined, but the passages may answer it." };
  const restated = await school.specialist.draft(brief);
  const quoted = { ...restated, recommendations: other.quoted.recommendations };
  return exampleOf(school, { brief, quoted }, decliningReply(kind), "rule");
}
