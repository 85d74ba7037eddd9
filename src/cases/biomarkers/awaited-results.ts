import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Note } from "../note/note.js";
import { words } from "../note/wording.js";
import { readResult } from "./marker-result.js";

/** "It came back positive", "the result is negative", "both negative", at the start of a sentence. */
const UNNAMED_RESULT = words(
  "(?<=^|[.,!] )(?:it|that|(?:the )?(?:results?|test)|(?<every>they|both|all))? ?(?:(?:came|has come|is|are) back(?: as)?|is|was|are|were|(?<=both |all ))[ :]{0,2}(?:(?<negative>neg(?:ative)?|wild[ -]?type)|pos(?:itive)?|mutated)(?! for)",
);
const HYBRIDISATION = words("[fcsd]?ish");
const LONGEST_RESULT = 40;

/** The results that a turn gives without naming a marker, for the markers that an earlier turn left open. */
export function readAwaitedResults(note: Note, earlier: readonly Biomarker[]): Biomarker[] {
  const her2 = earlier.find(({ name }) => name === "HER2");
  const [test] = her2 ? note.find(HYBRIDISATION) : [];
  if (her2 && test) {
    const score = her2.variant === "IHC 2+" ? " 2+ ish" : "";
    const { status, altered, variant, length } = readResult("HER2", score + note.after(test, LONGEST_RESULT));
    const settled = status ?? (altered ? "positive" : null);
    if (settled !== "positive" && settled !== "negative") return [];
    const marker: Biomarker = { name: "HER2", status: settled, ...(variant ? { variant } : {}) };
    note.trail.cite(`biomarker ${biomarkerValue(marker)}`, {
      start: test.start,
      end: test.end + length - score.length,
    });
    return [marker];
  }
  const pending = earlier.filter(({ status }) => status === "pending");
  const [result] = note.find(UNNAMED_RESULT);
  if (!result || (pending.length > 1 && !result.groups.every)) return [];
  return pending.map(({ name }) => {
    const marker: Biomarker = { name, status: result.groups.negative ? "negative" : "positive" };
    note.trail.cite(`biomarker ${biomarkerValue(marker)}`, result);
    return marker;
  });
}
