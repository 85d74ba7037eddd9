import type { ClaimFault } from "../../domain/models/claims.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import { isContent, type Token } from "../reading/tokens.js";

/** How a sentence joins two drugs. `unsaid` covers a mere list, which may be of parts or of choices. */
type Link = "together" | "apart" | "unsaid";

const isDrug = ({ concept }: Token): boolean => concept?.kind === "drug";

function linkOf(first: Token, second: Token, { tokens, text }: Sentence): Link {
  const between = tokens.slice(first.index + 1, second.index);
  const earlier = tokens.slice(0, first.index);
  const has = (words: RegExp, among = between) => among.some(({ word }) => words.test(word));
  if (between.some(({ group }) => group === "versus")) return "apart";
  if (has(/^with$/) && has(/^compar/, earlier))
    return has(/^(?:with|versus)$/, tokens.slice(second.index)) ? "unsaid" : "apart";
  const words = between.filter((token) => !token.aside && isContent(token) && !token.quantity && !isDrug(token));
  if (words.some(({ key }) => !/^(?:intraven|oral|plus)/.test(key)) || first.clause !== second.clause) return "unsaid";
  const isJoined = has(/^(?:plus|with)$/) || text.slice(first.end, second.start).trim() === "+";
  const isAdjacent = !between.some(isDrug);
  if (has(/^or$/)) return isAdjacent && !isJoined ? "apart" : "unsaid";
  if (!isAdjacent) return "unsaid";
  // `12 months with A and 9 with B` joins nothing, and `received A and B` does.
  const hasResult = between.some(({ quantity }) => quantity?.kind === "statistic");
  const areBothGiven = has(/^and$/) && has(/^received?$/, earlier.slice(-2));
  return (isJoined && !hasResult && !has(/^(?:and|,)$/)) || areBothGiven ? "together" : "unsaid";
}

function linksOf(sentence: Sentence): { drugs: [Token, Token]; link: Link }[] {
  const drugs = sentence.tokens.filter(isDrug);
  return drugs.flatMap((first, index) =>
    drugs
      .slice(index + 1)
      .filter(({ key }) => key !== first.key)
      .map((second) => ({ drugs: [first, second] as [Token, Token], link: linkOf(first, second, sentence) })),
  );
}

const PROBLEMS = { together: "does not combine", apart: "gives no choice between" };

/** Drugs that the passage sets against each other are not combined, and the parts of a combination are no choice. */
export function combinationFaults({ claim, passage }: Comparison): ClaimFault[] {
  const stated = passage.flatMap(linksOf);
  return linksOf(claim).flatMap(({ drugs: [first, second], link }): ClaimFault[] => {
    const isChoice = claim.tokens[second.index - 1]?.word === "or";
    if (link === "unsaid" || (link === "apart" && !isChoice)) return [];
    const same = stated.filter(({ drugs }) => drugs.every(({ key }) => key === first.key || key === second.key));
    const opposite = link === "together" ? "apart" : "together";
    if (same.length === 0 || same.some((other) => other.link !== opposite)) return [];
    return [{ kind: "concept", reason: `The passage ${PROBLEMS[link]} "${first.text}" and "${second.text}".` }];
  });
}
