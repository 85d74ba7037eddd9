import type { Allergy, Medicine } from "../../domain/case/medicines.js";
import { isNoName } from "../chart/unknown-medicines.js";
import { fold } from "../note/wording.js";
import { type Drugs, type Ingredient, UNNAMED } from "./drugs.js";
import { type Entries, MEDICINE_TYPES } from "./entries.js";
import type { Resource } from "./shapes.js";
import { hasStatus, termsOf } from "./terms.js";
import { DAY, endOf, timeOf } from "./time.js";

export const UNNAMED_NOTE = "A medicine has an unknown code and no display, so it was not checked";

/** A dose or a supply this recent is of a course that goes on: cycles last up to six weeks. */
const STILL_ON = 42 * DAY;

function isEvent({ resourceType }: Resource): boolean {
  return resourceType === "MedicationAdministration" || resourceType === "MedicationDispense";
}

/** Where the status is unknown, the medicine counts as taken, so that it is checked. */
export function statusOf(resource: Resource, now: number): Medicine["status"] {
  const { status = "unknown", intent = "order" } = resource;
  if (status === "not-taken") return "unused";
  if (["stopped", "on-hold"].includes(status)) return "stopped";
  if (status === "completed")
    return isEvent(resource) && now - (endOf(resource) ?? timeOf(resource)) < STILL_ON ? "taking" : "stopped";
  const isAhead = ["draft", "intended", "preparation"].includes(status) || ["proposal", "option"].includes(intent);
  if (isAhead || timeOf(resource) > now + DAY) return "asked";
  return (endOf(resource) ?? now) < now ? "stopped" : "taking";
}

/** One dose or one finished prescription does not end another that is open. A later word that it was stopped does. */
function endsOthers(resource: Resource): boolean {
  if (isEvent(resource)) return false;
  return resource.resourceType === "MedicationStatement" || ["stopped", "on-hold"].includes(resource.status ?? "");
}

function nameOf(ingredient: Ingredient): string {
  return typeof ingredient === "string" ? ingredient : ingredient.name.toLowerCase();
}

/** Each drug once, as its latest entry has it. The name of one that is not `known` is free text. */
export function readRecordMedicines(entries: Entries, drugs: Drugs): Medicine[] {
  const { now } = entries;
  const byName = new Map<string, { ingredient: Ingredient; status: Medicine["status"]; open: Resource[] }>();
  for (const resource of entries.of(...MEDICINE_TYPES)) {
    const status = statusOf(resource, now);
    for (const ingredient of drugs.of(resource)) {
      const key = nameOf(ingredient).toLowerCase();
      const before = byName.get(key);
      const isCurrent = status === "taking" || status === "asked";
      const isLater = before?.open.every((open) => timeOf(open) < timeOf(resource));
      if (!isCurrent && before?.open.length && !(endsOthers(resource) && isLater && ingredient !== UNNAMED)) continue;
      if (status === "asked" && before?.status === "taking") continue;
      // Two open prescriptions are both taken, while a statement or a dose only repeats one.
      const isPrescription = (each: Resource) => each.resourceType === "MedicationRequest" && before?.status === status;
      const beside = isPrescription(resource) ? (before?.open.filter(isPrescription).slice(-3) ?? []) : [];
      byName.set(key, { ingredient, status, open: isCurrent ? [...beside, resource] : [] });
    }
  }
  return [...byName.values()].flatMap(({ ingredient, status, open }): Medicine[] => {
    const [name, known] = [nameOf(ingredient), typeof ingredient !== "string"];
    if (!known && open.length === 0) return [];
    if (ingredient === UNNAMED) entries.tellOfChart(UNNAMED_NOTE);
    const doses = known
      ? open.map((resource) => `${name} ${drugs.dosingOf(resource, drugs.of(resource).length === 1)}`.trim())
      : [];
    return [{ name, known, status, turn: 1, words: [...new Set(doses)].join("; ") || name }];
  });
}

const NO_ALLERGY = /^no (?:known|allerg)|^nk[dm]?a$/i;

/** Allergies to drugs. `known` is false where the name is free text. */
export function readRecordAllergies(entries: Entries, drugs: Drugs): (Allergy & { known: boolean })[] {
  const allergies = new Map<string, Allergy & { known: boolean }>();
  for (const allergy of entries.of("AllergyIntolerance")) {
    const { code, reaction = [], clinicalStatus, category = [] } = allergy;
    if (termsOf(code).some((term) => NO_ALLERGY.test(term))) continue;
    const named = [code, ...reaction.map(({ substance }) => substance)].flatMap((each) => drugs.in([each]));
    const known = named.filter((ingredient) => typeof ingredient !== "string");
    const mayBeDrug = category.length === 0 || category.some((kind) => kind === "medication" || kind === "biologic");
    if (named.length === 0 && mayBeDrug)
      entries.tellOfChart("An allergy has an unknown code and no display, so it was not checked");
    for (const ingredient of known.length > 0 || !mayBeDrug ? known : named) {
      const name = nameOf(ingredient).replace(/^allergy to | allergy$/i, "");
      if (typeof ingredient === "string" && isNoName(fold(name))) continue;
      if (hasStatus(clinicalStatus, "resolved", "inactive")) allergies.delete(name);
      else allergies.set(name, { name, known: typeof ingredient !== "string", turn: 1, words: name });
    }
  }
  return [...allergies.values()];
}
