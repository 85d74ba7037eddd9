import type { Vocabulary } from "../domain/vocabulary.js";
import { anyOf, pattern } from "./recogniser.js";
import type { WordLists } from "./word-lists.js";

export interface Word {
  start: number;
  end: number;
  /** In lower case, without accents. */
  key: string;
  /** "Okafor", "OKAFOR", "okafor", "J", or a code such as "T790M" and "mFOLFOX". */
  shape: "capitalised" | "capitals" | "lower" | "initial" | "code";
  /** The characters between the word before and this one. */
  gap: string;
  previous: Word | undefined;
  next: Word | undefined;
  ordinary: boolean;
  alsoName: boolean;
  givenName: boolean;
  region: boolean;
  /** The vocabulary knows it, or it ends as medical words do. */
  clinical: boolean;
  /** It is part of a longer clinical term here: "Wilms tumour", "Gleason 7". */
  inTerm: boolean;
}

export interface Note {
  text: string;
  words: Word[];
  startingAt: Map<number, Word>;
  endingAt: Map<number, Word>;
}

/** "Pryce-Jones" and "O'Neill" are one word each, and a possessive "'s" is left out. */
const WORD =
  /(?<!\p{sc=Latin}['’](?=[sS]\b))[\p{sc=Latin}\d](?:[\p{sc=Latin}\p{M}\d]|-(?=\p{sc=Latin})|['’](?![sS]\b)(?=\p{sc=Latin})){0,60}/gu;
const MEDICAL_ENDING =
  /.{3}(?:omas?|itis|osis|emia|ectomy|otomy|ostomy|scopy|pathy|penia|plasia|ology|ologist|therapy|mab|nib|parib|platin|taxel)$/;

/** After any word, these make it an eponym or a trial's name: "Gilbert syndrome", "Katherine trial". */
const TERM_HEAD = pattern(
  "i",
)`^(?:['’]s)? ${anyOf(`syndrome, phenomenon, criteria, classification, regimen, protocol, schedule,
  trial, study, reflex, sign, score, scale, index, nomogram, model, formula, chromosome, virus, risk`)}\b`;
/** These do so only after a word known as an eponym, for "Okafor's disease" is usually about Okafor. */
const EPONYM_HEAD = pattern("i")`^(?:['’]s?)? (?:\d\d?\b(?! ?[my]|-year)|${anyOf(`disease, tumou?r, lymphoma, sarcoma,
  cells?, procedure, operation, surgery, grade, level, thickness, depth, o?esophagus, palsy, thyroiditis, node, line,
  transformation, performance, type, class, count, blood, matter, course, term`)}\b)`;

/** Dr. Ng leaves "ng/mL" alone. */
const PER_UNIT = /^\/(?:[md]?l|kg|m2)\b/i;

export function readNote(text: string, vocabulary: Vocabulary, lists: WordLists): Note {
  const note: Note = { text, words: [], startingAt: new Map(), endingAt: new Map() };
  const { known, terms } = markClinicalSpans(text, vocabulary, lists);
  for (const { 0: written, index: start } of text.matchAll(WORD)) {
    const end = start + written.length;
    const key = written.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const previous = note.words.at(-1);
    const after = text.slice(end, end + 30);
    const alsoName = lists.alsoNames.has(key);
    const givenName = key.split("-").every((part) => lists.givenNames.has(part));
    const word: Word = {
      start,
      end,
      key,
      shape: shapeOf(written),
      gap: text.slice(previous?.end ?? 0, start),
      previous,
      next: undefined,
      ordinary:
        lists.ordinary.has(key) ||
        (key.includes("-") && key.split("-").some((part) => part.length > 2 && lists.ordinary.has(part))),
      alsoName,
      givenName,
      region: lists.regions.has(key),
      clinical: known[start] === 1 || (!givenName && MEDICAL_ENDING.test(key)),
      inTerm:
        terms[start] === 1 || PER_UNIT.test(after) || TERM_HEAD.test(after) || (alsoName && EPONYM_HEAD.test(after)),
    };
    if (previous) previous.next = word;
    note.words.push(word);
    note.startingAt.set(start, word);
    note.endingAt.set(end, word);
  }
  return note;
}

function markClinicalSpans(text: string, vocabulary: Vocabulary, lists: WordLists) {
  const known = new Uint8Array(text.length);
  const terms = new Uint8Array(text.length);
  for (const { start, end } of vocabulary.find(text)) {
    known.fill(1, start, end);
    if (text.slice(start, end).includes(" ")) terms.fill(1, start, end);
  }
  const eponyms = lists.eponyms.map((eponym) => eponym.replaceAll(" ", "\\.?[ -]").replace("'", "['’]?"));
  for (const match of text.matchAll(pattern("gi")`\b${eponyms.join("|")}\b`)) {
    terms.fill(1, match.index, match.index + match[0].length);
  }
  return { known, terms };
}

function shapeOf(written: string): Word["shape"] {
  if (/\d/.test(written)) return "code";
  if (/^\p{Lu}$/u.test(written)) return "initial";
  if (written === written.toLowerCase()) return "lower";
  if (written === written.toUpperCase()) return "capitals";
  // "McKay", "O'Neill" and "al-Sayed", but not "FLAURA-like" or "TAILORx".
  return /^(?:\p{Lu}|[ae]l-|d['’])/u.test(written) && !/\p{Lu}{2}/u.test(written) ? "capitalised" : "code";
}

/** "resistant", "diabetic", "declined". Where no capital letter marks a name, such endings tell against one. */
const COMMON_ENDING =
  /.{3}(?:ed|ing|ly|ic|al|ant|ent|ive|[ai]ble|ous|ory|ary|[st]ion|ness|ity|ies|ist|[tg]ic[ao]|[ae]nce)$/;

export function looksCommon(word: Word): boolean {
  return !word.givenName && COMMON_ENDING.test(word.key);
}

/** Nothing speaks against the word being a proper noun. */
export function couldBeProper(word: Word): boolean {
  if (word.shape === "code" || word.shape === "initial" || word.ordinary || word.inTerm) return false;
  if (word.clinical && !word.alsoName && !(word.givenName && word.shape === "capitalised")) return false;
  // An abbreviation such as "CKD" has no vowel.
  return word.shape === "capitalised" || (!looksCommon(word) && /[aeiouy]/.test(word.key));
}

/** On one line with the word before, and in the same phrase. */
export function isJoined(word: Word): boolean {
  const { previous, gap } = word;
  const isAbbreviated = previous?.shape === "initial" || previous?.key === "st" || previous?.key === "mt";
  return previous !== undefined && (gap === " " || gap === "\u00a0" || (isAbbreviated && /^\. ?$/.test(gap)));
}

export function opensLine(word: Word): boolean {
  return word.previous === undefined || word.gap.includes("\n");
}

/** The words that begin where a cue's matches end. */
export function wordsAfter(note: Note, cue: RegExp): Word[] {
  const matches = [...note.text.matchAll(new RegExp(cue, `${cue.flags}g`))];
  return matches.flatMap((match) => note.startingAt.get(match.index + match[0].length) ?? []);
}

/** The words that end where a cue's matches begin. */
export function wordsBefore(note: Note, cue: RegExp): Word[] {
  const matches = [...note.text.matchAll(new RegExp(cue, `${cue.flags}g`))];
  return matches.flatMap((match) => note.endingAt.get(match.index) ?? []);
}
