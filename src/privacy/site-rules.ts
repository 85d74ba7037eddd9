import { runInNewContext } from "node:vm";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import type { Span } from "../domain/text/sentences.js";
import { type Candidate, CERTAIN, recognise } from "./recogniser.js";
import type { PrivacySettings } from "./settings.js";
import { TERM_HEAD } from "./words/clinical-words.js";
import { isJoined, type Note, opensLine, type Word } from "./words/words.js";

/** A sound pattern takes a millisecond on the longest case. One that backtracks can take years. */
const LONGEST_SEARCH_MS = 2000;
/** Above every rule of ours, so that the site's type names the finding. */
const SITE_SCORE = 1;

export function findSitePatterns(text: string, { patterns }: PrivacySettings): Candidate[] {
  return patterns.flatMap(({ type, pattern }, index) => {
    const search = () => recognise({ type, pattern: new RegExp(pattern, "i"), score: SITE_SCORE, example: "" }, text);
    try {
      // Only `vm` can interrupt a regular expression.
      const found: Candidate[] = runInNewContext("search()", { search }, { timeout: LONGEST_SEARCH_MS });
      return found.filter(({ start, end }) => end > start);
    } catch (error) {
      // This error comes from the other context, so it is no instance of our `Error`.
      if (!hasCode(Object.assign(new Error(), error), "ERR_SCRIPT_EXECUTION_TIMEOUT")) throw error;
      const mend = "Give its repeats a limit, as in \\d{6,10}, and put none inside another";
      throw new OncoAgentError("invalid_settings", `The setting privacy.patterns.${index} is too slow. ${mend}.`);
    }
  });
}

/** Where the site's words to keep stand as whole words, in any case. */
export function findKeptWords(text: string, { keep }: PrivacySettings): Span[] {
  if (keep.length === 0) return [];
  const literals = keep
    .toSorted((first, second) => second.length - first.length)
    .map((words) => words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const kept = new RegExp(`(?<![\\p{sc=Latin}\\d])(?:${literals.join("|")})(?![\\p{sc=Latin}\\d])`, "giu");
  return [...text.matchAll(kept)].map(({ 0: words, index }) => ({ start: index, end: index + words.length }));
}

/** A word to keep goes where it is part of a full name: "John Marrowby", "Marrowby, John". */
export function findKeptSurnames(note: Note, found: readonly Candidate[]): Candidate[] {
  const nameEnds = new Set(found.flatMap(({ type, end }) => (type === "name" ? end : [])));
  const isKept = (word: Word) => note.kept[word.start] === 1;
  const isForename = (word: Word, surname: Word) =>
    !isKept(word) && word.shape === surname.shape && word.givenName && !word.ordinary && !word.inTerm;
  return note.words.filter(isKept).flatMap((word): Candidate[] => {
    const { previous, next } = word;
    const opensTerm = TERM_HEAD.test(word.after) || (next !== undefined && isJoined(next) && isKept(next));
    if (opensTerm || word.shape === "code" || (word.shape === "lower" && !word.caseless)) return [];
    if (previous && isJoined(word) && (nameEnds.has(previous.end) || isForename(previous, word)))
      return [{ type: "name", start: previous.start, end: word.end, score: CERTAIN }];
    const isInverted = next?.gap === ", " && (opensLine(word) || word.gap.includes(":")) && isForename(next, word);
    return isInverted ? [{ type: "name", start: word.start, end: next.end, score: CERTAIN }] : [];
  });
}
