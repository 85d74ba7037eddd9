import type { ClaimFault } from "../../domain/models/claims.js";
import { isPoint, isTimePoint, rivalsOf } from "../reading/arms.js";
import type { Quantity } from "../reading/quantities.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import type { Token } from "../reading/tokens.js";
import { isOfSameOutcome, isRiskReduction, placesOf } from "./figure-matches.js";
import { isFromAnotherSentence, isGivenAlike, isInAnothersPlace, isOfSameArm } from "./misplaced-figures.js";

/** `One of the two arms` counts nothing that matters, and the number of `CheckMate 649` is part of a name. */
function isExempt(token: Token, { unit, spelt, written }: Quantity, { claim, passage }: Comparison): boolean {
  if (unit) return false;
  if (spelt && written === 1 && passage.some(({ text }) => /\bsingle\b/i.test(text))) return true;
  if (spelt)
    return written <= 2 && !/^ (?:or more )?(?:prior|previous|lines?|doses?)\b/.test(claim.text.slice(token.end));
  const name = `${claim.tokens[token.index - 1]?.word}${token.word}`;
  return passage.some(({ tokens }) => tokens.some(({ word }) => word.replace("-", "") === name));
}

/** A length of treatment or of waiting, and no result: `for 12 months`, `within 2 days`. */
function isDuration({ quantity, index }: Token, { tokens, text }: Sentence): boolean {
  return (
    quantity?.kind === "time" &&
    /^(?:for|to|over|within|after|than)$/.test(tokens[index - 1]?.word ?? "") &&
    !/\bfrom\b/.test(text)
  );
}

/** An end of `36% to 69%`, outside brackets, where it would be a confidence interval. */
function isRangeOfShares(token: Token, claim: Sentence): boolean {
  return (
    token.quantity?.unit === "%" && !token.aside && !isPoint(token, claim) && !/\bCI\b|confidence/.test(claim.text)
  );
}

const OF_ANOTHER_OUTCOME = "is of another outcome or time in the passage";
const MISPLACED = "stands where the passage has another figure";

function problemOf(token: Token, quantity: Quantity, comparison: Comparison): string | null {
  const { claim, passage } = comparison;
  const { kind, unit } = quantity;
  if (isExempt(token, quantity, comparison)) return null;
  const places = placesOf(token, passage);
  if (places.length === 0) return isRiskReduction(token, comparison) ? null : "is not in the passage";
  if (kind === "dose" || kind === "schedule") {
    if (!places.some((stated) => isGivenAlike(token, stated, comparison)))
      return "belongs to another drug or dose in the passage";
    if (kind === "dose" && isFromAnotherSentence(token, places, comparison)) return MISPLACED;
  } else if (isRangeOfShares(token, claim)) {
    return places.some((stated) => isOfSameOutcome(token, stated, comparison)) ? null : OF_ANOTHER_OUTCOME;
  } else if (
    kind === "label" ||
    (quantity.spelt && !unit) ||
    isTimePoint(token, claim.tokens) ||
    !isPoint(token, claim)
  ) {
    return null;
  } else if (kind !== "number" && !isDuration(token, claim)) {
    const measured = places.filter((stated) => isOfSameOutcome(token, stated, comparison));
    if (measured.length === 0) return OF_ANOTHER_OUTCOME;
    const isOwn = unit === "ratio" || unit === "P" || measured.some((stated) => isOfSameArm(token, stated, comparison));
    if (!isOwn) return "belongs to another arm or group in the passage";
    if (places.some((stated) => rivalsOf(stated.token, stated.sentence).length > 1)) return null;
  }
  return isPoint(token, claim) && isInAnothersPlace(token, places, comparison) ? MISPLACED : null;
}

/** Every dose, schedule and statistic stands in the passage, for the same drug, arm and outcome. */
export function quantityFaults(comparison: Comparison): ClaimFault[] {
  return comparison.claim.tokens.flatMap((token) => {
    const problem = token.quantity ? problemOf(token, token.quantity, comparison) : null;
    return problem ? { kind: "quantity", reason: `"${token.text}" ${problem}.` } : [];
  });
}
