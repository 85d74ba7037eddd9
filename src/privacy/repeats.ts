import type { Span } from "../domain/text/sentences.js";
import type { Memory } from "./memory.js";
import { chineseNameWords } from "./names/chinese-names.js";
import { hasUnit } from "./quantities.js";
import { type Candidate, LIKELY, surroundings } from "./recogniser.js";
import { isParticle } from "./words/proper-nouns.js";
import { couldBeProper, type Note, opensSentence, type Word, wordsIn } from "./words/words.js";

const HAN_RUN = /\p{sc=Han}+/gu;
/** "48-22-9017", "K3391708". */
const NUMBER = /(?<![\w/-]|\d\.)[A-Za-z\d]{1,24}(?:[-/][A-Za-z\d]{1,12}){0,5}(?![\w/]|\.\d)/g;
/** A shorter number may well come again as a dose or a count. */
const LEAST_DIGITS = 5;

/** The words by which a name is known again: "pryce" and "jones" of "Mrs G. Pryce-Jones". */
export function nameWords(note: Note, span: Span): string[] {
  const words = wordsIn(note, span);
  const telling = words.filter((word) => word.shape !== "initial" && !isParticle(word));
  const keys = (telling.length > 0 ? telling : words).flatMap(({ key }) => key.split("-"));
  const chinese = note.text.slice(span.start, span.end).match(HAN_RUN) ?? [];
  return [...keys, ...chinese.flatMap(chineseNameWords)];
}

function numberKey(written: string): string | undefined {
  return written.replace(/\D/g, "").length >= LEAST_DIGITS ? written.replace(/\W/g, "").toLowerCase() : undefined;
}

/** Teaches the memory what was found. Which person a name belongs to is settled later, with the placeholders. */
export function rememberFound(note: Note, found: readonly Candidate[], memory: Memory): void {
  for (const candidate of found.filter(({ type }) => type === "name")) {
    for (const word of nameWords(note, candidate)) memory.remember(word, "name");
  }
  for (const candidate of found) {
    const { type, start, end } = candidate;
    if (type === "address" || type === "facility") {
      const words = wordsIn(note, candidate).filter((word) => couldBeProper(word) && !word.common && !word.region);
      for (const { key } of words.filter((word) => word.key.length > 3 && !word.placeKind)) memory.remember(key, type);
    }
    const number = type === "id" || type === "phone" ? numberKey(note.text.slice(start, end)) : undefined;
    if (number) memory.remember(number, type);
  }
}

/** What stands before a Spanish noun, and seldom before a name. */
const BEFORE_NOUN = /^(?:refiere|presenta|tiene|niega|aqueja|toma|sin|l[oa]s|sus|un[oa]s|much[oa]s|fuertes)$/;
/** "dolores óseos", "dolores de espalda". */
const AFTER_NOUN =
  /^ (?:[oó]seos|caseros|intensos|difusos|\p{L}{3,12}(?:ales|ares|icos)|de (?:cabeza|espalda|huesos))\b/iu;

function isUsedAsNoun(word: Word): boolean {
  const isLed = word.gap === " " && BEFORE_NOUN.test(word.previous?.key ?? "");
  return word.spanishNoun && word.shape !== "capitalised" && (isLed || AFTER_NOUN.test(word.after));
}

/** Dr. Low leaves "low dose" alone, Ms. Kit the gene KIT, and Will Sandoval "Will it help?". */
function mayRepeatName(word: Word): boolean {
  if (word.inTerm || word.shape === "initial" || word.key.length < 2 || isUsedAsNoun(word)) return false;
  // Where the writer uses capitals, "rose" and "stone" are not Ms. Rose and Mr. Stone.
  if (word.shape === "lower" && word.common && !word.caseless) return false;
  if (!word.ordinary && !word.clinical) return !isParticle(word) || word.shape === "capitalised";
  if (word.shape !== "capitalised") return word.alsoName;
  const opensQuestion = /^(?:will|may)$/.test(word.key) && /^[^.!\n]*\?/.test(word.after);
  return !(opensSentence(word) && (opensQuestion || word.next?.clinical));
}

/** Every use, in any case, of a word that this text or an earlier one of its thread gave away. */
export function findRepeats(note: Note, memory: Memory): Candidate[] {
  if (memory.isEmpty) return [];
  const words = note.words.flatMap((word): Candidate[] => {
    const parts = [word.key, ...word.key.split("-").filter((part) => part.length > 2)];
    const type = parts.map((part) => memory.typeOf(part)).find(Boolean) ?? joinedName(word, memory);
    const repeats =
      type === "name"
        ? mayRepeatName(word)
        : !word.inTerm && !/^\d/.test(word.key) && (word.shape !== "lower" || word.caseless);
    return type && repeats ? [{ type, start: word.start, end: word.end, score: LIKELY }] : [];
  });
  return [...words, ...repeatedNumbers(note.text, memory), ...repeatedChineseNames(note.text, memory)];
}

/** "Tempy" after "Temperance": a word that no dictionary has in lower case, and that opens as a name in this text does. */
export function findPetNames(note: Note, found: readonly Candidate[]): Candidate[] {
  const opening = (key: string) => key.slice(0, 4);
  const names = found.filter(({ type }) => type === "name").flatMap((name) => nameWords(note, name));
  const known = new Set(names);
  const openings = new Map(names.filter((name) => name.length > 4).map((name) => [opening(name), name]));
  return note.words
    .filter((word) => word.shape === "capitalised" && word.key.length <= 7 && openings.has(opening(word.key)))
    .filter((word) => couldBeProper(word) && !word.common && !word.alsoName && !word.region)
    .filter((word) => !known.has(word.key))
    .map(({ start, end, key }) => ({ type: "name", start, end, score: LIKELY, shortFor: openings.get(opening(key)) }));
}

/** "Mai-Linh" and "Hye-jin", of which every part is a remembered name, however short. */
function joinedName({ key }: Word, memory: Memory): "name" | undefined {
  return key.includes("-") && key.split("-").every((part) => memory.typeOf(part) === "name") ? "name" : undefined;
}

function repeatedNumbers(text: string, memory: Memory): Candidate[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: written, index: start }) => {
    const key = numberKey(written);
    const type = key && memory.typeOf(key);
    const end = start + written.length;
    return type && !hasUnit(surroundings(text, start, end)) ? { type, start, end, score: LIKELY } : [];
  });
}

/** Names of two to four characters. A surname alone is too often part of a word. */
function repeatedChineseNames(text: string, memory: Memory): Candidate[] {
  const repeats: Candidate[] = [];
  for (const { 0: run, index } of text.matchAll(HAN_RUN)) {
    for (let at = 0; at < run.length - 1; at++) {
      const length = [4, 3, 2].find((size) => at + size <= run.length && memory.typeOf(run.slice(at, at + size)));
      if (length) repeats.push({ type: "name", start: index + at, end: index + at + length, score: LIKELY });
    }
  }
  return repeats;
}
