import { withHeadings } from "../domain/document.js";
import { emptyLibrary } from "../domain/library-store.js";
import type { Indexing } from "./add.js";
import { embedLibraryText } from "./embedding.js";

const CHUNKS_AT_A_TIME = 256;

/**
 * Gives every chunk a vector from the configured embedder, and then switches to it in one step. It needs none of the
 * original files, and a run that is stopped goes on from where it was.
 */
export async function reindex(indexing: Indexing): Promise<void> {
  const { store, embedder, onProgress } = indexing;
  // A second pass is needed only where another process added a document meanwhile.
  do {
    const documents = await store.documents();
    if (documents.length === 0) throw emptyLibrary();
    const titles = new Map(documents.map(({ id, title }) => [id, title]));
    const total = documents.reduce((sum, { passages }) => sum + passages, 0);
    let done = 0;
    let chunks = await store.chunksWithoutVector(embedder.identity, 0, CHUNKS_AT_A_TIME);
    while (chunks.length > 0) {
      const known = chunks.filter(({ documentId }) => titles.has(documentId));
      const texts = known.map((chunk) => withHeadings(titles.get(chunk.documentId) ?? "", chunk));
      const vectors = await embedLibraryText(texts, indexing, (share) =>
        onProgress?.({ label: "Embedding the library", done: done + share * known.length, total }),
      );
      await store.stageVectors(embedder.identity, new Map(vectors.map((vector, at) => [known[at]?.id ?? 0, vector])));
      done += known.length;
      chunks = await store.chunksWithoutVector(embedder.identity, chunks.at(-1)?.id ?? 0, CHUNKS_AT_A_TIME);
    }
  } while (!(await store.switchEmbedder(embedder.identity)));
}
