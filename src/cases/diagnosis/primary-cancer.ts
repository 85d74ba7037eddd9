import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { arisesIn, loadSites } from "../note/sites.js";
import { type Candidate, WEIGHTS, weigh } from "./cancer-weights.js";
import { findHistologies, subtypeAt } from "./histology.js";

/** One is the other, or a subtype of it. */
export function areCompatible(first: string, second: string, vocabulary: Vocabulary): boolean {
  return vocabulary.isA(first, second) || vocabulary.isA(second, first);
}

/** The best supported cancer, at the most specific subtype that the note gives for it. */
export function choosePrimary(note: Note, candidates: readonly Candidate[]): Candidate | null {
  const score = (candidate: Candidate) => candidate.weight + (candidate === candidates[0] ? WEIGHTS.first : 0);
  const ranked = candidates.toSorted((first, second) => score(second) - score(first));
  const [best] = ranked;
  if (!best) return null;
  let chosen = best;
  for (const candidate of ranked) {
    const isFiner =
      candidate.concept.id !== chosen.concept.id && note.vocabulary.isA(candidate.concept.id, chosen.concept.id);
    if (isFiner && (!candidate.isSuspected || best.isSuspected)) chosen = candidate;
  }
  return chosen;
}

/** "NSCLC" with "adeno" elsewhere in the note is lung adenocarcinoma. */
export function refineByHistology(note: Note, cancer: Concept): Concept {
  const site = loadSites().find((candidate) => arisesIn(cancer.id, candidate, note.vocabulary));
  if (!site) return cancer;
  const stated = findHistologies(note).filter((histology) => note.affirms(histology));
  let refined = cancer;
  for (const name of new Set(stated.map((histology) => histology.name))) {
    const subtype = subtypeAt(site, name, note.vocabulary);
    if (!subtype || subtype.id === refined.id || !note.vocabulary.isA(subtype.id, refined.id)) continue;
    refined = subtype;
    note.trail.cite(
      "histology",
      stated.find((histology) => histology.name === name),
    );
  }
  return refined;
}

/** "Squamous, not adeno", said of a known lung adenocarcinoma, is lung squamous cell carcinoma. */
export function revisedHistology(note: Note, known: Concept): Candidate | null {
  const site = loadSites().find((candidate) => arisesIn(known.id, candidate, note.vocabulary));
  for (const histology of site ? findHistologies(note) : []) {
    const concept = site && subtypeAt(site, histology.name, note.vocabulary);
    if (!concept || areCompatible(concept.id, known.id, note.vocabulary) || !note.affirms(histology)) continue;
    const candidate = weigh(note, histology, concept, WEIGHTS.pieced);
    if (!candidate.isPast && !candidate.isSuspected) return candidate;
  }
  return null;
}
