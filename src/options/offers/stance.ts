import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { specificity, type TherapyPhrase, therapyPhrases } from "../therapies/therapy-phrases.js";
import { stanceWording } from "../wording.js";
import { isSignificant } from "./significance.js";

/**
 * `won` beat a comparator, and `ahead` had the better figure with no test given. `reported` is an outcome without a
 * comparator. `failed` showed no benefit, or harm.
 */
export type StanceKind =
  "prefers" | "approved" | "allows" | "won" | "noninferior" | "ahead" | "reported" | "against" | "failed";

export interface Stance {
  kind: StanceKind;
  /** What the sentence says this of. Null where it names nothing, as in "the combination improved survival". */
  subject: TherapyPhrase | null;
  /** The arms that it did better than. */
  beaten: TherapyPhrase[];
}

/** The words before a comparator: `than for patients who received `, `versus `, `compared with the `. */
const BEFORE_COMPARATOR =
  /\b(?:than|versus|vs\.?|compared +(?:with|to)|over(?! +(?:\d|(?:the )?age))|(?:superior|inferior|noninferior|relative|alternative) +to|instead of|in place of|replac\w+)\b[^;:]{0,70}$/i;

/** The words before a therapy that is history or background, not the subject: `progressed on `, `ineligible for `. */
const BEFORE_BACKGROUND =
  /\b(?:after|following|before|prior|previous|(?<!^\w+ )months +of|(?:progress|relaps|recurr)\w+ +(?:on|during)(?: +or +\w+)?|(?:refractory|resistan\w+|intoleran\w+|respon\w+) +(?:to|of)|(?:ineligible|unfit|unsuitable|not +(?!reached|yet|estimable)\w+(?: +\w+)?) +for|without|(?:patients|those) +with|previously +\w+(?: +with)?|cannot +\w+|not +(?:require|need)|fail\w+(?: +of)?|addition +of +.{1,60} +to|add\w+ +.{1,60} +to) +(?:[\w-]+ +){0,3}$/i;

/** An arm without a name of its own. */
const CONTROL_ARM =
  /\b(?:placebo|control|standard|comparator|supportive care|(?:physician|investigator)['’]s choice|[\w-]+(?=[ -](?:alone|only)\b))\b/gi;
const TRIAL_ARM = /\b(?:combination|experimental|investigational|intervention|triplet)\b/gi;

/** A result, with its unit: `18.9 months`, `63%`, `not reached`. */
const RESULT = /(?<![\w.–-])(\d+(?:\.\d+)?)\s?(%|months|years|weeks)|\bnot (?:yet )?(?:reached|estimable)/g;

/** Figures that are no arm's result: `at 24 months`, `follow-up of 5 years`, `2% to 4%`, `10% reduction`. */
const NOT_A_RESULT =
  /\b(?:at|after|(?:follow-up|minimum) of|within|least|beyond|than|aged) +(?:\w+ +)?\d+(?:\.\d+)?\s?(?:months|years|weeks)|[\d.]+% (?:to [\d.]+%|advantage|improvement|reduction|of events)/gi;

/** A ratio under 1 favours the arm that is named first. */
const LOWER_HAZARD = /\b(?:HR|hazard ratio)[^;\d]{0,45}0\.\d/;

type Arm = { start: number; phrase: TherapyPhrase | null; control: boolean };

function armsOf(text: string, phrases: readonly TherapyPhrase[]): Arm[] {
  const named = phrases.map((phrase) => ({ start: phrase.start, phrase, control: false }));
  const unnamed = (pattern: RegExp, control: boolean): Arm[] =>
    Array.from(text.matchAll(pattern), ({ index }) => ({ start: index, phrase: null, control })).filter(
      ({ start }) => !phrases.some((phrase) => start > phrase.start - 22 && start < phrase.end + 8),
    );
  return [...named, ...unnamed(CONTROL_ARM, true), ...unnamed(TRIAL_ARM, false)].sort((a, b) => a.start - b.start);
}

function resultsOf(text: string): number[] {
  const results = [...text.replace(NOT_A_RESULT, "").matchAll(RESULT)];
  const unit = results.find((result) => result[2])?.[2];
  return results
    .filter((result) => (result[2] ?? unit) === unit)
    .map(([, value]) => (value ? Number(value) : Infinity));
}

/** Pairs results with arms in order, which holds for "5 in A and 3 in B" and for "A had 5, B 3". */
function byFigures(text: string, phrases: readonly TherapyPhrase[]): Stance | null {
  const arms = armsOf(text, phrases);
  const figures = resultsOf(text);
  const count = arms.length === 3 && figures.length === 3 ? 3 : 2;
  if (arms.length < count || figures.length < count || figures[0] === figures[1]) return null;
  const results = figures.slice(0, count);
  const best = stanceWording("bad-outcome").test(text) ? Math.min(...results) : Math.max(...results);
  const winner = arms[results.indexOf(best)];
  const beaten = arms.slice(0, count).flatMap((arm) => (arm !== winner && arm.phrase ? [arm.phrase] : []));
  if (winner?.control) return { kind: "failed", subject: beaten[0] ?? null, beaten: [] };
  return { kind: "won", subject: winner?.phrase ?? null, beaten };
}

/** An aside leaves spaces behind, so that offsets hold. The cues are written for single ones. */
function singleSpaced(text: string): string {
  return text.replace(/ {2,}/g, " ");
}

function placeOf(cue: RegExp, text: string): number {
  const at = singleSpaced(text).search(cue);
  return [...text.matchAll(/ +|[^ ]/g)][at]?.index ?? -1;
}

/** The therapy that a cue governs: the nearest before it ("X is standard"), or else the first after ("approved X"). */
function nearCue(text: string, cue: RegExp, phrases: readonly TherapyPhrase[]): TherapyPhrase | null {
  const at = placeOf(cue, text);
  const [before, after] = [phrases.filter(({ start }) => start < at), phrases.filter(({ start }) => start >= at)];
  const governsWhatFollows =
    /^(?:.{0,30}\b(?:treated|managed|cured) +(?:with|by)|should +(?:\w+ +)?(?:receive|undergo|be offered)|.{0,12}(?:benefit from|candidates for))/i;
  return (
    (governsWhatFollows.test(text.slice(at))
      ? after[0]
      : (before.findLast(({ concepts }) => specificity(concepts) === 2) ?? before.at(-1) ?? after[0])) ?? null
  );
}

/** Between advice against and its therapy: `do not [give] X`, `recommended not to [routinely perform] X`. */
const BEFORE_OBJECT = /^ +(?:\w+ly )?(?:give |offer |use |perform |add |for |(?:the )?(?:routine )?use of )?$/;

/** Only a therapy that stands right beside the cue: not the one in "breastfeeding is not advised during therapy". */
function advisedAgainst(text: string, phrases: readonly TherapyPhrase[]): TherapyPhrase | null {
  const cue = stanceWording("advises-against").exec(text);
  if (!cue) return null;
  const isSubject = ({ start, end }: TherapyPhrase): boolean =>
    end <= cue.index &&
    /^(?:alone|monotherapy)?$/.test(text.slice(end, cue.index).trim()) &&
    /(?:^|, )(?:(?:the )?(?:routine )?use of |routine )?$/i.test(text.slice(0, start));
  const isObject = ({ start }: TherapyPhrase): boolean =>
    !/^(?:is|are|should)/i.test(cue[0]) &&
    start > cue.index &&
    BEFORE_OBJECT.test(text.slice(cue.index + cue[0].length, start));
  return phrases.find((phrase) => isSubject(phrase) || isObject(phrase)) ?? null;
}

/** The advice in `A is recommended; B should not be used`, which is no advice against A. */
export function adviceBeforeWarning(sentence: string): string | null {
  const cut = /; |, (?:but|and|whereas) /.exec(withoutAsides(sentence))?.index ?? 0;
  const [advice, rest] = [sentence.slice(0, cut), sentence.slice(cut)];
  const warns = (words: string): boolean => stanceWording("advises-against").test(words);
  const isOfAnother =
    warns(rest) && !/\b(?:it|its|they|this|these)\b|^\W*(?:but|and) (?:is|are|should|must)\b/.test(rest);
  return isOfAnother && !warns(advice) && /\b(?:is|are) (?:\w+ )?(?:recommended|preferred)\b/.test(advice)
    ? advice
    : null;
}

/** In `A is kept for later, because B is recommended`, the advice is only recalled. */
const REASON = / (?:because|when) (?<=\b(?:is|are|be) .* \w+ )(?=[^,;]*\b(?:recommended|preferred|suitable)\b)[^,;]*$/;

/** What one sentence says for or against a therapy. Null for one that only describes. */
export function stanceOf(sentence: string, vocabulary: Vocabulary): Stance | null {
  const text = withoutAsides(sentence);
  const plain = singleSpaced(text);
  const says = (id: Parameters<typeof stanceWording>[0]): boolean => stanceWording(id).test(plain);
  if (says("side-issue") || sentence.endsWith("?")) return null;
  const before = ({ start }: TherapyPhrase): string => singleSpaced(text.slice(Math.max(0, start - 160), start));
  const phrases = therapyPhrases(sentence, vocabulary).filter((phrase) => !BEFORE_BACKGROUND.test(before(phrase)));
  const beaten: TherapyPhrase[] = [];
  for (const [index, phrase] of phrases.entries()) {
    const previous = phrases[index - 1];
    const between = singleSpaced(text.slice(previous?.end ?? 0, phrase.start));
    const continuesComparator = previous !== undefined && beaten.includes(previous) && /^,? or $/.test(between);
    if (continuesComparator || BEFORE_COMPARATOR.test(between.slice(-100))) beaten.push(phrase);
  }
  const subjects = phrases.filter((phrase) => !beaten.includes(phrase));
  // "Trials of checkpoint inhibitors were reported, and nivolumab showed" is about the second.
  const opensClause = ({ start, end }: TherapyPhrase): boolean =>
    text.slice(0, start).endsWith(", and ") && /^ +(?:showed|demonstrated)\b/.test(text.slice(end));
  const isBareClass = specificity(subjects[0]?.concepts ?? []) < 2;
  const subject = (isBareClass ? subjects.find(opensClause) : undefined) ?? subjects[0] ?? null;

  if (says("advises-against")) return { kind: "against", subject: advisedAgainst(text, subjects), beaten: [] };
  const noninferior = /non-?inferior/i.test(text) && !/\b(?:not|failed)\b/.test(text);
  if (!noninferior && (says("no-benefit") || isSignificant(sentence) === false))
    return { kind: "failed", subject, beaten: [] };

  const describesDesign =
    /\b(?:compar(?:ed|ing)(?! +(?:with|to))|randomly|assigned|randomi[sz]ed to|evaluat\w+|enrolled|arms?|(?:investigator|physician)['’]s choice|(?:trial|study)\b.{0,40} included)\b/i.test(
      text,
    );
  const main = singleSpaced(text.replace(REASON, ""));
  const advice = (["prefers", "approved", "allows"] as const).find((kind) => stanceWording(kind).test(main));
  if (advice && (advice === "approved" || !describesDesign)) {
    const kind = advice === "prefers" && stanceWording("weakly").test(sentence) ? "allows" : advice;
    return { kind, subject: nearCue(text, stanceWording(advice), subjects), beaten };
  }

  if (!says("good-outcome") && !says("bad-outcome")) return null;
  const favoured = phrases.find((phrase) =>
    /\b(?:in favou?r of|favou?r(?:ed|ing|s)) (?:[\w-]+ ){0,4}$/.test(before(phrase)),
  );
  if (favoured) return { kind: "won", subject: favoured, beaten: phrases.filter((phrase) => phrase !== favoured) };
  if (noninferior) return { kind: "noninferior", subject, beaten: [] };
  const counted = byFigures(text, phrases);
  // A higher figure alone may be chance, so the sentence must also give a test, or say that it was better.
  const isTested = isSignificant(sentence) === true || says("better") || /\bHR|significant/.test(sentence);
  if (counted) return counted.kind === "won" && !isTested ? { ...counted, kind: "ahead" } : counted;
  const [comparator, another] = beaten;
  if (says("worse") && subject && comparator && !another && !says("better"))
    return { kind: "won", subject: comparator, beaten: [subject] };
  if (says("worse")) return { kind: "failed", subject, beaten: [] };
  // Named only after both figures, it is the comparator of an arm that the vocabulary lacks.
  if (subject && resultsOf(text.slice(0, subject.start)).length > 1) {
    const isBetter = isSignificant(sentence) === true || says("better");
    return isBetter ? { kind: "won", subject: null, beaten: [subject] } : null;
  }
  if (says("good-outcome") && isSignificant(sentence) && LOWER_HAZARD.test(sentence) && subjects.length === 1)
    return { kind: "won", subject, beaten };
  if (says("better") && !(describesDesign && !/\d/.test(text.replace(/\d+ patients/, "")) && beaten.length === 0))
    return { kind: "won", subject, beaten };
  return resultsOf(text).length > 0
    ? { kind: "reported", subject: subjects.length === 1 ? subject : null, beaten: [] }
    : null;
}
