import { basename } from "node:path";
import { SETTABLE } from "../../domain/library/document.js";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { OnProgress } from "../../domain/progress.js";
import { chunksOfDocument, type LibraryStore, type StoredDocument } from "../../domain/stores/library-store.js";
import { withSettingsOf } from "../versions/document-settings.js";
import { isNewer, kinship } from "../versions/kinship.js";
import { givingWay, named, placeAmong, type Succession, staysWithdrawn } from "../versions/succession.js";
import { setAside, withdrawnTwin } from "./admission.js";

export interface TakingIn {
  /** Of the backup's vectors. */
  embedder: ModelIdentity;
  /** Removes the site's own documents too. */
  replace: boolean;
  onProgress?: OnProgress | undefined;
}

export interface TakenIn {
  added: number;
  updated: number;
  unchanged: number;
  removed: StoredDocument[];
  /** The site's own documents, which the backup lacks. */
  kept: number;
  notes: string[];
}

/** The backup's settings win, and the site's others stay. So does a withdrawal, and the site's own document in its place. */
function asHeldHere(
  theirs: StoredDocument,
  held: readonly StoredDocument[],
  own: readonly StoredDocument[],
): StoredDocument {
  const document = { ...theirs, fromBackup: true };
  const before = held.find(({ id }) => id === theirs.id) ?? held.find(({ version }) => version === theirs.version);
  const twin = withdrawnTwin(theirs, held);
  const isWithdrawn = before?.status === "withdrawn" || (twin && (!before || twin.version === theirs.version));
  if (isWithdrawn) document.status = "withdrawn";
  if (!before) return document;
  const siteAlone = SETTABLE.filter((name) => name in before.asRead && !(name in theirs.asRead));
  const asRead = Object.fromEntries(siteAlone.map((name) => [name, before.asRead[name]]));
  const settled = withSettingsOf({ ...before, asRead }, document);
  const successor = own.find(({ id }) => id === before.supersededBy);
  return successor && (before.version === theirs.version || !isNewer(settled, successor))
    ? givingWay(settled, successor)
    : settled;
}

/** Where dates do not tell, the backup's file replaces the site's file of that name, as adding it would. */
function placeOwn(own: StoredDocument, taken: readonly StoredDocument[]): Succession {
  const namesake = taken.find(
    (other) =>
      other.status === "current" &&
      basename(other.path) === basename(own.path) &&
      kinship(own, other)?.doubt === null &&
      isNewer(own, other) === null,
  );
  if (!namesake) return placeAmong(own, taken);
  return { document: givingWay(own, namesake), superseded: [], remarks: [`it is superseded by ${named(namesake)}`] };
}

/** Brings a library up to a backup's, in one step. What an earlier backup brought and this one lacks is removed. */
export function takeIn(
  library: LibraryStore,
  backup: LibraryStore,
  { embedder, replace, onProgress }: TakingIn,
): Promise<TakenIn> {
  return library.together(async (store) => {
    const [held, incoming] = [await store.documents(), await backup.documents()];
    const [ids, versions] = [new Set(incoming.map(({ id }) => id)), new Set(incoming.map(({ version }) => version))];
    const lacking = held.filter(({ id }) => !ids.has(id));
    const own = lacking.filter(({ fromBackup, version }) => !replace && !fromBackup && !versions.has(version));
    const removed = lacking.filter((document) => !own.includes(document));
    const keepsIndex = (await store.index())?.embedder.version === embedder.version;
    await store.remove((keepsIndex ? removed : held.filter((document) => !own.includes(document))).map(({ id }) => id));

    const result: TakenIn = {
      added: 0,
      updated: 0,
      unchanged: 0,
      removed,
      kept: own.filter(({ sample }) => !sample).length,
      notes: [],
    };
    const taken: StoredDocument[] = [];
    for (const [position, theirs] of incoming.entries()) {
      const document = asHeldHere(theirs, held, own);
      const before = keepsIndex ? held.find(({ id }) => id === theirs.id) : undefined;
      if (before?.version === theirs.version && before.chunking === theirs.chunking) {
        await store.revise(document);
        result[before.status === document.status ? "unchanged" : "updated"] += 1;
      } else {
        if (before && !replace && !before.fromBackup && !before.sample && !versions.has(before.version))
          await setAside(store, before);
        const chunks = await chunksOfDocument(backup, theirs.id);
        await store.put(document, chunks, await backup.vectors(chunks.map(({ id }) => id)), embedder);
        result[before ? "updated" : "added"] += 1;
        taken.push(document);
      }
      if (theirs.status === "current" && document.status === "withdrawn")
        result.notes.push(`${named(document)}: ${staysWithdrawn(document)}`);
      onProgress?.({ label: "Restoring the library", done: position + 1, total: incoming.length });
    }

    for (const mine of own.filter(({ status }) => status === "current")) {
      const { document, superseded, remarks } = placeOwn(mine, taken);
      for (const changed of [document, ...superseded]) await store.revise(changed);
      if (remarks.length > 0) result.notes.push(`${named(mine)}: ${remarks.join("; ")}`);
    }
    return result;
  });
}
