import type { ClaimFault } from "../../domain/models/claims.js";
import { presenceIn } from "../reading/presence.js";
import { type Comparison, clauseOf, clausesOf, keysOf, type Sentence, sharedKeys } from "../reading/reading.js";
import { isContent, isOutcome, isTelling, namesArmWithout, type Token } from "../reading/tokens.js";
import { wording } from "../reading/wording.js";
import { keyOf, oppositesOf } from "../reading/words.js";

const NEGATIVE_PREFIX = /^(?:non|un|in|ir|im)(?=\p{L}{4})/u;

/** Whether some words deny anything. A word such as "unresectable" that the other text has too is no denial between them. */
function denies(tokens: readonly Token[], others: readonly Token[]): boolean {
  return tokens.some(({ group, key, word }) => {
    if (group === "not" || group === "doubt") return true;
    return (key === "same" || wording("negative-sense").test(word)) && !others.some((other) => other.key === key);
  });
}

/** The claim denies what the passage affirms, or affirms what it denies. How an outcome went is another rule's. */
function isContradicted(token: Token, { claim, passage }: Comparison): boolean {
  if (!isTelling(token) || ["effect", "good", "quantity", "not", "significance", "hedge"].includes(token.group))
    return false;
  const own = clauseOf(claim, token);
  const places = passage.flatMap((sentence) =>
    sentence.tokens
      .filter(({ key }) => key === token.key)
      .map((other) => ({ other, clause: clauseOf(sentence, other) })),
  );
  const best = Math.max(...places.map(({ clause }) => sharedKeys(own, clause)));
  const near = places.filter(({ clause }) => sharedKeys(own, clause) >= best - 1);
  if (near.length === 0) return false;
  // A common verb is denied only together with its object: "had not received surgery" denies no other receiving.
  const objectOf = (verb: Token, clause: readonly Token[]) =>
    clause.filter((other) => other.index > verb.index && isContent(other)).slice(0, 2);
  const isSameAct = near.every(({ other, clause }) => sharedKeys(objectOf(token, own), objectOf(other, clause)) > 0);
  if (!isContent(token) && !isSameAct) return false;
  // In `did not have suspicious nodes`, more than the verb is denied. In `lack of blinding raises doubt`, no more is.
  const isLoneObject =
    places.length === 1 &&
    token.group === "word" &&
    near.some(({ clause }) => clause.some(({ word }) => word === "not"));
  if (token.negated !== "head")
    return (
      !denies(
        own,
        near.flatMap(({ clause }) => clause),
      ) && near.every(({ other }) => other.negated === "head" || (other.negated && isLoneObject))
    );
  const negator = claim.tokens.slice(0, token.index).findLast(({ group }) => group === "not");
  // `Neither A nor B was better` denies the verb, and not its subjects.
  if (negator && /^(?:neither|nor)$/.test(negator.word) && own.some(({ group }) => group === "effect")) return false;
  return (
    !(negator && namesArmWithout(negator, token, claim.tokens)) && near.every(({ clause }) => !denies(clause, own))
  );
}

/** The passage's word that excludes a word of the claim which the passage lacks: `nonbulky` for `bulky`. */
function oppositeOf(token: Token, { grounds, claim }: Comparison): Token | undefined {
  const bare = ({ word }: Token) => (NEGATIVE_PREFIX.test(word) ? keyOf(word.replace(NEGATIVE_PREFIX, "")) : null);
  return grounds
    .flatMap(({ tokens }) => tokens)
    .filter(
      (other) =>
        !claim.tokens.some(({ key }) => key === other.key) && Boolean(other.negated) === Boolean(token.negated),
    )
    .find(
      (other) => oppositesOf(token.key).includes(other.key) || bare(other) === token.key || bare(token) === other.key,
    );
}

/** A clause may deny by a verb that the other text words differently, so that no single word shows the conflict. */
function clauseProblem(own: readonly Token[], { claim, passage }: Comparison): string | null {
  const clauses = passage.flatMap(clausesOf);
  const best = clauses.reduce((most, clause) => Math.max(most, sharedKeys(own, clause)), 0);
  const near = clauses.filter((clause) => sharedKeys(own, clause) === best);
  const tellsResult = own.some(({ group, negated }) => negated && (group === "effect" || group === "significance"));
  const isDenial = own.some(({ group, word }) => group === "not" && /not$|never|n't/.test(word));
  if (isDenial && !tellsResult && near.every((clause) => !denies(clause, own)))
    return "It denies something, and the passage does not.";

  const warns = (clause: readonly Token[]) => wording("warns").test(clause.map(({ word }) => word).join(" "));
  const isSameMatter = best > keysOf(own).size / 2 && own.some(({ group }) => group === "therapy");
  const isIgnored =
    isSameMatter && near.every((clause) => warns(clause) && !denies(claim.tokens, clause) && !warns(claim.tokens));
  return isIgnored ? "The passage advises against it." : null;
}

/** The names that a sentence has only where it affirms, and only where it denies. */
function namesByPolarity(sentence: Sentence): [Token[], Token[]] {
  const isDenied = (token: Token) => clauseOf(sentence, token).some(({ group, aside }) => group === "not" && !aside);
  const names = sentence.tokens.filter((token) => token.concept || isOutcome(token));
  const only = (denied: boolean) =>
    names.filter(({ key }) => names.every((other) => other.key !== key || isDenied(other) === denied));
  return [only(false), only(true)];
}

/** `With A but not with B`, where the passage has it the other way round. */
function exchangeProblems({ claim, grounds }: Comparison): string[] {
  const [affirmed, denied] = namesByPolarity(claim);
  return grounds.map(namesByPolarity).flatMap(([theyAffirm, theyDeny]) => {
    const among = (names: Token[], others: Token[]) =>
      names.filter(({ key }) => others.some((other) => other.key === key));
    return among(affirmed, theyDeny).flatMap((first) => {
      const second = among(denied, theyAffirm).find(({ group }) => group === first.group);
      return second ? `The passage has "${first.text}" and "${second.text}" the other way round.` : [];
    });
  });
}

export function negationFaults(comparison: Comparison): ClaimFault[] {
  const isStated = presenceIn(comparison);
  const reasons = comparison.claim.tokens.flatMap((token) => {
    if (isContradicted(token, comparison)) {
      return token.negated
        ? `It denies "${token.text}", and the passage does not.`
        : `The passage denies "${token.text}".`;
    }
    const opposite = ["word", "light"].includes(token.group) && !isStated(token) && oppositeOf(token, comparison);
    return opposite ? `It says "${token.text}", where the passage says "${opposite.text}".` : [];
  });
  reasons.push(...exchangeProblems(comparison));
  if (reasons.length === 0)
    reasons.push(...clausesOf(comparison.claim).flatMap((own) => clauseProblem(own, comparison) ?? []));
  return reasons.map((reason) => ({ kind: "polarity", reason }));
}
