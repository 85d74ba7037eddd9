import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isTimePoint, related } from "./arms.js";
import type { Sentence } from "./reading.js";
import { isContent, isOutcome, type Token } from "./tokens.js";

/** Outcomes that one result may be told by: fewer deaths are a longer overall survival. */
const FAMILIES = [
  ["overall-survival", "death"],
  ["progression-free-survival", "progression"],
  ["disease-free-survival", "recurrence"],
  ["recurrence-free-survival", "recurrence"],
  ["event-free-survival", "recurrence"],
  ["local-control", "recurrence"],
  ["specific-survival", "death"],
];

/** Whether the passage's outcome is the claim's, or a kind of it. */
export function sameOutcome(claimed: Token, stated: Token, vocabulary: Vocabulary): boolean {
  if (related(claimed.key, stated.key, vocabulary)) return true;
  if (claimed.key === "toxicity") return stated.concept?.kind === "finding";
  if (claimed.key === "outcome") return stated.group === "good" || stated.key === "death";
  return FAMILIES.some((family) => family.includes(claimed.key) && family.includes(stated.key));
}

/** `24% had a response`, `a 30% response rate`: the outcome may follow its figure by this many words. */
const MOST_WORDS_TO_OUTCOME = 2;

/** The outcomes that a figure may measure: the nearest before it with those listed beside that, and one just after. */
export function outcomesOf(figure: Token, sentence: Sentence): Token[] {
  const { tokens } = sentence;
  const earlier = tokens.slice(0, figure.index).filter((token) => !token.aside || figure.aside);
  const later = tokens.slice(figure.index + 1).filter((token) => token.clause === figure.clause && !token.aside);
  const next = later.findIndex(isOutcome);
  const words = later.slice(0, Math.max(0, next));
  const isNear =
    words.filter(isContent).length <= MOST_WORDS_TO_OUTCOME && !words.some(({ word }) => /^(?:and|,)$/.test(word));
  const after = later[next];
  const outcomes = after && isNear && !figure.aside ? [after] : [];
  const named = earlier.filter(isOutcome);
  const last = named.at(-1);
  if (!last) return outcomes.length > 0 || !after ? outcomes : [after];
  // Of `PFS and OS`, or of `survival without progression`, either may be meant.
  const sinceFigure = earlier.findLast(
    (token) =>
      token.index < last.index && token.quantity?.unit === figure.quantity?.unit && !isTimePoint(token, tokens),
  );
  return [
    ...outcomes,
    ...named.filter(({ index, clause }) => clause === last.clause && index > (sinceFigure?.index ?? -1)),
  ];
}

/** In days, the time at which a figure was measured. */
export function timePointOf(figure: Token, { tokens }: Sentence): number | undefined {
  const points = tokens.filter((token) => token !== figure && isTimePoint(token, tokens));
  const next = tokens
    .slice(figure.index + 1)
    .find(({ quantity, group, word, aside }) => !(quantity || aside || group === "versus" || word === "to"));
  const trailing = next?.word === "at" ? points.find(({ index }) => index === next.index + 1) : undefined;
  return (trailing ?? points.findLast(({ index }) => index < figure.index) ?? points[0])?.quantity?.value;
}
