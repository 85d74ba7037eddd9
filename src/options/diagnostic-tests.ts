import { passageLines } from "../domain/passage-text.js";
import type { Span } from "../domain/sentences.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { stanceWording } from "./wording.js";

/** A diagnostic procedure that a passage names, with the words in which it does. */
export interface DiagnosticTest {
  id: string;
  name: string;
  givesTissue: boolean;
  claim: Span;
  /** The lead-in of its list, if it is in one. */
  context: Span[];
}

/** Those that give tissue come first. A study's report, and a sentence against a test, name none. */
export function testsIn(text: string, vocabulary: Vocabulary): DiagnosticTest[] {
  let leadIn: Span[] = [];
  const tests = passageLines(text).flatMap((line) => {
    const context = line.kind === "item" ? leadIn : [];
    if (line.kind === "paragraph") leadIn = line.sentences.slice(-1).filter(({ end }) => text[end - 1] === ":");
    return (line.kind === "row" ? [] : line.sentences).flatMap((claim): DiagnosticTest[] => {
      const sentence = text.slice(claim.start, claim.end);
      if (
        sentence.endsWith(":") ||
        (["advises-against", "no-benefit", "study"] as const).some((id) => stanceWording(id).test(sentence))
      )
        return [];
      const mentions = vocabulary
        .find(sentence)
        .filter(({ concept }) => vocabulary.isA(concept.id, "diagnostic-procedure"));
      const tissue = mentions.find(({ concept }) => vocabulary.isA(concept.id, "biopsy"));
      const mention = tissue ?? mentions[0];
      if (!mention) return [];
      return [
        {
          id: mention.concept.id,
          name: sentence.slice(mention.start, mention.end),
          givesTissue: tissue !== undefined,
          claim,
          context,
        },
      ];
    });
  });
  return tests.sort((a, b) => Number(b.givesTissue) - Number(a.givesTissue));
}
