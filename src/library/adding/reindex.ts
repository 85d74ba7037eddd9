import { emptyLibrary } from "../../domain/stores/library-store.js";
import { fillVectors } from "./fill-vectors.js";
import type { Indexing } from "./indexing.js";

/**
 * Gives every chunk a vector from the configured embedder, and then switches to it in one step. It needs none of the
 * original files, and a run that is stopped goes on from where it was. An addition that was cut short ends here.
 */
export async function reindex(indexing: Indexing): Promise<void> {
  const { store, embedder } = indexing;
  for (const paths of (await store.unfinished()).reading) await store.endReading(paths);
  // A second pass is needed only where another process added a document meanwhile.
  do {
    const documents = await store.documents();
    if (documents.length === 0) throw emptyLibrary();
    await fillVectors(
      indexing,
      documents.reduce((sum, { passages }) => sum + passages, 0),
    );
  } while (!(await store.switchEmbedder(embedder.identity)));
}
