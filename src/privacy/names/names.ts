import { type Candidate, CERTAIN } from "../recogniser.js";
import { isInitial, isParticle, type Phrase, readBackwards, readForwards, spanOf } from "../words/proper-nouns.js";
import { couldBeProper, type Note, opensLine, type Word, wordsAfter, wordsBefore } from "../words/words.js";
import {
  AGE_FOLLOWS,
  BOTH_ACT,
  CLOSE,
  COMPANION,
  DEGREE_FOLLOWS,
  DONE_BY,
  INTRODUCTION,
  IS_TOLD,
  KIN_FOLLOWS,
  LABEL,
  LIST_OF_PEOPLE,
  LOOSE_TITLE,
  NAME_LABEL,
  PERSON,
  RECORD_FOLLOWS,
  RELATIVE,
  ROLE,
  SELF,
  SURE_TITLE,
  TITLE,
} from "./cues.js";
import {
  CLIPPED,
  fitsLooseTitle,
  isBareName,
  isEveryday,
  isFullName,
  isStaffEponym,
  isUnknown,
  opensCase,
  opensName,
  standsAlone,
} from "./likeness.js";

/** Finds people's names in Latin script by the words around them. */
export function findNames(note: Note): Candidate[] {
  const phrases = [...namesAfterCues(note), ...namesBeforeCues(note), ...note.words.flatMap(nameByItsForm)];
  const names = phrases.map((phrase): Candidate => ({ type: "name", ...spanOf(phrase), score: CERTAIN }));
  return [...names, ...phrases.flatMap(petNameAfter)];
}

/** The "Vic" of `Victor (Vic)` or `Victor "Vic" Little`. */
function petNameAfter(phrase: Phrase): Candidate[] {
  const word = phrase.at(-1)?.next;
  const isSetOff = word?.shape === "capitalised" && /^\.? (?:\(|\(?["“])$/.test(word.gap) && /^[)"”]/.test(word.after);
  return isSetOff && couldBeProper(word) && (word.proper || !word.common)
    ? [{ type: "name", ...spanOf([word]), score: CERTAIN, shortFor: phrase[0].key.split("-")[0] }]
    : [];
}

/** The phrases that follow a cue, where their first word passes. */
function after(note: Note, cue: RegExp, accepts: (word: Word) => boolean, mostInLowerCase?: number): Phrase[] {
  const isLoneParticle = ([first, second]: Phrase) =>
    !second && first.shape !== "capitalised" && isParticle(first) && first.next?.gap === " ";
  return wordsAfter(note, cue)
    .filter(accepts)
    .map((word) => readForwards(word, mostInLowerCase))
    .filter((phrase) => !isLoneParticle(phrase));
}

function namesAfterCues(note: Note): Phrase[] {
  return [
    ...namesAfterTitles(note),
    ...namesAfterRoles(note),
    ...after(note, SELF, isBareName),
    ...after(note, LIST_OF_PEOPLE, opensName).flatMap(listedAfter),
    ...namesAfterLabels(note),
    ...namesAfterWeakCues(note),
  ];
}

function namesAfterTitles(note: Note): Phrase[] {
  const isLikely = (word: Word) => opensName(word) && !isEveryday(word);
  const titled = [
    // A title overrules the vocabulary: "Mr. Wilms".
    ...after(note, TITLE, (word) => word.shape === "capitalised" || word.shape === "initial" || isLikely(word)),
    ...after(note, LOOSE_TITLE, (word) => isLikely(word) && fitsLooseTitle(word)),
    ...after(note, SURE_TITLE, (word) => word.caseless && word.ordinarySurname),
    ...wordsAfter(note, SURE_TITLE).flatMap(withLowerCaseInitials),
  ];
  return [...titled, ...titled.flatMap(secondPerson)];
}

function namesAfterRoles(note: Note): Phrase[] {
  const isName = (word: Word) => (word.caseless ? isBareName(word) : standsAlone(word) && !word.common);
  const isTold = (word: Word) =>
    word.key.length > 4 && !word.common && !word.clinical && !CLIPPED.test(word.key) && IS_TOLD.test(word.after);
  return [
    ...after(note, ROLE, (word) => isName(word) || (word.givenName && opensName(word))),
    ...after(note, ROLE, isTold),
  ];
}

function namesAfterLabels(note: Note): Phrase[] {
  const isName = (phrase: Phrase) => isWholeName(phrase) || givenNamesAfter(phrase) || isStaffEponym(phrase[0]);
  const labelled = [
    ...after(note, NAME_LABEL, (word) => opensName(word) || word.givenName, 3),
    ...after(note, LABEL, opensName).filter(isName),
  ];
  return labelled.map((phrase): Phrase => [...phrase, ...(givenNamesAfter(phrase) ?? [])]);
}

function namesAfterWeakCues(note: Note): Phrase[] {
  const hasCapital = (word: Word) => word.shape === "capitalised";
  const mayOpen = (word: Word) => opensName(word) || (word.givenName && hasCapital(word) && !word.inTerm);
  const isPerson = (phrase: Phrase) =>
    (isFullName(phrase) && (hasCapital(phrase[0]) || phrase[0].givenName)) || standsAlone(phrase[0]);
  const isIntroduced = (phrase: Phrase) => hasCapital(phrase[0]) && (isFullName(phrase) || phrase[0].givenName);
  // "his dad rich", where no capital marks a name.
  const isRelative = (word: Word) =>
    word.caseless && word.proper && couldBeProper(word) && !word.alsoName && !word.region;
  return [
    ...after(note, PERSON, mayOpen).filter(isPerson),
    ...after(note, CLOSE, opensName).filter((phrase) => hasCapital(phrase[0]) && isWholeName(phrase)),
    ...after(note, RELATIVE, isRelative),
    ...[COMPANION, DONE_BY].flatMap((cue) => after(note, cue, (word) => word.caseless && isUnknown(word))),
    ...after(note, INTRODUCTION, opensName).filter(isIntroduced),
  ];
}

function isWholeName(phrase: Phrase): boolean {
  return isFullName(phrase) || standsAlone(phrase[0]);
}

function namesBeforeCues(note: Note): Phrase[] {
  const before = (cue: RegExp) =>
    wordsBefore(note, cue)
      .filter((word) => couldBeProper(word) || isInitial(word))
      .map((word) => withSurnameBefore(readBackwards(word)));
  return [AGE_FOLLOWS, RECORD_FOLLOWS, DEGREE_FOLLOWS, KIN_FOLLOWS].flatMap(before).filter((phrase) => {
    const [first] = phrase;
    if (!isFullName(phrase)) {
      if (first.shape === "capitalised" && first.next?.key === "md" && first.next.gap === " ") return true;
      const isSetOff = first.next?.gap !== " " || first.next.key === "is";
      return standsAlone(first) && (first.givenName || first.next?.gap === " (" || (opensCase(first) && isSetOff));
    }
    return first.shape === "capitalised" || first.shape === "initial" || first.givenName || opensCase(first);
  });
}

/** Names that need no cue: "Mary Johnson", "Anna S.", and "OKAFOR, CHIDI" at the head of a line. */
function nameByItsForm(word: Word): Phrase[] {
  if (!couldBeProper(word)) return [];
  const phrase = readForwards(word);
  if (word.givenName && word.shape === "capitalised" && phrase.length > 1) return [phrase];
  if (word.shape !== "capitals" || word.key.length < 4) return [];
  const given = givenNamesAfter(phrase);
  if (!given || given[0].shape === "lower") return [];
  // A third item makes it a list of abbreviations.
  const following = given.at(-1)?.next;
  const isThird = following?.gap === ", " && following.shape === "capitals" && !/^(?:mrn|dob)$/.test(following.key);
  const isList = isThird || following?.key === "and" || following?.key === "or";
  return !isList &&
    (opensLine(word) || given[0].givenName || (word.proper && !word.common && !word.caseless && !given[0].common))
    ? [[...phrase, ...given]]
    : [];
}

/** "j. r. smith", after a title. Without its stop, "a" is the article. */
function withLowerCaseInitials(first: Word): Phrase[] {
  const isLetter = (word: Word) =>
    /^[a-z]$/.test(word.key) && (word.after.startsWith(".") || !"aiy".includes(word.key));
  if (first.shape !== "lower" || !isLetter(first)) return [];
  const initials: Phrase = [first];
  for (let word = first.next; word && /^(?:\.? |\.)$/.test(word.gap) && initials.length < 4; word = word.next) {
    if (isLetter(word)) initials.push(word);
    else if (word.ordinarySurname || (opensName(word) && !isEveryday(word)))
      return [[...initials, ...readForwards(word)]];
    else break;
  }
  return [];
}

function secondPerson(first: Phrase): Phrase[] {
  const link = first.at(-1)?.next;
  const word = link?.key === "and" ? link.next : link?.gap === " & " ? link : undefined;
  return word && isBareName(word) && BOTH_ACT.test(word.after) ? [[word]] : [];
}

/** The others in "Drs. Adeyemi, Fontaine and Zhou". */
function listedAfter(first: Phrase): Phrase[] {
  const listed = [first];
  for (let word = first.at(-1)?.next; word && listed.length < 8; word = listed.at(-1)?.at(-1)?.next) {
    const isLast = /^(?:and|y)$/.test(word.key);
    const name = isLast ? word.next : word;
    if (name?.shape !== "capitalised" || !couldBeProper(name) || !(isLast || /^(?:,| &) $/.test(word.gap))) break;
    listed.push(readForwards(name));
    if (isLast) break;
  }
  return listed;
}

/** ", CHIDI" after "OKAFOR". */
function givenNamesAfter(surname: Phrase): Phrase | undefined {
  const word = surname.at(-1)?.next;
  // "HALLORAN, P".
  if (word?.gap === ", " && word.shape === "initial" && /^\.?(?:\n| {2}|$)/.test(word.after)) return [word];
  const isPossible = word !== undefined && /^, ?$/.test(word.gap) && couldBeProper(word);
  const matchesCase =
    word?.shape === surname[0].shape || (word?.shape === "capitalised" && surname[0].shape === "capitals");
  return isPossible && matchesCase && surname[0].shape !== "lower" ? readForwards(word) : undefined;
}

/** "OKAFOR, " before "CHIDI". */
function withSurnameBefore(given: Phrase): Phrase {
  const word = given[0].previous;
  if (!word || !couldBeProper(word)) return given;
  const surname = readBackwards(word);
  const isShouted = surname[0].shape === "capitals" && !surname[0].caseless;
  return givenNamesAfter(surname) && (opensCase(surname[0]) || isShouted) ? [...surname, ...given] : given;
}
