import type { ClaimFault } from "../../domain/models/claims.js";
import { related } from "../reading/arms.js";
import { drugsAgree } from "../reading/dosing.js";
import { type Comparison, clauseOf, clausesOf, type Sentence, sharedKeys } from "../reading/reading.js";
import { isContent, isOutcome, type Token } from "../reading/tokens.js";
import { wording } from "../reading/wording.js";

/** Below this many keys in common, two clauses are not about one thing. */
const LEAST_SHARED = 2;

const isUnsure = ({ group, aside }: Token) => !aside && (group === "hedge" || group === "doubt");

/** The "standard" of `versus standard therapy` or `the standard arm` names an arm, and recommends nothing. */
function namesComparator({ word, index, end }: Token, { tokens, text }: Sentence): boolean {
  const follows = tokens.slice(Math.max(0, index - 3), index).some(({ group }) => group === "versus");
  return word.startsWith("standard") && (follows || /^[ -](?:\w+ )?(?:arm|group)\b/.test(text.slice(end)));
}

/** A strong word, such as "standard" or "approved", stands in the passage for the same drug and cancer. */
function isWarranted(word: Token, { claim, passage, grounds, vocabulary }: Comparison): boolean {
  const own = clauseOf(claim, word);
  const cancers = (tokens: readonly Token[]) => tokens.filter(({ concept }) => concept?.kind === "cancer");
  const isDuty = /^(?:should|must|is|are)\b/.test(word.word);
  if (isDuty && grounds.slice(0, 1).some(({ text, tokens }) => wording("obliges").test(text) && !tokens.some(isUnsure)))
    return true;
  return passage.some((sentence) =>
    sentence.tokens.some((token) => {
      const isAsStrong = token.key === word.key || (word.key === "advised" && token.key === "recommended");
      if (!isAsStrong || token.negated || namesComparator(token, sentence)) return false;
      const clause = clauseOf(sentence, token);
      // `The optimal regimen is not known` commends none.
      const opens = token.index === 1 && sentence.tokens[0]?.word === "the";
      if (opens && sentence.tokens.some(({ group }) => group === "doubt")) return false;
      const [mine, theirs] = [cancers(own), cancers(clause)];
      const isSameCancer = mine.some(({ key }) => theirs.some((other) => related(key, other.key, vocabulary)));
      const [claimed, measured] = [own.filter(({ group }) => group === "good"), clause.filter(isOutcome)];
      const isSameOutcome = claimed.length === 0 || measured.length === 0 || sharedKeys(claimed, measured) > 0;
      return (
        (mine.length === 0 || theirs.length === 0 || isSameCancer) &&
        isSameOutcome &&
        drugsAgree(own, clause, vocabulary)
      );
    }),
  );
}

/** `Surgery is not standard`, `avoid grapefruit`, `should be given only to…`. */
function advisesAgainst(clause: readonly Token[]): boolean {
  const advises = clause.some(({ group }) => group === "strong" || group === "allows");
  return clause.some(({ group, word }) => /^avoid/.test(word) || (advises && (group === "not" || word === "only")));
}

/** The claim is no surer than the passage. */
export function certaintyFaults(comparison: Comparison): ClaimFault[] {
  const { claim, passage } = comparison;
  const reasons = claim.tokens
    .filter(
      (token) =>
        token.group === "strong" && !token.negated && !clauseOf(claim, token).some(({ group }) => group === "doubt"),
    )
    .filter((token) => !namesComparator(token, claim) && !isWarranted(token, comparison))
    .map(({ text }) => `The passage does not go as far as "${text}".`);

  const clauses = passage.flatMap(clausesOf);
  const forbids = wording("forbids").exec(claim.text);
  if (forbids && !passage.some(({ text }) => wording("warns").test(text)) && !clauses.some(advisesAgainst))
    reasons.push(`The passage does not go as far as "${forbids[0]}".`);
  for (const own of clausesOf(claim)) {
    if (
      claim.tokens.some((token) => isUnsure(token) || token.group === "allows") ||
      own.some(({ group, quantity }) => group === "not" || quantity?.kind === "statistic")
    )
      continue;
    const best = Math.max(LEAST_SHARED, ...clauses.map((clause) => sharedKeys(own, clause)));
    // Only what follows a hedge is hedged.
    const hedges = clauses
      .filter((clause) => sharedKeys(own, clause) === best)
      .map((clause) =>
        clause.find(
          (token, at) =>
            isUnsure(token) &&
            (token.group === "doubt" || sharedKeys(own, clause.slice(at).filter(isContent).slice(0, 2)) > 0),
        ),
      );
    if (hedges[0] && hedges.every(Boolean))
      reasons.push(`It states as certain what the passage says with "${hedges[0].text}".`);
  }
  return reasons.map((reason) => ({ kind: "certainty", reason }));
}
