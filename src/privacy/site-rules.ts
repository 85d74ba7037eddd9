import { runInNewContext } from "node:vm";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { type Candidate, recognise, type Span } from "./recogniser.js";
import type { PrivacySettings } from "./settings.js";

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
