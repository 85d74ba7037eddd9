import type { LibraryDocument } from "../../domain/library/document.js";
import type { StoredDocument } from "../../domain/stores/library-store.js";
import { isNewer, kinship } from "./kinship.js";

/** A document's place among its versions. */
export interface Succession {
  document: StoredDocument;
  /** The older versions that give way to it, as they are to be stored. */
  superseded: StoredDocument[];
  /** What the operator should know, each as a clause about "it". */
  remarks: string[];
}

/** Twenty files of one title would otherwise give each a note of twenty clauses. */
const MOST_DOUBTS = 3;

export function named({ id, title, date }: LibraryDocument): string {
  return `"${title}" (${id}, ${date ?? "undated"})`;
}

export function staysWithdrawn({ id }: LibraryDocument): string {
  return `it stays withdrawn (to use it, run: oncoagent library restore ${id})`;
}

/** A withdrawn version stays withdrawn, and only learns what came after it. */
export function givingWay(older: StoredDocument, { id }: Pick<LibraryDocument, "id">): StoredDocument {
  return { ...older, status: older.status === "withdrawn" ? "withdrawn" : "superseded", supersededBy: id };
}

/** The document and those that took its place, in turn. */
export function lineOf<Document extends LibraryDocument>(first: Document, documents: readonly Document[]): Document[] {
  const line = new Set([first]);
  for (const { supersededBy } of line) {
    const next = supersededBy && documents.find(({ id }) => id === supersededBy);
    if (next) line.add(next);
  }
  return [...line];
}

export const fileOf = ({ id, earlierVersionOf }: LibraryDocument): string => earlierVersionOf ?? id;

interface Relatives {
  older: StoredDocument[];
  /** The nearest in time first. */
  newer: StoredDocument[];
  doubted: { other: StoredDocument; doubt: string }[];
}

/** Versions of one file follow each other in the order in which they were read, and others by their dates. */
export function relativesOf(document: StoredDocument, documents: readonly StoredDocument[]): Relatives {
  const relatives: Relatives = { older: [], newer: [], doubted: [] };
  for (const other of documents) {
    if (other.id === document.id) continue;
    if (fileOf(other) === fileOf(document)) {
      const isLater = !document.earlierVersionOf || (other.earlierVersionOf && document.addedAt > other.addedAt);
      relatives[isLater ? "older" : "newer"].push(other);
      continue;
    }
    // What another file once held is of no account once that file has moved on.
    const kin = other.earlierVersionOf && other.status !== "current" ? null : kinship(document, other);
    if (!kin) continue;
    const order = isNewer(document, other);
    const doubtOfDates = document.date && other.date ? "their dates are the same" : "a date is missing";
    if (kin.doubt || order === null) relatives.doubted.push({ other, doubt: kin.doubt ?? doubtOfDates });
    else relatives[order ? "older" : "newer"].push(other);
  }
  relatives.newer.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  return relatives;
}

/** Makes a document current in place of its older versions. A newer one is left as it is. */
export function takeOver(given: StoredDocument, documents: readonly StoredDocument[]): Succession {
  const document: StoredDocument = { ...given, status: "current", supersededBy: null };
  const { older, newer, doubted } = relativesOf(document, documents);
  const isCurrent = ({ status }: StoredDocument): boolean => status === "current";
  const doubts = doubted.filter(({ other }) => isCurrent(other)).slice(0, MOST_DOUBTS);
  return {
    document,
    superseded: older.filter(({ supersededBy }) => !supersededBy).map((other) => givingWay(other, document)),
    remarks: [
      ...older.filter(isCurrent).map((other) => `it supersedes ${named(other)}`),
      ...newer
        .filter(isCurrent)
        .map(
          (other) =>
            `its newer version ${named(other)} is in use too (to end that, run: oncoagent library withdraw ${other.id})`,
        ),
      ...doubts.map(
        ({ other, doubt }) =>
          `it may be a version of ${named(other)}, but ${doubt}, so both are in use (if it is the newer, run: oncoagent library set ${document.id} --supersedes ${other.id})`,
      ),
    ],
  };
}

/** Gives a document the place that its date earns it. A newer version that was withdrawn still keeps it out of use. */
export function placeAmong(document: StoredDocument, documents: readonly StoredDocument[]): Succession {
  const { newer } = relativesOf(document, documents);
  const successor = newer.find((other) => !lineOf(other, documents).some(({ id }) => id === document.id));
  if (!successor) return takeOver(document, documents);
  return {
    document: givingWay(document, successor),
    superseded: [],
    remarks: [`it is superseded by ${named(successor)}, and is not used`],
  };
}

/** Every version of a document's work that the library holds, itself included, newest first. */
export function versionsOf(document: StoredDocument, documents: readonly StoredDocument[]): StoredDocument[] {
  const family = new Set([document]);
  for (const member of family) {
    const { older, newer } = relativesOf(member, documents);
    const linked = documents.filter(({ id, supersededBy }) => supersededBy === member.id || id === member.supersededBy);
    for (const other of [...older, ...newer, ...linked]) family.add(other);
  }
  const steps = new Map([...family].map((member) => [member, lineOf(member, [...family]).length]));
  const age = ({ date, addedAt }: StoredDocument): string => `${date ?? ""} ${addedAt}`;
  return [...family].sort((a, b) => (steps.get(a) ?? 0) - (steps.get(b) ?? 0) || age(b).localeCompare(age(a)));
}
