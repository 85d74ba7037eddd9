import type { IdentifierType } from "../domain/case/redacted-text.js";
import type { Span } from "../domain/text/sentences.js";

export interface Candidate extends Span {
  type: IdentifierType;
  score: number;
  /** For a pet name, the word that it shortens. */
  shortFor?: string | undefined;
}

/** As in Microsoft's Presidio: a scored pattern, context words that raise a weak score, and a validator. */
export interface Recogniser {
  type: IdentifierType;
  /** Every repeat is bounded, so that time is linear. Where there is a group `value`, it alone is removed. */
  pattern: RegExp;
  score: number;
  /** A text in which the recogniser finds something. It runs as a test. */
  example: string;
  /** Tried on the characters before the match, so it usually ends in `$`. */
  context?: RegExp;
  validate?: (value: string, around: Surroundings) => boolean;
}

export interface Surroundings {
  before: string;
  after: string;
}

/** Enough alone. Where findings overlap, the higher score names the type. */
export const CERTAIN = 0.9;
export const LIKELY = 0.6;
/** Enough only with a context word. */
export const WEAK = 0.3;

/** Presidio's default boost. */
const CONTEXT_BOOST = 0.35;
const THRESHOLD = 0.5;
/** A few words: room for "medical record number is". */
const WINDOW = 40;

export function surroundings(text: string, start: number, end: number): Surroundings {
  return { before: text.slice(Math.max(0, start - WINDOW), start), after: text.slice(end, end + WINDOW) };
}

export function recognise(recogniser: Recogniser, text: string): Candidate[] {
  const { type, pattern, context, validate } = recogniser;
  const candidates: Candidate[] = [];
  for (const match of text.matchAll(new RegExp(pattern, `${pattern.flags}dg`))) {
    const [start, end] = match.indices?.groups?.value ?? [match.index, match.index + match[0].length];
    const around = surroundings(text, start, end);
    const score = recogniser.score + (context?.test(around.before) ? CONTEXT_BOOST : 0);
    if (score >= THRESHOLD && (validate?.(text.slice(start, end), around) ?? true)) {
      candidates.push({ type, start, end, score });
    }
  }
  return candidates;
}

/** Builds a pattern from named parts, taking backslashes as written: pattern("i")`\b${MONTH} \d{4}`. */
export function pattern(flags = "") {
  return (template: TemplateStringsArray, ...parts: (RegExp | string)[]): RegExp => {
    const sources = parts.map((part) => `(?:${typeof part === "string" ? part : part.source})`);
    return new RegExp(String.raw(template, ...sources), flags);
  };
}

/** Alternatives from a list separated by commas: "bed, room no" gives `bed|room no`. */
export function anyOf(list: string): string {
  return list.trim().split(/,\s+/).join("|");
}
