import { isInitial, isParticle, type Phrase } from "../words/proper-nouns.js";
import { couldBeProper, looksCommon, opensLine, type Word } from "../words/words.js";

/** The clipped words of a ward: "heme", "radonc", "neurosurg". */
export const CLIPPED =
  /onc|surg|^(?:neuro|cardio|gastro|ortho|pulm|nephro|rheum|psych|pall|endo|derm|physio|gyn|hem|haem|uro)/;

/** "Attending: Bell", but not "Re: Whipple". */
export function isStaffEponym(word: Word): boolean {
  return (
    word.alsoName &&
    word.shape === "capitalised" &&
    !/^(?:re|pt|patient|cc|from|to|present)$/.test(word.previous?.key ?? "")
  );
}

/** "imani", but not "radonc". */
export function isUnknown(word: Word): boolean {
  return couldBeProper(word) && !word.common && !word.alsoName && word.key.length > 4 && !CLIPPED.test(word.key);
}

/** A word that is more likely a name than not, though no capital says so. */
export function isBareName(word: Word): boolean {
  if (!couldBeProper(word) || word.region || word.publicBody) return false;
  return word.givenName || (!word.beforeClinicalNoun && (isUnknown(word) || (word.proper && !word.common)));
}

/** "the dr agrees". */
export function isEveryday(word: Word): boolean {
  return word.shape === "lower" && word.common && !word.proper && /(?:s|ed|ing)$/.test(word.key);
}

export function opensCase(word: Word): boolean {
  const isListItem =
    word.previous !== undefined && /^\d\d?$/.test(word.previous.key) && opensLine(word.previous) && word.gap === ". ";
  return opensLine(word) || isListItem || /[:;)]/.test(word.gap) || /^(?:pt|patient)$/.test(word.previous?.key ?? "");
}

export function opensName(word: Word): boolean {
  if (/^(?:dra|sra?|srta|dna|dona)$/.test(word.key)) return false;
  return couldBeProper(word) || isParticle(word) || (isInitial(word) && word.next?.gap.startsWith(".") === true);
}

/** "mrs baker", "MR PARK" and "DR. Lee", but not "MS flare" or "MR Enterography". */
export function fitsLooseTitle(word: Word): boolean {
  const title = word.previous;
  if (title?.shape !== "capitals" || !/^m[rs]$/.test(title.key)) return !/graphy$|gram$/.test(word.key);
  return word.shape === "capitals" && word.key.length > 3;
}

export function isFullName(phrase: Phrase): boolean {
  const words = phrase.filter((word) => !isParticle(word) || word.shape === "capitalised");
  const isMarked = phrase[0].shape !== "lower" || phrase[0].givenName || opensCase(phrase[0]);
  return isMarked && words.length > 1 && words.some((word) => couldBeProper(word) && !word.alsoName);
}

/** Whether one word, with no surname, can be taken for a name after a weak cue: "daughter Nkechi", not "father Parkinson's". */
export function standsAlone(word: Word): boolean {
  if (word.givenName) return word.shape === "capitalised" || !word.ordinary;
  return word.shape === "capitalised" && couldBeProper(word) && !word.alsoName && !(word.common && looksCommon(word));
}
