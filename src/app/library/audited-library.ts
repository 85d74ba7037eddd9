import type { Actor } from "../../domain/access/access.js";
import { type DocumentStatus, SETTABLE } from "../../domain/library/document.js";
import type { LibraryStore, StoredDocument } from "../../domain/stores/library-store.js";
import type { Records } from "../../domain/stores/records.js";
import type { Stores } from "../../storage/stores/stores.js";
import { type Action, record } from "../auditing.js";

const BECOMING: Record<DocumentStatus, Action> = {
  current: "library.restored",
  superseded: "library.superseded",
  withdrawn: "library.withdrawn",
};

async function recordRevision(records: Records, actor: Actor, before: StoredDocument, after: StoredDocument) {
  const { id: subject, status, supersededBy, version } = after;
  const changed = SETTABLE.filter(
    (name) => before[name] !== after[name] || name in before.asRead !== name in after.asRead,
  );
  if (changed.length > 0) {
    // A publisher and a licence note are typed text, which the record never holds.
    const values = changed.map((name) => [name, name === "publisher" || name === "licence" || (after[name] ?? "none")]);
    await record(records, actor, "library.set", { subject, detail: Object.fromEntries(values) });
  }
  const hasNewSuccessor = supersededBy !== null && supersededBy !== before.supersededBy;
  if (status === before.status && !hasNewSuccessor) return;
  const detail = { version, ...(hasNewSuccessor && { by: supersededBy }) };
  await record(records, actor, BECOMING[status === before.status ? "superseded" : status], { subject, detail });
}

/** For use inside a transaction. */
export function auditedWithin(records: Records, actor: Actor): LibraryStore {
  const { library } = records;
  const changes: Partial<LibraryStore> = {
    async put(document, ...rest) {
      await library.put(document, ...rest);
      const { id: subject, version, status, supersededBy: by } = document;
      const detail = { version, ...(status !== "current" && { status }), ...(by && { by }) };
      await record(records, actor, "library.added", { subject, detail });
    },
    async remove(ids) {
      await library.remove(ids);
      for (const subject of ids) await record(records, actor, "library.removed", { subject });
    },
    async revise(document) {
      const before = await library.document(document.id);
      await library.revise(document);
      if (before) await recordRevision(records, actor, before, document);
    },
    async setAside(by, earlier) {
      await library.setAside(by, earlier);
      await record(records, actor, "library.superseded", {
        subject: earlier.id,
        detail: { version: earlier.version, by },
      });
    },
    async switchEmbedder(embedder) {
      const switched = await library.switchEmbedder(embedder);
      if (switched) await record(records, actor, "library.reindexed", { detail: { embedder: embedder.name } });
      return switched;
    },
    together: (work) => work(audited),
  };
  const audited: LibraryStore = Object.assign(Object.create(library), changes);
  return audited;
}

/** The library's store, with each change written together with its audit entry. */
export function auditedLibrary(stores: Stores, actor: Actor): LibraryStore {
  const together: LibraryStore["together"] = (work) =>
    stores.atomically((records) => work(auditedWithin(records, actor)));
  const changes: Partial<LibraryStore> = {
    together,
    put: (...given) => together((store) => store.put(...given)),
    remove: (ids) => together((store) => store.remove(ids)),
    revise: (document) => together((store) => store.revise(document)),
    setAside: (id, earlier) => together((store) => store.setAside(id, earlier)),
    switchEmbedder: (embedder) => together((store) => store.switchEmbedder(embedder)),
  };
  return Object.assign(Object.create(stores.library), changes);
}
