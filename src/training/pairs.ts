import { statementsOf } from "../domain/consultation/answer.js";
import type { Consultation } from "../domain/consultation/consultation.js";
import { withHeadings } from "../domain/library/document.js";
import { chunksOfDocument, emptyLibrary, type LibraryStore } from "../domain/stores/library-store.js";
import type { Feedback } from "../domain/stores/thread-store.js";
import { checksumOf } from "../models/checksums.js";

export interface Pair {
  query: string;
  passage: string;
  /** Pairs of one section, or of one patient, are held out together. */
  group: string;
}

/** A shorter passage is mostly a pointer to another. */
const FEWEST_CHARACTERS = 150;

const HELD_OUT_SHARE = 0.1;
const MOST_HELD_OUT = 200;

/** The title and the two nearest headings ask for the passage, which lacks them, so that matching them is no answer. */
export async function libraryPairs(library: LibraryStore): Promise<Pair[]> {
  const current = (await library.documents()).filter(({ status }) => status === "current");
  if (current.length === 0) throw emptyLibrary();
  const real = current.filter(({ sample }) => !sample);
  const pairs: Pair[] = [];
  for (const { id, title } of real.length > 0 ? real : current) {
    for (const { headings, text } of await chunksOfDocument(library, id)) {
      const query = [title, ...headings.slice(-2)].join(". ");
      if (text.length >= FEWEST_CHARACTERS) pairs.push({ query, passage: text, group: query });
    }
  }
  return pairs;
}

/** An edited or rejected answer may become an evaluation case, and one that anybody faulted teaches the wrong thing. */
export function feedbackPairs(consultation: Consultation, ratings: readonly Feedback["rating"][]): Pair[] {
  const { status, answer, review, evidence, patient } = consultation;
  if (status !== "answered" || !answer || answer.author?.kind === "reviewer") return [];
  const isEndorsed = review?.decision?.verdict === "approved" || ratings.length > 0;
  if (!isEndorsed || ratings.some((rating) => rating !== "helpful")) return [];
  const cited = [...answer.recommendations, ...statementsOf(answer)].flatMap((claim) =>
    "citations" in claim ? claim.citations : [],
  );
  return evidence
    .filter(({ id }) => cited.includes(id))
    .map((passage) => ({
      query: consultation.case.text,
      passage: withHeadings(passage.title, passage),
      group: patient,
    }));
}

function inSeededOrder(pairs: readonly Pair[], keyOf: (pair: Pair) => string, seed: number): Pair[] {
  const keyed = pairs.map((pair) => ({ pair, key: checksumOf(`${seed} ${keyOf(pair)}`) }));
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ pair }) => pair);
}

/** Holds out one pair each of a tenth of the groups, and trains on no pair of those. Feedback, being scarce, goes first. */
export function splitPairs(
  { feedback, library }: { feedback: readonly Pair[]; library: readonly Pair[] },
  { most, seed }: { most: number; seed: number },
): { training: Pair[]; heldOut: Pair[] } {
  const all = [...feedback, ...inSeededOrder(library, ({ passage }) => passage, seed)];
  const onePerGroup = [...new Map(all.map((pair) => [pair.group, pair])).values()];
  const count = Math.min(MOST_HELD_OUT, Math.floor(onePerGroup.length * HELD_OUT_SHARE));
  const heldOut = inSeededOrder(onePerGroup, ({ group }) => group, seed).slice(0, count);
  const groups = new Set(heldOut.map(({ group }) => group));
  return { training: all.filter(({ group }) => !groups.has(group)).slice(0, most), heldOut };
}
