import type { Finding, RedactedText, Redactor } from "../domain/redacted-text.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { AGES, findAgesAfterNames } from "./ages.js";
import { CHINESE, findChineseRepeats } from "./chinese.js";
import { CONTACTS } from "./contacts.js";
import { DATES } from "./dates.js";
import { findNames, findRepeats } from "./names.js";
import { ADDRESSES, findPlaces } from "./places.js";
import { type Candidate, type Recogniser, recognise } from "./recogniser.js";
import { RECORD_NUMBERS } from "./record-numbers.js";
import { loadWordLists } from "./word-lists.js";
import { type Note, readNote } from "./words.js";

/** Consultations record it. Raise it when a rule or a word list changes. */
const VERSION = "patterns-1";

export const RECOGNISERS: readonly Recogniser[] = [
  ...CONTACTS,
  ...DATES,
  ...RECORD_NUMBERS,
  ...AGES,
  ...ADDRESSES,
  ...CHINESE,
];

/** A pattern-based redactor. It will miss some identifiers: see docs/privacy.md. */
export function createRedactor(vocabulary: Vocabulary): Redactor {
  const lists = loadWordLists();
  return {
    version: VERSION,
    async redact(text) {
      const findings = merge(findCandidates(readNote(text, vocabulary, lists)));
      return { text: replace(text, findings), findings };
    },
  };
}

function findCandidates(note: Note): Candidate[] {
  const matched = RECOGNISERS.flatMap((recogniser) => recognise(recogniser, note.text));
  const named = [...findNames(note), ...matched.filter(({ type }) => type === "name")];
  const names = [...named, ...findRepeats(note, named), ...findChineseRepeats(note.text, named)];
  const places = findPlaces(note, [...matched, ...named]);
  return [...matched, ...places, ...names, ...findAgesAfterNames(note.text, names)];
}

/** Overlapping candidates become one finding, so that no part of either is left. */
function merge(candidates: readonly Candidate[]): Finding[] {
  const merged: Candidate[] = [];
  for (const candidate of candidates.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || candidate.start >= last.end) {
      merged.push({ ...candidate });
    } else if (candidate.end >= last.end) {
      if (candidate.score > last.score) Object.assign(last, { type: candidate.type, score: candidate.score });
      last.end = candidate.end;
    }
  }
  return merged.map(({ type, start, end }) => ({ type, start, end }));
}

function replace(text: string, findings: readonly Finding[]): RedactedText {
  let redacted = "";
  let position = 0;
  for (const { type, start, end } of findings) {
    redacted += text.slice(position, start) + (type === "age" ? "[90 or older]" : `[${type.toUpperCase()}]`);
    position = end;
  }
  return (redacted + text.slice(position)) as RedactedText;
}
