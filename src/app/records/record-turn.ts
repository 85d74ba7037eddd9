import { nothingKnown } from "../../cases/disease.js";
import { invalidBundle } from "../../cases/fhir/bundle.js";
import { chartText } from "../../cases/fhir/chart-text.js";
import { readCase } from "../../cases/read-case.js";
import type { Actor } from "../../domain/access/access.js";
import type { CaseFacts, FactName, FactSource } from "../../domain/case/case-facts.js";
import { biomarkerValue, heldFacts } from "../../domain/case/case-sources.js";
import type { RecordRead } from "../../domain/case/patient-record.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { ThreadStore } from "../../domain/stores/thread-store.js";
import { may } from "../access/rights.js";
import type { AdmittedRecord } from "./admitted-record.js";

/** A turn that opens with a record. `disease` is the part of its text that the facts are read from. */
export interface Recorded {
  text: RedactedText;
  disease: RedactedText;
  record: RecordRead;
}

/** The thread that a record follows: the one that was named, or else this patient's latest that the actor may ask in. */
export async function threadOfRecord(
  threads: ThreadStore,
  actor: Actor,
  key: string | null,
  named: string | null,
): Promise<string | null> {
  if (!key) return named;
  if (!named) return (await threads.ofRecord(key)).find((thread) => may(actor, "ask", thread))?.id ?? null;
  const keys = await threads.recordKeys(named);
  if (keys.length === 0 || keys.includes(key)) return named;
  throw invalidBundle("That thread is about another record's patient. Ask without naming a thread.");
}

/** Of several cancers that stand alike, the question must name one. */
function readingFor({ readings, needsChoice }: AdmittedRecord, question: string, vocabulary: Vocabulary) {
  const named = vocabulary.find(question).map(({ concept }) => concept.id);
  const asked = readings.filter(({ cancer }) =>
    named.some((id) => vocabulary.isA(cancer.id, id) || vocabulary.isA(id, cancer.id)),
  );
  const [reading, rival] = asked.length > 0 ? asked : readings.slice(0, needsChoice ? undefined : 1);
  if (reading && !rival) return reading;
  throw invalidBundle(
    'The bundle holds more than one primary cancer. Name one in the question, as in "Treatment for the lung cancer?".',
  );
}

export function recordText({ chart }: AdmittedRecord, disease: string): string {
  return `${disease}\n${chartText(chart)}`.trim();
}

export function recordedTurn(admitted: AdmittedRecord, question: RedactedText, vocabulary: Vocabulary): Recorded {
  const { text: disease, notes } = readingFor(admitted, question, vocabulary);
  const { chart, daysOld } = admitted;
  const opening = `${recordText(admitted, disease)}\n\n`;
  return {
    text: `${opening}${question}` as RedactedText,
    disease,
    record: { length: opening.length, chart, daysOld, notes },
  };
}

/** What the clinician wrote in a turn. */
export function askedIn(text: RedactedText, record: RecordRead | undefined): RedactedText {
  return text.slice(record?.length) as RedactedText;
}

/** What clinicians have told of the same cancer, or corrected, without all that came from an earlier record. */
function toldSoFar(thread: readonly Consultation[], cancer: string, vocabulary: Vocabulary): CaseFacts | null {
  const latest = thread.at(-1)?.case;
  const facts = latest?.actual ?? latest;
  const earlier = facts?.cancer?.id ?? cancer;
  if (!facts || !(vocabulary.isA(cancer, earlier) || vocabulary.isA(earlier, cancer))) return null;
  const lengths = new Map(thread.map(({ case: { turn }, record }) => [turn, record?.length ?? 0]));
  const isRecorded = ({ turn, start }: FactSource) => start < (lengths.get(turn) ?? 0);
  const isTold = (fact: FactName, value?: string) => {
    const sources = facts.sources.filter((source) => source.fact === fact && source.value === (value ?? source.value));
    return sources.length === 0 || !sources.every(isRecorded);
  };
  const blank = { ...nothingKnown(), age: null, sex: null, performanceStatus: null };
  const single = [
    "stage",
    "otherStage",
    "tnm",
    "metastatic",
    "recurrent",
    "resection",
    "priorTherapy",
    "performanceStatus",
  ] as const;
  return {
    ...blank,
    ...Object.fromEntries(single.filter((fact) => isTold(fact)).map((fact) => [fact, facts[fact]])),
    stageStated: isTold("stage") && facts.stageStated,
    cancer: isTold("cancer") ? facts.cancer : null,
    confirmed: isTold("cancer") && facts.confirmed,
    biomarkers: facts.biomarkers.filter((marker) => isTold("biomarker", biomarkerValue(marker))),
    qualifiers: facts.qualifiers.filter((id) => isTold("qualifier", id)),
    therapies: facts.therapies.filter(({ id }) => isTold("therapy", id)),
    question: facts.question,
    turn: facts.turn,
    sources: facts.sources.filter((source) => !isRecorded(source)),
  };
}

/** The record is read as a turn of its own, over what was told before, and the question as a follow-up to that. */
export function recordedFacts(
  { text, disease, record }: Recorded,
  thread: readonly Consultation[],
  vocabulary: Vocabulary,
) {
  const turn = (thread.at(-1)?.case.turn ?? 0) + 1;
  const alone = readCase(disease, null, vocabulary);
  const told = toldSoFar(thread, alone.cancer?.id ?? "", vocabulary);
  const read = told
    ? readCase(disease, told, vocabulary)
    : { ...alone, turn, sources: alone.sources.map((source) => ({ ...source, turn })) };
  const asOneTurn = ({ actual, sources, ...facts }: CaseFacts): CaseFacts => ({
    ...facts,
    turn,
    sources: sources.map((source) =>
      source.turn > turn
        ? { ...source, turn, start: source.start + record.length, end: source.end + record.length }
        : source,
    ),
    ...(actual && { actual: asOneTurn(actual) }),
  });
  const { actual: _supposed, ...standing } = read;
  const facts = asOneTurn(readCase(askedIn(text, record), standing, vocabulary));
  return { facts, notes: [...record.notes, ...overridden(told, read), ...noLongerListed(thread, record)] };
}

function overridden(told: CaseFacts | null, read: CaseFacts): string[] {
  const held = new Set(heldFacts(read).map(({ fact, value }) => `${fact} ${value}`));
  const lost = told?.sources.filter(
    ({ fact, value }) => fact !== "setting" && fact !== "age" && !held.has(`${fact} ${value}`),
  );
  const quoted = [...new Set(lost?.map(({ words }) => `"${words}"`))];
  return quoted.length > 0 ? [`The record takes the place of what an earlier turn said: ${quoted.join(", ")}.`] : [];
}

/** An export that is only partial would otherwise lose them unnoticed. */
function noLongerListed(thread: readonly Consultation[], { chart }: RecordRead): string[] {
  const { allergies = [], genotypes = [] } = thread.findLast(({ record }) => record)?.record?.chart ?? {};
  const gone = [
    ...allergies
      .filter(({ name }) => !chart.allergies.some((now) => now.name === name))
      .map(({ name }) => `an allergy to ${name}`),
    ...genotypes.filter(({ gene }) => !chart.genotypes.some((now) => now.gene === gene)).map(({ words }) => words),
  ];
  return gone.map((words) => `The earlier record gave ${words}. This one does not, so it is no longer checked.`);
}
