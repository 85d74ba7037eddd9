import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isObject, type Reference, type Resource, resourceShape } from "./shapes.js";
import { hasStatus } from "./terms.js";
import { compareTimes, hasUnreadableDate, instantOf, timeOf } from "./time.js";

export const MEDICINE_TYPES = [
  "MedicationRequest",
  "MedicationStatement",
  "MedicationAdministration",
  "MedicationDispense",
];
export const CLINICAL_TYPES = ["Condition", "Observation", "Procedure", "AllergyIntolerance", ...MEDICINE_TYPES];
const READ_TYPES = new Set(["Patient", "Medication", ...CLINICAL_TYPES]);
const NEVER_HAPPENED = ["entered-in-error", "cancelled", "not-done", "declined"];

/** The server and the id in `https://ehr.example/fhir/Patient/7/_history/2`, `Patient/7` or `urn:uuid:7`. */
export function addressOf(url: string): { server: string | null; type: string | null; id: string } {
  const parts = (url.split("/_history/")[0] ?? "").split("/");
  const id = (parts.pop() ?? "").replace(/^(?:urn:uuid:|urn:oid:|resource:)/, "");
  const type = parts.pop() ?? null;
  return { server: /^https?:/i.test(url) ? parts.join("/") : null, type, id };
}

/** The resources of one record that can be read, and what its readers have to tell the user. */
export class Entries {
  readonly addresses = new Map<Resource, string>();
  private readonly all: Resource[] = [];
  private readonly named = new Map<string, Resource>();
  private readonly inside = new Map<Resource, Resource[]>();
  private readonly standing = new Map<string, Resource[]>();
  private readonly told = new Map<string, number>();
  private readonly ofChart = new Set<string>();

  /** A bundle among the resources gives its entries. */
  constructor(
    resources: readonly unknown[],
    readonly vocabulary: Vocabulary,
    readonly now: number,
  ) {
    for (const resource of resources) this.add(resource, undefined);
  }

  /** Whatever their status. */
  listed(...types: string[]): Resource[] {
    return this.all.filter(({ resourceType = "" }) => types.includes(resourceType));
  }

  /** Those that stand, oldest first. Of two at one time, the one that was issued later is the later. */
  of(...types: string[]): Resource[] {
    const issued = (resource: Resource) => instantOf(resource.issued) ?? -Infinity;
    const found =
      this.standing.get(types.join()) ??
      this.listed(...types)
        .filter((resource) => this.stands(resource))
        .map((resource) => ({ resource, time: timeOf(resource) }))
        .sort(
          (one, other) =>
            compareTimes(one.time, other.time) || compareTimes(issued(one.resource), issued(other.resource)),
        )
        .map(({ resource }) => resource);
    this.standing.set(types.join(), found);
    return found;
  }

  resolve({ reference = "" }: Reference, type: string, from?: Resource): Resource | undefined {
    if (reference.startsWith("#")) return (from && this.inside.get(from))?.find(({ id }) => `#${id}` === reference);
    const address = addressOf(reference);
    const byId = (address.type ?? type) === type ? this.named.get(`${type}/${address.id}`) : undefined;
    const found = this.named.get(reference) ?? byId;
    return found?.resourceType === type ? found : undefined;
  }

  /** A note holds none of the record's own words. */
  tell(note: string): void {
    this.told.set(note, (this.told.get(note) ?? 0) + 1);
  }

  /** For a doubt that bears on the medicine checks or on an emergency, and not on the cancer alone. */
  tellOfChart(note: string): void {
    this.ofChart.add(note);
    this.tell(note);
  }

  notes(about: "all" | "chart" = "all"): string[] {
    return [...this.told]
      .filter(([note]) => about === "all" || this.ofChart.has(note))
      .map(([note, times]) => (times > 1 ? `${note} (${times} times).` : `${note}.`));
  }

  private stands(resource: Resource): boolean {
    const { status = "", doNotPerform, verificationStatus, modifierExtension = [], resourceType } = resource;
    if (NEVER_HAPPENED.includes(status) || doNotPerform) return false;
    if (hasStatus(verificationStatus, "refuted", "entered-in-error")) return false;
    // R4 forbids reading past a modifier that is not understood, since it may negate the resource.
    if (modifierExtension.length > 0) this.tellOfChart(`Skipped: ${resourceType} with a modifier extension`);
    return modifierExtension.length === 0;
  }

  private add(given: unknown, fullUrl: unknown): Resource | undefined {
    if (!isObject(given) || typeof given.resourceType !== "string") {
      this.tellOfChart("Skipped: a malformed entry, which holds no resource");
      return undefined;
    }
    if (given.resourceType === "Bundle") this.addBundle(given);
    // A report may hold its observations. A contained patient or condition only stands in for a reference.
    const contained = [given.contained ?? []]
      .flat()
      .filter((inner) => isObject(inner) && ["Medication", "Observation"].includes(String(inner.resourceType)))
      .flatMap((inner) => this.add({ ...(inner as object), isContained: true }, undefined) ?? []);
    if (!READ_TYPES.has(given.resourceType)) return undefined;
    const { data: resource, error } = resourceShape.safeParse(given);
    if (!resource) {
      this.tellOfChart(`Skipped: ${given.resourceType} with a malformed "${String(error.issues[0]?.path[0])}"`);
      return undefined;
    }
    if (hasUnreadableDate(resource))
      this.tellOfChart("A date is not written as YYYY-MM-DD, so what was read as the latest may not be");
    this.all.push(resource);
    this.inside.set(resource, contained);
    if (resource.id && !given.isContained) this.named.set(`${resource.resourceType}/${resource.id}`, resource);
    if (typeof fullUrl === "string") {
      this.named.set(fullUrl, resource).set(`${resource.resourceType}/${addressOf(fullUrl).id}`, resource);
      this.addresses.set(resource, fullUrl);
    }
    return resource;
  }

  private addBundle({ entry, link }: Record<string, unknown>): void {
    if ([link].flat().some((page) => isObject(page) && page.relation === "next"))
      this.tellOfChart("The bundle is one page of a longer result, and the other pages were not read");
    for (const item of [entry ?? []].flat()) {
      // A transaction's DELETE, and the reply to a write, have no resource.
      if (isObject(item) && !item.resource && (item.request || item.response)) continue;
      this.add(isObject(item) ? item.resource : undefined, isObject(item) ? item.fullUrl : undefined);
    }
  }
}
