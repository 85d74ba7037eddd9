import type { Evidence, EvidenceId } from "../../domain/library/evidence.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { type PassageLine, passageLines } from "../../domain/text/passage-text.js";
import type { Span } from "../../domain/text/sentences.js";
import { studyWording } from "./study-wording.js";

export interface ReportSentence extends Span {
  evidence: EvidenceId;
  words: string;
  /** It stands in the line that opens the report, and not in a result under it. */
  inOpening: boolean;
  /** It, or what leads up to it in its line or in an item above it, narrows the study to some of its patients. */
  isSubgroup: boolean;
}

const REGISTRATION = /\bNCT\d{8}\b/;

/** Bullets under a paragraph are its results. Any other line stands alone, unless it is nested under the opening. */
function goesOn(opening: PassageLine, line: PassageLine, text: string): boolean {
  if (line.kind !== "item") return false;
  const isBullet = text.slice(line.start - 2, line.start) === "- ";
  return line.depth > opening.depth || (opening.kind === "paragraph" && isBullet);
}

function turnsToAnother(words: string): boolean {
  return REGISTRATION.test(words) || studyWording("another-study").test(withoutAsides(words).replace(/ +/g, " "));
}

/** A study's opening says whom it enrolled, which narrows nothing for the results after it. */
function narrowsWhatFollows(words: string, inOpening: boolean): boolean {
  return studyWording("subgroup").test(words) || (!inOpening && studyWording("some-patients").test(words));
}

/** Cuts a passage wherever it may turn to another study. A cut too many loses a figure, and never misplaces one. */
export function reportsIn({ id, text }: Evidence): ReportSentence[][] {
  const reports: ReportSentence[][] = [];
  let opening: PassageLine | undefined;
  let narrowed: PassageLine | undefined;
  for (const line of passageLines(text)) {
    if (narrowed && !goesOn(narrowed, line, text)) narrowed = undefined;
    for (const [position, span] of line.sentences.entries()) {
      const words = text.slice(span.start, span.end);
      if (!opening || (position === 0 && !goesOn(opening, line, text)) || turnsToAnother(words)) {
        reports.push([]);
        opening = line;
      }
      const inOpening = line === opening;
      if (narrowsWhatFollows(words, inOpening)) narrowed ??= line;
      const namesItsPatients = inOpening && position === 0 && studyWording("design").test(words);
      const isSubgroup = narrowed !== undefined || (!namesItsPatients && studyWording("some-patients").test(words));
      reports.at(-1)?.push({ ...span, evidence: id, words, inOpening, isSubgroup });
    }
  }
  return reports;
}
