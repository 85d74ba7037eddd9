import { languageOf } from "../../domain/text/language.js";
import {
  DRUG_STEM,
  EPONYM_HEAD,
  type Lexicon,
  MEDICAL_ENDING,
  markClinicalSpans,
  PER_UNIT,
  TERM_HEAD,
} from "./clinical-words.js";
import type { Note, Word } from "./words.js";

/** "Pryce-Jones" and "O'Neill" are one word each, and a possessive "'s" is left out. */
const WORD =
  /(?<!\p{sc=Latin}['’](?=[sS]\b))[\p{sc=Latin}\d](?:[\p{sc=Latin}\p{M}\d]|-(?=\p{sc=Latin})|['’](?![sS]\b)(?=\p{sc=Latin})){0,60}/gu;

/** One spelling for spaces, hyphens, line ends and full-width digits and letters. No offset moves. */
export function withPlainCharacters(text: string): string {
  return text
    .replace(/\r\n/g, "\n\n")
    .replace(/[\r\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u2007\u2009\u202f\u3000\ufeff]/g, " ")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/[０-９Ａ-Ｚａ-ｚ－／＠．]/g, (wide) => wide.normalize("NFKC"));
}

/** 1 for each character of a line in which hardly a word is capitalised, and which is not prose in sentence case. */
function markCaselessLines(text: string): Uint8Array {
  const marks = new Uint8Array(text.length);
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const count = (words: RegExp) => line.match(words)?.length ?? 0;
    const capitalised = count(/(?<!\p{L})\p{Lu}\p{Ll}/gu);
    const isShouted = count(/\p{Lu}/gu) > 3 * count(/\p{Ll}/gu);
    if (capitalised === 0 || isShouted) marks.fill(1, index, index + line.length);
  }
  return marks;
}

export function readNote(text: string, lexicon: Lexicon): Note {
  const { lists, dictionary } = lexicon;
  const { known, terms, kept } = markClinicalSpans(text, lexicon);
  const language = languageOf(text);
  const note: Note = { text, language, clinical: known, kept, words: [], startingAt: new Map(), endingAt: new Map() };
  const caseless = markCaselessLines(text);
  for (const { 0: written, index: start } of text.matchAll(WORD)) {
    const end = start + written.length;
    const key = written.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const previous = note.words.at(-1);
    const after = text.slice(end, end + 30);
    const alsoName = key.split("-").every((part) => lists.alsoNames.has(part));
    const givenName = key.split("-").every((part) => lists.givenNames.has(part));
    const shape = isShorthand(text, start, end) ? "code" : shapeOf(written);
    const proper = key.split("-").every((part) => dictionary.isProper(part) || lists.surnames.has(part));
    const word: Word = {
      start,
      end,
      key,
      shape,
      gap: text.slice(previous?.end ?? 0, start),
      after,
      caseless: caseless[start] === 1 && (written === written.toLowerCase() || !/\p{Ll}{3}/u.test(after)),
      previous,
      next: undefined,
      ordinary:
        lists.ordinary.has(key) ||
        (key.includes("-") && key.split("-").some((part) => part.length > 2 && lists.ordinary.has(part))),
      ordinarySurname: lists.ordinarySurnames.has(key),
      inflected: language === "en" && !proper && !givenName && /(?:s|ed|ing)$/.test(key) && dictionary.isCommon(key),
      spanishNoun: language === "es" && lists.spanishNouns.has(key),
      alsoName,
      givenName,
      region: lists.regions.has(key),
      publicBody: lists.publicBodies.has(key),
      placeKind: lists.placeKinds.has(key),
      // The dictionary is English, and would otherwise make a name of every Spanish word.
      common:
        key.split("-").every(dictionary.isCommon) ||
        (language === "es" && shape !== "capitalised" && (lists.spanishNouns.has(key) || (!proper && !givenName))),
      proper,
      beforeClinicalNoun: false,
      clinical: known[start] === 1 || (!givenName && (MEDICAL_ENDING.test(key) || DRUG_STEM.test(key))),
      inTerm:
        terms[start] === 1 || PER_UNIT.test(after) || TERM_HEAD.test(after) || (alsoName && EPONYM_HEAD.test(after)),
    };
    if (previous) {
      previous.next = word;
      const isNoun =
        word.clinical ||
        lists.clinicalNouns.has(key) ||
        lists.clinicalNouns.has(key.replace(/e?s$/, "")) ||
        lists.clinicalNouns.has(key.replace(/s$/, ""));
      previous.beforeClinicalNoun = isNoun && /^(?:['’]s?)? $/i.test(word.gap);
    }
    note.words.push(word);
    note.startingAt.set(start, word);
    note.endingAt.set(end, word);
  }
  return note;
}

/** A letter of "S/P" or "H/O", which is nobody's initial. */
function isShorthand(text: string, start: number, end: number): boolean {
  return (
    end - start === 1 &&
    [start, start - 2].some((at) => at >= 0 && /^[A-Z]\/[A-Z](?![\w.])/.test(text.slice(at, at + 4)))
  );
}

function shapeOf(written: string): Word["shape"] {
  if (/\d/.test(written)) return "code";
  if (/^\p{Lu}$/u.test(written)) return "initial";
  if (written === written.toLowerCase()) return "lower";
  if (written === written.toUpperCase()) return "capitals";
  // "McKay", "O'Neill" and "al-Sayed", but not "FLAURA-like" or "TAILORx".
  return /^(?:\p{Lu}|[ae]l-|d['’])/u.test(written) && !/\p{Lu}{2}/u.test(written) ? "capitalised" : "code";
}
