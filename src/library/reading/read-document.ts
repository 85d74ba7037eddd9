import { basename, extname } from "node:path";
import { sizeProblem } from "../formats/formats.js";
import { NotADocument, unreadable } from "../limits.js";
import type { ReadFile } from "../passages/blocks.js";
import { boilerplate } from "../passages/boilerplate.js";
import { type ChunkSettings, chunkSections } from "../passages/chunking.js";
import { documentDate } from "../passages/dates.js";
import { tidy } from "../passages/html-inline.js";
import { isNci, isNciIndex, withoutLinkSections } from "../passages/nci-pages.js";
import { LONGEST_HEADING, outline, splitTitle } from "../passages/outline.js";
import { byAudience } from "../passages/patient-material.js";
import { ReaderPool } from "./reader-pool.js";
import type { ReadDocument } from "./reader-protocol.js";

export { hasReader, READABLE_FORMATS } from "../formats/formats.js";
export type { ReadDocument };

/** Raise it when a reader or the chunker would read the same file differently, so that `library add` reads it again. */
export const READER_VERSION = 3;

const readers = new ReaderPool();

/** Gives back the memory of the readers that have no job. */
export const restReaders = (): void => readers.rest();

function webAddress(text: string | undefined): URL | null {
  const url = text && URL.canParse(text) ? new URL(text) : null;
  return url && /^https?:$/.test(url.protocol) ? url : null;
}

export function documentFrom(
  path: string,
  { declared, blocks, notes = [] }: ReadFile,
  settings: ChunkSettings,
): ReadDocument {
  const { title, body } = splitTitle(blocks);
  const url = webAddress(declared.url);
  if (isNciIndex(url, body)) throw new NotADocument("it is an index of NCI's pages; add the pages that it lists");
  // Abstracts and curated findings may be about what patients are told, and are never written to them.
  const isResearch = declared.kind === "article" || declared.kind === "evidence";
  const { blocks: kept, forPatients } = isResearch ? { blocks: body, forPatients: false } : byAudience(body);
  const text = forPatients && isNci(url) ? withoutLinkSections(kept) : kept;
  const chunks = chunkSections(outline(text, declared.origin), settings);
  if (chunks.length === 0) throw unreadable(["it holds no text to index", ...notes].join("; "));

  const { date, problem } = documentDate(declared.date, blocks);
  const name = tidy(title ?? (declared.title?.trim() || basename(path, extname(path)).replace(/[-_]+/g, " ")));
  const knownPublisher = isNci(url) ? "National Cancer Institute" : null;
  const leftOut = kept.length < body.length && "the part that is written for patients was left out";
  const isDraft = !isResearch && /\bdraft\b/i.test(name);
  const draft = isDraft && "its title calls it a draft, and it answers like any other document until you withdraw it";
  return {
    about: {
      title: name.slice(0, LONGEST_HEADING).replace(boilerplate("title-branding"), ""),
      url: url?.href ?? null,
      publisher: tidy(declared.publisher ?? "") || knownPublisher,
      date,
      sample: declared.sample ?? false,
      kind: forPatients ? "patient" : (declared.kind ?? "guideline"),
      licence: declared.licence ?? null,
      series: declared.series ?? null,
    },
    chunks,
    note: [...notes, leftOut, draft, problem].filter(Boolean).join("; ") || null,
  };
}

/** Reads a file within a cap on time and memory. Fails with `unreadable_file`, whose message gives the cause as a clause. */
export async function readDocument(path: string, bytes: Buffer, settings: ChunkSettings): Promise<ReadDocument> {
  const problem = sizeProblem(path, bytes.length);
  if (problem) throw unreadable(problem);
  return readers.run("read", { path, bytes, settings });
}
