import type { Chunk } from "../../domain/library/document.js";
import { passageLines } from "../../domain/text/passage-text.js";

type Passage = Pick<Chunk, "headings" | "text">;

/** Editions renumber their sections: `2.3 Surgery` becomes `3.1. Surgery`. */
const NUMBERING = /^\d+(?:\.\d+)*\.? +/;

const placeOf = (headings: readonly string[]): string =>
  headings.map((heading) => heading.replace(NUMBERING, "").toLowerCase()).join("\n");

function sentencesOf(text: string): { words: string; followsLeadIn: boolean }[] {
  return passageLines(text).flatMap((line, index, lines) => {
    const above = lines[index - 1];
    const isIntroduced =
      line.kind !== "paragraph" && above !== undefined && (above.kind !== line.kind || above.depth < line.depth);
    return line.sentences.map(({ start, end }, position) => ({
      words: text.slice(start, end).replace(/\s+/g, " ").trim(),
      followsLeadIn: isIntroduced && position === 0,
    }));
  });
}

/** A document's text, to be asked whether a passage of another version still stands in it, wherever it is now cut. */
export class StandingText {
  private readonly places = new Map<string, string[]>();

  constructor(chunks: readonly Passage[]) {
    for (const { headings, text } of chunks) {
      const place = placeOf(headings);
      this.places.set(place, [...(this.places.get(place) ?? []), text]);
    }
  }

  /** The same sentences, one after another, under the same headings, which say whom the words are about. */
  holds({ headings, text }: Passage): boolean {
    const texts = this.places.get(placeOf(headings)) ?? [];
    if (texts.includes(text)) return true;
    // A chunk may repeat the end of the one before, or a list's lead-in. Order is taken both with the repeats and without.
    const all = texts.flatMap(sentencesOf).map(({ words }) => words);
    const distinct = new Set(all);
    const pairs = new Set(
      [all, [...distinct]].flatMap((run) => run.map((words, index) => `${run[index - 1]}\n${words}`)),
    );
    return sentencesOf(text).every(({ words, followsLeadIn }, index, cited) =>
      index === 0 || followsLeadIn ? distinct.has(words) : pairs.has(`${cited[index - 1]?.words}\n${words}`),
    );
  }
}
