import type { ClaimFault } from "../../domain/models/claims.js";
import { isPoint, isTimePoint } from "../reading/arms.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import { isContent, isOutcome, isTelling, type Token } from "../reading/tokens.js";

/** Two figures of one unit, in the order of the claim. */
interface Pair {
  figures: [Token, Token];
  sentence: Sentence;
}

/** What parts the words of one figure from those of the next, the surest first. */
const PARTINGS: readonly ((token: Token) => boolean)[] = [
  ({ word }) => /^(?:;|while|whereas|but)$/.test(word),
  ({ group }) => group === "versus",
  ({ word }) => /^(?:or|and|then)$/.test(word),
  ({ word }) => /^(?:,|to|with)$/.test(word),
];

function figuresOf(sentence: Sentence): Token[] {
  if (/\brespectively\b/i.test(sentence.text)) return [];
  return sentence.tokens.filter(
    (token) =>
      token.quantity &&
      token.quantity.kind !== "label" &&
      !token.quantity.spelt &&
      isPoint(token, sentence) &&
      !isTimePoint(token, sentence.tokens),
  );
}

function between({ figures, sentence }: Pair): Token[] {
  const [start, end] = figures.map(({ index }) => index).sort((first, second) => first - second);
  return sentence.tokens.slice((start ?? 0) + 1, end);
}

/** The words that go with each figure. Null for `12 vs 9 months`, whose words stand on one side of both. */
function wordsOf(pair: Pair): [Token[], Token[]] | null {
  const { figures, sentence } = pair;
  const inner = between(pair);
  const parting = PARTINGS.map((parts) => inner.findLast(parts)).find(Boolean);
  if (!parting || !inner.some((token) => isTelling(token) && token.group !== "versus")) return null;
  const sideOf = (figure: Token) =>
    sentence.tokens.filter(
      (token) =>
        isContent(token) && !figures.includes(token) && token.index < parting.index === figure.index < parting.index,
    );
  return [sideOf(figures[0]), sideOf(figures[1])];
}

/** "Over 60 kg" and "under 60 kg" tell two doses apart. */
const markOf = ({ key, quantity }: Token): string => `${key} ${quantity?.bound ?? ""}`;

function only(own: readonly Token[], other: readonly Token[]): Token[] {
  return own.filter((token) => !other.some((rival) => markOf(rival) === markOf(token)));
}

/** Whether each figure has the words that the passage gives to the other. */
function hasOthersWords(claimed: Pair, stated: Pair): boolean {
  const [mine, theirs] = [wordsOf(claimed), wordsOf(stated)];
  if (!mine || !theirs) return false;
  const [first, second] = [only(...mine), only(mine[1], mine[0])];
  const votes = (statedFirst: readonly Token[], statedSecond: readonly Token[]) => {
    const shares = (own: readonly Token[], other: readonly Token[]) => only(own, other).length < own.length;
    const count = (...sides: boolean[]) => sides.filter(Boolean).length;
    return {
      straight: count(shares(first, statedFirst), shares(second, statedSecond)),
      crossed: count(shares(first, statedSecond), shares(second, statedFirst)),
    };
  };
  const [statedFirst, statedSecond] = [only(...theirs), only(theirs[1], theirs[0])];
  if (claimed.figures[0].quantity?.kind === "dose") {
    // A schedule or a weight that differs between the two doses settles which is which.
    const contrasting = (own: readonly Token[], other: readonly Token[]) =>
      own.filter(({ quantity }) => quantity?.unit && other.some((rival) => rival.quantity?.unit === quantity.unit));
    const { straight, crossed } = votes(contrasting(statedFirst, statedSecond), contrasting(statedSecond, statedFirst));
    if (straight + crossed > 0) return straight === 0;
  }
  // The words that open a sentence belong to both figures, so one side's words prove nothing.
  const { straight, crossed } = votes(statedFirst, statedSecond);
  return crossed === 2 && straight < 2;
}

/** For `higher response rates (72% vs 58%)`, whether the first figure is said to be the greater. */
function saysGreater(pair: Pair): boolean | null {
  const inner = between(pair);
  if (inner.length !== 1 || inner[0]?.group !== "versus") return null;
  const { index, clause } = inner[0];
  const earlier = pair.sentence.tokens.filter((token) => token.index < index && token.clause === clause);
  const effect = earlier.findLast(({ group }) => group === "effect");
  if (effect?.key === "more" || effect?.key === "less") return effect.key === "more";
  const outcome = earlier.findLast(isOutcome);
  return effect?.key === "better" && outcome?.group === "good" ? true : null;
}

/** Both call the same side the greater, and give the figures in opposite orders. */
function isInOtherOrder(claimed: Pair, stated: Pair): boolean {
  const said = saysGreater(claimed);
  return said !== null && said === saysGreater(stated) && stated.figures[0].index > stated.figures[1].index;
}

/** Two figures that stand in one sentence of the passage have not changed places. */
export function exchangeFaults({ claim, passage }: Comparison): ClaimFault[] {
  const figures = figuresOf(claim);
  return figures.flatMap((first, index): ClaimFault[] => {
    const second = figures.slice(index + 1).find(({ quantity }) => quantity?.unit === first.quantity?.unit);
    if (!second || second.key === first.key) return [];
    const claimed: Pair = { figures: [first, second], sentence: claim };
    const stated = passage.flatMap((sentence): Pair[] => {
      const own = figuresOf(sentence);
      const like = (figure: Token) => own.filter(({ key }) => key === figure.key);
      return like(first).flatMap((one) => like(second).map((other): Pair => ({ figures: [one, other], sentence })));
    });
    const isExchanged =
      stated.length > 0 && stated.every((pair) => hasOthersWords(claimed, pair) || isInOtherOrder(claimed, pair));
    const reason = `The passage has "${first.text}" and "${second.text}" the other way round.`;
    return isExchanged ? [{ kind: "quantity", reason }] : [];
  });
}
