import { z } from "zod";
import type { Therapy } from "../../domain/case/case-facts.js";
import type { Concept } from "../../domain/library/vocabulary.js";
import { hasAnticancerStem } from "../chart/unknown-medicines.js";
import { ruleFields, ruleFile } from "../note/rules.js";
import { fold } from "../note/wording.js";
import { isSystemic, treatsCancer } from "../treatment/therapies.js";
import type { Drugs } from "./drugs.js";
import { type Entries, MEDICINE_TYPES } from "./entries.js";
import { statusOf } from "./medicines.js";
import type { Primary } from "./primary.js";
import type { Resource } from "./shapes.js";
import { displaysOf, remembered, termsOf, valuesOf } from "./terms.js";
import { DAY, endOf, timeOf } from "./time.js";

export const loadOperations = ruleFile(
  "fhir-operations.yaml",
  z.strictObject({ ...ruleFields, operations: z.record(z.string(), z.array(z.string()).min(1)) }),
);

/** An operation may come before the diagnosis that it leads to. */
const BEFORE_DIAGNOSIS = 90 * DAY;
/** A relapse within six months of a course counts as its failure, as in platinum resistance. */
const FAILS_WITHIN = 183 * DAY;
const OF_A_CANCER = /malignan|cancer|neoplas|tumou?r|oma\b|leuka?emia|metasta|chemotherapy/i;
const APPLIED_LOCALLY = /topical|cream|ointment|ophthalmic|intravitreal|intravesical/i;
const ONLY_PREPARES = /biopsy|planning|simulation|education|counsel|referral|consult|assessment|screening/i;
const DISEASE_STATUS = /cancer disease (?:status|progression)|response to cancer treatment|^disease status/i;
const WORSE = /(?<!no |non-?|not |without )(?:worse|progress|deteriorat|relaps|recurr)/i;
/** The whole of a reason for stopping, since a neuropathy progresses too. */
const STOPPED_FOR_FAILURE =
  /^(?:(?:disease|tumou?r|cancer|radiographic|psa) )?progression(?: of (?:the )?disease)?$|^progressive disease$/i;

/** When the disease was last seen to worsen. */
export function findProgression(entries: Entries, primary: Primary): number | undefined {
  const worse = entries
    .of("Observation")
    .filter((each) => DISEASE_STATUS.test(termsOf(each.code).join()) && WORSE.test(valuesOf(each).join()))
    .findLast(primary.owns);
  return worse && timeOf(worse);
}

function isForCancer(resource: Resource, { id, name }: Concept, primary: Primary, entries: Entries): boolean {
  const { vocabulary } = entries;
  if (primary.isNamedBy(resource)) return true;
  const conditions = (resource.reasonReference ?? []).map((reference) => entries.resolve(reference, "Condition")?.code);
  const reasons = [...(resource.reasonCode ?? []), ...conditions].flatMap(termsOf);
  if (reasons.length > 0) return reasons.some((reason) => OF_A_CANCER.test(reason)) && primary.owns(resource);
  const time = timeOf(resource);
  const isEarlier = time > -Infinity && time < (primary.onset ?? -Infinity) - BEFORE_DIAGNOSIS;
  const organs = loadOperations().flatMap(({ operations }) =>
    vocabulary.lineage(id).flatMap((kind) => operations[kind] ?? []),
  );
  const needsReason = vocabulary.isA(id, "surgery") || vocabulary.isA(id, "local-therapy");
  const fits = !isEarlier && (!needsReason || organs.some((cancer) => vocabulary.isA(primary.cancer.id, cancer)));
  if (!fits) entries.tell(`Not counted as a treatment of this cancer, since nothing ties it to it: ${name}`);
  return fits && primary.owns(resource);
}

interface RecordTherapies {
  therapies: Therapy[];
  /** A drug was given for the cancer that the vocabulary lacks. */
  hasUnnamed: boolean;
}

/** In the order in which they began. */
export function readRecordTherapies(
  entries: Entries,
  drugs: Drugs,
  primary: Primary,
  progression: number | undefined,
): RecordTherapies {
  const { vocabulary, now } = entries;
  const named = remembered((term) =>
    ONLY_PREPARES.test(term) ? [] : vocabulary.find(term).map(({ concept }) => concept),
  );
  const therapies = new Map<string, Therapy>();
  let hasUnnamed = false;
  for (const resource of entries.of("Procedure", ...MEDICINE_TYPES)) {
    const isProcedure = resource.resourceType === "Procedure";
    const state = statusOf(resource, now);
    const route = (resource.dosageInstruction ?? resource.dosage)?.[0]?.route;
    if (state === "unused" || APPLIED_LOCALLY.test([...drugs.productOf(resource), route].flatMap(displaysOf).join()))
      continue;
    // An operation that was abandoned has removed nothing.
    const isAbandoned = (id: string) => resource.status === "stopped" && vocabulary.isA(id, "surgery");
    const terms = termsOf(resource.code);
    if (isProcedure && terms.length === 0) entries.tell("Skipped: a procedure with an unknown code and no display");
    for (const given of isProcedure ? (terms.map(named).find((found) => found.length > 0) ?? []) : drugs.of(resource)) {
      if (typeof given === "string") {
        hasUnnamed ||= state !== "asked" && hasAnticancerStem(fold(given)) && primary.isNamedBy(resource);
      } else if (
        treatsCancer(given, vocabulary) &&
        !isAbandoned(given.id) &&
        isForCancer(resource, given, primary, entries)
      ) {
        const { id, name } = given;
        const last = endOf(resource) ?? (state === "taking" || !isDated(resource) ? now : timeOf(resource));
        const hasFailed =
          (resource.statusReason ?? []).flatMap(termsOf).some((reason) => STOPPED_FOR_FAILURE.test(reason)) ||
          (progression !== undefined && timeOf(resource) < progression && progression - last < FAILS_WITHIN);
        const status =
          state === "asked" ? "planned" : hasFailed && isSystemic(id, vocabulary) ? "progressed" : "received";
        const before = therapies.get(id)?.status ?? "planned";
        if (before === "planned" || status === "progressed") therapies.set(id, { id, name, status });
      }
    }
  }
  return { therapies: [...therapies.values()], hasUnnamed };
}

/** An order's date is when a course began, and says nothing of its end. */
function isDated({ resourceType, effectivePeriod }: Resource): boolean {
  return resourceType !== "MedicationRequest" && !effectivePeriod;
}
