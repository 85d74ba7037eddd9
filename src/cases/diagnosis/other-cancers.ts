import type { Concept } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { findAll, opening, overlapping, type Span, words } from "../note/wording.js";
import type { Candidate } from "./cancer-weights.js";
import { areCompatible } from "./primary-cancer.js";

/** Where a note turns from the past to the present. */
const TURN_TO_THE_PRESENT = words(
  "now|presents?|presenting|newly|new|currently|referred|admitted|ahora|actualmente|现|本次",
);

/** What opens the description of a cancer: "history of [stage II ER-positive] breast cancer". */
const DESCRIPTION_START = /[,;:(]| (?:and|with|of|had|has) /;

/** "Treated with R-CHOP." goes on with the cancer of the sentence before. */
const CONTINUATION = opening(" ?(?:(?:it|this|that|she|he) was |was )?(?:treated|cured|managed)");

/**
 * Sets aside what a note says of an earlier, different cancer, so that its stage, markers and treatment
 * are not taken for those of the present one.
 */
export function setAsideOtherCancers(note: Note, primary: Concept, candidates: readonly Candidate[]): void {
  const isPrimary = ({ concept }: Candidate) => areCompatible(concept.id, primary.id, note.vocabulary);
  const own = candidates.filter(isPrimary);
  for (const other of candidates) {
    if (other.isPast && !isPrimary(other)) note.setAside(storyOf(note, other, own));
  }
}

function storyOf(note: Note, other: Span, own: readonly Span[]): Span {
  const sentence = note.sentenceOf(other);
  const opened = findAll(DESCRIPTION_START, note.folded.slice(sentence.start, other.start)).at(-1);
  const start = sentence.start + (opened?.end ?? 0);
  const next = note.sentenceOf({ start: sentence.end, end: sentence.end + 1 });
  const rest = { start: other.end, end: CONTINUATION.test(note.slice(next)) ? next.end : sentence.end };
  const text = note.slice(rest);
  const isBracketed = note.folded[start - 1] === "(";
  const ownAgain = overlapping(own, rest)[0];
  const ends = [
    TURN_TO_THE_PRESENT.exec(text)?.index,
    isBracketed && text.includes(")") ? text.indexOf(")") : undefined,
    ownAgain && (findAll(DESCRIPTION_START, text.slice(0, ownAgain.start - rest.start)).at(-1)?.start ?? 0),
  ];
  return { start, end: rest.start + Math.min(...ends.map((end) => end ?? text.length)) };
}
