import { createHmac } from "node:crypto";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import { invalidBundle } from "./bundle.js";
import { addressOf, CLINICAL_TYPES, type Entries } from "./entries.js";
import type { Reference, Resource } from "./shapes.js";
import { hasStatus } from "./terms.js";
import { instantOf } from "./time.js";

/** Who a record is about. It is hashed, and never stored, logged or shown. */
export interface RecordIdentity {
  id: string;
  /** The FHIR server's base address, where it is known. */
  server: string | null;
  /** Without a server, what tells two systems' Patient/1 apart. */
  otherwise?: string;
}

/** The keyed hash by which a record finds its thread. */
export function recordKey(secret: Uint8Array, { id, server, otherwise = "" }: RecordIdentity): string {
  const scope = server?.toLowerCase().replace(/^https?:\/\/|\/$/g, "") ?? otherwise;
  return createHmac("sha256", secret)
    .update(JSON.stringify(["record", scope, id]))
    .digest("hex");
}

export interface RecordPatient extends Pick<CaseFacts, "age" | "sex"> {
  /** Null where nothing would find the same patient again. */
  identity: RecordIdentity | null;
  /** The patient's names and numbers, to be kept out of free text. */
  names: string[];
  numbers: string[];
}

function identityOf(patient: Resource, entries: Entries): RecordIdentity | null {
  const { identifier = [], birthDate } = patient;
  const number = identifier.find(({ type }) => hasStatus(type, "mr")) ?? identifier[0];
  const address = addressOf(entries.addresses.get(patient) ?? "");
  // A urn:uuid may be made afresh for each export, so it comes last.
  const id = patient.id ?? (address.server ? address.id : (number?.value ?? address.id));
  return id ? { id, server: address.server, otherwise: JSON.stringify([number?.system, birthDate]) } : null;
}

/** Undefined for a reference to the record's own Patient, and for one that names nobody. */
function strangerIn(subject: Reference, patient: Resource | undefined, entries: Entries): string | undefined {
  const { reference = "", identifier } = subject;
  const searched = /^Patient\?identifier=(?:.*(?:\||%7C))?(.*)/i.exec(reference)?.[1];
  if (searched || !reference) {
    const known = patient?.identifier ?? [];
    const value = searched ?? identifier?.value;
    return known.some((own) => own.value === value) || value === patient?.id ? undefined : value;
  }
  const { server, type, id } = addressOf(reference);
  if (reference.startsWith("#") || (type ?? "Patient") !== "Patient") return undefined;
  const resolved = entries.resolve(subject, "Patient");
  const ownServer = resolved && addressOf(entries.addresses.get(resolved) ?? "").server;
  return resolved && (!server || !ownServer || server === ownServer) ? undefined : id;
}

function ageOf({ birthDate, deceasedDateTime }: Resource, now: number): number | null {
  const born = instantOf(birthDate);
  if (born === undefined || born > now) return null;
  const [birth, today] = [new Date(born).toISOString(), new Date(instantOf(deceasedDateTime) ?? now).toISOString()];
  const hasHadBirthday = today.slice(5, 10) >= birth.slice(5, 10);
  return Number(today.slice(0, 4)) - Number(birth.slice(0, 4)) - (hasHadBirthday ? 0 : 1);
}

/** Refuses a record of several patients, whether it holds them or only refers to them. */
export function readPatient(entries: Entries): RecordPatient {
  const patients = entries.listed("Patient");
  const [patient] = patients;
  const held = new Set(
    patients.map((each) => JSON.stringify([identityOf(each, entries), each.birthDate, each.gender])),
  );
  const subjects = entries.of(...CLINICAL_TYPES).flatMap((resource) => resource.subject ?? resource.patient ?? []);
  const strangers = new Set(subjects.flatMap((subject) => strangerIn(subject, patient, entries) ?? []));
  const count = held.size + strangers.size;
  if (count > 1) {
    const many = count === 2 ? "two" : count;
    throw invalidBundle(`The bundle holds records of ${many} patients. Give one patient's bundle at a time.`);
  }
  if (!patient) {
    entries.tell("The record has no Patient, so age and sex are not known");
    const address = subjects.map(({ reference = "" }) => addressOf(reference)).find(({ type }) => type === "Patient");
    return { identity: address?.server ? address : null, age: null, sex: null, names: [], numbers: [] };
  }
  const { gender, name = [], identifier = [] } = patient;
  const age = ageOf(patient, entries.now);
  if (patient.birthDate && age === null) entries.tell("Skipped: a date of birth that is no date of the past");
  if (patient.deceasedBoolean || patient.deceasedDateTime) entries.tell("The record says that the patient has died");
  return {
    identity: identityOf(patient, entries),
    age,
    sex: gender === "female" || gender === "male" ? gender : null,
    names: name.map(({ text, given = [], family = "" }) => [...given, family].join(" ").trim() || (text ?? "")),
    numbers: [patient.id, ...identifier.map(({ value }) => value)].flatMap((number) => number ?? []),
  };
}
