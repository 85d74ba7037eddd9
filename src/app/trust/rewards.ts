import { OncoAgentError } from "../../domain/errors.js";
import type { Judged } from "../../domain/stores/trust-store.js";
import type { Episode, Policy } from "../../domain/tools/fusion.js";
import { mean } from "../../fusion/numbers.js";
import { answersFor, type RewardedCase } from "../../fusion/shadow.js";
import { train } from "../../fusion/train.js";

/** An edited answer was partly right, and an unhelpful one is not said to be wrong. */
const REWARDS = { approved: 1, edited: 0.5, rejected: 0, helpful: 1, unhelpful: 0.25, wrong: 0 };
const FEWEST_TO_LEARN = 30;

type Case = RewardedCase & { at: string };

function rewardOf({ review, ratings }: Judged): number | null {
  if (review) return REWARDS[review];
  return ratings.length > 0 ? mean(ratings.map((rating) => REWARDS[rating])) : null;
}

/** Those in which the weighing led to something that was shown, and whose classes are still the group's. */
export function casesOf(judged: readonly Judged[], { classes }: Policy): Case[] {
  return judged
    .filter(({ weighed }) => (weighed.decision ?? weighed.support) && weighed.classes.join() === classes.join())
    .map((one) => ({ at: one.at, weighed: one.weighed, reward: rewardOf(one) }));
}

export function trainedFurther(policy: Policy, cases: readonly Case[]): Policy {
  const episodes = cases.flatMap(({ weighed, reward }): Episode[] => {
    if (reward === null) return [];
    const { context, weights, fixedWeights = weights, decision, support } = weighed;
    const outcome = { reward, weights: fixedWeights, ...(decision && { decision }), ...(support && { support }) };
    return [{ context, answers: answersFor(policy, weighed), outcome }];
  });
  if (episodes.length < FEWEST_TO_LEARN)
    throw new OncoAgentError(
      "invalid_argument",
      `Learning needs ${FEWEST_TO_LEARN} consultations that a clinician has reviewed or rated, and this group has ${episodes.length}.`,
    );
  if (new Set(cases.flatMap(({ reward }) => reward ?? [])).size === 1)
    throw new OncoAgentError(
      "invalid_argument",
      `All ${episodes.length} consultations were judged alike. Learning needs some that were received better than others.`,
    );
  return train(episodes, { from: policy, source: "feedback", seed: 1 });
}
