import type { Note } from "./note.js";
import { words } from "./wording.js";

const CORRECTION = words(
  "correct(?:ion|ed(?! (?:calcium|ca|qt)))|actually|sorry|apologies|oops|my (?:mistake|bad|error)|i was wrong|i meant?|typo|mis(?:read|typed|spoke)",
  "amended|in error|wrong (?:chart|patient|report)|turn(?:s|ed) out|scratch that|to clarify|on (?:second )?review",
  "correccion|perdon|en realidad|me equivoque|quise decir|抱歉|更正|纠正|写错|说错",
);

/** The turn says that something told earlier was wrong, and not that it has changed since. */
export function isCorrection(note: Note): boolean {
  return CORRECTION.test(note.folded);
}
