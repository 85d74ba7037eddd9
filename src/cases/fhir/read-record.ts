import type { Biomarker } from "../../domain/case/case-facts.js";
import type { Chart, Charted } from "../../domain/case/chart.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { readCase } from "../read-case.js";
import { diseaseText, type RecordedDisease } from "./disease-text.js";
import { Drugs, UNNAMED } from "./drugs.js";
import { Entries } from "./entries.js";
import { readRecordGenotypes } from "./genotypes.js";
import { readMarkers } from "./markers.js";
import { readRecordAllergies, readRecordMedicines } from "./medicines.js";
import { readOtherConditions } from "./other-conditions.js";
import { type RecordPatient, readPatient } from "./patient.js";
import { readPerformance } from "./performance.js";
import { findPrimary, type NoPrimary, type Primary } from "./primary.js";
import { readProstate } from "./prostate.js";
import { readStage } from "./staging.js";
import { hasStatus } from "./terms.js";
import { findProgression, readRecordTherapies } from "./therapies.js";
import { ACUTE_DAYS, ageOf, DAY } from "./time.js";
import { tellOfUnreadTests } from "./unread-tests.js";
import { readRecordValues } from "./values.js";

export interface PatientRecord extends Charted {
  /** It identifies. It is for `recordKey` and the redactor, and is never stored or shown. */
  patient: Pick<RecordPatient, "identity" | "names" | "numbers">;
  /** The facts as a case's text, which their sources point into. */
  text: RedactedText;
  /** The likeliest first. */
  cancers: Concept[];
  /** Why `facts.cancer` is null. */
  noCancer: NoPrimary | null;
  /** The values that are recent enough to show an emergency. */
  acute: string[];
  daysOld: Record<string, number>;
  /** The names, among the chart's medicines and allergies, that are the record's free text and are not yet redacted. */
  freeText: string[];
  /** What was skipped or in doubt. */
  notes: string[];
  /** Those of them that bear on the medicine checks or on an emergency. */
  chartNotes: string[];
}

function cancerOf(primary: Primary, entries: Entries, drugs: Drugs): RecordedDisease["cancer"] {
  const { cancer, listings } = primary;
  const { vocabulary } = entries;
  const { isM1, ...stage } = readStage(entries, primary);
  const progression = findProgression(entries, primary);
  const { therapies, hasUnnamed } = readRecordTherapies(entries, drugs, primary, progression);
  const said = listings.filter(({ isConfirmed }) => isConfirmed).flatMap((listing) => listing.said ?? []);
  const deposits = primary.deposits.filter(({ isConfirmed }) => isConfirmed);
  if (deposits.length < primary.deposits.length) entries.tell("Skipped: a metastasis that is not confirmed");
  const distant = deposits.filter((each) => !each.deposits?.includes("nodes"));
  const stated = said.flatMap(({ sources }) =>
    sources.flatMap(({ fact, value }) => (fact === "qualifier" ? value : [])),
  );
  const qualifiers = [...new Set(stated)].filter(
    (id) => id.endsWith("-metastases") || (STATED_AXES.test(id) && !vocabulary.isA(cancer.id, id)),
  );
  const isMetastatic =
    isM1 || distant.length > 0 || said.some(({ metastatic, stageStated }) => metastatic && !stageStated);
  const latest = listings.at(-1)?.condition.clinicalStatus;
  const hasRelapsed = hasStatus(latest, "relapse", "recurrence") || said.some(({ recurrent }) => recurrent);
  const hasFailed = therapies.some(({ status }) => status === "progressed");
  const isPast = listings.every((listing) => listing.isPast);
  const course = hasRelapsed || (progression !== undefined && !isPast) ? "relapsed" : isPast ? "in remission" : null;
  const isTreated = hasUnnamed || course !== null || therapies.some(({ status }) => status !== "planned");
  const mayResist = hasFailed || stated.includes("castration-resistant");
  tellOfUnreadTests(entries);
  return {
    name: cancer.name,
    confirmed: listings.some(({ isConfirmed }) => isConfirmed),
    ...stage,
    metastases: isMetastatic ? [...new Set(distant.flatMap((each) => each.deposits ?? []))] : null,
    qualifiers: [
      ...qualifiers.map((id) => vocabulary.get(id)?.name ?? id),
      ...(deposits.length > distant.length ? ["node-positive"] : []),
      ...readProstate(entries, primary, { isTreated, mayResist }),
    ],
    biomarkers: withDisplayed(
      readMarkers(entries, primary),
      said.flatMap(({ biomarkers }) => biomarkers),
    ),
    therapies,
    hasUnnamedTherapy: hasUnnamed,
    course: hasFailed && course === "relapsed" ? null : course,
  };
}

/** What a condition's display may say of the disease beside its name. The other qualifiers follow from the facts. */
const STATED_AXES = /resistant|sensitive|refractory|-risk|-grade|hpv-/;

/** "HER2-positive breast cancer" gives a marker, where no observation does. */
function withDisplayed(observed: Biomarker[], displayed: readonly Biomarker[]): Biomarker[] {
  const latest = new Map(displayed.map((marker) => [marker.name, marker]));
  return [...observed, ...[...latest.values()].filter(({ name }) => !observed.some((own) => own.name === name))];
}

interface RecordOptions {
  /** Where the record holds several cancers, the id of the one to read. */
  cancer?: string | undefined;
  now?: number | undefined;
}

/**
 * The facts and the chart in one patient's FHIR R4 resources, or in bundles of them. A draft order is a medicine that is
 * `asked`. Throws `invalid_bundle` for resources of several patients.
 */
export function readRecord(
  resources: readonly unknown[],
  vocabulary: Vocabulary,
  { cancer: chosen, now = Date.now() }: RecordOptions = {},
): PatientRecord {
  const entries = new Entries(resources, vocabulary, now);
  const drugs = new Drugs(entries);
  const { age, sex, ...patient } = readPatient(entries);
  const { cancers, primary } = findPrimary(entries, chosen);
  const cancer = typeof primary === "string" ? undefined : cancerOf(primary, entries, drugs);
  const text = diseaseText({ age, sex, performanceStatus: readPerformance(entries), cancer });
  const { values, times } = readRecordValues(entries);
  const daysOld = Object.fromEntries(Array.from(times, ([name, time]) => [name, ageOf(time, now).days]));
  const allergies = readRecordAllergies(entries, drugs);
  const chart: Chart = {
    values,
    conditions: readOtherConditions(entries, now - ACUTE_DAYS * DAY),
    medicines: readRecordMedicines(entries, drugs),
    allergies: allergies.map(({ known: _known, ...allergy }) => allergy),
    genotypes: readRecordGenotypes(entries),
  };
  return {
    patient,
    text,
    facts: readCase(text, null, vocabulary),
    cancers,
    noCancer: typeof primary === "string" ? primary : null,
    chart,
    acute: Object.keys(daysOld).filter((name) => daysOld[name] === 0),
    daysOld,
    freeText: [...chart.medicines, ...allergies].flatMap(({ name, known }) => (known || name === UNNAMED ? [] : name)),
    notes: entries.notes(),
    chartNotes: entries.notes("chart"),
  };
}
