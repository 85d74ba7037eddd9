import { createHash } from "node:crypto";
import type { Chunk, DocumentSettings } from "../../domain/library/document.js";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import type { AnnotatedText } from "../../domain/stores/annotations.js";
import { chunksOfDocument, type LibraryStore, type StoredDocument } from "../../domain/stores/library-store.js";
import { withSettingsOf } from "../versions/document-settings.js";
import { isNewer, kinship } from "../versions/kinship.js";
import {
  givingWay,
  named,
  placeAmong,
  relativesOf,
  type Succession,
  staysWithdrawn,
  takeOver,
} from "../versions/succession.js";
import { Roster } from "./roster.js";

/** A file as it was just read, under the id of the document that it replaces, if any. */
export type Arrival = Omit<DocumentSettings, "authority"> &
  Pick<StoredDocument, "id" | "path" | "version" | "chunking" | "title" | "url" | "series" | "sample">;

export interface Contents {
  chunks: readonly Chunk[];
  /** Null where they are filled in later. */
  vectors: readonly Float32Array[] | null;
  annotated?: AnnotatedText | undefined;
  embedder: ModelIdentity;
}

const MARKS = ["title", "url", "series", "date", "publisher", "kind"] as const;

const wording = (chunks: readonly Chunk[]): string =>
  JSON.stringify(chunks.map(({ headings, text }) => [headings, text]));

/** A page that was saved again often differs in nothing that is read, and is then no new version. */
async function isNewVersion(
  store: LibraryStore,
  before: StoredDocument,
  now: StoredDocument,
  chunks: readonly Chunk[],
) {
  if (before.version === now.version || before.sample) return false;
  return before.date !== now.date || wording(await chunksOfDocument(store, before.id)) !== wording(chunks);
}

/** The same bytes, or the same page or label of no other date, do not come back into use under another name. */
export function withdrawnTwin(
  document: StoredDocument,
  documents: readonly StoredDocument[],
): StoredDocument | undefined {
  return documents.find((other) => {
    if (other.status !== "withdrawn") return false;
    if (other.version === document.version) return true;
    const kin = other.earlierVersionOf ? null : kinship(document, other);
    return kin !== null && kin.by !== "title" && !kin.doubt && isNewer(document, other) === null;
  });
}

/** A copy with other line endings, or the same page saved on another day, has other bytes and the same words. */
async function withdrawnCopy(
  store: LibraryStore,
  chunks: readonly Chunk[],
  all: readonly StoredDocument[],
): Promise<StoredDocument | undefined> {
  for (const other of all.filter(({ status, passages }) => status === "withdrawn" && passages === chunks.length)) {
    if (wording(await chunksOfDocument(store, other.id)) === wording(chunks)) return other;
  }
  return undefined;
}

function asWithdrawn(document: StoredDocument, twin: StoredDocument): Succession {
  const remarks = [`it is the withdrawn ${named(twin)} again`, staysWithdrawn(document)];
  return { document: { ...document, status: "withdrawn" }, superseded: [], remarks };
}

async function placeNew(
  store: LibraryStore,
  document: StoredDocument,
  chunks: readonly Chunk[],
  all: StoredDocument[],
): Promise<Succession> {
  const copy = await withdrawnCopy(store, chunks, all);
  const twin = withdrawnTwin(document, all) ?? (copy && !isNewer(document, copy) ? copy : undefined);
  if (twin) return asWithdrawn(document, twin);
  const placed = placeAmong(document, all);
  const suspect = relativesOf(document, all).doubted.find(({ other }) => other.status === "withdrawn");
  if (suspect && placed.document.status === "current") {
    placed.remarks.push(`it is in use, though it may be a version of the withdrawn ${named(suspect.other)}`);
  }
  return placed;
}

/** `returned` is the earlier version to which the file has gone back, if it has. */
function placeAgain(
  document: StoredDocument,
  before: StoredDocument,
  returned: StoredDocument | undefined,
  all: StoredDocument[],
): Succession {
  const alone = (remarks: string[]): Succession => ({ document, superseded: [], remarks });
  const others = all.filter((other) => other !== returned);
  if (returned?.status === "current") return takeOver(document, others);
  if (before.status === "withdrawn") return alone([staysWithdrawn(document)]);
  const hasSameMarks = MARKS.every((mark) => before[mark] === document[mark]);
  if (hasSameMarks && before.version === document.version) return alone([]);
  const twin = all.find(({ status, version }) => status === "withdrawn" && version === document.version);
  if (twin && before.version !== document.version) return asWithdrawn(document, twin);
  if (before.status === "superseded") {
    // A mended typing error does not bring an old edition back. A later date does, and so does new text after a rollback.
    const successor = all.find(({ id }) => id === before.supersededBy);
    const hasMovedOn = successor?.earlierVersionOf === before.id || isNewer(document, successor ?? before);
    if (before.version === document.version || !hasMovedOn) return alone(["it stays superseded"]);
  }
  // Where the operator has put an older edition of another file back in use, an edit of either undoes nothing.
  const isMereEdit = before.status === "current" && hasSameMarks;
  return placeAmong(
    document,
    isMereEdit ? others.filter(({ earlierVersionOf }) => earlierVersionOf === document.id) : others,
  );
}

function remarksOnDate(before: StoredDocument, document: StoredDocument): string[] {
  const remarks: string[] = [];
  if (isNewer(before, document)) remarks.push(`its date, ${document.date}, is before the ${before.date} that it had`);
  if ("date" in before.asRead && !("date" in document.asRead))
    remarks.push("its own new date replaces the one that was set");
  return remarks;
}

/** Keeps what a file held until now under an id of its own. */
export async function setAside(store: LibraryStore, before: StoredDocument): Promise<StoredDocument> {
  const id = createHash("sha256").update(`${before.id}/${before.version}/${before.addedAt}`).digest("hex").slice(0, 12);
  const earlier = givingWay({ ...before, id, earlierVersionOf: before.id }, before);
  await store.setAside(before.id, earlier);
  return earlier;
}

/**
 * Stores a file that was read, and settles its place among its versions, in one step. The library is read again
 * inside that step, since a document may have been withdrawn while its file was being embedded.
 */
export function admit(
  library: LibraryStore,
  arrival: Arrival,
  { chunks, vectors, embedder, annotated }: Contents,
  roster = new Roster(),
): Promise<Succession> {
  return library.together(async (store) => {
    const all = await roster.around(store, arrival);
    const before = all.find(({ id }) => id === arrival.id);
    const fresh: StoredDocument = {
      ...arrival,
      authority: null,
      status: before?.status ?? "current",
      supersededBy: before?.supersededBy ?? null,
      earlierVersionOf: null,
      asRead: {},
      fromBackup: false,
      passages: chunks.length,
      addedAt: new Date().toISOString(),
    };
    const returned = all.find(
      ({ earlierVersionOf, version }) => earlierVersionOf === fresh.id && version === fresh.version,
    );
    const { document, superseded, remarks } = before
      ? placeAgain(withSettingsOf(before, fresh), before, returned, all)
      : await placeNew(
          store,
          fresh,
          chunks,
          all.filter((other) => other !== returned),
        );
    const earlier =
      before && (await isNewVersion(store, before, document, chunks)) ? [await setAside(store, before)] : [];
    await store.put(document, chunks, vectors, embedder, annotated);
    for (const older of superseded) await store.revise(older);
    if (returned) await store.remove([returned.id]);

    const kept = earlier.map(
      ({ id, date }) => `it supersedes its earlier version, which is kept as ${id} (${date ?? "undated"})`,
    );
    return {
      document,
      superseded: [...earlier, ...superseded],
      remarks: [...kept, ...(before ? remarksOnDate(before, document) : []), ...remarks],
    };
  });
}
