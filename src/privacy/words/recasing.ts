import { couldBeProper, type Note, opensSentence, type Word } from "./words.js";

/** Whether the model could report a word that would be believed. Most short cases hold none, and need not wait for it. */
export function mayHoldName(note: Note, modelLanguages: readonly string[]): boolean {
  if (modelLanguages.includes("zh") && /\p{sc=Han}/u.test(note.text)) return true;
  return note.words.some(isNameLike);
}

/** By its case where that tells, and otherwise by the dictionary. */
export function isNameLike(word: Word): boolean {
  if (word.shape === "capitalised") return couldBeProper(word) || (word.givenName && !word.inTerm);
  if (!couldBeProper(word) || word.key.length < 3) return false;
  if (word.caseless) return word.proper || word.givenName || !word.common;
  return word.shape === "lower" ? (word.proper || word.givenName) && !word.common : word.key.length > 4 && !word.common;
}

/**
 * The model learnt from newspapers, and sees no name in "chidi okafor" or "CHIDI OKAFOR". So it is given each word in
 * the case that it would have there (truecasing: Lita et al., ACL 2003). Offsets do not move.
 */
export function recased({ text, words }: Note): string {
  let result = "";
  for (const word of words) {
    const written = text.slice(word.start, word.end);
    const changed = inProseCase(word, written);
    result += word.gap + (changed.length === written.length ? changed : written);
  }
  return result + text.slice(result.length);
}

function inProseCase(word: Word, written: string): string {
  if (word.shape !== "lower" && word.shape !== "capitals") return written;
  const lower = written.toLowerCase();
  const capitalised = lower.replace(/(?<=^|[-'’])\p{L}/gu, (letter) => letter.toUpperCase());
  if (isNameLike(word) && (!word.common || isBesideName(word) || isFullName(word))) return capitalised;
  if (!word.caseless || (word.shape === "capitals" && !word.common && !word.ordinary)) return written;
  return opensSentence(word) ? capitalised : lower;
}

/** "mark" and "baker" are names in "mark sunderland" and "keiko baker". */
function isBesideName(word: Word): boolean {
  const neighbours = [word.gap === " " ? word.previous : undefined, word.next?.gap === " " ? word.next : undefined];
  return neighbours.some((other) => other && isNameLike(other) && !other.common);
}

/** "john smith", though both are also common words. */
function isFullName(word: Word): boolean {
  const { previous, next } = word;
  if (word.givenName && next?.gap === " " && next.proper && isNameLike(next)) return true;
  return word.gap === " " && previous?.givenName === true && isNameLike(previous);
}
