import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { withoutAsides } from "../../domain/text/asides.js";
import type { Therapy } from "../therapies/therapy-names.js";
import { type TherapyPhrase, therapyPhrases } from "../therapies/therapy-phrases.js";
import { isResult, type Offer, type Sentence, strengthOf } from "./offer.js";
import { isSignificant } from "./significance.js";
import { adviceBeforeWarning, type Stance, stanceOf } from "./stance.js";
import { type Read, resultOffer, type Surroundings, therapyOf } from "./study-results.js";

/** Two figures may have their test in a sentence of its own: `The HR was 0.71 (95% CI, 0.55–0.92; P = .01).` */
function testedBy(stance: Stance | null, next: Sentence | undefined): Stance | null {
  const significant =
    stance?.kind === "ahead" && next && /^(?:The |\()(?:HR|hazard ratio)/.test(next.words)
      ? isSignificant(next.words)
      : null;
  return stance && significant !== null ? { ...stance, kind: significant ? "won" : "failed" } : stance;
}

/** `A, B, or C is recommended` recommends each, and the stance's subject is the last. */
function alternativesBefore({ subject }: Stance, sentence: string, vocabulary: Vocabulary): TherapyPhrase[] {
  const text = withoutAsides(sentence);
  if (!subject || !/^ +(?:is|are) [^,;]{0,30}recommended/i.test(text.slice(subject.end))) return [];
  const run = [subject];
  for (const phrase of therapyPhrases(sentence, vocabulary).reverse()) {
    const joiner = run.length === 1 ? /^ *,? or $/ : /^ *, $/;
    if (joiner.test(text.slice(phrase.end, run[0]?.start))) run.unshift(phrase);
  }
  return run.slice(0, -1);
}

/** Advice for `A-containing regimens` is quoted with the next sentence, where that says which they are. */
function regimensWith({ name, concepts }: Therapy, next: Sentence | undefined, vocabulary: Vocabulary): Sentence[] {
  if (!next || !/[-–](?:based|containing) \w+$/.test(name) || !/\brecommended\b/.test(next.words)) return [];
  return vocabulary.find(next.words).some(({ concept }) => concepts.includes(concept)) ? [next] : [];
}

const BARE_ALTERNATIVE =
  /\b(?:is|are) (?:also )?(?:an? |the |another )?(?:\w+ )?alternatives?\W*$|\bis another option\W*$/;

/** `B is an alternative` is for the patients of the advice before it. */
function adviceReplacedBy({ words }: Read, before: Read | undefined): Read[] {
  const isBare = BARE_ALTERNATIVE.test(withoutAsides(words)) && !/^(?:For|In|If|When|After)\b/.test(words);
  return isBare && before?.stance?.kind === "prefers" ? [before] : [];
}

/** What a paragraph, or a study with its results, says for or against a therapy. An arm that lost is not offered. */
export function statedOffers(group: readonly Sentence[], around: Surroundings): Offer[] {
  const sentences = group.map((sentence, index) => {
    const words = adviceBeforeWarning(sentence.words) ?? sentence.words;
    return { ...sentence, words, stance: testedBy(stanceOf(words, around.vocabulary), group[index + 1]) };
  });
  return sentences.flatMap((sentence, index): Offer[] => {
    const { stance, words } = sentence;
    if (!stance || stance.kind === "failed" || words.endsWith(":")) return [];
    const { kind } = stance;
    // With neither a therapy nor a figure, a sentence only comments on a result.
    if (isResult(kind) && !stance.subject && !/\d(?:%| months)|\d\.\d/.test(words)) return [];
    if (isResult(kind)) return resultOffer(sentence, { ...stance, kind }, sentences, around);
    const subjects = [...alternativesBefore(stance, words, around.vocabulary), stance.subject];
    const usual = adviceReplacedBy(sentence, sentences[index - 1]);
    return subjects
      .flatMap((subject) => therapyOf({ ...stance, subject }, [], around) ?? [])
      .map(({ name, concepts }) => ({
        name,
        concepts,
        kind,
        strength: strengthOf(kind, words),
        claims: [sentence, ...regimensWith({ name, concepts }, group[index + 1], around.vocabulary)],
        context: usual,
        about: [words, ...usual.map((advice) => advice.words)],
        beaten: [],
        level: strongestLevel(words),
      }));
  });
}
