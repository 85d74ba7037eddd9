import { createHash } from "node:crypto";
import { join } from "node:path";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { EmbeddingCache } from "../../domain/stores/library-store.js";
import { openSqliteFile, storageFault, vectorBytes } from "./file.js";
import { CACHE_MIGRATIONS } from "./migrations.js";

function keyOf(embedder: ModelIdentity, text: string): Buffer {
  return createHash("sha256").update(`${embedder.version}\0${text}`).digest();
}

export function openEmbeddingCache(folder: string): EmbeddingCache & { close(): void } {
  const path = join(folder, "embeddings.db");
  const database = openSqliteFile(path, CACHE_MIGRATIONS);
  const select = database.prepare<[Buffer], Buffer>("SELECT vector FROM embeddings WHERE key = ?").pluck();
  const insert = database.prepare<[Buffer, Buffer]>("INSERT OR IGNORE INTO embeddings VALUES (?, ?)");
  const insertAll = database.transaction((embedder: ModelIdentity, vectors: ReadonlyMap<string, Float32Array>) => {
    for (const [text, vector] of vectors) insert.run(keyOf(embedder, text), vectorBytes(vector));
  });

  function withFaults<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw storageFault(error, path);
    }
  }

  return {
    get(embedder, text) {
      const bytes = withFaults(() => select.get(keyOf(embedder, text)));
      return bytes && new Float32Array(Uint8Array.from(bytes).buffer);
    },
    set: (embedder, vectors) => withFaults(() => insertAll.immediate(embedder, vectors)),
    close: () => database.close(),
  };
}
