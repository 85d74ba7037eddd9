import { closing, findAll, type Span } from "./wording.js";

/** Not the point of "3.5 cm", nor the doubt of "?lymphoma". */
const SENTENCE_END = /[!。\n]|\.(?=\s|$)|(?<=[^\s(])\?|\?(?![a-z])/;

/** "H. pylori", "pembro vs. chemo" */
const ABBREVIATION = closing("vs|dr|dra|mr|mrs|sr|sra|prof|e\\.g|i\\.e|approx|incl|y\\.o|(?<![/'\\d] ?)[hes]");

/** A line this long that stops without punctuation, before a lower-case word, was wrapped by an editor. */
const WRAPPED_LINE = 60;
const RUNS_ON = /^[a-z,]\n[a-z]+ /;

/** Text without punctuation is cut at this length, which bounds the work that any one sentence can cause. */
const LONGEST_SENTENCE = 600;

/** The sentences of a text, which cover it without gaps. Each holds its closing punctuation. */
export function splitSentences(text: string, folded: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  let lineStart = 0;
  const closeAt = (end: number) => {
    while (start < end) {
      const cut = Math.min(end, start + LONGEST_SENTENCE);
      sentences.push({ start, end: cut });
      start = cut;
    }
  };
  for (const stop of findAll(SENTENCE_END, folded)) {
    if (stop.text === "." && ABBREVIATION.test(folded.slice(Math.max(0, stop.start - 8), stop.start))) continue;
    if (stop.text === "\n") {
      const isLong = stop.start - lineStart >= WRAPPED_LINE;
      lineStart = stop.end;
      if (isLong && RUNS_ON.test(text.slice(stop.start - 1, stop.end + 20))) continue;
    }
    closeAt(stop.end);
  }
  closeAt(folded.length);
  return sentences;
}
