import { drugsAgree } from "../reading/dosing.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import { isContent, isOutcome, type Token } from "../reading/tokens.js";

/** Each two words that follow each other and may describe patients: `good performance`, `CPS 10`. */
function pairsOf({ tokens }: Sentence): [Token, Token][] {
  const words = tokens.filter((token) => isContent(token) || token.group === "mark");
  const describes = (token: Token) =>
    ["word", "concept", "stage"].includes(token.group) ? !isOutcome(token) : token.quantity?.unit === "";
  return words.flatMap((second, index): [Token, Token][] => {
    const first = words[index - 1];
    return first && second.index - first.index <= 2 && describes(first) && describes(second) ? [[first, second]] : [];
  });
}

const isLike = (first: Token, second: Token) =>
  first.group === second.group && first.concept?.kind === second.concept?.kind;

/**
 * A passage may give one option or figure for one group, and another for the next. This finds a claim that takes the
 * option from one sentence, and the group from the other.
 */
export function borrowedGroups({ claim, passage, vocabulary }: Comparison): string[] {
  const figures = claim.tokens.filter(({ quantity }) => quantity?.kind === "statistic" || quantity?.kind === "time");
  const drugs = claim.tokens.filter(({ group, concept }) => group === "therapy" && concept?.kind !== "procedure");
  const holding = (wanted: readonly Token[]) =>
    wanted.length === 0
      ? []
      : passage.filter(({ tokens }) => wanted.every(({ key }) => tokens.some((token) => token.key === key)));
  const byFigure = holding(figures);
  const anchors = byFigure.length > 0 ? byFigure : holding(drugs);
  const others = passage.filter(
    (sentence) =>
      !anchors.includes(sentence) && (byFigure.length > 0 || !drugsAgree(drugs, sentence.tokens, vocabulary)),
  );
  const elsewhere = others.flatMap(pairsOf);
  const has = (tokens: readonly Token[], { key }: Token) => tokens.some((token) => token.key === key);

  return pairsOf(claim).flatMap((pair) => {
    if (!elsewhere.some(([first, second]) => first.key === pair[0].key && second.key === pair[1].key)) return [];
    const isReplacedIn = (anchor: Sentence) =>
      pairsOf(anchor).some((stated) =>
        (
          [
            [0, 1],
            [1, 0],
          ] as const
        ).some(
          ([same, other]) =>
            stated[same].key === pair[same].key &&
            isLike(stated[other], pair[other]) &&
            !has(anchor.tokens, pair[other]) &&
            !has(claim.tokens, stated[other]),
        ),
      );
    if (anchors.length === 0 || !anchors.every(isReplacedIn)) return [];
    return `The passage says this of another group than "${claim.text.slice(pair[0].start, pair[1].end)}".`;
  });
}
