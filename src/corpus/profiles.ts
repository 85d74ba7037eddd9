import type { Biomarker, Setting } from "../domain/case/case-facts.js";
import { OncoAgentError } from "../domain/errors.js";
import type { StoredChunk } from "../domain/library/document.js";
import type { DiseaseState, Population } from "../domain/library/population.js";
import type { Concept, Vocabulary } from "../domain/library/vocabulary.js";
import type { LibraryStore } from "../domain/stores/library-store.js";
import { isTherapy } from "../options/therapies/therapy-phrases.js";
import { openShelf } from "../retrieval/shelf.js";
import type { Draw } from "./draw.js";

/** A passage of the library with whom it is about: by its title, its headings and then its own words. */
export interface Topic {
  text: string;
  about: Population[];
}

/** One patient whom a passage is about. */
export interface Profile {
  cancer: Concept;
  /** By the title alone, since a passage on pregnancy speaks of infants too. */
  isChild: boolean;
  state: DiseaseState | undefined;
  setting: Setting | undefined;
  biomarker: Biomarker | undefined;
  qualifier: Concept | undefined;
  /** One that the passage names. */
  therapy: Concept | undefined;
}

function tellsPatients({ states, settings, biomarkers, qualifiers }: Population): boolean {
  return states.length + settings.length + biomarkers.length + qualifiers.length > 0;
}

/** The passages that say which patients of a cancer they are about, in the library's order. */
export async function topicsOf(store: LibraryStore): Promise<Topic[]> {
  const { documents } = await openShelf(store, "clinician");
  const topics: Topic[] = [];
  for (const id of documents.keys()) {
    const sections = await store.sections([id]);
    const aboveOf = new Map(sections.map((section) => [section.id, section.about]));
    const topicOf = ({ text, sectionId, about }: StoredChunk): Topic => ({
      text,
      about: [...(aboveOf.get(sectionId) ?? []), ...about.slice(0, 1)],
    });
    const own = (await store.chunksOf([...aboveOf.keys()])).map(topicOf);
    for (const topic of own)
      if (topic.about.some(({ cancers }) => cancers.length > 0) && topic.about.some(tellsPatients)) topics.push(topic);
  }
  if (topics.length > 0) return topics;
  throw new OncoAgentError(
    "empty_library",
    "No passage names a cancer with a stage, a biomarker or a setting. Add guidelines: oncoagent library add FOLDER",
  );
}

export function profileOf({ text, about }: Topic, vocabulary: Vocabulary, draw: Draw): Profile {
  function nearest<Entry>(entriesOf: (population: Population) => Entry[]): Entry | undefined {
    const entries = about.map(entriesOf).findLast((stated) => stated.length > 0);
    return entries && draw(entries);
  }
  const cancer = vocabulary.get(nearest(({ cancers }) => cancers) ?? "");
  if (!cancer) throw new Error("A topic names a cancer");
  const named = vocabulary.find(text).map(({ concept }) => concept);
  const therapies = named.filter(
    (concept) => isTherapy(concept, vocabulary) && ["drug", "regimen"].includes(concept.kind),
  );
  return {
    cancer,
    isChild: about[0]?.ages.includes("child") ?? false,
    state: nearest(({ states }) => states),
    setting: nearest(({ settings }) => settings),
    biomarker: nearest(({ biomarkers }) => biomarkers),
    qualifier: vocabulary.get(nearest(({ qualifiers }) => qualifiers) ?? ""),
    therapy: therapies.length > 0 ? draw(therapies) : undefined,
  };
}

/** Every wording of one profile is one source case. */
export function originOf({ cancer, state, setting, biomarker, qualifier }: Profile): string {
  const marker = biomarker && `${biomarker.name} ${biomarker.status}`;
  return [cancer.id, state?.stage, state?.extent, marker, qualifier?.id, setting].filter(Boolean).join("; ");
}
