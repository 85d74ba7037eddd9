import { resolve, sep } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { resourcePath } from "../../domain/resources.js";
import type { LibraryStore, StoredDocument } from "../../domain/stores/library-store.js";
import { answering } from "../census.js";
import { fillVectors } from "./fill-vectors.js";
import type { Indexing } from "./indexing.js";

/** A library that lacks more than this share of its documents is only a part of one. */
const MOST_GROWTH = 0.1;

/**
 * Whether an addition stores all its text before any vector. That makes it searchable in seconds, and holds every
 * answer until it ends. Otherwise each document goes in with its vectors, and the library answers as ever meanwhile.
 */
export async function goesTextFirst(
  store: LibraryStore,
  documents: readonly StoredDocument[],
  newFiles: number,
): Promise<boolean> {
  if (newFiles < 2) return false;
  const inUse = answering(documents).filter(({ sample }) => !sample).length;
  return newFiles > inUse * MOST_GROWTH || (await store.unfinished()).reading.length > 0;
}

/** The record of a reading outlives a fault or a kill. It ends when some addition has been through all its paths. */
export async function whileReading(
  store: LibraryStore,
  given: readonly string[],
  textFirst: boolean,
  read: () => Promise<void>,
): Promise<void> {
  const own = given.map((path) => resolve(path));
  if (textFirst) await store.beginReading(own);
  await read();
  const { reading } = await store.unfinished();
  if (reading.length === 0) return;
  // The rest of the sample is of no account to any later addition.
  const folders = [...own, resolve(resourcePath("sample-library"))];
  const done = new Set([...folders, ...(await store.documents()).map(({ path }) => path)]);
  const isRead = (path: string): boolean => done.has(path) || folders.some((folder) => path.startsWith(folder + sep));
  for (const paths of reading) if (paths.every(isRead)) await store.endReading(paths);
}

export async function finishVectors(indexing: Indexing): Promise<void> {
  const { missingVectors } = await indexing.store.unfinished();
  if (missingVectors === 0) return;
  try {
    await fillVectors(indexing, missingVectors);
  } catch (cause) {
    if (!(cause instanceof OncoAgentError)) throw cause;
    const left =
      "The text is stored, and answers are held for review until the same command has filled in the vectors.";
    throw new OncoAgentError(cause.code, `${cause.message.replace(/\.?$/, ".")} ${left}`, { cause });
  }
}
