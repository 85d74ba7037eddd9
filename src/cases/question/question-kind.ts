import { z } from "zod";
import type { Question } from "../../domain/case/case-facts.js";
import type { Note } from "../note/note.js";
import { patterns, ruleFields, ruleFile } from "../note/rules.js";
import { overlapping, type Span, words } from "../note/wording.js";

const topicRule = z
  .strictObject({
    ...ruleFields,
    topic: z.enum(["evidence", "aside", "symptom", "choice", "care", "healthy", "animal"]),
    phrases: patterns,
    examples: z.array(z.string()).min(1),
    nearMisses: z.array(z.string()).min(1),
  })
  .transform(({ phrases, ...rest }) => ({ ...rest, pattern: words(...phrases) }));

type Topic = z.infer<typeof topicRule>["topic"];

export const loadTopicRules = ruleFile("case-questions.yaml", topicRule);

interface QuestionEvidence {
  hasCancer: boolean;
  /** A cancer is suspected, or there is a finding that has not been biopsied. */
  isSuspected: boolean;
  /** This turn tells of a patient, and not only of a disease. */
  describesPatient: boolean;
  /** The cancer itself needs a decision: it is untreated, progressing or back. */
  awaitsDecision: boolean;
  /** Something is known of how far it has spread, or of its biomarkers. */
  isStaged: boolean;
}

/** "so people can put off an operation" is about nobody in particular. "How are people with X treated?" still asks for a choice. */
const OF_PEOPLE = /^(?!.*\b(?:treat|manag|option))(?=.*\b(?:people|women|men|adults)\b)/;

/** "Is PET-CT recommended for staging?" is answered by what a source says of that, and not by a list of options. */
const ASKS_OF_ONE_THING =
  /^ *(?:is|are|when (?:is|are|should)|should) (?!there|i |we ).+ (?:recommended|indicated|needed|necessary|required|advised|performed|done|an option|useful)\b/;

/** An animal is the patient where it is named this early. Later in a note it is a pet. */
const OPENING_LENGTH = 80;

export function questionKind(note: Note, asking: readonly Span[], evidence: QuestionEvidence): Question["kind"] {
  const first = (topic: Topic) => spansOn(note, topic).find((span) => overlapping(asking, span).length > 0)?.start;
  const choice = first("choice");
  const asksForChoice = choice !== undefined;
  // "What dose of adjuvant capecitabine?" asks for the dose; "Which regimen, and at what dose?" for the regimen.
  const outranksChoice = (start: number | undefined) =>
    start !== undefined && !(asksForChoice && evidence.describesPatient && choice < start) && !followsDecision(start);
  // "What next, and what do I monitor?" asks two things of a cancer that needs a decision.
  const followsDecision = (start: number): boolean =>
    evidence.awaitsDecision &&
    /\b(?:next|options?|give),? and (?:what|which|how) (?:\w+ ){0,4}$/.test(
      note.slice({ start: 0, end: start }).slice(-60),
    );
  if (spansOn(note, "animal").some(({ start }) => start < OPENING_LENGTH)) return "factual";
  if (outranksChoice(first("evidence")) || outranksChoice(first("aside"))) return "factual";
  if (!asksForChoice && spansOn(note, "healthy").length > 0) return "factual";
  if (evidence.isSuspected) return "workup";
  if (!evidence.hasCancer) return "factual";
  if (asksForChoice) return "management";
  if (first("symptom") !== undefined || (!evidence.awaitsDecision && complains(note, asking))) return "factual";
  if (!evidence.describesPatient && asking.some((span) => OF_PEOPLE.test(note.slice(span)))) return "factual";
  if (!evidence.describesPatient && asking.some((span) => ASKS_OF_ONE_THING.test(note.slice(span)))) return "factual";
  const asksWhatToDo = first("care") !== undefined || proposesTherapy(note, asking, evidence);
  // "Myeloma on bortezomib, and takes green tea. Does that matter?" tells of a patient, and of nothing to decide.
  const isUpForDecision = asking.length === 0 || evidence.awaitsDecision || evidence.isStaged;
  return (evidence.describesPatient && isUpForDecision) || asksWhatToDo ? "management" : "factual";
}

function spansOn(note: Note, topic: Topic): Span[] {
  return loadTopicRules()
    .flatMap((rule) => (rule.topic === topic ? note.findAffirmed(rule.pattern) : []))
    .sort((first, second) => first.start - second.start);
}

/** "Radiation too?" names a therapy and no cancer, and "Chemo?" after a case names nothing else. */
function proposesTherapy(note: Note, asking: readonly Span[], { describesPatient }: QuestionEvidence): boolean {
  const namesTherapy = (span: Span) => note.mentionsIn(span, "drug", "drugClass", "regimen", "procedure").length > 0;
  const isBare = (span: Span) => describesPatient && span.end - span.start <= BARE_QUESTION;
  return asking.some((span) => namesTherapy(span) && (note.mentionsOf("cancer").length === 0 || isBare(span)));
}

/** In characters: room for two therapies and a word between them. */
const BARE_QUESTION = 28;

/** How near to the question, in characters, a symptom must be to be its subject. */
const LEAD_UP = 160;
const PRESSING = words(
  "grade [2-4]|g[2-4]|severe|terrible|bad|awful|despite|refractory|intractable|uncontrolled|persistent|worsening|new|now|develop\\w{1,3}|\\w{3,9}itis|painful|fever|febrile|pese a|严重",
);
const PLAYED_DOWN = words(
  "mild|minimal|residual|grade 1|resolved|controlled|stable|presented|presents|presenting|baseline|chronic|diabetic",
);

/** "Grade 3 colitis on pembrolizumab. What now?" is about the colitis. */
function complains(note: Note, asking: readonly Span[]): boolean {
  const [question] = asking;
  const isTreated = note
    .mentionsOf("drug", "drugClass", "regimen", "procedure")
    .some(({ start }) => start < (question?.start ?? 0));
  if (!question || !isTreated) return false;
  return spansOn(note, "symptom").some((symptom) => {
    if (question.start - symptom.end > LEAD_UP || note.context.has(symptom, "history")) return false;
    const near = note.slice(note.around(symptom, 25));
    return PRESSING.test(near) && !PLAYED_DOWN.test(near);
  });
}
