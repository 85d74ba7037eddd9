import { POOLED_AGE } from "../domain/case/pooled-age.js";
import type { Finding } from "../domain/case/redacted-text.js";
import { type Calendar, datePlaceholders } from "./dates/timeline.js";
import type { Memory, Title } from "./memory.js";
import { type Candidate, surroundings } from "./recogniser.js";
import { nameWords } from "./repeats.js";
import type { Note } from "./words/words.js";

/** "[NAME 2]", "[DATE + 1 day or + 30 days]", "[age 90 or older]", "[5 months old]". */
const PLACEHOLDER =
  /\[(?:(?:NAME|DATE|ID|PHONE|EMAIL|URL|IP|ADDRESS|FACILITY|BED)(?: \d{1,3}| OF BIRTH|(?:(?: or)? [+-] \d{1,4}(?:\.\d)? (?:day|month)s?){1,2})?|age (?:[1-8]?\d|90 or older)|\d\d? months old)\]/g;

/** What is left of each candidate outside the placeholders of an earlier redaction. */
export function outsidePlaceholders(text: string, found: readonly Candidate[]): Candidate[] {
  const blanked = text.replace(PLACEHOLDER, (placeholder) => "\0".repeat(placeholder.length));
  return found.flatMap((candidate) => {
    const written = blanked.slice(candidate.start, candidate.end);
    if (!written.includes("\0")) return candidate;
    return [...written.matchAll(/[\p{L}\p{N}](?:[^\0]*[\p{L}\p{N}])?/gu)].map(({ 0: piece, index }) => {
      const start = candidate.start + index;
      return { ...candidate, start, end: start + piece.length };
    });
  });
}

export function withPlaceholders(
  note: Note,
  found: readonly Candidate[],
  memory: Memory,
  calendar: Calendar,
): Finding[] {
  const dates = found.filter(({ type }) => type === "date");
  const timeline = datePlaceholders(note, dates, calendar);
  return found.map((candidate) => {
    const { type, start, end } = candidate;
    let placeholder = timeline.get(candidate) ?? `[${type.toUpperCase()}]`;
    if (type === "age") placeholder = pooledAge(note.text, candidate);
    if (type === "name") {
      const words = candidate.shortFor ? [candidate.shortFor] : nameWords(note, candidate);
      const person = words.length > 0 ? memory.personCalled(words, titleOf(note.text, candidate)) : 1;
      if (person > 1) placeholder = `[NAME ${person}]`;
    }
    return { type, start, end, placeholder };
  });
}

function titleOf(text: string, { start, end }: Candidate): Title | undefined {
  const { before, after } = surroundings(text, start, end);
  if (/\b(?:mrs|ms|miss|sra|srta|señora|doña)\.? {1,2}$/i.test(before) || after.startsWith("女士")) return "female";
  return /\b(?:mr|sr|señor)\.? {1,2}$/i.test(before) || after.startsWith("先生") ? "male" : undefined;
}

/** Worded so that the case is still read as that of a very old woman or man: "93F" keeps its sex. */
function pooledAge(text: string, { start, end }: Candidate): string {
  if (/\b(?:aged?|edad):? $/i.test(surroundings(text, start, end).before)) return POOLED_AGE;
  const sex = /(?:\d[ /]?|y\/?o ?)(?<letter>[mf])$/i.exec(text.slice(start, end))?.groups?.letter?.toLowerCase();
  return `[age ${POOLED_AGE}]${sex === undefined ? "" : sex === "f" ? " female" : " male"}`;
}
