import type { Embedder } from "../../domain/models/encoders.js";
import type { OnProgress } from "../../domain/progress.js";
import type { EmbeddingCache, LibraryStore, Originals } from "../../domain/stores/library-store.js";
import type { Annotator } from "./annotate.js";
import type { Files } from "./files.js";

export interface Indexing {
  store: LibraryStore;
  embedder: Embedder;
  cache: EmbeddingCache;
  originals?: Originals;
  files?: Files | undefined;
  onProgress?: OnProgress | undefined;
  annotator?: Pick<Annotator, "read" | "refresh">;
}
