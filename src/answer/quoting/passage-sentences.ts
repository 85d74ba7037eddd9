import type { Evidence } from "../../domain/library/evidence.js";
import { type PassageLine, passageLines } from "../../domain/text/passage-text.js";
import type { Span } from "../../domain/text/sentences.js";
import { stanceWording } from "../../options/wording.js";
import type { Excerpt } from "./quoting.js";

/** A sentence that leans on the one before it: `This`, `However,`, `These patients`. */
const LEANS_BACK = /^(?:This|These|Those|They|It|Its|Such|However|Similarly|In contrast|Therefore|Thus)\b/;

/** A label that says nothing itself: `Evidence (osimertinib):`. */
const LABEL = /^Evidence\b.*:$/;

const FOOTNOTE = /^\^([a-z]) ?(?![a-z])/;

export function wordsOf(passage: Evidence, spans: readonly Span[]): string {
  return spans.map(({ start, end }) => passage.text.slice(start, end)).join(" ");
}

/** What a line stands under: the opening of the item above it, or else the sentence that leads into its list. */
function openingAbove(lines: readonly PassageLine[], index: number): Span[] {
  const line = lines[index];
  if (!line || line.kind === "paragraph") return [];
  const parent = lines.slice(0, index).findLast(({ kind, depth }) => kind === "paragraph" || depth < line.depth);
  return parent?.kind === "paragraph" ? parent.sentences.slice(-1) : (parent?.sentences.slice(0, 1) ?? []);
}

/** The first sentence of each item in the list that a line leads into. */
function itemsBelow(lines: readonly PassageLine[], index: number): Span[] {
  const depth = lines[index]?.kind === "paragraph" ? -1 : (lines[index]?.depth ?? 0);
  const following = lines.slice(index + 1);
  const end = following.findIndex((line) => line.kind === "paragraph" || line.depth <= depth);
  return following.slice(0, end < 0 ? undefined : end).flatMap(({ sentences }) => sentences.slice(0, 1));
}

/** The footnotes that a row marks, as `1250 mg/m²^a` does. One may limit its dose. */
function notesMarkedIn(row: PassageLine, passage: Evidence, lines: readonly PassageLine[]): PassageLine[] {
  const words = wordsOf(passage, row.sentences);
  const marks = Array.from(words.matchAll(/(?<=\S)\^([a-z](?:,[a-z])*)(?![a-z])/g), ([, list = ""]) =>
    list.split(","),
  ).flat();
  const isMarked = ({ sentences }: PassageLine): boolean =>
    marks.includes(FOOTNOTE.exec(wordsOf(passage, sentences))?.[1] ?? "");
  return lines.filter(isMarked);
}

/** Each sentence of a passage as it would be quoted: with the items that it introduces, and with its context. */
export function quotableSentences(passage: Evidence): Excerpt[] {
  const lines = passageLines(passage.text);
  const saysSomething = (span: Span): boolean => !LABEL.test(wordsOf(passage, [span]));
  const notesByLine = lines.map((line) => (line.kind === "row" ? notesMarkedIn(line, passage, lines) : []));
  // A footnote says nothing without its row.
  const markedNotes = new Set(notesByLine.flat());
  return lines.flatMap((line, index) =>
    line.sentences.flatMap((span, position): Excerpt[] => {
      const words = wordsOf(passage, [span]);
      if (!saysSomething(span) || markedNotes.has(line) || /^Table \d/.test(words)) return [];
      const leansOn = LEANS_BACK.test(words) ? line.sentences.slice(Math.max(0, position - 1), position) : [];
      const earlier = line.sentences.slice(0, position);
      const study = earlier.findLast((other) => stanceWording("study").test(wordsOf(passage, [other])));
      const opening =
        position === 0 || line.depth > 0 ? openingAbove(lines, index) : study ? [study] : earlier.slice(0, 1);
      const items = words.endsWith(":") ? itemsBelow(lines, index) : [];
      const notes = notesByLine[index]?.flatMap(({ sentences }) => sentences) ?? [];
      return [{ passage, claims: [span, ...items, ...notes], context: [...opening, ...leansOn].filter(saysSomething) }];
    }),
  );
}
