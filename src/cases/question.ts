import { z } from "zod";
import type { Question } from "../domain/case-facts.js";
import type { Note } from "./note.js";
import { patterns, ruleFields, ruleFile } from "./rules.js";
import { findAll, opening, overlapping, type Span, words } from "./wording.js";

const topicRule = z
  .strictObject({
    ...ruleFields,
    topic: z.enum(["evidence", "aside", "symptom", "choice", "care", "animal"]),
    phrases: patterns,
    examples: z.array(z.string()).min(1),
    nearMisses: z.array(z.string()).min(1),
  })
  .transform(({ phrases, ...rest }) => ({ ...rest, pattern: words(...phrases) }));

type Topic = z.infer<typeof topicRule>["topic"];

export const loadTopicRules = ruleFile("case-questions.yaml", topicRule);

/** Words that open a question or a request, whether or not it ends in a question mark. */
const ASKS = [
  "what'?s?|which (?!was|is|were|showed|has|had)\\w{1,20}|how|should (?:i|we|s?he)|would you|can (?:i|we|you)|do (?:i|we|you)|is there|are there|does s?he|any (?:role|data|evidence|point|thoughts)",
  "please|pls|advise|tell me|give me|remind me|summari[sz]e|list|explain|compare|question|options|thoughts|next steps?|best (?!response|supportive)\\w{1,20}|wondering|(?:need|want|seeking) (?:advice|to know)|recommendations?",
  "que|cual|como",
];
const OPENS_A_QUESTION = opening(`[\\s*-]{0,4}(?:(?:and|so|but|ok),? )?(?:${ASKS.join("|")})`);
const ASKS_WITHIN = new RegExp(
  `[,;:] (?:(?:and|so|but) )?(?:${ASKS[0]}|please|options|next steps?)(?![a-z])|¿|请问|如何|怎么|是否|什么|哪`,
);

/** A question mark that closes a sentence; one that opens a word, as in "?lymphoma", marks a doubt. */
function endsInQuestionMark(note: Note, sentence: Span): boolean {
  return (
    note.folded[sentence.end - 1] === "?" &&
    !/^[\s(]\?[a-z]/.test(note.folded.slice(sentence.end - 2, sentence.end + 1))
  );
}

/** The last words of a run-on case are its question: "67F, mCRC, FOLFOX x12, [next?]" */
const LAST_CLAUSE = /[,;]| - /;
const LEAST_CLAUSES_OF_A_RUN_ON = 2;

/** The parts of the text that ask something. */
export function findAsking(note: Note): Span[] {
  return note.sentences.flatMap((sentence) => {
    const text = note.slice(sentence);
    if (OPENS_A_QUESTION.test(text)) return [sentence];
    const within = ASKS_WITHIN.exec(text);
    if (within && /^[,;:]/.test(within[0])) return [{ start: sentence.start + within.index, end: sentence.end }];
    if (!within && !endsInQuestionMark(note, sentence)) return [];
    const breaks = findAll(LAST_CLAUSE, text.slice(0, within?.index));
    const isRunOn = breaks.length >= LEAST_CLAUSES_OF_A_RUN_ON && note.mentionsIn(sentence, "cancer").length > 0;
    return [{ start: sentence.start + (isRunOn ? (breaks.at(-1)?.end ?? 0) : 0), end: sentence.end }];
  });
}

/** Up to this many characters, a turn is its own question. */
const SHORT_TURN = 240;
const LONGEST_QUESTION = 1000;

export function questionText(note: Note, asking: readonly Span[]): string {
  if (note.text.length <= SHORT_TURN) return note.text.trim();
  const asked = note.sentences.filter((sentence) => overlapping(asking, sentence).length > 0);
  // A long note that asks nothing is about its diagnosis.
  const diagnosis = note.mentionsOf("cancer").find((mention) => note.affirms(mention));
  const chosen = asked.length > 0 ? asked : [note.sentenceOf(diagnosis ?? { start: 0, end: 1 })];
  const text = chosen.map(({ start, end }) => note.text.slice(start, end).trim()).join(" ");
  return text.slice(-LONGEST_QUESTION);
}

export interface QuestionEvidence {
  hasCancer: boolean;
  /** A cancer is suspected, or there is a finding that has not been biopsied. */
  isSuspected: boolean;
  /** This turn gives an age, a sex, a stage or a treatment history. */
  describesPatient: boolean;
  /** The cancer itself needs a decision: it is untreated, progressing or back. */
  awaitsDecision: boolean;
}

export function questionKind(note: Note, asking: readonly Span[], evidence: QuestionEvidence): Question["kind"] {
  const spansOn = (topic: Topic) =>
    loadTopicRules().flatMap((rule) => (rule.topic === topic ? note.findAffirmed(rule.pattern) : []));
  const isBare = asking.length === 0 && note.text.length <= SHORT_TURN && !evidence.describesPatient;
  const asksAbout = (topic: Topic) => spansOn(topic).some((span) => isBare || overlapping(asking, span).length > 0);
  if (spansOn("animal").some((span) => span.start < 80)) return "factual";
  const asksForChoice = asksAbout("choice");
  if (asksAbout("evidence") && !(asksForChoice && evidence.describesPatient && evidence.awaitsDecision))
    return "factual";
  if (
    asksAbout("aside") &&
    !(asksForChoice && evidence.describesPatient && asking.length > 0 && !opensWithAside(note, asking, spansOn))
  )
    return "factual";
  if (evidence.isSuspected) return "workup";
  if (!evidence.hasCancer) return "factual";
  if (asksForChoice && evidence.awaitsDecision) return "management";
  if (asksAbout("symptom") && !asksForChoice) return "factual";
  if (
    !asksForChoice &&
    !evidence.awaitsDecision &&
    spansOn("symptom").some((span) => isTheComplaint(note, span, asking))
  )
    return "factual";
  if (asking.length === 0)
    return evidence.describesPatient || note.mentionsOf("cancer").length > 0 || asksAbout("care") || asksForChoice
      ? "management"
      : "factual";
  const namesATherapy = asking.some(
    (span) => note.mentionsIn(span, "drug", "drugClass", "regimen", "procedure").length > 0,
  );
  return evidence.describesPatient ||
    asksForChoice ||
    asksAbout("care") ||
    (namesATherapy && note.mentionsOf("cancer").length === 0)
    ? "management"
    : "factual";
}

/** "What dose of adjuvant capecitabine?" asks for the dose; "Which regimen, and what dose?" for the regimen. */
function opensWithAside(_note: Note, asking: readonly Span[], spansOn: (topic: Topic) => Span[]): boolean {
  const firstOn = (topic: Topic) =>
    Math.min(
      ...spansOn(topic)
        .filter((span) => overlapping(asking, span).length > 0)
        .map(({ start }) => start),
    );
  return firstOn("aside") < firstOn("choice");
}

/** A symptom that leads up to the question, and is not played down. */
const PLAYED_DOWN = words(
  "mild|minimal|residual|grade 1|resolved|controlled|stable|presented|presents|presenting|baseline|chronic|diabetic",
);

function isTheComplaint(note: Note, symptom: Span, asking: readonly Span[]): boolean {
  const [question] = asking;
  if (!question || question.start - symptom.end > 160 || note.context.has(symptom, "history")) return false;
  return !PLAYED_DOWN.test(note.slice(note.around(symptom, 25)));
}
