import type { Check } from "../../applicability/check.js";
import type { StoredChunk } from "../../domain/library/document.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isResult } from "../../options/offers/offer.js";
import { applies, isDoubtful, isFragmentOf, type Option } from "../../options/patient/for-patient.js";
import { isPlaced } from "../../options/patient/merit.js";
import { isSame } from "../../options/therapies/therapy-names.js";

/** In the units of an option's merit, which runs to about 4. */
const WEIGHTS = {
  perYearOld: 0.052,
  corroborated: 0.18,
  superseded: 0.35,
  doubtful: 0.5,
  strayed: 1.5,
  preferredClass: 1.3,
};

/** In years behind the newest evidence. */
const AGES = { oldest: 20, undated: 6, oldestStandard: 12 };

export interface ReadChunk {
  chunk: StoredChunk;
  options: Option[];
}

/** By its newest reference, or else by the year in which it says that something happened. */
function yearOf({ citedYear, text }: StoredChunk): number | null {
  return citedYear ?? (Number(/\b[Ii]n ((?:19|20)\d\d)\b/.exec(text)?.[1]) || null);
}

/** What a passage loses for its age. What a guideline calls standard today is current, however old its trials. */
export function staleness(chunk: StoredChunk, newestYear: number, option?: Option): number {
  const year = yearOf(chunk);
  const oldest = option?.kind === "prefers" ? AGES.oldestStandard : AGES.oldest;
  return WEIGHTS.perYearOld * (year === null ? AGES.undated : Math.min(Math.max(newestYear - year, 0), oldest));
}

/** "Immunotherapy is preferred" speaks for each drug of that class, in whatever section its results stand. */
function prefersClassOf(advice: Option, option: Option, vocabulary: Vocabulary): boolean {
  const [only, other] = advice.concepts;
  if (only?.kind !== "drugClass" || other || ["chemotherapy", "systemic-therapy"].includes(only.id)) return false;
  const isOfClass = option.concepts.every(({ id, kind }) => kind === "drug" && vocabulary.isA(id, only.id));
  return advice.kind === "prefers" && isOfClass && isPlaced(advice) && applies(advice);
}

/** A bare figure, cut off from the report in its section that shows the therapy to be for other patients. */
function hasStrayed({ kind, about, key }: Option, { sectionId }: StoredChunk, others: readonly ReadChunk[]): boolean {
  if (!isResult(kind) || about.length > 1) return false;
  const beside = others.filter(({ chunk }) => chunk.sectionId === sectionId).flatMap(({ options }) => options);
  const isAgainst = ({ aspect, verdict }: Check): boolean =>
    (aspect === "state" || aspect === "qualifier") && (verdict === "unlikely" || verdict === "conflict");
  return beside.some((own) => own.key === key && own.checks.some(isAgainst));
}

/**
 * What the other passages say of a therapy. One that the source both recommends and backs with a trial is ahead of one
 * with either alone, and one that a later trial beat or combined with another is behind, unless the source still prefers it.
 */
export function standingAmong(
  option: Option,
  chunk: StoredChunk,
  others: readonly ReadChunk[],
  vocabulary: Vocabulary,
): number {
  const kinds = new Set(
    others
      .flatMap(({ options }) => options.filter((own) => own.key === option.key && applies(own)))
      .map(({ kind }) => kind),
  );
  const support = [kinds.has("prefers"), kinds.has("won"), kinds.has("approved") || kinds.has("listed")].filter(
    Boolean,
  ).length;
  const later = others
    .filter((other) => (other.chunk.citedYear ?? 0) >= (chunk.citedYear ?? 0))
    .flatMap(({ options }) => options);
  const isSuperseded =
    !kinds.has("prefers") &&
    later.some((own) => (own.beaten.some((arm) => isSame(arm, option)) || isFragmentOf(option, own)) && applies(own));
  const isOfPreferredClass =
    !isPlaced(option) && others.some(({ options }) => options.some((own) => prefersClassOf(own, option, vocabulary)));
  return (
    (isOfPreferredClass ? WEIGHTS.preferredClass : 0) +
    WEIGHTS.corroborated * Math.max(0, support - 1) -
    (isSuperseded ? WEIGHTS.superseded : 0) -
    (isDoubtful(option) ? WEIGHTS.doubtful : 0) -
    (hasStrayed(option, chunk, others) ? WEIGHTS.strayed : 0)
  );
}
