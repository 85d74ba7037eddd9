import type { Place } from "../reading/neighbours.js";
import { outcomesOf, sameOutcome, timePointOf } from "../reading/outcomes.js";
import type { Quantity } from "../reading/quantities.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import type { Token } from "../reading/tokens.js";

/** 52 weeks are a year, and 30 days a month. */
const CALENDAR_SLACK = 0.02;
/** "About 11%" for 11.4%. A dose is never rough. */
const ROUGH_SLACK = 0.1;

function isNear(first: number, second: number, slack: number): boolean {
  return Math.abs(first - second) <= (slack + 1e-9) * Math.abs(second);
}

function matches(claimed: Quantity, stated: Quantity): boolean {
  if (claimed.bound && stated.bound && claimed.bound !== stated.bound) return false;
  if (claimed.unit !== stated.unit) {
    // A 21-day cycle is one every 21 days.
    const units = [claimed.unit, stated.unit];
    if (units.includes("interval") && units.includes("days")) return claimed.value === stated.value;
    // A table's cell leaves its unit to the heading.
    const isBare = claimed.unit === "" || (stated.unit === "" && !stated.spelt && claimed.unit !== "interval");
    return isBare && claimed.kind !== "dose" && claimed.written === stated.written;
  }
  if (claimed.kind === "dose") return isNear(claimed.value, stated.value, 0);
  if (claimed.unit === "%" && claimed.bound && !stated.bound) {
    // "More than 40%" holds for 43%, and never for 38%.
    const holds = claimed.bound === "above" ? stated.value >= claimed.value : stated.value <= claimed.value;
    return holds && isNear(claimed.value, stated.value, ROUGH_SLACK);
  }
  if (claimed.rough) return isNear(claimed.value, stated.value, ROUGH_SLACK);
  return isNear(claimed.value, stated.value, claimed.factor === stated.factor ? 0 : CALENDAR_SLACK);
}

export function placesOf({ quantity }: Token, passage: readonly Sentence[]): Place[] {
  return passage.flatMap((sentence) =>
    sentence.tokens.flatMap((token) =>
      quantity && token.quantity && matches(quantity, token.quantity) ? { token, sentence } : [],
    ),
  );
}

export function isOfSameOutcome(token: Token, stated: Place, { claim, vocabulary }: Comparison): boolean {
  const [claimed, measured] = [outcomesOf(token, claim), outcomesOf(stated.token, stated.sentence)];
  const same = claimed.some((mine) =>
    measured.some((theirs) => sameOutcome(mine, theirs, vocabulary) || sameOutcome(theirs, mine, vocabulary)),
  );
  if (claimed.length > 0 && measured.length > 0 && !same) return false;
  if (token.quantity?.unit !== "%" || /\brespectively\b/.test(stated.sentence.text + claim.text)) return true;
  const [when, statedWhen] = [timePointOf(token, claim), timePointOf(stated.token, stated.sentence)];
  return when === undefined || statedWhen === undefined || isNear(when, statedWhen, CALENDAR_SLACK);
}

/** `lower by about `, `a risk reduction of ` */
const BEFORE_AN_AMOUNT = /\b(?:by|(?:reduction|decrease) of) (?:\w+ )?~?$/;
const AFTER_AN_AMOUNT = /^ (?:relative |risk ){1,2}(?:reduction|decrease)\b/;

/** A hazard ratio of 0.68 is a risk that is lower by 32%. */
export function isRiskReduction(token: Token, comparison: Comparison): boolean {
  const { claim, passage } = comparison;
  const isLess = claim.tokens.some(({ group, key }) => group === "effect" && key === "less");
  const isAmount =
    BEFORE_AN_AMOUNT.test(claim.text.slice(0, token.start)) ||
    AFTER_AN_AMOUNT.test(claim.text.slice(token.end)) ||
    claim.tokens[token.index + 1]?.key === "less";
  if (token.quantity?.unit !== "%" || !isLess || !isAmount || /\babsolute\b/i.test(claim.text)) return false;
  return passage.some((sentence) =>
    sentence.tokens.some(
      (ratio) =>
        ratio.quantity?.unit === "ratio" &&
        Math.round(100 * (1 - ratio.quantity.value)) === token.quantity?.value &&
        isOfSameOutcome(token, { token: ratio, sentence }, comparison),
    ),
  );
}
