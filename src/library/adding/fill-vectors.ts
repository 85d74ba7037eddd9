import { type StoredChunk, withHeadings } from "../../domain/library/document.js";
import { embedLibraryText } from "./embedding.js";
import { heardLater } from "./heard-later.js";
import type { Indexing } from "./indexing.js";

/** Some seconds of embedding, and one commit. */
const CHUNKS_AT_A_TIME = 128;

/**
 * Embeds every chunk that has no vector of this embedder, of about `total`, and commits as it goes. Each page starts
 * before the last one ends, so the embedder never waits for the store.
 */
export async function fillVectors(indexing: Indexing, total: number): Promise<void> {
  const { store, embedder, onProgress } = indexing;
  let done = 0;

  async function fill(chunks: readonly StoredChunk[]): Promise<void> {
    const titles = new Map<string, string | undefined>();
    for (const id of new Set(chunks.map(({ documentId }) => documentId))) {
      titles.set(id, (await store.document(id))?.title);
    }
    const kept = chunks.filter(({ documentId }) => titles.get(documentId) !== undefined);
    const texts = kept.map((chunk) => withHeadings(titles.get(chunk.documentId) ?? "", chunk));
    const vectors = await embedLibraryText(texts, indexing);
    await store.stageVectors(embedder.identity, new Map(vectors.map((vector, at) => [kept[at]?.id ?? 0, vector])));
    done = Math.min(total, done + chunks.length);
    onProgress?.({ label: "Embedding the library", done, total });
  }

  const running: Promise<void>[] = [];
  try {
    let chunks = await store.chunksWithoutVector(embedder.identity, 0, CHUNKS_AT_A_TIME);
    while (chunks.length > 0) {
      running.push(heardLater(fill(chunks)));
      if (running.length > 1) await running.shift();
      chunks = await store.chunksWithoutVector(embedder.identity, chunks.at(-1)?.id ?? 0, CHUNKS_AT_A_TIME);
    }
    await Promise.all(running);
  } finally {
    await Promise.allSettled(running);
  }
}
