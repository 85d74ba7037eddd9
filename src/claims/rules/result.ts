import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { ClaimFault } from "../../domain/models/claims.js";
import { leaning, namesArm } from "../reading/arms.js";
import { sameOutcome } from "../reading/outcomes.js";
import type { Comparison } from "../reading/reading.js";
import { type Effect, figuredResults, type Result, statedResults } from "../reading/results.js";
import { isContent } from "../reading/tokens.js";

const REVERSED: Record<Effect, Effect> = { better: "worse", worse: "better", same: "same", unknown: "unknown" };

/** Whether the claim tells the comparison from the passage's other side. */
function isReversed(claimed: Result, stated: Result, vocabulary: Vocabulary): boolean {
  const [first, second] = claimed.sides.map((side) => leaning(side, ...stated.sides, vocabulary));
  // A side that is only implied is the control by convention, which says too little against a named one.
  if (stated.sides[1].control && !claimed.sides[1].control) return (second ?? 0) > 0 && (first ?? 0) <= 0;
  const lean = claimed.sides[1].control ? (first ?? 0) : (first ?? 0) - (second ?? 0);
  return lean < (claimed.sides.some(({ tokens }) => tokens.some(namesArm)) ? -1 : 0);
}

function agrees(claimed: Result, stated: Result, vocabulary: Vocabulary): boolean {
  const effects = isReversed(claimed, stated, vocabulary)
    ? stated.effects.map((effect) => REVERSED[effect])
    : stated.effects;
  return claimed.effects.some((effect) => effects.includes(effect));
}

/** A verdict on a whole trial is nearer to another such than to a figure for one outcome, by so many words. */
const BOTH_UNNAMED = 3;

/** Of the passage's results for an outcome, those for the claim's time, group and drug. */
function nearest(claimed: Result, results: readonly Result[]): Result[] {
  // A clause that goes on from the last has that one's subject.
  const wordsOf = ({ clause, sides }: Result) =>
    [...clause, ...sides[0].tokens].filter((token) => isContent(token) && token.group !== "effect");
  const weights = new Map(wordsOf(claimed).map(({ key, group }) => [key, group === "therapy" ? 2 : 1]));
  const scores = results.map((result) => {
    const shared = [...new Set(wordsOf(result).map(({ key }) => key))].map((key) => weights.get(key) ?? 0);
    return shared.reduce((sum, weight) => sum + weight, claimed.outcome || result.outcome ? 0 : BOTH_UNNAMED);
  });
  const best = Math.max(...scores);
  return results.filter((_, index) => (scores[index] ?? 0) >= best - (claimed.outcome ? 1 : 0));
}

const SAID: Record<Effect, string> = {
  better: "was better",
  worse: "was worse",
  same: "did not differ",
  unknown: "is not known",
};

/** Each outcome went the way that the passage says, and for the same side. */
export function resultFaults({ claim, passage, vocabulary }: Comparison): ClaimFault[] {
  const claims = statedResults(claim);
  if (claims.length === 0) return [];
  const results = passage.flatMap((sentence) => {
    const stated = statedResults(sentence);
    const isTold = ({ outcome }: Result) => stated.some((result) => result.outcome === outcome);
    return [...stated, ...figuredResults(sentence).filter((result) => !isTold(result))];
  });
  return claims.flatMap((claimed): ClaimFault[] => {
    const {
      outcome,
      effects: [effect = "unknown"],
    } = claimed;
    const what = outcome ? `"${outcome.text}"` : "the result";
    const same = results.filter(
      (result) => !outcome || (result.outcome && sameOutcome(outcome, result.outcome, vocabulary)),
    );
    const isTold = results.some((result) => !result.outcome && agrees(claimed, result, vocabulary));
    // A trial of which "no benefit was seen" showed none in the outcome that it was about.
    if (isTold && effect === "same") return [];
    if (same.length === 0) {
      const isNamed = passage.some(({ tokens }) => tokens.some(({ key }) => key === outcome?.key));
      const isCompared = !claimed.sides[1].control && effect !== "same";
      const isMeasured =
        effect !== "unknown" &&
        (outcome?.group === "good" ? isNamed || outcome.key === "outcome" : !outcome && isCompared);
      return isMeasured && !isTold
        ? [{ kind: "polarity", reason: `The passage does not say that ${what} ${SAID[effect]}.` }]
        : [];
    }
    if (nearest(claimed, same).some((stated) => agrees(claimed, stated, vocabulary))) return [];
    const isOpen = same.every(({ effects }) => effects.includes("unknown"));
    return [
      {
        kind: isOpen ? "certainty" : "polarity",
        reason: `It says that ${what} ${SAID[effect]}, and the passage says otherwise.`,
      },
    ];
  });
}
