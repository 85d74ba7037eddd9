import { CARD_TOPICS, topicOf } from "../../domain/consultation/card-ids.js";
import type { GivenCardFeedback } from "../../domain/stores/card-feedback.js";
import type { Records } from "../../domain/stores/records.js";
import type { GivenFeedback } from "../../domain/stores/thread-store.js";

/** That on answers and that on cards, as one list. Each keeps its own order, so that no page repeats or drops one. */
export async function allFeedback(
  { threads, cardFeedback }: Records,
  { limit, offset }: { limit: number; offset: number },
): Promise<(GivenFeedback | GivenCardFeedback)[]> {
  const onAnswers = (await threads.allFeedback({ limit: limit + offset, offset: 0 })).reverse();
  const merged: (GivenFeedback | GivenCardFeedback)[] = [];
  for (const given of await cardFeedback.latest(limit + offset)) {
    while ((onAnswers.at(-1)?.createdAt ?? "") > given.createdAt) merged.push(...onAnswers.splice(-1));
    const topic = topicOf(given.card);
    merged.push({ ...given, topic: topic && CARD_TOPICS[topic] });
  }
  return merged.concat(onAnswers.reverse()).slice(offset, offset + limit);
}
