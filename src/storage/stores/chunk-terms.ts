import type { Chunk } from "../../domain/library/document.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import type { ChunkTerms } from "./dialect.js";

export function chunkTerms(
  id: number,
  title: string,
  { headings, text }: Pick<Chunk, "headings" | "text">,
): ChunkTerms {
  return { id, headings: searchTerms([title, ...headings].join("\n")).join(" "), body: searchTerms(text).join(" ") };
}
