import type { ByTool, Policy, ToolAnswer } from "../domain/tools/fusion.js";
import type { ShadowRecord, Weighed } from "../domain/tools/trust.js";
import { fuseClasses, weigh } from "./fuse.js";
import { mean, sum } from "./numbers.js";
import { fuseRankings } from "./outputs.js";

/** Under this, a normal interval is not to be trusted. */
const FEWEST_RATED = 30;
const NORMAL_95 = 1.96;

const METHODS = {
  classes:
    "Both policies are replayed on the same cases. A policy that picks the class that the clinician saw scores 1 if the answer was approved, and 0 if it was rejected. " +
    "One that picks another class scores the reverse. With more than two classes, a rejection does not say which was right, " +
    "so that point is split among the other classes by how likely the two policies find them.",
  rankings:
    "Both policies are replayed on the same cases. Each reward counts in proportion to how far the policy backs what was shown, " +
    "over how far the weights in use did (self-normalised importance weighting).",
  interval: "The interval is a normal one, on the paired differences.",
  count:
    "The record may count fewer consultations than were judged. It leaves out those from before the candidate, " +
    "and those in which the panel could not tell or no passage was found.",
};

export interface RewardedCase {
  weighed: Weighed;
  /** From 0 to 1, where a clinician has judged it. */
  reward: number | null;
}

/** A group may have had other tools when a case was kept. */
export function answersFor({ tools }: Policy, { answers }: Weighed): ToolAnswer[] {
  return answers.filter(({ tool }) => tools.some(({ name }) => name === tool));
}

/** One policy on one case: what it would put first, and its reward with how far that counts. */
interface Replayed {
  first: string | undefined;
  counts: number;
  reward: number;
}

function replayClasses(policies: readonly Policy[], weighed: Weighed, reward: number): Replayed[] {
  const { context, decision: shown } = weighed;
  const replayed = policies.map((policy) => {
    const { decision, probabilities = [] } = fuseClasses(policy, context, answersFor(policy, weighed)) ?? {};
    return { decision, chanceOf: (name = "") => probabilities[policy.classes.indexOf(name)] ?? 0 };
  });
  return replayed.map(({ decision }) => {
    const share = mean(replayed.map(({ chanceOf }) => chanceOf(decision) / (1 - chanceOf(shown) || 1)));
    return { first: decision, counts: 1, reward: decision === shown ? reward : (1 - reward) * share };
  });
}

function replayRankings(policies: readonly Policy[], weighed: Weighed, reward: number): Replayed[] {
  const { context, answers, support = {} } = weighed;
  const backing = (by: ByTool) => sum(Object.entries(by).map(([tool, weight]) => weight * (support[tool] ?? 0)));
  const used = backing(weighed.fixedWeights ?? weighed.weights);
  return policies.map((policy) => {
    const weights = weigh(policy, context, answersFor(policy, weighed))?.weights ?? {};
    return { first: fuseRankings(answers, weights)[0], counts: used > 0 ? backing(weights) / used : 1, reward };
  });
}

/** A weighted mean, and each case's pull on it, from which the delta method gives its error. */
function estimate(cases: readonly Replayed[]): { value: number; pulls: number[] } {
  const total = sum(cases.map(({ counts }) => counts));
  const value = sum(cases.map(({ counts, reward }) => counts * reward)) / total;
  return { value, pulls: cases.map(({ counts, reward }) => (counts * (reward - value)) / total) };
}

function compared(rated: readonly Replayed[][]): ShadowRecord["reward"] {
  if (rated.length < 2) return null;
  const candidate = estimate(rated.flatMap(([first]) => first ?? []));
  const inForce = estimate(rated.flatMap(([, second]) => second ?? []));
  const difference = candidate.value - inForce.value;
  const squares = sum(candidate.pulls.map((pull, index) => (pull - (inForce.pulls[index] ?? 0)) ** 2));
  const margin = NORMAL_95 * Math.sqrt((squares * rated.length) / (rated.length - 1));
  const interval = { low: difference - margin, high: difference + margin };
  return { candidate: candidate.value, inForce: inForce.value, difference, ...interval };
}

function verdictOf(rated: number, reward: ShadowRecord["reward"]): ShadowRecord["verdict"] {
  if (!reward || rated < FEWEST_RATED) return "too_short";
  if (reward.low > 0) return "better";
  return reward.difference >= 0 ? "no_worse" : "worse";
}

/** `cases` are those that the candidate was not trained on. */
export function shadowRecord(candidate: Policy, inForce: Policy, cases: readonly RewardedCase[]): ShadowRecord {
  const hasClasses = inForce.classes.length > 0;
  const replayBoth = hasClasses ? replayClasses : replayRankings;
  const pairs = cases.map(({ weighed, reward }) => replayBoth([candidate, inForce], weighed, reward ?? 0));
  const rated = pairs.filter((_, index) => cases[index]?.reward !== null);
  const reward = compared(rated);
  return {
    cases: cases.length,
    agreement: pairs.length > 0 ? mean(pairs.map(([one, other]) => Number(one?.first === other?.first))) : null,
    rated: rated.length,
    needed: FEWEST_RATED,
    reward,
    verdict: verdictOf(rated.length, reward),
    method: `${hasClasses ? METHODS.classes : METHODS.rankings} ${METHODS.interval} ${METHODS.count}`,
  };
}
