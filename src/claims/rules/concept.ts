import type { ClaimFault } from "../../domain/models/claims.js";
import type { Dictionary } from "../../privacy/words/dictionary.js";
import { presenceIn } from "../reading/presence.js";
import type { Comparison } from "../reading/reading.js";
import { isContent, isOutcome, type Token } from "../reading/tokens.js";
import { wording } from "../reading/wording.js";

/** `KEYNOTE-189`, `L858R`, `SHARP`: a name that no paraphrase would bring in. */
const PROPER_NAME = /^(?=.*[A-Z])(?=.*\d)|^[A-Z]{4,}$/;

const LONGEST_ABBREVIATION = 4;

/** A paraphrase brings in a word here and there. So many may say something new. */
const LEAST_DOUBTFUL_WORDS = 2;
/** A phrase of so many words that are all new does say something new, as does a claim with such a share of them. */
const ADDED = { words: 3, share: 0.65 };

function mustBeStated(token: Token, dictionary: Dictionary): boolean {
  if (token.concept) return true;
  if (isOutcome(token)) return token.key !== "outcome";
  if (token.group !== "word") return false;
  // A noun that is in neither the vocabulary nor the dictionary is the name of some drug, disease or gene.
  const isTechnical =
    token.word.length > LONGEST_ABBREVIATION &&
    !dictionary.isCommon(token.word) &&
    !wording("not-a-noun").test(token.word);
  return isTechnical || PROPER_NAME.test(token.text) || wording("drug-name").test(token.text);
}

function phrasesOf(tokens: readonly Token[]): Token[][] {
  const phrases: Token[][] = [[]];
  for (const token of tokens) {
    if (token.word === "," || token.word === "and" || token.clause !== tokens[token.index - 1]?.clause)
      phrases.push([]);
    if (isContent(token)) phrases.at(-1)?.push(token);
  }
  return phrases;
}

function freshWords(comparison: Comparison): Token[] {
  const isStated = presenceIn(comparison);
  return comparison.claim.tokens.filter((token) => token.group === "word" && !isStated(token));
}

const shareOf = (fresh: readonly Token[], tokens: readonly Token[]) =>
  tokens.filter((token) => fresh.includes(token)).length / tokens.filter(isContent).length;
const textsOf = (tokens: readonly Token[]) => [...new Set(tokens.map(({ text }) => text))];

/** The claim's own words, where they are too many to pass unread and the rules cannot tell a rewording from an addition. */
export function doubtfulWords(comparison: Comparison): string[] {
  const fresh = freshWords(comparison);
  return fresh.length >= LEAST_DOUBTFUL_WORDS ? textsOf(fresh) : [];
}

/** Every drug, disease, biomarker and outcome of the claim is in the passage, and the claim adds no matter of its own. */
export function conceptFaults(comparison: Comparison): ClaimFault[] {
  const { claim, grounds, dictionary } = comparison;
  if (grounds.length === 0) return [{ kind: "concept", reason: "The passage says nothing of this." }];
  const isStated = presenceIn(comparison);
  const absent = claim.tokens.filter((token) => mustBeStated(token, dictionary) && !isStated(token));
  if (absent.length > 0) {
    return absent.map(({ text, concept }) => ({
      kind: concept?.kind === "qualifier" ? "population" : "concept",
      reason: `"${text}" is not in the passage.`,
    }));
  }
  const fresh = freshWords(comparison);
  const isAddition = (phrase: readonly Token[]) => phrase.length >= ADDED.words && shareOf(fresh, phrase) === 1;
  if (shareOf(fresh, claim.tokens) <= ADDED.share && !phrasesOf(claim.tokens).some(isAddition)) return [];
  const words = textsOf(fresh).map((text) => `"${text}"`);
  return [{ kind: "concept", reason: `It adds what the passage does not say: ${words.join(", ")}.` }];
}
