import { checkedBundle, invalidBundle } from "../../cases/fhir/bundle.js";
import { recordKey } from "../../cases/fhir/patient.js";
import type { NoPrimary } from "../../cases/fhir/primary.js";
import { type PatientRecord, readRecord } from "../../cases/fhir/read-record.js";
import type { Chart } from "../../domain/case/chart.js";
import type { RecordRead } from "../../domain/case/patient-record.js";
import type { RedactedText, Redactor, ThreadMemory } from "../../domain/case/redacted-text.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";

/** A record with nothing left that identifies. It is plain JSON, and may be stored. */
export interface AdmittedRecord extends Pick<RecordRead, "chart" | "daysOld"> {
  /** Null where nothing would find the patient again. */
  key: string | null;
  /** One for each cancer, the likeliest first. */
  readings: { cancer: { id: string; name: string }; text: RedactedText; notes: string[] }[];
  needsChoice: boolean;
  /** Knows the patient's names and numbers, should a question hold them. */
  memory?: ThreadMemory;
}

interface Admitting {
  vocabulary: Vocabulary;
  secret: Uint8Array;
  /** Without one no model is loaded, and the names of unknown drugs are left out. */
  redactor?: Redactor | undefined;
}

/** Each is read apart, and no patient has as many. */
const MOST_CANCERS = 12;
const MOST_UNKNOWN_NAMES = 150;
const NO_CANCER: Record<Exclude<NoPrimary, "several">, string> = {
  none: "The bundle holds no cancer: it has no Condition that is one, other than any refuted or entered in error.",
  unknown: "The bundle holds no cancer whose kind could be read. Give its Condition a display that names it.",
  secondary: "The bundle holds metastases, but no primary cancer. Add its Condition, or describe the case in words.",
};

function renamed(chart: Chart, names: ReadonlyMap<string, string>): Chart {
  const rename = <Entry extends { name: string; words: string }>(entry: Entry): Entry => {
    const name = names.get(entry.name);
    return name === undefined ? entry : { ...entry, name: name.toLowerCase(), words: name };
  };
  return { ...chart, medicines: chart.medicines.map(rename), allergies: chart.allergies.map(rename) };
}

async function withoutFreeText({ chart, freeText, patient }: PatientRecord, redactor: Redactor | undefined) {
  const names = new Map(freeText.map((name) => [name, "an unrecognised drug"]));
  if (!redactor) return { chart: renamed(chart, names) };
  const known = [
    ...patient.names.map((name) => `Patient name: ${name}.`),
    ...patient.numbers.map((number) => `MRN: ${number}.`),
  ];
  const { memory } = await redactor.redact(known.join("\n").slice(0, 2000));
  const ownWords = new Set(patient.names.flatMap((name) => name.toLowerCase().split(/\P{L}+/u)));
  for (const name of freeText.slice(0, MOST_UNKNOWN_NAMES)) {
    const words = name.split(/(\P{L}+)/u).map((word) => (word && ownWords.has(word.toLowerCase()) ? "[NAME]" : word));
    names.set(name, (await redactor.redact(words.join(""), memory)).text);
  }
  return { chart: renamed(chart, names), memory };
}

/** Throws `invalid_bundle` for resources that hold no cancer, or several patients. */
export async function admitRecord(
  resources: readonly unknown[],
  { vocabulary, secret, redactor }: Admitting,
  record: PatientRecord = readRecord(resources, vocabulary),
): Promise<AdmittedRecord> {
  const { noCancer, cancers, daysOld, patient } = record;
  if (noCancer && noCancer !== "several") {
    const skipped = record.notes.filter((note) => /^Skipped: (?:a |)(?:malformed|condition)/i.test(note));
    throw invalidBundle([NO_CANCER[noCancer], ...skipped].join(" "));
  }
  if (cancers.length > MOST_CANCERS) throw invalidBundle(`The bundle holds over ${MOST_CANCERS} primary cancers.`);
  const readings = cancers.map(({ id, name }) => {
    const { text, notes } = cancers.length === 1 ? record : readRecord(resources, vocabulary, { cancer: id });
    return { cancer: { id, name }, text, notes };
  });
  return {
    key: patient.identity && recordKey(secret, patient.identity),
    readings,
    needsChoice: noCancer === "several",
    daysOld,
    ...(await withoutFreeText(record, redactor)),
  };
}

export function admitBundle(bundle: unknown, admitting: Admitting): Promise<AdmittedRecord> {
  return admitRecord([checkedBundle(bundle)], admitting);
}
