import type { LibraryStore, StoredDocument } from "../../domain/stores/library-store.js";
import { marksOf } from "../versions/kinship.js";

type Marked = Pick<StoredDocument, "id" | "version" | "title" | "url" | "series">;

const keysOf = (document: Marked): string[] => [document.id, document.version, ...marksOf(document)];

/** Knows which documents may be versions or copies of one, so that adding each of many does not read all the others. */
export class Roster {
  readonly #idsByKey = new Map<string, Set<string>>();
  #mark = 0;

  /** At least every document that bears on this one's place. It notices what other processes have stored. */
  async around(store: LibraryStore, arrival: Marked): Promise<StoredDocument[]> {
    const { documents, mark } = await store.storedSince(this.#mark);
    this.#mark = mark;
    for (const document of documents) {
      for (const key of keysOf(document)) {
        this.#idsByKey.set(key, (this.#idsByKey.get(key) ?? new Set<string>()).add(document.id));
      }
    }
    return store.withAllVersions(keysOf(arrival).flatMap((key) => [...(this.#idsByKey.get(key) ?? [])]));
  }
}
