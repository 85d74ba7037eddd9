import type { Finding } from "../domain/redacted-text.js";
import { POOLED_AGE } from "./ages.js";
import type { Memory, Title } from "./memory.js";
import { type Candidate, surroundings } from "./recogniser.js";
import { nameWords } from "./repeats.js";
import { type Calendar, datePlaceholders } from "./timeline.js";
import type { Note } from "./words.js";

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
