import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { Sentence } from "./reading.js";
import { isContent, isOutcome, isTelling, type Token } from "./tokens.js";

/** The words that say whose a result is. `control` stands for an arm that a comparison implies and does not name. */
export interface Arm {
  tokens: readonly Token[];
  control: boolean;
}

/** Opens the name of an arm after its figure: `16.8 months with durvalumab`. */
const LEADS_TO_ARM = /^(?:with|in|for|among|on|without|after|of|under|when|if|versus)$/;
const RESPECTIVELY = /\brespectively\b/i;

const arm = (tokens: readonly Token[], control = false): Arm => ({ tokens, control });
const outside = (tokens: readonly Token[]) => tokens.filter(({ aside }) => !aside);
export const namesArm = ({ group }: Token): boolean => group === "therapy" || group === "control";

/** The two sides of a comparison: what comes with "than" or "compared with", and all the rest. */
export function sidesOf(all: readonly Token[]): [Arm, Arm] {
  const tokens = outside(all);
  const at = tokens.findIndex(({ group }, index) => group === "versus" && !isFigure(tokens[index + 1]));
  if (at < 0) return [arm(tokens), arm([], true)];
  const length = tokens
    .slice(at)
    .findIndex(
      (token, index, rest) =>
        token.group === "effect" || (token.word === "," && (at === 0 || rest[index + 1]?.group !== "therapy")),
    );
  const end = length < 0 ? tokens.length : at + length;
  return [arm([...tokens.slice(0, at), ...tokens.slice(end)]), arm(tokens.slice(at + 1, end))];
}

/** In `A caused less nausea but more rash than B`, the second clause names the comparator of the first. */
function laterComparator({ clause }: Token, tokens: readonly Token[]): Arm {
  const [subject, comparator] = sidesOf(tokens.filter((token) => token.clause === clause + 1));
  return subject.tokens.some(namesArm) ? arm([], true) : comparator;
}

/** As `sidesOf`, for a clause that may leave a side to the clause before or after it. */
export function sidesOfClause(clause: readonly Token[], { tokens }: Sentence): [Arm, Arm] {
  const [subject, comparator] = sidesOf(clause);
  const [first] = clause;
  if (!first) return [subject, comparator];
  const [earlierSubject, earlierComparator] = sidesOf(tokens.filter((token) => token.clause === first.clause - 1));
  const goesOn = !subject.tokens.some(namesArm) && first.clause > 0;
  const implied = goesOn && !earlierComparator.control ? earlierComparator : laterComparator(first, tokens);
  return [
    goesOn ? arm([...earlierSubject.tokens.filter((token) => !isOutcome(token)), ...subject.tokens]) : subject,
    comparator.control ? implied : comparator,
  ];
}

function isFigure(token: Token | undefined): boolean {
  return token?.quantity?.kind === "statistic" || token?.quantity?.kind === "time";
}

/** The name that follows a figure, up to the next figure or comparison. */
function nameAfter(figure: Token, next: Token | undefined, tokens: readonly Token[]): Token[] {
  const following = tokens.slice(figure.index + 1, next?.index).filter(({ aside }) => figure.aside || !aside);
  const end = following.findIndex(
    ({ group, word, clause }) => group === "versus" || clause !== figure.clause || /^[;,)]$/.test(word),
  );
  const name = end < 0 ? following : following.slice(0, end);
  const lead = name.slice(0, 3).findIndex(({ word }) => LEADS_TO_ARM.test(word));
  return lead < 0 ? [] : name.slice(lead);
}

const isNamed = (name: readonly Token[]) => name.some(isTelling);

/** The names of a list that "respectively" pairs with its figures: `with A and B`, `in the A, B and C arms`. */
function listedNames(tokens: readonly Token[], count: number): Arm[] | null {
  const names: Token[][] = [[]];
  for (const token of outside(tokens)) {
    if (token.group === "versus" || /^(?:and|or|,)$/.test(token.word)) names.push([]);
    else names.at(-1)?.push(token);
  }
  const arms = names.filter((name) => name.some(namesArm));
  return arms.length === count ? arms.map((name) => arm(name)) : null;
}

/** The figures of a sentence that are set against this one, itself included: one unit, and no other outcome between. */
export function rivalsOf(figure: Token, sentence: Sentence): Token[] {
  const { tokens, text } = sentence;
  if (!isPoint(figure, sentence)) return [figure];
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    const run = runs.at(-1) ?? [];
    const isLike = token.quantity?.unit === figure.quantity?.unit && token.aside === figure.aside;
    const startsAnew =
      token.word === "from" ||
      (isOutcome(token) && !RESPECTIVELY.test(text)) ||
      (figure.aside && token.word === ")" && run.length > 1);
    if (token === figure || (isLike && isPoint(token, sentence) && !isTimePoint(token, tokens))) run.push(token);
    else if (startsAnew && run.length > 0) runs.push([]);
  }
  return runs.find((run) => run.includes(figure)) ?? [figure];
}

/** False for the end of a range, and for the 95% of a confidence interval. */
export function isPoint({ start, end }: Token, { text }: Sentence): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const isChange = /(?<!rang\w+ )\bfrom (?:\S+ (?:\w+ )?to )?$/.test(before);
  const isRange = /^ to \d/.test(after) || /\d%? to $/.test(before) || /^-\d/.test(after) || /[\d%]-$/.test(before);
  return (isChange || !isRange) && !/^ ?(?:CI\b|confidence)/i.test(after);
}

/** The time at which an outcome is measured: `5-year survival`, `at 2 years`. */
export function isTimePoint(token: Token, tokens: readonly Token[]): boolean {
  return token.quantity?.kind === "time" && (/-\D/.test(token.text) || tokens[token.index - 1]?.word === "at");
}

/** The arm of each of `rivalsOf`. */
export function armsOf(rivals: readonly Token[], sentence: Sentence): Arm[] {
  const { tokens } = sentence;
  const [first, second] = rivals;
  if (!first) return [];
  const listed =
    RESPECTIVELY.test(sentence.text) &&
    listedNames(tokens.some(namesArm) ? tokens : (sentence.previous?.tokens ?? []), rivals.length);
  if (listed) return listed;
  const names = rivals.map((figure, index) => nameAfter(figure, rivals[index + 1], tokens));
  const earlier = tokens.slice(0, first.index);
  const clause = earlier.filter((token) => token.clause === first.clause);
  const opening = clause.some(namesArm) ? clause : earlier;
  const [subject, comparator] = sidesOf(opening);
  const [ownFirst = [], ownSecond = []] = names;

  if (second && rivals.length === 2 && tokens[first.index - 1]?.word === "from") {
    const treated = ownSecond.some(namesArm) ? arm(ownSecond) : subject;
    return [ownFirst.some(namesArm) ? arm(ownFirst) : comparator, treated];
  }
  const between = second
    ? tokens.slice(first.index + 1, second.index).filter(({ aside }) => first.aside || !aside)
    : [];
  if (
    second &&
    rivals.length === 2 &&
    between.every(({ group, word }) => group === "versus" || /^(?:and|,)$/.test(word))
  ) {
    // `12 vs 9 months with A versus B`: both names come after both figures.
    const later = tokens.slice(second.index + 1).filter((token) => token.clause === second.clause);
    const sides = sidesOf([...opening, ...later]);
    if (!sides[1].control) return sides;
    if (second.aside) return [sides[0], laterComparator(second, tokens)];
    return subject.tokens.some(namesArm) && ownSecond.some(namesArm) ? [subject, arm(ownSecond)] : sides;
  }
  const namesFollow = isNamed(ownFirst) && (ownFirst.some(namesArm) || !subject.tokens.some(namesArm));
  return rivals.map((figure, index) => {
    const own = names[index] ?? [];
    const previous = rivals[index - 1];
    if (!previous) return namesFollow ? arm(own) : arm([...subject.tokens, ...own]);
    const before = namesFollow ? [] : outside(tokens.slice(previous.index + 1, figure.index));
    if (before.some(namesArm) || !isNamed(own)) return before.some(isContent) ? arm(before) : comparator;
    return arm(own);
  });
}

const CONTROL = "(control)";

/** What is given in an arm, by id, with regimens opened. What it goes without marks it as the control. */
export function therapiesOf({ tokens, control }: Arm): Set<string> {
  const ids = tokens.flatMap(({ group, negated, concept, key, word }) => {
    if (group === "control" || word === "without" || (group === "therapy" && negated)) return [CONTROL];
    if (group !== "therapy") return [];
    const isInactive = ["observation", "supportive-care"].includes(key);
    return [key, ...(concept?.parts ?? []), ...(isInactive ? [CONTROL] : [])];
  });
  return new Set(control ? [...ids, CONTROL] : ids);
}

export function related(first: string, second: string, vocabulary: Vocabulary): boolean {
  return first === second || vocabulary.isA(first, second) || vocabulary.isA(second, first);
}

/** By how much an arm is more like `own` than `other`: in its therapies, and in its words. */
export function leanings(
  named: Arm,
  own: Arm,
  other: Arm,
  vocabulary: Vocabulary,
): { therapies: number; words: number } {
  const words = ({ tokens }: Arm) =>
    new Set(
      tokens.filter((token) => isTelling(token) && !isOutcome(token) && token.group !== "effect").map(({ key }) => key),
    );
  const lean = (read: (side: Arm) => Set<string>, alike: (first: string, second: string) => boolean): number => {
    const [mine, first, second] = [[...read(named)], read(own), read(other)];
    const count = (side: Set<string>, rest: Set<string>) =>
      mine.filter((id) => !rest.has(id) && [...side].some((key) => !rest.has(key) && alike(id, key))).length;
    return count(first, second) - count(second, first);
  };
  const same = (first: string, second: string) => first === second;
  const byTherapy = lean(therapiesOf, same) || lean(therapiesOf, (first, second) => related(first, second, vocabulary));
  return { therapies: byTherapy, words: lean(words, same) };
}

/** Above 0 where an arm is more like `own` than `other`, below 0 where it is more like `other`. Therapies decide first. */
export function leaning(named: Arm, own: Arm, other: Arm, vocabulary: Vocabulary): number {
  const { therapies, words } = leanings(named, own, other, vocabulary);
  return therapies * 10 || (own.control || other.control ? 0 : words);
}
