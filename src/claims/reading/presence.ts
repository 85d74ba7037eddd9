import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { sameOutcome } from "./outcomes.js";
import type { Comparison, Sentence } from "./reading.js";
import { isOutcome, type Token } from "./tokens.js";
import { wording } from "./wording.js";
import { isLight, keyOf } from "./words.js";

const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+/gu) ?? [];
/** Words that open with this many letters alike are taken for forms of one: `alkylating` and `alkylators`. */
const SHARED_OPENING = 6;
const ACRONYM = /\b[A-Z]{2,6}(?=s?\b)/g;

/** The words of a text that spell one of the acronyms: `major molecular response` for `MMR`. */
function spelling(text: string, acronyms: readonly string[]): { acronym: string; words: string[] }[] {
  const words = wordsOf(text).filter((word) => !/^(?:[a-z]{1,2}|the|and|for)$/.test(word));
  const initials = words.map((word) => word.toUpperCase().charAt(0)).join("");
  return acronyms.flatMap((acronym) => {
    const at = initials.indexOf(acronym);
    const spelt = words.slice(at, at + acronym.length);
    // Two initials meet by chance too often, unless neither word is a common one.
    return at >= 0 && (acronym.length > 2 || !spelt.some(isLight)) ? { acronym, words: spelt } : [];
  });
}

function holds(stated: Token, claimed: Token, vocabulary: Vocabulary): boolean {
  if (stated.key === claimed.key) return true;
  if (isOutcome(claimed) && isOutcome(stated) && !claimed.concept) return sameOutcome(claimed, stated, vocabulary);
  const ids = stated.concept ? [stated.key, ...stated.concept.parts, ...stated.concept.targets] : [];
  return claimed.concept !== undefined && ids.some((id) => vocabulary.isA(id, claimed.key));
}

/** Returns a test of whether the passage has what a token of the claim names: by concept, by acronym, or word for word. */
export function presenceIn({ claim, passage, vocabulary }: Comparison): (token: Token) => boolean {
  const stated = passage.flatMap(({ tokens }) => tokens);
  const acronymsOf = ({ text }: Sentence) => text.match(ACRONYM) ?? [];
  const known = new Set(
    [
      ...passage.flatMap(({ text }) => wordsOf(text)),
      ...stated.flatMap(({ concept }) => wordsOf(concept?.name ?? "")),
      ...spelling(claim.text, passage.flatMap(acronymsOf)).flatMap(({ words }) => words),
      ...passage.flatMap(({ text }) => spelling(text, acronymsOf(claim)).map(({ acronym }) => acronym)),
    ].map(keyOf),
  );
  const openings = new Set(
    [...known].filter((key) => key.length >= SHARED_OPENING).map((key) => key.slice(0, SHARED_OPENING)),
  );
  const has = (id: string) => stated.some(({ key, concept }) => key === id || concept?.parts.includes(id));
  const says = (id: Parameters<typeof wording>[0]) => passage.some(({ text }) => wording(id).test(text));
  return (token) => {
    if (stated.some((other) => holds(other, token, vocabulary))) return true;
    const parts = token.concept?.parts ?? [];
    if (parts.length > 0 && parts.every(has)) return true;
    if (token.key === keyOf("adjuvant") && says("after-surgery")) return true;
    if (token.key === keyOf("neoadjuvant") && says("before-surgery")) return true;
    const isAround = (word: string, timing: string) =>
      [word, "surgery"].includes(token.word) && known.has(keyOf(timing));
    if (isAround("after", "adjuvant") || isAround("before", "neoadjuvant")) return true;
    if (token.key === "chemoradiation")
      return ["chemotherapy", "radiation-therapy"].every((id) => stated.some(({ key }) => vocabulary.isA(key, id)));
    if (
      token.group === "word" &&
      !wording("drug-name").test(token.word) &&
      !/\d/.test(token.word) &&
      openings.has(token.key.slice(0, SHARED_OPENING))
    )
      return true;
    // A drug is matched by its concept alone, and "survival" is in the name of every kind of survival.
    if (token.concept?.kind === "drug" || token.key === "overall-survival") return false;
    return wordsOf(token.text).every(
      (word) => known.has(keyOf(word)) || (token.group !== "word" && /^(?:of|the|cancer|therapy|disease)$/i.test(word)),
    );
  };
}
