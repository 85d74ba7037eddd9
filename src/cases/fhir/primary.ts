import type { Concept } from "../../domain/library/vocabulary.js";
import { findNeoplasms, type Neoplasm } from "./conditions.js";
import type { Entries } from "./entries.js";
import type { Resource } from "./shapes.js";
import { compareTimes, instantOf, timeOf } from "./time.js";

/** One cancer, which a record may list once for each visit and under several names. */
interface Tumour {
  cancer: Concept;
  /** That of its highest listing. */
  standing: number;
  /** Oldest first. */
  listings: Neoplasm[];
}

export interface Primary extends Tumour {
  /** Undefined where no listing gives one. */
  onset: number | undefined;
  deposits: Neoplasm[];
  /** Whether a resource refers to this cancer's Condition. */
  isNamedBy(resource: Resource): boolean;
  /** Whether a result or a treatment is of this cancer. One that may be another's is told of, and is not. */
  owns(resource: Resource): boolean;
}

/** Why no cancer was read. */
export type NoPrimary = "none" | "unknown" | "secondary" | "several";

/** A present cancer comes before a past one, and a confirmed one before a suspicion. */
function rankOf({ isPast, isConfirmed }: Neoplasm): number {
  return (isPast ? 0 : 2) + (isConfirmed ? 1 : 0);
}

/** The likeliest first. A narrower name that stands lower, as a DCIS of long ago does, is another tumour. */
function tumoursOf(neoplasms: readonly Neoplasm[], { vocabulary }: Entries): Tumour[] {
  const tumours: Tumour[] = [];
  for (const listing of neoplasms.toSorted((first, second) => rankOf(second) - rankOf(first))) {
    const { cancer } = listing;
    if (!cancer) continue;
    const standing = rankOf(listing);
    const narrows = (tumour: Tumour) => tumour.standing === standing && vocabulary.isA(cancer.id, tumour.cancer.id);
    const same = tumours.find((tumour) => narrows(tumour) || vocabulary.isA(tumour.cancer.id, cancer.id));
    if (!same) tumours.push({ cancer, standing, listings: [listing] });
    else same.listings.push(listing);
    if (same && narrows(same)) same.cancer = cancer;
  }
  for (const { listings } of tumours)
    listings.sort((first, second) => compareTimes(timeOf(first.condition), timeOf(second.condition)));
  return tumours;
}

function onsetOf({ listings }: Tumour): number | undefined {
  const dates = listings.flatMap(({ condition: { onsetDateTime, onsetPeriod, extension = [] } }) => [
    onsetDateTime ?? onsetPeriod?.start ?? extension.find(({ url = "" }) => /assertedDate$/.test(url))?.valueDateTime,
  ]);
  return dates.flatMap((date) => instantOf(date) ?? []).sort((first, second) => first - second)[0];
}

/** The record's cancers, the likeliest first, and the one to read: that with this id, or else the first if none stands alike. */
export function findPrimary(entries: Entries, id?: string): { cancers: Concept[]; primary: Primary | NoPrimary } {
  const neoplasms = findNeoplasms(entries);
  const tumours = tumoursOf(neoplasms, entries);
  return { cancers: tumours.map(({ cancer }) => cancer), primary: choose(entries, neoplasms, tumours, id) };
}

function choose(
  entries: Entries,
  neoplasms: Neoplasm[],
  tumours: Tumour[],
  id: string | undefined,
): Primary | NoPrimary {
  const deposits = neoplasms.filter((neoplasm) => neoplasm.deposits);
  const unknown = neoplasms.filter(({ cancer, deposits }) => !cancer && !deposits);
  const [chosen, rival] = tumours.filter(({ cancer }) => cancer.id === (id ?? cancer.id));
  if (!chosen && unknown.length > 0) return "unknown";
  if (!chosen) return deposits.length > 0 ? "secondary" : "none";
  if (rival && rival.standing === chosen.standing) return "several";
  const others = tumours.filter((tumour) => tumour !== chosen);
  for (const { cancer } of others)
    entries.tell(`The record also holds ${cancer.name}, which this consultation is not about`);
  if (unknown.length > 0) entries.tell("The record also holds a cancer whose kind could not be read");

  const onset = onsetOf(chosen);
  const ownConditions = new Set([...chosen.listings, ...deposits].map(({ condition }) => condition));
  const otherConditions = new Set(others.flatMap(({ listings }) => listings.map(({ condition }) => condition)));
  const assessedBy = new Map(
    neoplasms.flatMap(({ condition }) =>
      (condition.stage ?? [])
        .flatMap(({ assessment = [] }) => assessment)
        .map((reference) => [entries.resolve(reference, "Observation"), condition] as const),
    ),
  );
  const refersTo = (resource: Resource, conditions: ReadonlySet<Resource | undefined>): boolean => {
    const { focus = [], reasonReference = [], extension = [] } = resource;
    const references = [
      ...focus,
      ...reasonReference,
      ...extension.flatMap(({ valueReference }) => valueReference ?? []),
    ];
    return [assessedBy.get(resource), ...references.map((reference) => entries.resolve(reference, "Condition"))].some(
      (condition) => conditions.has(condition),
    );
  };
  const rivals = others.filter(({ listings }) => listings.some(({ isConfirmed }) => isConfirmed));
  const areRivalsPast = rivals.every(({ listings }) => listings.every(({ isPast }) => isPast));
  const owns = (resource: Resource): boolean => {
    if (rivals.length === 0 || refersTo(resource, ownConditions)) return true;
    if (refersTo(resource, otherConditions)) return false;
    if (areRivalsPast && timeOf(resource) >= (onset ?? Infinity)) return true;
    entries.tell(`Skipped: ${resource.resourceType} that does not say which of the cancers it is about`);
    return false;
  };
  return {
    ...chosen,
    onset,
    deposits: deposits.filter(({ condition }) => owns(condition)),
    isNamedBy: (resource) => refersTo(resource, ownConditions),
    owns,
  };
}
