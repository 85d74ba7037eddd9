import type { Section, StoredChunk } from "../../domain/library/document.js";
import type { Background } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { passageLines } from "../../domain/text/passage-text.js";
import { splitSentences } from "../../domain/text/sentences.js";
import { therapyNamedBy } from "../../options/therapies/therapy-names.js";

const TOP_ITEM = /^(?:\d+\.|-) .*$/m;

/**
 * A chunk that goes on with an item repeats only its first sentence. The rest of that line is in an earlier chunk, and
 * so is the line after it, which in a study's report is the main result.
 */
function restOfOpening(chunk: StoredChunk, siblings: readonly StoredChunk[]): string[] {
  const repeated = TOP_ITEM.exec(chunk.text)?.[0];
  if (!repeated) return [];
  const lines = siblings.filter(({ id }) => id < chunk.id).flatMap(({ text }) => text.split("\n"));
  const at = lines.findIndex((line) => line.startsWith(repeated));
  if (at < 0) return [];
  const result =
    lines
      .slice(at)
      .find((line) => line.startsWith("  - "))
      ?.slice("  - ".length) ?? "";
  return [...splitSentences(lines[at]?.slice(repeated.length) ?? ""), ...splitSentences(result).slice(0, 1)];
}

function firstSentences(chunk: StoredChunk | undefined): string[] {
  const [line] = passageLines(chunk?.text ?? "");
  const sentences = line?.kind === "paragraph" ? line.sentences.slice(0, 2) : [];
  return sentences.map(({ start, end }) => chunk?.text.slice(start, end) ?? "");
}

/** Reads what stands above each chunk, since a cut leaves a study's results apart from who was in it. */
export async function withBackground(
  chunks: readonly StoredChunk[],
  sections: readonly Section[],
  { store, vocabulary }: { store: LibraryStore; vocabulary: Vocabulary },
): Promise<{ chunk: StoredChunk; background: Background }[]> {
  const byPath = new Map(
    sections.map(({ id, documentId, headings }) => [JSON.stringify([documentId, ...headings]), id]),
  );
  const above = chunks.map(({ documentId, headings }) =>
    headings
      .flatMap((heading, depth) =>
        therapyNamedBy(heading, vocabulary)
          ? (byPath.get(JSON.stringify([documentId, ...headings.slice(0, depth + 1)])) ?? [])
          : [],
      )
      .reverse(),
  );
  const bySection = new Map<number, StoredChunk[]>();
  for (const chunk of await store.chunksOf([
    ...new Set([...chunks.map(({ sectionId }) => sectionId), ...above.flat()]),
  ])) {
    bySection.set(chunk.sectionId, [...(bySection.get(chunk.sectionId) ?? []), chunk]);
  }
  return chunks.map((chunk, index) => ({
    chunk,
    background: {
      study: restOfOpening(chunk, bySection.get(chunk.sectionId) ?? []),
      sections: (above[index] ?? []).flatMap((id) => firstSentences(bySection.get(id)?.[0])),
    },
  }));
}
