import { realpath } from "node:fs/promises";
import { basename, resolve, sep } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import { named } from "./succession.js";

const MOST_NAMED = 5;

/** The earlier texts of a file are found by their ids alone, unless one has been put back in use. */
export function isListed({ earlierVersionOf, status }: LibraryDocument): boolean {
  return earlierVersionOf === null || status === "current";
}

function unknownDocument(name: string, by: string): OncoAgentError {
  return new OncoAgentError(
    "unknown_document",
    `No document has the ${by} "${name}". For their ids, run: oncoagent library list`,
  );
}

async function byIdOrPath<Document extends LibraryDocument>(
  name: string,
  documents: readonly Document[],
): Promise<Document[]> {
  const withId = documents.filter(({ id }) => id === name);
  if (withId.length > 0 || !name.trim()) return withId;
  const path = await realpath(name).catch(() => resolve(name));
  return documents.filter((document) => document.path === path || document.path.startsWith(path + sep));
}

/** By id, by file, or all under a folder. A title will not do, since a slip would remove the wrong document. */
export async function findAll<Document extends LibraryDocument>(
  names: readonly string[],
  documents: readonly Document[],
): Promise<Document[]> {
  const found = new Set<Document>();
  for (const name of names) {
    const matching = await byIdOrPath(name, documents);
    if (matching.length === 0) throw unknownDocument(name, "id or path");
    for (const document of matching) found.add(document);
  }
  return [...found];
}

/** By the first of these that fits: its id, its path, its file's name, its whole title, a part of that. */
export async function findOne<Document extends LibraryDocument>(
  name: string,
  documents: readonly Document[],
): Promise<Document> {
  const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const wanted = folded(name);
  const listed = wanted ? documents.filter(isListed) : [];
  const files = listed.filter(({ earlierVersionOf }) => earlierVersionOf === null);
  const real = listed.filter(({ sample }) => !sample);
  const [found, ...others] =
    [
      documents.filter(({ id }) => id === wanted),
      await byIdOrPath(name, files),
      files.filter(({ path }) => basename(path) === name),
      ...[real, listed].flatMap((shelf) => [
        shelf.filter(({ title }) => folded(title) === wanted),
        shelf.filter(({ title }) => folded(title).includes(wanted)),
      ]),
    ].find(({ length }) => length > 0) ?? [];
  if (!found) throw unknownDocument(name, "id, path or title");
  if (others.length === 0) return found;
  const some = [found, ...others].slice(0, MOST_NAMED).map(named).join(", ");
  const rest = others.length >= MOST_NAMED ? ` and ${others.length + 1 - MOST_NAMED} more` : "";
  throw new OncoAgentError("invalid_argument", `"${name}" fits ${some}${rest}. Give the id of one.`);
}
