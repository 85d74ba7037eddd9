import { invalidBundle } from "../../cases/fhir/bundle.js";
import { Drugs } from "../../cases/fhir/drugs.js";
import { addressOf, Entries } from "../../cases/fhir/entries.js";
import { type PatientRecord, readRecord } from "../../cases/fhir/read-record.js";
import { isObject } from "../../cases/fhir/shapes.js";
import type { Medicine } from "../../domain/case/medicines.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { DraftOrder, HookRecord } from "../types/hooks.js";

type Json = Record<string, unknown>;

/** The second is the first's name in DSTU2. */
const ORDER_TYPES = ["MedicationRequest", "MedicationOrder"];
/** An order is signed again when it is ended, too. */
const ENDED = ["cancelled", "stopped", "completed", "on-hold", "entered-in-error"];

function entriesOf(resources: readonly Json[], type: string): Json[] {
  return resources
    .flatMap((resource) => (resource.resourceType === "Bundle" ? resource.entry : { resource }))
    .filter(isObject)
    .filter(({ resource }) => isObject(resource) && resource.resourceType === type);
}

export function holdsPatient(resources: readonly Json[]): boolean {
  return entriesOf(resources, "Patient").length > 0;
}

/** With the hook's own patient among them, the reader refuses any resource that is about another. */
export function resourcesOf({ patient: { id }, resources }: HookRecord): Json[] {
  if (!holdsPatient(resources)) return [{ resourceType: "Patient", id }, ...resources];
  return resources.map((resource) => (resource.resourceType === "Patient" ? { id, ...resource } : resource));
}

export function readHookRecord(sent: HookRecord, vocabulary: Vocabulary): PatientRecord {
  const record = readRecord(resourcesOf(sent), vocabulary);
  if ((record.patient.identity?.id ?? sent.patient.id) === sent.patient.id) return record;
  throw invalidBundle("The prefetched Patient is not the one that context.patientId names.");
}

function checkSubject({ subject, patient }: Json, record: HookRecord): void {
  const whom = subject ?? patient;
  const { type, id } = addressOf(isObject(whom) ? String(whom.reference) : "");
  if (type === "Patient" && id !== record.patient.id)
    throw invalidBundle("A draft order is not for the patient that context.patientId names.");
}

interface MedicineOrder extends DraftOrder {
  medicines: Medicine[];
}

/** An order whose drug cannot be read gives one medicine that is not known. */
export function readOrders(drafts: readonly DraftOrder[], record: HookRecord, vocabulary: Vocabulary): MedicineOrder[] {
  const entry = entriesOf([...record.resources, { resourceType: "Bundle", entry: drafts }], "Medication");
  const orders = drafts
    .filter(({ resource }) => ORDER_TYPES.includes(String(resource.resourceType)))
    .filter(({ resource }) => !ENDED.includes(String(resource.status)) && resource.doNotPerform !== true);
  // FHIR's releases name the drug alike, and differ in much else.
  const products = orders.map(({ resource: { medicationCodeableConcept, medicationReference, contained } }, id) => ({
    resourceType: "MedicationRequest",
    id,
    medicationCodeableConcept,
    medicationReference,
    contained,
  }));
  const entries = new Entries([{ resourceType: "Bundle", entry }, ...products], vocabulary, Date.now());
  const drugs = new Drugs(entries);
  return orders.map((order, id) => {
    const read = entries.resolve({ reference: `${id}` }, "MedicationRequest");
    const medicines = drugs.of(read ?? {}).map((drug): Medicine => {
      const known = typeof drug !== "string";
      const name = known ? drug.name.toLowerCase() : drug;
      return { name, known, words: name, turn: 1, status: order.isChosen ? "asked" : "taking" };
    });
    checkSubject(order.resource, record);
    return { ...order, medicines };
  });
}
