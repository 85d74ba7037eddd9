import type { ClaimFault } from "../domain/claims.js";
import {
  type Arm,
  armsOf,
  isPoint,
  isTimePoint,
  leaning,
  leanings,
  namesArm,
  related,
  rivalsOf,
  therapiesOf,
} from "./arms.js";
import { areOtherFormulations, doseOf, drugsAgree, drugsOf, statedDrugsOf } from "./dosing.js";
import { likeness, type Place } from "./neighbours.js";
import { outcomesOf, sameOutcome, timePointOf } from "./outcomes.js";
import type { Quantity } from "./quantities.js";
import type { Comparison, Sentence } from "./reading.js";
import { isTelling, type Token } from "./tokens.js";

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

function placesOf({ quantity }: Token, passage: readonly Sentence[]): Place[] {
  return passage.flatMap((sentence) =>
    sentence.tokens.flatMap((token) =>
      quantity && token.quantity && matches(quantity, token.quantity) ? { token, sentence } : [],
    ),
  );
}

function isGivenAlike(token: Token, stated: Place, { claim, subject, vocabulary }: Comparison): boolean {
  const isRadiation = /^(?:Gy|fractions)$/.test(token.quantity?.unit ?? "");
  const named = drugsOf(token, claim);
  const drugs = named.length > 0 ? named : subject;
  const statedDrugs = statedDrugsOf(stated.token, stated.sentence);
  if (token.quantity?.kind === "dose" && areOtherFormulations(drugs, statedDrugs, vocabulary)) return false;
  if (!isRadiation && !drugsAgree(drugs, statedDrugs, vocabulary)) {
    // A schedule after the last drug of a list may be that of them all, unless this drug has one of its own.
    const hasOwn = stated.sentence.tokens.some(
      (other) =>
        other.quantity?.unit === token.quantity?.unit && drugsAgree(drugs, drugsOf(other, stated.sentence), vocabulary),
    );
    if (token.quantity?.kind === "dose" || hasOwn || !drugsAgree(drugs, stated.sentence.tokens, vocabulary))
      return false;
  }
  if (token.quantity?.kind === "dose") return true;
  const dose = doseOf(token, claim);
  const { tokens } = stated.sentence;
  const isOfDose = (other: Token) =>
    other.quantity?.unit === token.quantity?.unit && doseOf(other, stated.sentence)?.key === dose?.key;
  if (!dose || isOfDose(stated.token) || !tokens.some(isOfDose)) return true;
  // The dose has a schedule of its own, so this one can only be that of the whole regimen, which comes after.
  return !doseOf(stated.token, stated.sentence) && tokens.slice(0, stated.token.index).some(isOfDose);
}

/** By how much another quantity's words must fit better, as a factor and outright. Set on development claims. */
const CLEARLY = { times: 1.5, more: 0.5 };

/** One drug may have several doses or lengths of treatment, and only the words around them say which is which. */
function isInAnothersPlace(token: Token, places: readonly Place[], { claim, passage }: Comparison): boolean {
  // A bare number may be anything, so it has only those for rivals that count the same things.
  const counted = ({ index }: Token, { tokens }: Sentence) => tokens[index + 1]?.key;
  const isRival = (other: Token, sentence: Sentence) =>
    (token.quantity?.unit !== "" || (!other.quantity?.spelt && counted(other, sentence) === counted(token, claim))) &&
    other.quantity?.unit === token.quantity?.unit &&
    other.key !== token.key &&
    isPoint(other, sentence);
  const rivals = passage.flatMap((sentence) =>
    sentence.tokens.filter((other) => isRival(other, sentence)).map((other) => ({ token: other, sentence })),
  );
  const claimed = { token, sentence: claim };
  return rivals.some((rival) => {
    const paired = claim.tokens.find(({ key }) => key === rival.token.key);
    const [straight, crossed] = [likeness(claimed, places), likeness(claimed, [rival])];
    if (!paired) return crossed > straight * CLEARLY.times + CLEARLY.more;
    const other = { token: paired, sentence: claim };
    const asStated =
      straight +
      likeness(
        other,
        rivals.filter((place) => place.token.key === paired.key),
      );
    return crossed + likeness(other, places) > asStated * CLEARLY.times + CLEARLY.more / 2;
  });
}

function isOfSameOutcome(token: Token, stated: Place, { claim, vocabulary }: Comparison): boolean {
  const [claimed, measured] = [outcomesOf(token, claim), outcomesOf(stated.token, stated.sentence)];
  const same = claimed.some((mine) =>
    measured.some((theirs) => sameOutcome(mine, theirs, vocabulary) || sameOutcome(theirs, mine, vocabulary)),
  );
  if (claimed.length > 0 && measured.length > 0 && !same) return false;
  if (token.quantity?.unit !== "%" || /\brespectively\b/.test(stated.sentence.text + claim.text)) return true;
  const [when, statedWhen] = [timePointOf(token, claim), timePointOf(stated.token, stated.sentence)];
  return when === undefined || statedWhen === undefined || isNear(when, statedWhen, CALENDAR_SLACK);
}

function armsBeside(token: Token, sentence: Sentence): { own: Arm; others: [Token, Arm][] } {
  const rivals = rivalsOf(token, sentence);
  const arms = armsOf(rivals, sentence);
  const all = rivals.map((rival, index): [Token, Arm] => [rival, arms[index] ?? { tokens: [], control: false }]);
  const own = arms[rivals.indexOf(token)] ?? { tokens: [], control: false };
  return { own, others: all.filter(([rival]) => rival.key !== token.key) };
}

function isOfSameArm(token: Token, stated: Place, { claim, subject, vocabulary }: Comparison): boolean {
  const [mine, theirs] = [armsBeside(token, claim), armsBeside(stated.token, stated.sentence)];
  const isUnnamed = !mine.own.control && !claim.tokens.some(namesArm);
  const own = isUnnamed ? { tokens: [...mine.own.tokens, ...subject], control: false } : mine.own;
  if (theirs.others.length === 0) {
    const drugs = (side: Arm) => [...therapiesOf(side)].filter((id) => vocabulary.get(id)?.kind === "drug");
    const [claimed, given] = [drugs(own), [...therapiesOf({ tokens: stated.sentence.tokens, control: false })]];
    const isOthers = !claimed.some((id) => given.some((other) => related(id, other, vocabulary)));
    return !(claimed.length > 0 && drugs(theirs.own).length > 0 && isOthers);
  }
  return theirs.others.every(([rival, other]) => {
    const paired = mine.others.find(([{ key }]) => key === rival.key)?.[1];
    const lean = (side: Arm) => leaning(side, theirs.own, other, vocabulary);
    // One word in common is too little to give a lone figure to another arm.
    if (!paired) return lean(own) >= -1;
    if (lean(own) !== lean(paired)) return lean(own) > lean(paired);
    // Two arms with the same drugs differ in their words: `high-dose MVAC` and `classic MVAC`.
    const byWords = (side: Arm) => leanings(side, theirs.own, other, vocabulary).words;
    // Where the passage names one side only, that name may hold the words of both.
    return byWords(own) + Number(theirs.own.control || other.control) >= byWords(paired);
  });
}

/** A hazard ratio of 0.68 is a risk that is lower by 32%. */
function isRiskReduction(token: Token, comparison: Comparison): boolean {
  const { claim, passage } = comparison;
  const isLess = claim.tokens.some(({ group, key }) => group === "effect" && key === "less");
  const isAmount =
    /\bby (?:\w+ )?~?$/.test(claim.text.slice(0, token.start)) || claim.tokens[token.index + 1]?.key === "less";
  if (token.quantity?.unit !== "%" || !isLess || !isAmount) return false;
  return passage.some((sentence) =>
    sentence.tokens.some(
      (ratio) =>
        ratio.quantity?.unit === "ratio" &&
        Math.round(100 * (1 - ratio.quantity.value)) === token.quantity?.value &&
        isOfSameOutcome(token, { token: ratio, sentence }, comparison),
    ),
  );
}

/** The sentence that the claim rewords must share this many more words with it than any that has its figure. */
const CLEARLY_NEARER = 2;

/** The claim rewords one sentence, and takes its figure from another. */
function isFromAnotherSentence(token: Token, places: readonly Place[], { claim, passage }: Comparison): boolean {
  const words = new Set(claim.tokens.filter((other) => isTelling(other) && !other.quantity).map(({ key }) => key));
  const shared = ({ tokens }: Sentence) => new Set(tokens.map(({ key }) => key).filter((key) => words.has(key))).size;
  const least = Math.max(...places.map(({ sentence }) => shared(sentence))) + CLEARLY_NEARER;
  return passage.some((sentence) => {
    const like = sentence.tokens.filter((other) => other.quantity?.unit === token.quantity?.unit);
    const isUsed = like.some(({ key }) => claim.tokens.some((other) => other.key === key));
    return like.length > 0 && !isUsed && shared(sentence) >= least;
  });
}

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
