import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { isCorrection } from "../note/correction.js";
import type { Note } from "../note/note.js";
import { overlapping, type Span, words } from "../note/wording.js";

const SUPPOSING = words(
  "(?:what|and|but|how) (?:about )?if|suppos(?:e|ing)|hypothetically|if (?:s?he|it|this|they|the \\w{3,12}) (?:were|was|had been)",
  "y si|que pasa(?:ria)? si|假如|如果|假设",
);

/**
 * The turn with a blank in place of each sentence that says nothing true of the patient: "What if it were stage III?",
 * or "Is that also used in lung cancer?". Null where it has none.
 */
export function withoutSuppositions(
  note: Note,
  asking: readonly Span[],
  { earlier, now }: { earlier: CaseFacts; now: CaseFacts },
): RedactedText | null {
  const isPatient = earlier.age !== null || earlier.sex !== null || earlier.stage !== null;
  const digresses = isPatient && now.question.kind === "factual" && !isCorrection(note);
  const namesAnotherCancer = (span: Span) =>
    note.mentionsIn(span, "cancer").some(({ concept }) => earlier.cancer && concept.id !== earlier.cancer.id);
  const supposed = note.sentences.flatMap((sentence): Span[] => {
    const supposing = SUPPOSING.exec(note.slice(sentence));
    if (supposing) return [{ start: sentence.start + supposing.index, end: sentence.end }];
    return digresses ? overlapping(asking, sentence).filter(namesAnotherCancer) : [];
  });
  if (supposed.length === 0) return null;
  const kept = supposed.map(
    ({ start, end }, index) => note.text.slice(supposed[index - 1]?.end ?? 0, start) + " ".repeat(end - start),
  );
  return (kept.join("") + note.text.slice(supposed.at(-1)?.end)) as RedactedText;
}
