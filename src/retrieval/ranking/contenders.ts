import { diversify, type Scored } from "./diversify.js";

/** What a logit is worth beside an option's merit. Within the right sections, it only breaks ties. */
const LOGIT_WEIGHT = 0.08;

/**
 * A passage that the cross-encoder has not read is given the best logit so far and this much more. On 130 patients,
 * and without the bound below, that kept the same passages as reading all, from 4.8 pairs each in place of 13.6.
 */
const HOPE = 2;

/**
 * After so many, an unread passage is given the worst logit so far, and so is read only if it would be kept anyway.
 * Where many documents say the same, their passages tie, and hoping for each would have them all read.
 */
const MOST_HOPED_FOR = 8;

type Reranked<Candidate> = Candidate & { logit: number | null };

/** The passages that `diversify` keeps once their logits count, found by reranking only those that could be kept. */
export async function bestOf<Candidate extends Scored>(
  candidates: readonly Candidate[],
  rerank: (some: readonly Candidate[]) => Promise<number[] | null>,
): Promise<Reranked<Candidate>[]> {
  const logits = new Map<Candidate, number | undefined>();
  for (let hope = 0; ; ) {
    const kept = diversify(
      candidates.map((candidate) => {
        const score = candidate.score + LOGIT_WEIGHT * (logits.get(candidate) ?? hope);
        return { candidate, option: candidate.option, score };
      }),
    );
    const unread = kept.map(({ candidate }) => candidate).filter((candidate) => !logits.has(candidate));
    if (unread.length === 0) {
      return kept.map(({ candidate, score }) => ({ ...candidate, score, logit: logits.get(candidate) ?? null }));
    }
    const read = await rerank(unread);
    if (!read) return diversify(candidates.map((candidate) => ({ ...candidate, logit: null })));
    for (const [index, candidate] of unread.entries()) logits.set(candidate, read[index]);
    const seen = Array.from(logits.values(), (logit) => logit ?? 0);
    hope = seen.length > MOST_HOPED_FOR ? Math.min(...seen) : Math.max(...seen) + HOPE;
  }
}
