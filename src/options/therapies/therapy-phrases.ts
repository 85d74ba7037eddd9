import type { Concept, Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { withoutAsides } from "../../domain/text/asides.js";
import type { Span } from "../../domain/text/sentences.js";

/** A therapy as a text words it, such as `adjuvant pembrolizumab plus chemotherapy`. */
export interface TherapyPhrase extends Span {
  name: string;
  concepts: Concept[];
  /** Said to be given by itself: `pembrolizumab-alone`, `nivolumab monotherapy`. */
  alone: boolean;
}

const MODIFIER =
  "(?:neoadjuvant and adjuvant|neoadjuvant|adjuvant|daily|preoperative|postoperative|perioperative|maintenance|consolidation|concurrent|sequential|definitive|palliative|prophylactic|induction|intravesical|intraperitoneal|oral|high-dose|low-dose|dose-dense|single-agent|short-course|long-course|weekly|thoracic|pelvic|radical|laparoscopic|robot-assisted|pylorus-preserving|proximal|(?<!-)total or|D[0-3](?: ?\\+)?|total|partial|wide|local|open|allogeneic|autologous|combination)";

/** The words that lead into a therapy's name: `adjuvant `, `concurrent high-dose `. */
const LEADING_MODIFIERS = new RegExp(`(?:\\b${MODIFIER} +){1,2}$`, "i");

/** What joins the parts of one treatment: ` plus `, `, and `, `/`, ` followed by adjuvant `, `-based `. */
const JOINER = new RegExp(
  `^(?: *[-–/+,] *|[-–] and |(?: in \\d{4})?(?: for use)? in combination with (?:the )?|(?: backbone)?[-–](?:plus|and)[-–]|(?:[-–](?:based|containing))? +|(?: +(?:therapy|treatment|backbone))?(?: +(?:or|versus) +(?:matching +)?placebo)? *,? +(?:plus|and|with|with or without|(?:to the \\w+ )?(?:combined|in combination|together|given|concurrently) with|in addition to|followed by|then) +(?:an? +|either +)?)(?:${MODIFIER} +){0,2}$`,
  "i",
);

/** A comparison whose second arm is still to come: `compared the efficacy of `, but not `compared A with `. */
const COMPARES = /\bcompar\w+ +(?!with\b|to\b)(?:(?!\bwith\b|\bversus\b)[^.;]){0,160}$/i;

/** Without these words, `trastuzumab-containing regimens` would read as the drug alone. */
const AS_BACKBONE = /^[-–](?:based|containing) (?:regimens?|combinations?|therap(?:y|ies)|treatments?)\b/;

/** Classes so wide that they name no treatment of their own. */
const MODALITIES = [
  "systemic-therapy",
  "chemotherapy",
  "immunotherapy",
  "targeted-therapy",
  "surgery",
  "local-therapy",
];

export function isTherapy(concept: Concept, vocabulary: Vocabulary): boolean {
  if (!["drug", "drugClass", "regimen", "procedure"].includes(concept.kind)) return false;
  return !["diagnostic-procedure", "clinical-trial"].some((root) => vocabulary.isA(concept.id, root));
}

/** 2 for a named drug, regimen or procedure, 1 for a class of drugs, 0 for a whole modality. */
export function specificity(concepts: readonly Concept[]): number {
  const ranks = concepts.map(({ id, kind }) => (MODALITIES.includes(id) ? 0 : kind === "drugClass" ? 1 : 2));
  return Math.max(0, ...ranks);
}

/** The ids of what is given, with each regimen opened into its drugs. */
export function componentsOf(concepts: readonly Concept[]): string[] {
  return [...new Set(concepts.flatMap(({ id, parts }) => (parts.length > 0 ? parts : [id])))].sort();
}

/** The components of every therapy that a text names. */
export function therapiesIn(text: string, vocabulary: Vocabulary): string[] {
  const concepts = vocabulary.find(text).map(({ concept }) => concept);
  return componentsOf(concepts.filter((concept) => isTherapy(concept, vocabulary)));
}

/** Of an option's name, such as "No adjuvant chemotherapy", which the critic does not hold against the patient. */
export function advisesAgainst(name: string): boolean {
  return /^(?:no|not|avoid|omit|without)\b/i.test(name);
}

function mentionsOfTherapy(text: string, vocabulary: Vocabulary): Mention[] {
  // "chemotherapy-naive" and "platinum-resistant" describe a patient.
  const describesPatient = ({ end }: Mention): boolean =>
    /^[-–− ](?:na[iï]ve|resistant|refractory|sensiti|(?:in)?eligible|free|exposed|related|induced|pretreated|matched|placebo)/i.test(
      text.slice(end, end + 12),
    );
  // "The observation that" is a finding, and no plan to watch.
  const isRemark = ({ concept, start, end }: Mention): boolean =>
    concept.id === "observation" &&
    (text.startsWith(" that ", end) || /\b(?:this|these) $/i.test(text.slice(Math.max(0, start - 6), start)));
  return vocabulary
    .find(text)
    .filter((mention) => isTherapy(mention.concept, vocabulary) && !describesPatient(mention) && !isRemark(mention));
}

/** One drug twice, or two that block one target, are alternatives. Two antibodies to HER2 are given together. */
function isRival(first: Concept, second: Concept, vocabulary: Vocabulary): boolean {
  const blocksOneTarget = (id: string): boolean =>
    (vocabulary.isA(id, "checkpoint-inhibitor") || vocabulary.isA(id, "targeted-therapy")) &&
    !vocabulary.isA(id, "her2-antibody") &&
    !MODALITIES.includes(id);
  const sameClass = first.kind === "drug" && second.kind === "drug" && first.parents.join() === second.parents.join();
  return first === second || (sameClass && first.parents.some(blocksOneTarget));
}

function gapBefore(run: readonly Mention[], index: number, text: string): string {
  return text.slice(run[index - 1]?.end ?? 0, run[index]?.start).trim();
}

/** In "the FLT3 inhibitor, quizartinib" the class only introduces the drug. */
function withoutClassLabel(run: readonly Mention[], text: string): Mention[] {
  const [first, second] = run;
  const introduces =
    first?.concept.kind === "drugClass" && second?.concept.kind === "drug" && /^,?$/.test(gapBefore(run, 1, text));
  return run.slice(introduces ? 1 : 0);
}

/** `any of the agents including `, `one of the following: ` */
const BEFORE_CHOICES = /\b(?:any|one|each) of (?:the )?(?:following|agents|drugs|these)\b[\w :]{0,30}$/i;

/** "A, B, and C" is one regimen. Commas that never come to an "and", or that stand between pairs, part alternatives. */
function withoutEnumeration(run: readonly Mention[], text: string): Mention[][] {
  const gaps = run.map((_, index) => (index === 0 ? "" : gapBefore(run, index, text)));
  const listsPairs = gaps.filter((gap) => gap === "plus").length > 1;
  const listsChoices = BEFORE_CHOICES.test(text.slice(0, run[0]?.start));
  if (
    !gaps.some((gap) => /^,(?! then)/.test(gap)) ||
    (/and|plus|with|followed|then|^or$/.test(gaps.at(-1) ?? "") && !listsPairs && !listsChoices)
  )
    return [[...run]];
  const parts: Mention[][] = [];
  for (const [index, mention] of run.entries()) {
    if (index === 0 || gaps[index]?.startsWith(",")) parts.push([]);
    parts.at(-1)?.push(mention);
  }
  return parts;
}

/** The therapies of a sentence, outside its brackets. */
export function therapyPhrases(sentence: string, vocabulary: Vocabulary): TherapyPhrase[] {
  const text = withoutAsides(sentence);
  const runs: Mention[][] = [];
  for (const mention of mentionsOfTherapy(text, vocabulary)) {
    const run = runs.at(-1) ?? [];
    const previous = run.at(-1);
    // In "compared A plus B with A alone", the "with" parts two arms.
    const between = previous ? text.slice(previous.end, mention.start) : "";
    const lead = text.slice(0, run[0]?.start);
    const partsArms =
      /^ +with +(?!either|or without| )/.test(between) &&
      COMPARES.test(lead) &&
      !/\b(?:versus|vs\.)/.test(text.slice(mention.end));
    const repeats =
      run.some(({ concept }) => isRival(concept, mention.concept, vocabulary)) && !/followed by/.test(between);
    // "A and B both prolonged survival" is about each.
    const isEach = /^ +and +$/.test(between) && /^ +(?:both|each)\b/.test(text.slice(mention.end));
    // In "A, B, and either C or D", D is no treatment by itself.
    const isLastChoice = between === " or " && /, and either $/.test(text.slice(0, previous?.start));
    if (previous && (JOINER.test(between) || isLastChoice) && !partsArms && !repeats && !isEach) run.push(mention);
    else runs.push([mention]);
  }
  return runs
    .flatMap((run) => withoutEnumeration(withoutClassLabel(run, text), text))
    .map((run) => {
      const [first, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
      const start = first - (LEADING_MODIFIERS.exec(text.slice(Math.max(0, first - 40), first))?.[0].length ?? 0);
      const name = text
        .slice(start, end + (run.length === 1 ? (AS_BACKBONE.exec(text.slice(end))?.[0].length ?? 0) : 0))
        .replace(/\s+/g, " ")
        .replace(/ (?:or|versus) (?:matching )?placebo,?| either| backbone| in \d{4}| for use/g, "")
        .replaceAll(" ,", ",")
        .replace(/[-–](plus|and)[-–]/g, " $1 ");
      const alone = /^[-– ](?:alone|(?:as )?monotherapy|only|as a single agent)\b/.test(text.slice(end, end + 20));
      return { start, end, name, alone, concepts: run.map(({ concept }) => concept) };
    });
}
