import type { Language } from "../../domain/text/language.js";
import type { Span } from "../../domain/text/sentences.js";

export interface Word {
  start: number;
  end: number;
  /** In lower case, without accents. */
  key: string;
  /** "Okafor", "OKAFOR", "okafor", "J", or a code such as "T790M" and "mFOLFOX". */
  shape: "capitalised" | "capitals" | "lower" | "initial" | "code";
  /** The characters between the word before and this one. */
  gap: string;
  /** The next few words' worth of text. */
  after: string;
  /** Its line is written without regard to case, all in capitals or in lower case. */
  caseless: boolean;
  previous: Word | undefined;
  next: Word | undefined;
  ordinary: boolean;
  /** Ordinary, but a surname after a title: "DR. LOW". */
  ordinarySurname: boolean;
  /** An English word with an ending, and no listed name: "agrees", "notified". */
  inflected: boolean;
  /** A name that is an everyday word in the note's Spanish: "dolores". */
  spanishNoun: boolean;
  alsoName: boolean;
  givenName: boolean;
  region: boolean;
  publicBody: boolean;
  /** It says what kind of place something is, and not which: "Regional", "Avenue". */
  placeKind: boolean;
  /** The dictionary has it in lower case. */
  common: boolean;
  /** The dictionary has it with a capital. */
  proper: boolean;
  /** A noun of medicine follows, so it may be an eponym that no list holds: "Rotter nodes". */
  beforeClinicalNoun: boolean;
  /** The vocabulary knows it, or it ends as medical words do. */
  clinical: boolean;
  /** It is part of a longer clinical term here: "Wilms tumour", "Gleason 7". */
  inTerm: boolean;
}

export interface Note {
  text: string;
  language: Language;
  /** 1 for each character of a concept, and of a site's word to keep. */
  clinical: Uint8Array;
  kept: Uint8Array;
  words: Word[];
  startingAt: Map<number, Word>;
  endingAt: Map<number, Word>;
}

/** "resistant", "diabetic", "declined". Where no capital letter marks a name, such endings tell against one. */
const COMMON_ENDING =
  /.{3}(?:ed|ing|ly|ic|al|ant|ent|ive|[ai]ble|ous|ory|ary|[st]ion|ness|ity|ies|ist|[tg]ic[ao]|[ae]nce)$/;

export function looksCommon(word: Word): boolean {
  return !word.givenName && (word.common || !word.proper) && COMMON_ENDING.test(word.key);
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
  return previous !== undefined && (gap === " " || (isAbbreviated && /^\. ?$/.test(gap)));
}

export function opensLine(word: Word): boolean {
  return word.previous === undefined || word.gap.includes("\n");
}

export function opensSentence(word: Word): boolean {
  return opensLine(word) || /[.!?:¿] ?/.test(word.gap);
}

/** The words that lie inside a span. */
export function wordsIn(note: Note, { start, end }: Span): Word[] {
  const words: Word[] = [];
  for (let at = start; at < end; at++) {
    const word = note.startingAt.get(at);
    if (word && word.end <= end) words.push(word);
  }
  return words;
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
