import type { Embedder } from "../../domain/models/encoders.js";
import type { EmbeddingCache } from "../../domain/stores/library-store.js";

/** Small enough that progress moves every second or so, and that a killed run loses little work. */
const BATCH = 32;

/** The encoder works on one batch while the other's vectors are stored. */
const BATCHES_IN_FLIGHT = 2;

/** Embeds library text through the cache. `onEmbedded` gets the share that is done. */
export async function embedLibraryText(
  texts: readonly string[],
  { embedder, cache }: { embedder: Embedder; cache: EmbeddingCache },
  onEmbedded: (share: number) => void = () => {},
): Promise<Float32Array[]> {
  const vectors = new Map(texts.map((text) => [text, cache.get(embedder.identity, text)]));
  const waiting = [...vectors.keys()].filter((text) => !vectors.get(text));
  const total = waiting.length;
  let done = 0;

  async function work(): Promise<void> {
    for (let batch = waiting.splice(0, BATCH); batch.length > 0; batch = waiting.splice(0, BATCH)) {
      const fresh = new Map((await embedder.embed(batch)).map((vector, index) => [batch[index] ?? "", vector]));
      cache.set(embedder.identity, fresh);
      for (const [text, vector] of fresh) vectors.set(text, vector);
      done += batch.length;
      onEmbedded(done / total);
    }
  }

  const workers = Array.from({ length: BATCHES_IN_FLIGHT }, work);
  try {
    await Promise.all(workers);
  } finally {
    waiting.length = 0;
    await Promise.allSettled(workers);
  }
  return texts.flatMap((text) => vectors.get(text) ?? []);
}
