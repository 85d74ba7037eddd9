import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { patientsOf, readPopulation } from "../../applicability/population.js";
import { type Chunk, type LibraryDocument, withHeadings } from "../../domain/library/document.js";
import type { Population } from "../../domain/library/population.js";
import type { Terminology } from "../../domain/library/terminology.js";
import { isSpecific, type Vocabulary } from "../../domain/library/vocabulary.js";
import type { OnProgress } from "../../domain/progress.js";
import { resourcePath } from "../../domain/resources.js";
import type { AnnotatedText, AnnotationStore, PassageAnnotation } from "../../domain/stores/annotations.js";
import { chunksOfDocument, type LibraryStore } from "../../domain/stores/library-store.js";

/** Raise it when the code that reads populations or links concepts changes. Changed rules are noticed without it. */
const ANNOTATOR_VERSION = 2;

/** Between turns of some milliseconds, a reader gets its next file and a server its requests. */
const PASSAGES_A_TURN = 8;

function rulesDigest(): string {
  const digest = createHash("sha256");
  const files = readdirSync(resourcePath("rules")).filter((name) => /^(?:population|case-)/.test(name));
  for (const name of files.sort()) digest.update(readFileSync(resourcePath(`rules/${name}`)));
  return digest.digest("hex").slice(0, 12);
}

function countConcepts(text: string, vocabulary: Vocabulary): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { concept } of vocabulary.find(text)) {
    if (isSpecific(concept)) counts.set(concept.id, (counts.get(concept.id) ?? 0) + 1);
  }
  return counts;
}

/** Works out the concepts of each passage and whom it is about. */
export class Annotator {
  private readonly rules = rulesDigest();

  constructor(
    private readonly stores: { library: LibraryStore; annotations: AnnotationStore },
    private readonly terminology: Terminology,
    private readonly onProgress?: OnProgress,
  ) {}

  async read(title: string, chunks: readonly Chunk[]): Promise<AnnotatedText> {
    const { core } = this.terminology;
    const version = await this.version();
    const vocabulary = await this.terminology.vocabularyFor(chunks.map((chunk) => withHeadings(title, chunk)));
    const known = new Map<string, Population>();
    const ofHeading = (heading: string): Population => {
      const population = known.get(heading) ?? readPopulation(heading, core);
      known.set(heading, population);
      return population;
    };
    const passages: PassageAnnotation[] = [];
    for (const chunk of chunks) {
      if (passages.length % PASSAGES_A_TURN === 0) await nextTurn();
      passages.push({
        section: [title, ...chunk.headings].map(ofHeading),
        about: patientsOf(chunk.text, core),
        concepts: countConcepts(withHeadings(title, chunk), vocabulary),
      });
    }
    return { version, passages };
  }

  /** Catches up with an import, a change of the site's names, an upgrade, or a restored library. */
  async refresh(): Promise<void> {
    const outdated = new Set(await this.stores.annotations.outdated(await this.version()));
    const all = outdated.size > 0 ? await this.stores.library.documents() : [];
    const documents = all.filter(({ id }) => outdated.has(id));
    const total = documents.reduce((sum, { passages }) => sum + passages, 0);
    let done = 0;
    for (const document of documents) {
      await this.annotate(document);
      done += document.passages;
      this.onProgress?.({ label: "Linking the library to the terminology", done, total });
    }
    await this.stores.annotations.weigh();
  }

  private async annotate({ id: documentId, title }: LibraryDocument): Promise<void> {
    const stored = await chunksOfDocument(this.stores.library, documentId);
    const { version, passages } = await this.read(title, stored);
    const chunks = passages.map((passage, position) => ({ ...passage, id: stored[position]?.id ?? 0 }));
    const sections = new Map(stored.map(({ sectionId }, position) => [sectionId, passages[position]?.section ?? []]));
    await this.stores.annotations.put({
      documentId,
      version,
      sections: Array.from(sections, ([id, about]) => ({ id, about })),
      chunks,
    });
  }

  private async version(): Promise<string> {
    return `${ANNOTATOR_VERSION}/${this.rules}/${await this.terminology.version()}`;
  }
}
