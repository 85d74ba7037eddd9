import {
  type Arm,
  armsOf,
  isPoint,
  leaning,
  leanings,
  namesArm,
  related,
  rivalsOf,
  therapiesOf,
} from "../reading/arms.js";
import { areOtherFormulations, doseOf, drugsAgree, drugsOf, statedDrugsOf } from "../reading/dosing.js";
import { likeness, type Place } from "../reading/neighbours.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import { isTelling, type Token } from "../reading/tokens.js";

export function isGivenAlike(token: Token, stated: Place, { claim, subject, vocabulary }: Comparison): boolean {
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
export function isInAnothersPlace(token: Token, places: readonly Place[], { claim, passage }: Comparison): boolean {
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

function armsBeside(token: Token, sentence: Sentence): { own: Arm; others: [Token, Arm][] } {
  const rivals = rivalsOf(token, sentence);
  const arms = armsOf(rivals, sentence);
  const all = rivals.map((rival, index): [Token, Arm] => [rival, arms[index] ?? { tokens: [], control: false }]);
  const own = arms[rivals.indexOf(token)] ?? { tokens: [], control: false };
  return { own, others: all.filter(([rival]) => rival.key !== token.key) };
}

export function isOfSameArm(token: Token, stated: Place, { claim, subject, vocabulary }: Comparison): boolean {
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

/** The sentence that the claim rewords must share this many more words with it than any that has its figure. */
const CLEARLY_NEARER = 2;

/** The claim rewords one sentence, and takes its figure from another. */
export function isFromAnotherSentence(token: Token, places: readonly Place[], { claim, passage }: Comparison): boolean {
  const words = new Set(claim.tokens.filter((other) => isTelling(other) && !other.quantity).map(({ key }) => key));
  const shared = ({ tokens }: Sentence) => new Set(tokens.map(({ key }) => key).filter((key) => words.has(key))).size;
  const least = Math.max(...places.map(({ sentence }) => shared(sentence))) + CLEARLY_NEARER;
  return passage.some((sentence) => {
    const like = sentence.tokens.filter((other) => other.quantity?.unit === token.quantity?.unit);
    const isUsed = like.some(({ key }) => claim.tokens.some((other) => other.key === key));
    return like.length > 0 && !isUsed && shared(sentence) >= least;
  });
}
