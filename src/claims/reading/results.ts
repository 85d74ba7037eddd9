import { type Arm, armsOf, isTimePoint, rivalsOf, sidesOf, sidesOfClause } from "./arms.js";
import { outcomesOf } from "./outcomes.js";
import { clauseOf, clausesOf, type Sentence } from "./reading.js";
import { isContent, isOutcome, type Token } from "./tokens.js";

/** How one side of a comparison fared, for the patient. `unknown` is a question that the text leaves open. */
export type Effect = "better" | "worse" | "same" | "unknown";

export interface Result {
  /** Null where a side is said to be better, and not in what. */
  outcome: Token | null;
  /** Each reading that the text allows. */
  effects: Effect[];
  sides: [Arm, Arm];
  clause: Token[];
  sentence: Sentence;
}

const VERB = /^(?:was|were|is|are|did|does|do|be|been|had|has|have|remained|occurred|appeared|seemed)$/;
const SHOWN = /^(?:seen|observed|found|detected|evident|noted|reached|apparent|meet|met)$/;
const PROOF = /^(?:shown?|demonstrated?|confirm(?:ed)?|evidence|data|proof)$/;
const LEAST_INSIGNIFICANT_P = 0.05;

/** The word that says how an outcome went: `longer survival`, `survival benefit`, `survival was longer`. */
function effectWordOf(outcome: Token, clause: readonly Token[]): Token | undefined {
  const tokens = clause.filter(({ aside }) => aside === outcome.aside);
  const before = tokens.findLast(({ group, index }) => group === "effect" && index < outcome.index);
  const after = tokens.find(({ group, index }) => group === "effect" && index > outcome.index);
  const between = (first: Token, second: Token) =>
    tokens.filter(({ index }) => index > first.index && index < second.index);
  const isParted = (words: readonly Token[]) =>
    words.some(({ word }) => /^(?:patients?|women|men|who|whose|after)$/.test(word)) &&
    !words.some(({ word }) => VERB.test(word));
  const lead = before && between(before, outcome);
  const trail = after && between(outcome, after);
  if (trail?.length === 0 && after?.key !== "more" && after?.key !== "less") return after;
  if (lead && !isParted(lead) && lead.filter((token) => isContent(token) && !token.quantity).length <= 1) return before;
  if (
    trail?.some(({ word }) => VERB.test(word)) &&
    !(outcome.group !== "good" && trail.at(-1)?.word === "to") &&
    !trail.some((token) => isOutcome(token) && token.index > (trail.find(({ word }) => VERB.test(word))?.index ?? 0))
  )
    return after;
  // A disease or an event that only says who the patients were has no effect.
  if (lead && !isParted(lead) && (outcome.group === "good" || lead.some(isOutcome))) return before;
  return !before && outcome.group === "good" && !trail?.some((token) => isOutcome(token) || token.word === "and")
    ? after
    : undefined;
}

/** `Progression or death` names a survival by its events, of which fewer is better, unless it is the time without them. */
function isMoreOfItBetter(outcome: Token, clause: readonly Token[]): boolean {
  const isTimed = clause.some(({ index, word }) => index < outcome.index && /^(?:time|without|free)$/.test(word));
  return outcome.group === "good" && (isTimed || !/ or death$/i.test(outcome.text));
}

function effectsOf(word: Token, outcome: Token | null, clause: readonly Token[]): Effect[] {
  const denied = clause.filter(({ negated, aside }) => negated && !aside);
  const earlier = clause.filter(({ index }) => index < word.index);
  const phrase = earlier.slice(earlier.findLastIndex((token) => token.word === ",") + 1);
  // A condition reports nothing.
  if (phrase.some((token) => /^(?:if|unless)$/.test(token.word)) && !clause.some(({ group }) => group === "doubt"))
    return [];
  const isUnmet =
    earlier.some((token) => token.word === "neither") ||
    denied.some((token) => token.group === "significance" || SHOWN.test(token.word));
  const isUnshown = denied.some((token) => PROOF.test(token.word));
  if (clause.some(({ group }) => group === "doubt")) return ["unknown"];
  // Not similar, or not shown to be noninferior.
  if (word.key === "same") return word.negated || isUnmet || isUnshown ? ["worse", "better", "unknown"] : ["same"];
  // "No benefit has been shown" may mean that trials found none, or that none was done.
  if (isUnshown) return ["same", "unknown"];
  if (word.negated || isUnmet || outcome?.negated === "head") return ["same"];
  if (word.key === "better" || word.key === "worse") return [word.key];
  if (word.key === "different" && outcome && clause.some(({ group }) => group === "significance"))
    return ["better", "worse"];
  if (word.key === "different" || !outcome) return [];
  return [(word.key === "more") === isMoreOfItBetter(outcome, clause) ? "better" : "worse"];
}

/** What a text says in words of how its outcomes went. */
export function statedResults(sentence: Sentence): Result[] {
  return clausesOf(sentence).flatMap((clause) => {
    const sides = sidesOfClause(clause, sentence);
    const pairs = clause.filter(isOutcome).flatMap((outcome) => {
      const word = effectWordOf(outcome, clause);
      return word ? { word, outcome: outcome as Token | null } : [];
    });
    const loose = clause.filter((token) => token.group === "effect" && !pairs.some(({ word }) => word === token));
    return [...pairs, ...loose.map((word) => ({ word, outcome: null }))].flatMap(({ word, outcome }) => {
      const effects = effectsOf(word, outcome, clause);
      // "Numerically higher" is how a difference that is not significant is told.
      if (effects.length > 0 && clause.some((token) => /^(?:numerically|trend)/.test(token.word))) effects.push("same");
      return effects.length > 0 ? { outcome, effects, sides, clause, sentence } : [];
    });
  });
}

/** Whether the statistics that follow a figure show no difference: P of .05 or more, or an interval around 1. */
function isInsignificant(figure: Token, { tokens, text }: Sentence): boolean {
  if (/^[^)]*\b(?:NS|non-?significant|not significant)\b/.test(text.slice(figure.end))) return true;
  const later = tokens.slice(figure.index + 1);
  const p = later.find(({ quantity }) => quantity?.unit === "P")?.quantity;
  if (p) return p.value >= LEAST_INSIGNIFICANT_P && p.bound !== "below";
  const ratio = later.findIndex(({ quantity }) => quantity?.unit === "ratio");
  const [low, high] =
    ratio < 0 ? [] : later.slice(ratio).flatMap(({ quantity }) => (quantity?.unit === "" ? quantity.value : []));
  return low !== undefined && high !== undefined && low < 1 && high > 1;
}

/** Two figures that differ by less than this share may be called alike. */
const ALIKE = 0.1;

/** What a text says by figures alone: `16.8 months with durvalumab versus 5.6 months with placebo`, or `HR, 0.52`. */
export function figuredResults(sentence: Sentence): Result[] {
  return sentence.tokens.flatMap((figure) => {
    const { quantity } = figure;
    if (!quantity || !["%", "days", "ratio"].includes(quantity.unit) || isTimePoint(figure, sentence.tokens)) return [];
    const rivals = rivalsOf(figure, sentence);
    const other = quantity.unit === "ratio" ? 1 : rivals[rivals.indexOf(figure) + 1]?.quantity?.value;
    if (other === undefined) return [];
    const clause = clauseOf(sentence, figure);
    const [first, second] = quantity.unit === "ratio" ? [] : armsOf(rivals, sentence).slice(rivals.indexOf(figure));
    const isAfterPair = sentence.tokens.some(
      (token) =>
        token.index < figure.index &&
        rivalsOf(token, sentence).length > 1 &&
        token.quantity?.kind !== "dose" &&
        token.quantity,
    );
    if (quantity.unit === "ratio" && isAfterPair) return [];
    const sides: [Arm, Arm] = first && second ? [first, second] : sidesOf(clause);
    return outcomesOf(figure, sentence).map((outcome): Result => {
      const isMoreBetter = quantity.unit !== "ratio" && (isMoreOfItBetter(outcome, clause) || quantity.unit === "days");
      const effect = quantity.value > other === isMoreBetter ? "better" : "worse";
      const isAlike =
        Math.abs(quantity.value - other) <= ALIKE * other &&
        !sentence.tokens.some((token) => token.quantity?.unit === "P");
      const effects: Effect[] = isInsignificant(figure, sentence) ? ["same"] : isAlike ? ["same", effect] : [effect];
      return { outcome, effects, sides, clause, sentence };
    });
  });
}
