import type { SectionAsRead } from "../domain/library/library-status.js";
import type { Population } from "../domain/library/population.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import type { LibraryStore } from "../domain/stores/library-store.js";
import { populationPhrases } from "./population-text.js";

/** What is stored of a document, in the order of its text. It is what retrieval goes by, and not a new reading. */
export async function sectionsAsRead(
  store: LibraryStore,
  documentId: string,
  vocabulary: Vocabulary,
): Promise<SectionAsRead[]> {
  const inWords = (populations: readonly Population[]): string[] => [
    ...new Set(populations.flatMap((population) => populationPhrases(population, vocabulary))),
  ];
  const stored = await store.sections([documentId]);
  const sections = new Map<number, SectionAsRead>(
    stored.map(({ id, headings, about }) => [id, { headings, appliesTo: inWords(about), passages: [] }]),
  );
  for (const { sectionId, text, levelOfEvidence, regions = [], origin, about } of await store.chunksOf([
    ...sections.keys(),
  ])) {
    const pages = [...new Set(regions.map(({ page }) => page))].sort((a, b) => a - b);
    sections
      .get(sectionId)
      ?.passages.push({ text, pages, levelOfEvidence, appliesTo: inWords(about), ...(origin && { origin }) });
  }
  return [...sections.values()];
}
