import { type Span, sentenceSpans } from "./sentences.js";

/**
 * A passage's text has a line for each paragraph, list item and table row. An item opens with `- ` or `1. `, a row
 * with `| `, and two spaces before the marker stand for each level of nesting.
 */
export interface PassageLine extends Span {
  kind: "paragraph" | "item" | "row";
  depth: number;
  /** A row counts as one sentence. */
  sentences: Span[];
}

const LINE_MARKER = /^( *)(-|\d{1,4}\.|\|) /;

export function passageLines(text: string): PassageLine[] {
  let offset = 0;
  return text.split("\n").map((line) => {
    const [marker = "", indent = "", symbol] = LINE_MARKER.exec(line) ?? [];
    const start = offset + marker.length;
    const end = offset + line.length;
    offset = end + 1;
    const depth = indent.length / 2;
    if (symbol === "|") return { kind: "row", depth, start, end, sentences: [{ start, end }] };
    const sentences = sentenceSpans(text.slice(start, end)).map((span) => ({
      start: start + span.start,
      end: start + span.end,
    }));
    return { kind: symbol ? "item" : "paragraph", depth, start, end, sentences };
  });
}

/** The longest start of a passage that fits the limit and ends where a sentence or a row does. */
export function cutAtSentence(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const sentences = passageLines(text).flatMap((line) => line.sentences);
  return text.slice(0, sentences.findLast(({ end }) => end <= limit)?.end ?? 0);
}
