import { couldBeProper, isJoined, type Word } from "./words.js";

/** Neighbouring words that make one name, in text order. */
export type Phrase = [Word, ...Word[]];

/** "María del Carmen Ruiz Olmedo" has five. The limit also keeps time linear. */
const MOST_WORDS = 6;
const PARTICLES = new Set("al bin da das de del den der di do dos du el la las le los st van von".split(" "));

export function isParticle(word: Word): boolean {
  return PARTICLES.has(word.key);
}

export function spanOf(phrase: Phrase): { start: number; end: number } {
  return { start: phrase[0].start, end: (phrase.at(-1) ?? phrase[0]).end };
}

/** "T." in "Booker T. Greenlee" and "S" in "Anna S, 54", but not "I" in "Dr. Lee I think". */
export function isInitial(word: Word): boolean {
  return word.shape === "initial" && (!"ai".includes(word.key) || word.next?.gap !== " ");
}

function continues(word: Word, anchor: Word): boolean {
  if (isInitial(word)) return true;
  // Where no capital marks a name's end, the verb does: "DR. WHITE AGREES".
  if (!couldBeProper(word) || (word.caseless && word.inflected)) return false;
  // "Jean DUPONT" changes case, and so does "Okafor NSCLC", so only a given name may lead into capitals.
  if (anchor.shape === "initial" || isParticle(anchor)) return word.shape !== "lower";
  return word.shape === anchor.shape || (anchor.givenName && word.shape === "capitals" && word.key.length > 4);
}

/** A given name takes one more word. Beyond that, only words that are not everyday ones belong. */
function lengthInLowerCase(first: Word): number {
  const isUncommon = (word: Word) => !word.common && (word.proper || word.givenName || word.key.length > 5);
  let length = 1;
  for (let word = first.next; word && length < 4; word = word.next, length++) {
    if (!isUncommon(word) && !(length === 1 && first.givenName && (word.proper || !word.common))) break;
  }
  return length;
}

/** The name that begins with a word. In lower case nothing marks its end, so it is cut at `mostInLowerCase` words. */
export function readForwards(first: Word, mostInLowerCase = lengthInLowerCase(first)): Phrase {
  const phrase: Phrase = [first];
  const most = first.shape === "lower" && !isParticle(first) ? mostInLowerCase : MOST_WORDS;
  for (let word = first.next; word && isJoined(word) && phrase.length < most; word = word.next) {
    if (!isParticle(word) && !continues(word, first)) break;
    phrase.push(word);
  }
  // A particle may itself be the surname, as in "Minh Le".
  while (phrase.length > 1 && phrase.slice(-1).every((word) => isParticle(word) && word.shape !== "capitalised"))
    phrase.pop();
  return phrase;
}

/** The name that ends with a word. */
export function readBackwards(last: Word): Phrase {
  const phrase: Phrase = [last];
  for (let word = last.previous; word && isJoined(phrase[0]) && phrase.length < MOST_WORDS; word = word.previous) {
    if (!isParticle(word) && !continues(word, last)) break;
    phrase.unshift(word);
  }
  while (phrase.length > 1 && isParticle(phrase[0]) && phrase[0].shape === "lower") phrase.shift();
  return phrase;
}
