import type { Audience } from "../domain/consultation/audience.js";
import { OncoAgentError } from "../domain/errors.js";
import type { LibraryDocument } from "../domain/library/document.js";
import { emptyLibrary, type LibraryStore } from "../domain/stores/library-store.js";
import type { Scope } from "../domain/stores/scope.js";

/** The documents that answer: the real ones, or the samples while there is no other. */
export interface Shelf {
  scope: Scope;
  documents: Map<string, LibraryDocument>;
  passages: number;
}

export function inUse<Document extends LibraryDocument>(documents: readonly Document[]): Document[] {
  const real = documents.filter(({ sample }) => !sample);
  return real.length > 0 ? real : [...documents];
}

function onlyForPatients(): OncoAgentError {
  return new OncoAgentError(
    "empty_library",
    "The library holds only material for patients, which serves the patient audience alone. For a clinician or a researcher, add guidelines. Run: oncoagent library add FOLDER",
  );
}

async function nothingInUse(store: LibraryStore): Promise<OncoAgentError> {
  if ((await store.unfinished()).reading.length === 0) return emptyLibrary();
  const message =
    "The library is still being added, and has no document yet. Try again in a moment, or run: oncoagent library status";
  return new OncoAgentError("empty_library", message);
}

/** The part of a shelf that passes a test. It may be empty. */
export function partOf({ scope, documents }: Shelf, keeps: (document: LibraryDocument) => boolean): Shelf {
  const kept = [...documents.values()].filter(keeps);
  const dropped = [...documents.values()].filter((document) => !keeps(document));
  return {
    scope: { ...scope, without: [...(scope.without ?? []), ...dropped.map(({ id }) => id)] },
    documents: new Map(kept.map((document) => [document.id, document])),
    passages: kept.reduce((sum, { passages }) => sum + passages, 0),
  };
}

/** What may answer an audience. With none named: what answers a clinician, or where nothing does, a patient. */
export async function openShelf(store: LibraryStore, audience?: Audience): Promise<Shelf> {
  const stored = await store.documents();
  const used = new Set(inUse(stored.filter(({ status }) => status === "current")).map(({ id }) => id));
  if (used.size === 0) throw await nothingInUse(store);
  const documents = new Map(stored.map((document) => [document.id, document]));
  const scope = { sample: stored.some(({ id, sample }) => sample && used.has(id)) };
  const whole = partOf({ scope, documents, passages: 0 }, ({ id }) => used.has(id));
  if (audience === "patient") return whole;
  const professional = partOf(whole, ({ kind }) => kind !== "patient");
  if (professional.documents.size > 0) return professional;
  if (audience) throw onlyForPatients();
  return whole;
}

/** The ids of documents that share a title with a newer one. */
export function outdatedDocuments({ documents }: Shelf): Set<string> {
  const newest = new Map<string, string>();
  for (const { title, date } of documents.values())
    if (date && date > (newest.get(title) ?? "")) newest.set(title, date);
  const outdated = [...documents.values()].filter(({ title, date }) => date && date !== newest.get(title));
  return new Set(outdated.map(({ id }) => id));
}
