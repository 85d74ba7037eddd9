import { conflictIn } from "../../applicability/check.js";
import { answerKind } from "../../domain/case/case-facts.js";
import type { Disagreement } from "../../domain/consultation/retrieval.js";
import { type StoredChunk, withHeadings } from "../../domain/library/document.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { addressesModel } from "../../domain/library/planted-orders.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { componentsOf } from "../../options/therapies/therapy-phrases.js";
import { stanceWording } from "../../options/wording.js";
import { conceptsIn } from "../concepts-in.js";
import { extractsOf } from "../extracts.js";
import { matterOf } from "../labels/matters.js";
import { sectionsFor } from "../narrowing/narrowing.js";
import { wantedWording } from "../question/wanted.js";
import type { Attempt } from "../ranking.js";
import { partOf } from "../shelf.js";
import { type Dispute, Disputes, type Others } from "./disagreements.js";

/** For a factual question: how many passages with its words are read for another view. */
const READ_FOR_QUESTION = 40;

/** More would bury the answer, which is held in any case. */
const MOST_DISPUTES = 3;

/** Guidelines and labels give advice. An article or a record reports one study, and those differ all the time. */
async function candidates({ store, shelf, fit, query }: Attempt, subjects: readonly string[]): Promise<StoredChunk[]> {
  const advising = partOf(shelf, ({ kind }) => kind === "guideline" || kind === "label");
  if (answerKind(fit.facts) === "factual") {
    const names = subjects.flatMap((id) => searchTerms(fit.vocabulary.get(id)?.name ?? ""));
    const found = await store.searchText([...new Set([...names, ...query.terms])], advising.scope, READ_FOR_QUESTION);
    return store.chunks(found.map(({ id }) => id));
  }
  const sections = await sectionsFor(advising, fit, store);
  return store.chunksOf(sections.filter(({ checks }) => !conflictIn(checks)).map(({ id }) => id));
}

/** Where another current document contradicts a passage of the answer. */
export async function disputesOver(kept: readonly StoredChunk[], attempt: Attempt): Promise<Dispute[]> {
  const { shelf, fit } = attempt;
  const { facts, vocabulary } = fit;
  if (shelf.documents.size < 2 || answerKind(facts) === "workup") return [];
  const disputes = new Disputes(fit, shelf);
  const subjects = disputes.subjectsOf(kept);
  if (subjects.length === 0) return [];
  const documentOf = ({ documentId }: StoredChunk) => shelf.documents.get(documentId);
  const isLabel = (chunk: StoredChunk): boolean => documentOf(chunk)?.kind === "label";
  const wordsOf = (chunk: StoredChunk): string => withHeadings(documentOf(chunk)?.title ?? "", chunk);
  const namesAny = (chunk: StoredChunk, therapies: readonly string[]): boolean =>
    componentsOf(conceptsIn(wordsOf(chunk), vocabulary)).some((id) =>
      therapies.some((own) => vocabulary.isA(own, id) || vocabulary.isA(id, own)),
    );
  const isRead = (chunk: StoredChunk): boolean => namesAny(chunk, subjects) && !addressesModel(wordsOf(chunk));
  const found = (await candidates(attempt, subjects)).filter((chunk) => !kept.some(({ id }) => id === chunk.id));
  if (new Set([...kept, ...found].map(({ documentId }) => documentId)).size < 2) return [];
  const passing =
    (test: (chunk: StoredChunk) => boolean): Others =>
    (therapies, documentId) =>
      found
        .filter((chunk) => documentId === undefined || chunk.documentId === documentId)
        .filter((chunk) => test(chunk) && namesAny(chunk, therapies) && isRead(chunk));

  const rejectingKept = kept.filter((chunk) => rejects(chunk) && namesAny(chunk, subjects));
  const rejecting = found.filter((chunk) => rejects(chunk) && isRead(chunk));
  // An offer matters only beside advice against it: the answer's own, or that of the offer's own document.
  const mayOffer = ({ documentId }: StoredChunk): boolean =>
    rejectingKept.some((other) => other.documentId !== documentId) ||
    rejecting.some((other) => other.documentId === documentId);
  const isAdvice = (chunk: StoredChunk): boolean =>
    !isLabel(chunk) || ["indications", "contraindications"].includes(matterOf(chunk) ?? "");
  const onUse = passing((chunk) => isAdvice(chunk) && mayOffer(chunk));

  const givesDose = (chunk: StoredChunk): boolean =>
    wantedWording("gives-dose").test(chunk.text) &&
    (isLabel(chunk) ? matterOf(chunk) === "dosing" : documentOf(chunk)?.kind === "guideline");
  const asksDose = answerKind(facts) === "management" || wantedWording("asks-dose").test(facts.question.text);

  const isRejected = rejectingKept.length + rejecting.length > 0;
  const all = [
    ...(isRejected ? disputes.overUse(kept, rejecting.filter(isAdvice), onUse, subjects) : []),
    ...disputes.overDose(asksDose ? kept.filter(givesDose) : [], passing(givesDose), subjects),
  ];
  const keyOf = ({ over, stands }: Dispute): string =>
    [over, stands[1].name.toLowerCase(), ...stands.map(({ chunk }) => chunk.documentId).sort()].join();
  return all.filter((one) => all.find((other) => keyOf(other) === keyOf(one)) === one).slice(0, MOST_DISPUTES);
}

function rejects({ text }: StoredChunk): boolean {
  const sentences = text.split(/\n|(?<=\.) /);
  return sentences.some((sentence) =>
    stanceWording("advises-against").test(sentence.replace(/^[ |-]*(?:\d+\. )?/, "")),
  );
}

/** A dispute by the ids of its passages, once they are numbered. */
export function disagreementOf({ over, stands }: Dispute, evidence: readonly Evidence[]): Disagreement[] {
  const [first, second] = extractsOf(stands, evidence);
  return first && second ? [{ over, sides: [first, second] }] : [];
}

/** It names no dose, since a patient's answer has none. */
export function disagreementFlag({ over, sides }: Disagreement, evidence: readonly Evidence[]): string {
  const [first, second] = sides.map((side) => {
    const { title, date } = evidence.find(({ id }) => id === side.evidence) ?? {};
    return `"${title}" (${date ?? "undated"}) [${side.evidence}]`;
  });
  return over === "dose"
    ? `Two sources disagree on the dose of ${sides[0].name}: ${first} and ${second}.`
    : `Two sources disagree on ${sides[1].name}: ${first} offers it, and ${second} advises against it.`;
}
