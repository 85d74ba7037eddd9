import { populationWording } from "../../applicability/wording.js";
import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { armsIn, isPartOf, isSame, type Therapy, wholeRegimen } from "../therapies/therapy-names.js";
import { specificity } from "../therapies/therapy-phrases.js";
import { stanceWording } from "../wording.js";
import { abstractPenalty, isResult, type Offer, type Sentence, strengthOf } from "./offer.js";
import { isSignificant } from "./significance.js";
import { type Stance, stanceOf } from "./stance.js";

/** What stands around a paragraph or a study's report. */
export interface Surroundings {
  /** The therapy that the section's heading names, if it names a particular one. */
  heading: Therapy | null;
  /** Sentences from outside it that describe the same study. */
  design: readonly string[];
  vocabulary: Vocabulary;
}

export type Read = Sentence & { stance: Stance | null };

const OVERALL_SURVIVAL = /\bOS\b|overall survival/;
const NO_GAIN_IN = new RegExp(`${OVERALL_SURVIVAL.source}|^However, .{0,20}survival benefit`);
const ADJUSTMENTS = { phaseThree: 0.1, survivalGain: 0.1, noSurvivalGain: -0.15, subgroup: -0.3 };

/** The fullest name for a stance's subject: from the sentence, the heading, or the design of the study. */
export function therapyOf(
  { kind, subject, beaten }: Stance,
  design: readonly string[],
  { heading, vocabulary }: Surroundings,
): Therapy | null {
  if (kind === "against")
    return subject?.alone ? { ...subject, name: `${subject.name.replace(/ alone$/, "")} alone` } : subject;
  if (subject && heading && isPartOf(subject, heading)) {
    // Under "A plus B", a sentence in which A alone did best is no offer of the pair.
    if (subject.alone || beaten.some((arm) => isPartOf(subject, arm)))
      return heading.concepts.length > 1 ? subject : heading;
    return heading.concepts.length > 1 ? heading : wholeRegimen(heading, design, beaten, vocabulary);
  }
  // A drug's section reports its comparators too, and what they once did is no offer of them.
  const drugs = heading?.concepts.filter((concept) => concept.kind !== "procedure") ?? [];
  const isComparator =
    subject && drugs.length > 0 && !drugs.some((drug) => isPartOf({ name: drug.name, concepts: [drug] }, subject));
  if (isComparator && isResult(kind)) return null;
  if (subject && specificity(subject.concepts) > 0) return wholeRegimen(subject, design, beaten, vocabulary);
  const arms = design
    .flatMap((sentence) => armsIn(sentence, vocabulary))
    .filter(({ concepts }) => specificity(concepts) === 2);
  if (subject && !/^combination/i.test(subject.name)) {
    // "The chemotherapy group" is the study's one arm of chemotherapy.
    const [arm, ...others] = arms.filter(({ concepts }) =>
      concepts.every(({ id }) => vocabulary.isA(id, subject.concepts[0]?.id ?? "")),
    );
    if (arm && subject.concepts.length === 1 && others.every((other) => isSame(arm, other))) return arm;
    return heading && beaten.length === 0 ? null : subject;
  }
  // "The combination did better", or a bare figure: it is of the heading's therapy, or of the study's one new arm.
  if (heading && isResult(kind)) return heading;
  const candidates = arms.filter((arm) => !beaten.some((other) => isPartOf(arm, other)));
  const combinations = candidates.filter(({ concepts }) => concepts.length > 1);
  const [arm, ...others] = subject || combinations.length > 0 ? combinations : candidates;
  return arm && others.every((other) => isSame(arm, other)) ? arm : subject;
}

/** Whether a result may be offered, given the rest of its study's report. */
function standsInStudy(result: Read, therapy: Therapy, study: readonly Read[], design: readonly string[]): boolean {
  const outcomes = study.filter(
    ({ words, stance }) =>
      stance && (stanceWording("good-outcome").test(words) || /superiority|primary end ?point/.test(words)),
  );
  const failures = outcomes.filter(({ stance }) => stance?.kind === "failed");
  const lost = study.some(({ stance }) =>
    stance?.beaten.some(
      (arm) => isSame(arm, therapy) || (result.stance?.subject && isSame(arm, result.stance.subject)),
    ),
  );
  if (lost) return false;
  if (result.stance?.kind === "reported")
    return failures.length === 0 && !/random|placebo/.test([...design, result.words].join(" "));
  // A figure that is merely higher may be chance, unless the report says elsewhere that the gain is real.
  // So does a lead over placebo in each of several outcomes.
  const leadsThroughout =
    outcomes.filter(({ stance, words }) => stance?.kind === "ahead" && /placebo/.test(words)).length > 2;
  const isVouchedFor =
    failures.length === 0 &&
    (leadsThroughout || study.some(({ stance, words }) => stance?.kind === "won" || isSignificant(words)));
  if (result.stance?.kind === "ahead" && !isVouchedFor) return false;
  const next = study[study.indexOf(result) + 1];
  if (
    next &&
    /\bnot (?:\w+ ){0,5}(?:significance|statistically significant)\b/.test(next.words) &&
    !stanceWording("good-outcome").test(next.words)
  )
    return false;
  // The first outcome reported is the main one. Only a gain in overall survival makes up for its failure.
  const gainsSurvival =
    OVERALL_SURVIVAL.test(result.words) &&
    !stanceWording("subgroup").test(result.words) &&
    !failures.some(({ words }) => OVERALL_SURVIVAL.test(words));
  return outcomes[0]?.stance?.kind !== "failed" || (result.stance?.kind === "won" && gainsSurvival);
}

const NAMES_PATIENTS = /^(?:For|In|Among) (?:the )?(?:\w+ )?(?:patients|those|women|men)\b/;

/** A result that names no patients goes on from the last one that did: `For patients with KRAS wild-type tumors`. */
function subgroupNamedBefore(result: Read, study: readonly Read[]): string[] {
  const naming = study.slice(0, study.indexOf(result) + 1).findLast(({ words }) => NAMES_PATIENTS.test(words));
  return naming && naming !== result ? [naming.words] : [];
}

export function resultOffer(
  result: Read,
  stance: Stance & { kind: Offer["kind"] },
  sentences: readonly Read[],
  around: Surroundings,
): Offer[] {
  const position = sentences.indexOf(result);
  const opens = ({ words, stance: own }: Read): boolean =>
    stanceWording("study").test(words) && !(own && isResult(own.kind));
  const start = sentences.slice(0, position).findIndex(opens);
  const study = sentences.slice(Math.max(0, start));
  const described =
    start < 0 ? [] : sentences.slice(start, position).filter((sentence) => !sentence.stance || sentence === study[0]);
  const design = [...described.map(({ words }) => words), ...around.design];
  const earlier = around.design.map((words) => ({
    start: 0,
    end: 0,
    words,
    stance: stanceOf(words, around.vocabulary),
  }));
  const therapy = therapyOf(stance, design, around);
  if (!therapy || !standsInStudy(result, therapy, [...earlier, ...study], design)) return [];

  const caveat = study.find(({ words, stance: own }) => own?.kind === "failed" && NO_GAIN_IN.test(words));
  const gainsSurvival = stance.kind === "won" && OVERALL_SURVIVAL.test(result.words);
  const graded = [result.words, described[0]?.words].join(" ");
  const strength =
    strengthOf(stance.kind, stance.kind === "ahead" ? result.words : graded) +
    (design.some((words) => /\bphase (?:III|3)\b/.test(words)) && stance.kind === "won" ? ADJUSTMENTS.phaseThree : 0) +
    (gainsSurvival ? ADJUSTMENTS.survivalGain : 0) +
    (stanceWording("subgroup").test(result.words) ? ADJUSTMENTS.subgroup : 0) +
    (caveat ? ADJUSTMENTS.noSurvivalGain : 0) -
    abstractPenalty(design);
  const regimen = described.find(({ words }) => armsIn(words, around.vocabulary).some((arm) => isSame(arm, therapy)));
  return [
    {
      name: therapy.name,
      concepts: therapy.concepts,
      kind: stance.kind,
      strength,
      claims: caveat ? [result, caveat] : [result],
      context: [...described.slice(0, 1), ...(regimen ? [regimen] : [])],
      about: [
        [...subgroupNamedBefore(result, study), result.words].join(" "),
        ...design.filter((words, index) => index === 0 || populationWording("describes-patients").test(words)),
      ],
      beaten: stance.kind === "won" ? stance.beaten : [],
      level: strongestLevel(result.words) ?? strongestLevel(described[0]?.words ?? ""),
    },
  ];
}
