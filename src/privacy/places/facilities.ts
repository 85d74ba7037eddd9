import { anyOf, pattern } from "../recogniser.js";
import { isParticle, type Phrase } from "../words/proper-nouns.js";
import {
  couldBeProper,
  isJoined,
  looksCommon,
  type Note,
  opensLine,
  opensSentence,
  type Word,
  wordsAfter,
} from "../words/words.js";

const setOf = (words: string) => new Set(words.split(/\s+/));

/** The last word of a facility's name. */
const HEADS =
  setOf(`hospital hospitals hosp infirmary clinic clinics center centre ctr institute hospice pharmacy memorial
  healthcare associates partners university college school academy laboratories presbyterian methodist apothecary towers apartments hospitalario inc ltd llc`);
/** These also end headings and services, as in "Restaging Imaging", so they need a name that is no common word, or an "at". */
const WEAK_HEADS =
  setOf(`health imaging general practice va group program programme medicine med medical oncology urology care
  hematology haematology surgery pathology radiology lab labs laboratory diagnostics trust system network campus office facility branch rehab
  rehabilitation living er ed home house lodge manor cottage regional specialists physicians`);
/** Words that may stand between a facility's own name and its head, even in lower case: "Larkspur Valley Cancer Center". */
const KINDS =
  setOf(`cancer medical med health regional general university community comprehensive memorial children women veterans
  family surgery oncology endoscopy specialty care heart nursing new north south east west st mt of downtown county city nhs
  rehabilitation rehab assisted senior internal radiation`);
/** With no other name, these still tell one facility of a town from another. */
const DESIGNATIONS = setOf("general memorial university children women veterans county city");
/** "Southwest Oncology Group" and "National Cancer Institute" treat nobody here. */
const OF_RESEARCH = setOf("cooperative study trial trials working national international european american world");
const HOME_FOR_CARE = /^(?:(?:nursing|care) home|(?:assisted|senior) living)$/;
const MOST_WORDS = 8;

const CARE =
  anyOf(`seen, treated, evaluated, assessed, diagnosed, admitted, followed, managed, presented, presenting, operated,
  hospitali[sz]ed, resected, done, performed, reviewed, care, appointment, visit, surgery, treatment, therapy, consult, opinion,
  check-?up, follow-?up, patient, works?, worked`);
/** "treated at ", "transferred from ". */
const CARED_FOR_AT = pattern(
  "i",
)`\b(?:${CARE} (?:at|@)|(?:admitted|transferred|discharged) (?:to|from)) (?:the |our )?`;
/** Not "it works for Hodgkin". */
const WORKS_FOR = /\b(?:s?he (?:works|worked|drives|drove) for|employed (?:by|at)|retired from|teaches at) (?:the )?/i;
/** Initials of a university, a medical centre or a hospital, unlike those of a procedure: "diagnosed at EBUS". */
const HOSPITAL_INITIALS = /^u\w{1,4}$|(?:mc|cc|h|u)$|^(?:msk|mda|dfci|chop|chla)$/;
/** "at ", but not where a part of the body follows: "relapse at Porta Hepatis". */
const AT_A_PLACE = /(?<!(?:relapse|recurrence|progression|disease|mass|lesion|tumou?r|node|met|uptake|pain)s? )\bat /i;
const PREPOSITION = /\b(?:at|from|to|in|into|visited) (?:the |our )?$/i;

export function findFacilities(note: Note): Phrase[] {
  const isInitials = ({ shape, key }: Word) => shape === "capitals" && HOSPITAL_INITIALS.test(key);
  const isCapitalised = ({ shape }: Word) => shape === "capitalised";
  const afterCare = wordsAfter(note, CARED_FOR_AT)
    .filter((word) => isCapitalised(word) || isInitials(word) || word.next?.shape === "capitalised")
    .map(readTitle)
    .filter(
      (phrase) =>
        phrase[0].shape !== "lower" &&
        phrase.some((word) => isOwnName(word) && (isCapitalised(word) || isInitials(word))),
    );
  const afterAt = wordsAfter(note, AT_A_PLACE)
    .filter((word) => isCapitalised(word) || isInitials(word))
    .map(readTitle)
    .filter(
      (phrase) =>
        (phrase.length > 1 &&
          phrase.every((word) => isOwnName(word) || isKind(word)) &&
          phrase.some(isOwnName) &&
          phrase.some((word) => isKind(word) || word.proper || !word.common)) ||
        (isInitials(phrase[0]) && /^u|mc$|cc$/.test(phrase[0].key) && isOwnName(phrase[0])),
    );
  const employers = wordsAfter(note, WORKS_FOR)
    .filter((word) => isCapitalised(word) && isOwnName(word) && !word.alsoName && !word.region)
    .map(readTitle);
  const ofSaints = note.words.filter((word) => isNamedForSaint(word, note)).map(readTitle);
  return [...note.words.flatMap((word) => endingAt(word, note)), ...afterCare, ...afterAt, ...employers, ...ofSaints];
}

function isKind({ key }: Word): boolean {
  return KINDS.has(key) || HEADS.has(key) || WEAK_HEADS.has(key);
}

/** "Northgate", and initials such as "SF". */
function isOwnName(word: Word): boolean {
  if (isKind(word) || word.publicBody || isParticle(word)) return false;
  const isInitials = word.shape === "capitals" && !word.caseless && !word.ordinary && !word.clinical && !word.inTerm;
  return isInitials || couldBeProper(word);
}

/** Across "'s", "&" and the stop of "Med. Center". */
function isLinked(word: Word): boolean {
  const isAbbreviated = /^(?:med|univ|gen|hosp)$/.test(word.previous?.key ?? "") && word.gap === ". " && isKind(word);
  return isJoined(word) || isAbbreviated || /^(?:['’]s?| &) $/i.test(word.gap);
}

/** "at St Odile's". */
function isNamedForSaint(word: Word, note: Note): boolean {
  if (!/^(?:st|saint|mt|mount|royal)$/.test(word.key) || word.inTerm || !word.next || !isJoined(word.next))
    return false;
  const isName =
    word.shape === "capitalised"
      ? word.next.shape === "capitalised"
      : word.caseless && isOwnName(word.next) && !word.next.common;
  return isName && followsPreposition(word, note);
}

function followsPreposition({ start }: Word, note: Note): boolean {
  return PREPOSITION.test(note.text.slice(Math.max(0, start - 14), start));
}

/** As under a signature. */
function isWholeLine(phrase: Phrase): boolean {
  const next = phrase.at(-1)?.next;
  return phrase.length > 2 && opensLine(phrase[0]) && (next === undefined || next.gap.startsWith("\n"));
}

/** The capitalised words from here on, with the "of" or "and" between them: "Brigham and Women's Hospital". */
function readTitle(first: Word): Phrase {
  const phrase: Phrase = [first];
  const fits = (word: Word) =>
    word.shape === "capitalised"
      ? isOwnName(word) || isKind(word) || isParticle(word)
      : word.shape === first.shape && word.caseless && isOwnName(word) && !word.common;
  for (let word = first.next; word && isLinked(word) && phrase.length < MOST_WORDS; word = word.next) {
    const { next } = word;
    const joins = next !== undefined && fits(next) && (word.key === "of" || (word.key === "and" && isKind(next)));
    if (!fits(word) && !joins) break;
    phrase.push(word);
  }
  return phrase;
}

/** The words before a head that can belong to its name. */
function readBack(head: Word): Phrase {
  const phrase: Phrase = [head];
  for (let word = head.previous; word && isLinked(phrase[0]) && phrase.length < MOST_WORDS; word = word.previous) {
    const isSpecialty =
      word.shape === "capitalised" &&
      head.shape === "capitalised" &&
      !phrase.some(isOwnName) &&
      word.key.length > 3 &&
      !/^(?:from|with|dear)$/.test(word.key);
    const joins = word.key === "of" || (word.key === "and" && /^(?:women|children)$/.test(phrase[0].key));
    if (!(KINDS.has(word.key) || HEADS.has(word.key) || isParticle(word) || isOwnName(word) || isSpecialty || joins))
      break;
    // In "the Northgate clinic" the name ends where the capitals do.
    if (word.shape === "lower" && !joins && phrase.some(({ shape }) => shape !== "lower")) break;
    phrase.unshift(word);
  }
  // "Mass General", "County General": what stands before "General" is its name, whatever else the word may mean.
  const opens = (word: Word) =>
    (word.next?.key === "general" && word.shape === "capitalised" && !opensSentence(word)) ||
    isOwnName(word) ||
    (KINDS.has(word.key) && !/^(?:of|cancer|care|oncology|surgery)$/.test(word.key));
  while (phrase.length > 1 && !opens(phrase[0])) phrase.shift();
  return phrase;
}

/** A facility needs a name of its own: "Northgate Medical Center" goes, "Lymphoma Clinic" and "Mayo Clinic regimen" stay. */
function endingAt(head: Word, note: Note): Phrase[] {
  const isStrong = HEADS.has(head.key) || HOME_FOR_CARE.test(`${head.previous?.key} ${head.key}`);
  if ((!isStrong && !WEAK_HEADS.has(head.key)) || (head.inTerm && !head.clinical)) return [];
  const before = readBack(head);
  const after = head.shape === "capitalised" && isStrong ? readTitle(head).slice(1) : [];
  const phrase: Phrase = [...before, ...after];
  const ofResearch = [before[0].previous, ...phrase].some(
    (word) => word && word.shape !== "lower" && OF_RESEARCH.has(word.key),
  );
  if (phrase.length < 2 || phrase.some((word) => word.inTerm && !word.clinical)) return [];
  // A head that opens a sentence is a common noun, as in "Hospital Course".
  const names = (before.length > 1 || after[0]?.key === "of" ? phrase : []).filter(isOwnName);
  const isUncommon = (word: Word) =>
    !word.common && !word.alsoName && !looksCommon(word) && (word.shape !== "capitals" || word.caseless);
  const isPlaced = followsPreposition(phrase[0], note);
  if (ofResearch && !(isStrong && names.some(isUncommon))) return [];

  if (head.shape === "lower") {
    const isCapitalised = names.some(
      (word) => word.shape === "capitalised" && (isStrong || (word.proper && !word.alsoName)),
    );
    const isInpatient =
      isStrong && /^(?:hospital|infirmary|home|hospice|cent(?:er|re)|memorial|clinic)$/.test(head.key);
    const isLowerCaseName =
      isInpatient &&
      names.some(
        (word) => word.proper || (word.caseless && (head.key !== "clinic" || isUncommon(word)) && word.key.length > 3),
      );
    // "at pemberton surgery".
    const isPractice = head.caseless && /^(?:surgery|practice)$/.test(head.key) && phrase[0].previous?.key === "at";
    if (isPractice && names.some(isUncommon)) return [phrase];
    return isPlaced &&
      (isCapitalised ? isStrong || /^(?:office|facility|branch|campus|practice)$/.test(head.key) : isLowerCaseName)
      ? [phrase]
      : [];
  }
  const isDesignated = before.slice(0, -1).some(({ key }) => DESIGNATIONS.has(key));
  if (isStrong) return names.length > 0 || isDesignated ? [phrase] : [];
  const isNamed = names.some(
    (word) =>
      isUncommon(word) &&
      !word.caseless &&
      (!/^(?:er|ed|care|surgery|pathology|living)$/.test(head.key) || isWholeLine(phrase)),
  );
  const isAtName =
    isPlaced &&
    (names.some((word) => word.shape === "capitalised" || /^(?:general|med|medical|health|va)$/.test(head.key)) ||
      (head.key === "general" && before.length > 1));
  const isLetterhead = phrase[0].previous === undefined && isWholeLine(phrase) && names.length > 1;
  return isNamed || isAtName || isLetterhead ? [phrase] : [];
}
