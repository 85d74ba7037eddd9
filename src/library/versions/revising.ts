import { OncoAgentError } from "../../domain/errors.js";
import type { DocumentChanges } from "../../domain/library/library-status.js";
import type { LibraryStore, StoredDocument } from "../../domain/stores/library-store.js";
import { checkedSettings, withSettings } from "./document-settings.js";
import { findOne } from "./finding.js";
import { isNewer } from "./kinship.js";
import { givingWay, lineOf, named, placeAmong, type Succession, takeOver } from "./succession.js";

async function stored(store: LibraryStore, succession: Succession): Promise<Succession> {
  for (const document of [succession.document, ...succession.superseded]) await store.revise(document);
  return succession;
}

function declareSuccessor(document: StoredDocument, older: StoredDocument, all: readonly StoredDocument[]): Succession {
  if (older.id === document.id) throw new OncoAgentError("invalid_argument", "A document cannot supersede itself.");
  const wasBehindIt = lineOf(document, all).some(({ id }) => id === older.id);
  if (document.status === "withdrawn" || (document.status === "superseded" && !wasBehindIt)) {
    const mend = `First run: oncoagent library restore ${document.id}`;
    throw new OncoAgentError(
      "invalid_argument",
      `${named(document)} is ${document.status}, so neither would be in use. ${mend}`,
    );
  }
  return {
    document: { ...document, status: "current", supersededBy: null },
    superseded: [givingWay(older, document)],
    remarks: [`it supersedes ${named(older)}`],
  };
}

/** A date or a publisher may be all that was lacking to tell which of two versions is the newer. */
function afterSettings(before: StoredDocument, document: StoredDocument, all: readonly StoredDocument[]): Succession {
  const unmoved = { document, superseded: [], remarks: [] };
  if (before.date === document.date && before.publisher === document.publisher) return unmoved;
  if (document.earlierVersionOf || document.status === "withdrawn") return unmoved;
  if (document.status === "current") return placeAmong(document, all);
  const successor = all.find(({ id }) => id === document.supersededBy);
  const hasOvertaken = successor?.status === "current" && isNewer(successor, before) && isNewer(document, successor);
  if (!hasOvertaken) return unmoved;
  const placed = placeAmong(document, all);
  return placed.superseded.some(({ id }) => id === successor.id) ? placed : unmoved;
}

export async function setDocument(
  library: LibraryStore,
  name: string,
  { supersedes, ...given }: DocumentChanges,
): Promise<Succession> {
  const changes = checkedSettings(given);
  if ([supersedes, ...Object.values(changes)].every((value) => value === undefined)) {
    const message =
      "There is nothing to set. Give a publisher, date, licence, authority, kind, or the document that it supersedes.";
    throw new OncoAgentError("invalid_argument", message);
  }
  return library.together(async (store) => {
    const all = await store.documents();
    const before = await findOne(name, all);
    const document = withSettings(before, changes);
    if (supersedes === undefined) return stored(store, afterSettings(before, document, all));
    return stored(store, declareSuccessor(document, await findOne(supersedes, all), all));
  });
}

/** What it had superseded stays superseded. */
export function withdrawDocument(library: LibraryStore, name: string): Promise<Succession> {
  return library.together(async (store) => {
    const all = await store.documents();
    const document = await findOne(name, all);
    const remarks = all
      .filter(({ status, supersededBy }) => status === "superseded" && supersededBy === document.id)
      .map(
        (older) =>
          `its earlier version ${named(older)} stays out of use (to use it, run: oncoagent library restore ${older.id})`,
      );
    return stored(store, { document: { ...document, status: "withdrawn" }, superseded: [], remarks });
  });
}

export function restoreDocument(library: LibraryStore, name: string): Promise<Succession> {
  return library.together(async (store) => {
    const all = await store.documents();
    const document = await findOne(name, all);
    if (document.status === "current") return { document, superseded: [], remarks: ["it was in use already"] };
    return stored(store, takeOver(document, all));
  });
}
