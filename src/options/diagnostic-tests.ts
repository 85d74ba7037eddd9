import { populationWording } from "../applicability/wording.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { passageLines } from "../domain/text/passage-text.js";
import type { Span } from "../domain/text/sentences.js";
import { labelOf } from "./therapies/therapy-names.js";
import { stanceWording } from "./wording.js";

/** A diagnostic procedure that a passage names, with the words in which it does. */
interface DiagnosticTest {
  id: string;
  name: string;
  givesTissue: boolean;
  claim: Span;
  /** The lead-in of its list, if it is in one. */
  context: Span[];
}

const LONGEST_LABEL = 60;

const HEDGED = /\b(?:not|no|less (?:often|frequently)|rarely)\b|\d%/i;
const FOR_STAGING = /^(?!.*diagnos).*\b(?:staging|to stage)\b/i;

/** `used to diagnose`, `confirm the diagnosis`, `determine the presence of cancer`, `should undergo`. */
const CALLS_FOR_TEST =
  /\b(?:to (?:diagnose|confirm|establish)|diagnosed (?:by|using|on)|diagnosing|diagnosis (?:is|requires|rests|of .{1,40} (?:is|requires))|confirm\w*|presence of cancer|(?:tests|procedures|methods|techniques)\b.{0,60}\b(?:diagnosis|include)|should|must|(?:can|may) be performed|required|essential|recommended|work-?up|(?:diagnostic|initial) (?:evaluation|test|procedure)s?)\b/i;

/** Not a study's report, a test for staging, or one that the sentence only mentions, hedges or speaks against. */
function recommendsTest(sentence: string, leadIn: readonly string[]): boolean {
  const discusses = [stanceWording("study"), populationWording("experimental"), HEDGED].some((pattern) =>
    pattern.test(sentence),
  );
  const says = (pattern: RegExp): boolean => [sentence, ...leadIn].some((words) => pattern.test(words));
  return !sentence.endsWith(":") && !discusses && says(CALLS_FOR_TEST) && !says(FOR_STAGING);
}

/** Some cancers are diagnosed by an operation, as in "orchiectomy is the procedure of choice in diagnosing". */
export function isDiagnosticSurgery(sentence: string): boolean {
  return /\bdiagnos(?:e|ing|is|tic)\b/i.test(sentence) && stanceWording("prefers").test(sentence);
}

/** Those that give tissue come first. */
export function testsIn(text: string, vocabulary: Vocabulary): DiagnosticTest[] {
  let leadIn: Span[] = [];
  const tests = passageLines(text).flatMap((line) => {
    const context = line.kind === "item" ? leadIn : [];
    if (line.kind === "paragraph") leadIn = line.sentences.slice(-1).filter(({ end }) => text[end - 1] === ":");
    return (line.kind === "row" ? [] : line.sentences).flatMap((claim): DiagnosticTest[] => {
      const sentence = text.slice(claim.start, claim.end);
      if (
        !recommendsTest(
          sentence,
          context.map(({ start, end }) => text.slice(start, end)),
        )
      )
        return [];
      const found = vocabulary.find(sentence);
      const mentions = found.filter(({ concept }) => vocabulary.isA(concept.id, "diagnostic-procedure"));
      const operation = isDiagnosticSurgery(sentence)
        ? found.find(({ concept }) => vocabulary.isA(concept.id, "surgery"))
        : undefined;
      const tissue = operation ?? mentions.find(({ concept }) => vocabulary.isA(concept.id, "biopsy"));
      const mention = tissue ?? mentions[0];
      if (!mention) return [];
      return [
        {
          id: mention.concept.id,
          name:
            (line.kind === "item" && sentence.length < LONGEST_LABEL && labelOf(sentence)) ||
            sentence.slice(mention.start, mention.end),
          givesTissue: tissue !== undefined,
          claim,
          context,
        },
      ];
    });
  });
  return tests.sort((a, b) => Number(b.givesTissue) - Number(a.givesTissue));
}
