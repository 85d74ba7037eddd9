import { readFileSync } from "node:fs";
import { z } from "zod";
import { resourcePath } from "../../domain/resources.js";
import { caseIdSchema, labelsSchema } from "../runs/case-file.js";
import { Scorecard, type ScoredCase } from "../runs/run.js";
import { placesOf } from "../runs/terms.js";

/** The kinds go into the run, so they are held to what a name of a kind looks like. */
const kindSchema = z.string().regex(/^[\w -]{1,60}$/);

export const noteSchema = labelsSchema({
  id: caseIdSchema.optional(),
  lang: kindSchema.optional(),
  text: z.string(),
  identifiers: z.array(z.object({ type: kindSchema, value: z.string().min(1) })),
  /** Clinical strings that must come through. */
  keep: z.array(z.string().min(1)).default([]),
}).superRefine(({ text, identifiers, keep }, context) => {
  // Such a label would count as removed, or as damaged, whatever the redactor did.
  for (const [field, values] of Object.entries({ identifiers: identifiers.map(({ value }) => value), keep })) {
    const stray = values.findIndex((value) => !text.includes(value));
    if (stray >= 0) context.addIssue({ code: "custom", path: [field, stray], message: "is not in its text" });
  }
});

type Note = z.infer<typeof noteSchema> & { id: string };

interface Span {
  start: number;
  end: number;
}

interface Redacted {
  text: string;
  findings: readonly Span[];
}

/** A Chinese character, a number, or a run of other letters. */
const WORD = /\p{Script=Han}|\d+|[^\P{L}\p{Script=Han}]+/gu;
const YEAR = /^(?:19|20)\d\d$/;
const DATE_TYPE = /date|fecha/i;

/** Shorter values, such as initials, turn up in placeholders by chance. */
const SHORTEST_SOUGHT = 3;

export function readCommonWords(): Set<string> {
  const lines = readFileSync(resourcePath("evaluation/common-words.txt"), "utf8").split("\n");
  return new Set(lines.filter((line) => !line.startsWith("#")).flatMap((line) => line.split(" ")));
}

function wordsIn(text: string, offset = 0): (Span & { word: string })[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    word: word.toLowerCase(),
    start: offset + index,
    end: offset + index + word.length,
  }));
}

/** Where a value stands as a word of its own or, failing that, where it first stands inside another. */
function occurrences(value: string, text: string): Span[] {
  const all = Array.from(placesOf(value, text), (start) => ({ start, end: start + value.length }));
  if (/\p{Script=Han}/u.test(value)) return all;
  const whole = all.filter(({ start, end }) => !/[a-z\d]/i.test(text.charAt(start - 1) + text.charAt(end)));
  return whole.length > 0 ? whole : all.slice(0, 1);
}

/** Tests whether a span of the text touches any of these. */
function touching(spans: readonly Span[], { length }: string): (span: Span) => boolean {
  const covered = new Uint8Array(length);
  for (const { start, end } of spans) covered.fill(1, start, end);
  return ({ start, end }) => covered.subarray(start, end).includes(1);
}

/** The case holds no text, since a redacted note may still have the identifier that was missed. */
export function scoreRedaction(note: Note, redacted: Redacted, common: ReadonlySet<string>): ScoredCase {
  const { text, identifiers, keep } = note;
  const within = (values: readonly string[]) =>
    touching(
      values.flatMap((value) => occurrences(value, text)),
      text,
    );
  const isFound = touching(redacted.findings, text);
  const isClinical = within(keep);
  const isLabelled = within(identifiers.map(({ value }) => value));

  function isRemoved({ type, value }: Note["identifiers"][number]): boolean {
    const tells = ({ word }: { word: string }) => !common.has(word) && !(DATE_TYPE.test(type) && YEAR.test(word));
    if (!wordsIn(value).some(tells)) return true;
    // A surname may also be part of a clinical term, such as "Lynch syndrome", and stays there.
    const all = occurrences(value, text);
    const identifying = all.filter((span) => !isClinical(span));
    const words = identifying.flatMap(({ start }) => wordsIn(value, start).filter(tells));
    const left = value.length < SHORTEST_SOUGHT ? 0 : occurrences(value, redacted.text).length;
    return words.every(isFound) && left <= all.length - identifying.length;
  }

  const card = new Scorecard();
  for (const [index, identifier] of identifiers.entries()) {
    const removed = isRemoved(identifier);
    card.add("removed", removed, `identifier ${index + 1} (${identifier.type}) was left`);
    if (note.lang) card.add(`removed:${note.lang}`, removed);
  }
  for (const [index, value] of keep.entries())
    card.add("kept", redacted.text.includes(value), `string ${index + 1} of "keep" was damaged`);
  const taken = redacted.findings.flatMap(({ start, end }) => wordsIn(text.slice(start, end), start));
  for (const word of taken) if (!common.has(word.word)) card.add("precision", isLabelled(word));
  if (identifiers.length === 0) card.add("cleanUntouched", redacted.text === text, "a clean text was changed");
  return { id: note.id, scores: card.scores, misses: card.misses };
}
