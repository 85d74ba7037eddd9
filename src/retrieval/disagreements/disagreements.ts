import { conflictIn } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { mayBeSamePatients, populationOf } from "../../applicability/same-patients.js";
import { answerKind } from "../../domain/case/case-facts.js";
import type { StoredChunk } from "../../domain/library/document.js";
import type { Population } from "../../domain/library/population.js";
import { isResult, type Offer } from "../../options/offers/offer.js";
import { offersIn } from "../../options/offers/offers.js";
import { isConditional } from "../../options/patient/wording-checks.js";
import { covers, isSame } from "../../options/therapies/therapy-names.js";
import { componentsOf, specificity } from "../../options/therapies/therapy-phrases.js";
import { conceptsIn } from "../concepts-in.js";
import type { Stand } from "../extracts.js";
import { askedPopulation } from "../labels/doses.js";
import { productOf } from "../labels/products.js";
import type { Shelf } from "../shelf.js";
import { objectionsFor, offersFor, type Prescription, prescriptionsIn } from "./positions.js";

/** Over a therapy's use, the first offers it and the second advises against it. */
export interface Dispute {
  over: "use" | "dose";
  stands: [Stand, Stand];
}

const NO_BACKGROUND = { study: [], sections: [] };

/** `bevacizumab alone is not recommended` says nothing against its combinations. */
const BY_ITSELF = /\b(?:alone|monotherapy|single[- ]agent)\b/i;

type Placed<Said> = Said & { chunk: StoredChunk; whom: Population; complaints: string[] };

/** Other passages than the answer's. Reading one is dear, so they are asked for only once it is known what about. */
export type Others = (therapies: readonly string[], documentId?: string) => StoredChunk[];

/** Finds where the passages of an answer are contradicted, by each other or by other documents' passages. */
export class Disputes {
  private readonly isFactual: boolean;
  private readonly asked: Population;
  private readonly offers = new Map<StoredChunk, Placed<Offer>[]>();

  constructor(
    private readonly fit: PatientFit,
    private readonly shelf: Shelf,
  ) {
    this.isFactual = answerKind(fit.facts) === "factual";
    this.asked = askedPopulation(fit.facts.question.text, fit);
  }

  /** The ids of the therapies at stake: those that the passages give this patient, or that the question names. */
  subjectsOf(kept: readonly StoredChunk[]): string[] {
    const { facts, vocabulary } = this.fit;
    const named = vocabulary.find(facts.question.text).map(({ concept }) => concept);
    const asked = named.filter(({ kind }) => ["drug", "drugClass", "regimen", "procedure"].includes(kind));
    if (this.isFactual && asked.length > 0) return componentsOf(asked);
    const positions = kept.flatMap((chunk) => [...this.offersIn(chunk), ...this.objectionsIn(chunk)]);
    return componentsOf(positions.flatMap(({ concepts }) => concepts));
  }

  /** `rejecting` are those of the other passages that advise against something. */
  overUse(
    kept: readonly StoredChunk[],
    rejecting: readonly StoredChunk[],
    others: Others,
    subjects: readonly string[],
  ): Dispute[] {
    const { vocabulary } = this.fit;
    const isAtStake = ({ concepts }: Offer): boolean => componentsOf(concepts).some((id) => subjects.includes(id));
    // One study's result is no advice, though it is disputed where the answer rests on it.
    const adviceIn = (chunk: StoredChunk): Placed<Offer>[] =>
      this.offersIn(chunk).filter((offer) => (!isResult(offer.kind) || kept.includes(chunk)) && isAtStake(offer));
    const opposes = (against: Placed<Offer>, offer: Placed<Offer>): boolean =>
      (against.about.some((words) => BY_ITSELF.test(words))
        ? isSame(against, offer)
        : covers(against, offer, vocabulary)) &&
      (specificity(against.concepts) > 0 || against.whom.states.length + against.whom.settings.length > 0);
    return [...kept, ...rejecting]
      .flatMap((chunk) => this.objectionsIn(chunk))
      .flatMap((against): Dispute[] => {
        const { documentId } = against.chunk;
        const therapies = componentsOf(against.concepts);
        const rivalsIn = (chunks: readonly StoredChunk[]): Placed<Offer>[] =>
          chunks.flatMap(adviceIn).filter((offer) => opposes(against, offer));
        const rivalIn = (chunks: readonly StoredChunk[]): Placed<Offer> | undefined =>
          rivalsIn(chunks.filter((chunk) => chunk.documentId !== documentId)).find((own) =>
            this.areRivals(own, against, kept),
          );
        const offer = rivalIn(kept) ?? (kept.includes(against.chunk) ? rivalIn(others(therapies)) : undefined);
        if (!offer) return [];
        // A source that also offers it to these patients makes an exception, and does not reject it.
        const own = [...kept.filter((chunk) => chunk.documentId === documentId), ...others(therapies, documentId)];
        return rivalsIn(own).length > 0 ? [] : [{ over: "use", stands: [offer, against] }];
      });
  }

  overDose(kept: readonly StoredChunk[], others: Others, subjects: readonly string[]): Dispute[] {
    const given = kept.flatMap((chunk) => this.prescriptionsIn(chunk, subjects));
    if (given.length === 0) return [];
    const drugs = given.map(({ drug }) => drug.id);
    const all = [...given, ...others(drugs).flatMap((chunk) => this.prescriptionsIn(chunk, drugs))];
    const areAlike = (a: Prescription, b: Prescription): boolean =>
      a.drug === b.drug &&
      (!a.route || !b.route || a.route === b.route) &&
      (a.partners.length === 0 || b.partners.length === 0 || a.partners.join() === b.partners.join());
    // A document may give a choice of doses, so one disagrees only where each has a dose that the other lacks.
    const lacksDoseOf = ({ chunk }: Placed<Prescription>, other: Prescription): boolean => {
      const own = all.filter((one) => one.chunk.documentId === chunk.documentId && areAlike(one, other));
      return other.doses.some(({ unit, value }) => {
        const comparable = own.flatMap(({ doses }) => doses).filter((dose) => dose.unit === unit);
        return comparable.length > 0 && !comparable.some((dose) => dose.value === value);
      });
    };
    const standOf = ({ chunk, drug, start, end }: Placed<Prescription>): Stand => ({
      chunk,
      name: drug.name,
      claims: [{ start, end }],
    });
    return all.flatMap((first, index): Dispute[] => {
      const second = all
        .slice(index + 1)
        .find(
          (other) =>
            areAlike(first, other) &&
            this.areRivals(first, other, kept) &&
            lacksDoseOf(first, other) &&
            lacksDoseOf(other, first),
        );
      return second ? [{ over: "dose", stands: [standOf(first), standOf(second)] }] : [];
    });
  }

  /** Of two documents, on the same patients and the same indication, and one of them in the answer. */
  private areRivals(a: Placed<object>, b: Placed<object>, kept: readonly StoredChunk[]): boolean {
    if (a.chunk.documentId === b.chunk.documentId || !(kept.includes(a.chunk) || kept.includes(b.chunk))) return false;
    if (!mayBeSamePatients(a.whom, b.whom, this.fit.vocabulary)) return false;
    if (!this.isFactual) return true;
    const isForChildren = ({ whom }: Placed<object>): boolean => whom.ages.includes("child");
    const isForCancer = ({ whom }: Placed<object>): boolean => whom.cancers.length > 0;
    const isOfLabel = [a, b].some(({ chunk }) => this.shelf.documents.get(chunk.documentId)?.kind === "label");
    const sharesIndication =
      (isForCancer(a) && isForCancer(b)) ||
      a.complaints.some((id) => b.complaints.includes(id)) ||
      (isOfLabel && this.asked.cancers.length > 0) ||
      [a, b].every((said) => !isForCancer(said) && said.complaints.length === 0);
    return sharesIndication && isForChildren(a) === isForChildren(b);
  }

  private placed<Said>(said: Said, chunk: StoredChunk, sentences: readonly string[]): Placed<Said>[] {
    const { vocabulary } = this.fit;
    const wording = [this.shelf.documents.get(chunk.documentId)?.title ?? "", ...chunk.headings, ...sentences];
    const whom = populationOf(wording, vocabulary);
    if (this.isFactual && !mayBeSamePatients(whom, this.asked, vocabulary)) return [];
    const named = wording.flatMap((words) => conceptsIn(words, vocabulary));
    return [{ ...said, chunk, whom, complaints: named.filter(({ kind }) => kind === "finding").map(({ id }) => id) }];
  }

  private offersIn(chunk: StoredChunk): Placed<Offer>[] {
    const known = this.offers.get(chunk);
    if (known) return known;
    const passage = { ...chunk, background: NO_BACKGROUND };
    const offers = this.isFactual
      ? offersIn(passage, this.fit.vocabulary).filter(({ kind }) => kind !== "against")
      : offersFor(passage, this.fit);
    const placed = offers.flatMap((offer) => this.placed(offer, chunk, offer.about.slice(0, 1)));
    this.offers.set(chunk, placed);
    return placed;
  }

  private objectionsIn(chunk: StoredChunk): Placed<Offer>[] {
    const passage = { ...chunk, background: NO_BACKGROUND };
    const objections = this.isFactual
      ? offersIn(passage, this.fit.vocabulary).filter((offer) => offer.kind === "against" && !isConditional(offer))
      : objectionsFor(passage, this.fit);
    return objections.flatMap((offer) => this.placed(offer, chunk, offer.about.slice(0, 1)));
  }

  private prescriptionsIn(chunk: StoredChunk, subjects: readonly string[]): Placed<Prescription>[] {
    const { fit } = this;
    const document = this.shelf.documents.get(chunk.documentId);
    const product = document?.kind === "label" ? productOf(document, fit.vocabulary) : undefined;
    if (product?.isOtherForm) return [];
    return prescriptionsIn(chunk, product?.drug, fit.vocabulary).flatMap((prescription) => {
      const words = chunk.text.slice(prescription.start, prescription.end);
      const headings = this.isFactual ? [] : fit.ofPassage(chunk);
      const isForOthers = !this.isFactual && conflictIn([...headings, ...fit.ofSentence(words, headings)]);
      return subjects.includes(prescription.drug.id) && !isForOthers ? this.placed(prescription, chunk, [words]) : [];
    });
  }
}
